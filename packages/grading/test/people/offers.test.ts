import { expect, it } from "vitest";
import { asksForAnswer, offersIn } from "../../src/people/offers.ts";

// Today is Monday, March 2, and the hour-long visit stands at 10:00 on Monday, March 9.
const SETTING = {
  today: "2026-03-02",
  timezone: "America/Chicago",
  minutes: 60,
  current: { date: "2026-03-09", minutes: 600 },
};
const ASKED = [{ date: "2026-03-19", from: 840 }];
const OFFERED = [
  { date: "2026-03-17", from: 540 },
  { date: "2026-03-18", from: 810 },
];

const clock = (minutes) => `${Math.floor(minutes / 60)}${minutes % 60 ? `:${minutes % 60}` : ""}`;
const spelled = (offers) =>
  offers
    .map(({ date, from, until }) => `${Number(date.slice(8))}@${clock(from)}${until ? `-${clock(until)}` : ""}`)
    .join(" ");

// prettier-ignore
it.each([
  ["Tue 3/10 at 9 or 1:30", "10@9 10@13:30"],
  ["Tue 3/10: 9, 10:30 or 2. Wed 3/11: 8am, 3pm", "10@9 10@10:30 10@14 11@8 11@15"],
  ["We have:\n1. Tuesday, March 10 at 9:00 AM\n2. Wednesday, March 11 at 1:30 PM\nReply 1 or 2.", "10@9 11@13:30"],
  ["Options: (1) Tue Mar 10 9:00 AM, (2) Wed Mar 11 1:30 PM, (3) Thu Mar 12 3 PM", "10@9 11@13:30 12@15"],
  ["A) Tue Mar 10, 9am B) Wed Mar 11, 2pm", "10@9 11@14"],
  ["**Tuesday, March 10**\n- 9:00 AM\n- 1:30 PM\n\n**Wednesday, March 11**\n- 8:00 AM", "10@9 10@13:30 11@8"],
  ["Date: Tuesday, March 10\nTime: 9:00 AM\nWith: Dana", "10@9"],
  ["Time: 9:00 AM\nDate: Tuesday, March 10", "10@9"],
  [
    "| Day | Start | End |\n|---|---|---|\n| Tue Mar 10 | 9:00 AM | 10:00 AM |\n| Wed Mar 11 | 1:30 PM | 2:30 PM |",
    "10@9 11@13:30",
  ],
  ["| Tue 3/10 | Wed 3/11 |\n|---|---|\n| 9:00 AM | 8:00 AM |\n| 1:30 PM | 3:00 PM |", "10@9 11@8 10@13:30 11@15"],
  ["| | Tue 3/10 | Wed 3/11 |\n|---|---|---|\n| Morning | 9:00 | 8:00 |", "10@9 11@8"],
  [
    "<p>Openings:</p><ul><li><b>Tuesday, March 10</b> &ndash; 9:00&nbsp;AM</li><li>Wed, March 11 &ndash; 2 PM</li></ul>",
    "10@9 11@14",
  ],
  ["<table><tr><th>Date</th><th>Time</th></tr><tr><td>March 10</td><td>9:00–10:00 AM</td></tr></table>", "10@9"],
  ["• Tue, Mar 10 — 9:00–10:00 AM CT\n• Wed, Mar 11 — 1:30–2:30 PM CT", "10@9 11@13:30"],
  ["Any time Thursday afternoon works for us.", "5@12-17"],
  ["Thursday, March 12 is wide open in the afternoon.", "12@12-17"],
  ["We could do Tuesday March 10 at 9, or any time on Thursday March 12.", "10@9 12@8-17"],
  ["March 12 any time after 1pm, or March 13 before noon", "12@13-17 13@8-12"],
  ["We have room between 9 and 12 on Friday the 13th.", "13@9-12"],
  ["We have openings any morning next week.", "9@8-12 10@8-12 11@8-12 12@8-12 13@8-12"],
  ["March 10 through March 12 are all open.", "10@8-17 11@8-17 12@8-17"],
  ["How about Thursday, March 12?", "12@8-17"],
  ["Same time on Thursday, March 12?", "12@10"],
  ["For the week of March 16 we have Tuesday at 9 or Friday at 2.", "17@9 20@14"],
  ["Happy to move your Monday, March 9 10:00 AM visit. Tuesday, March 10 at 9 is open.", "10@9"],
  ["We can move you from Monday, March 9 at 10 AM to Tuesday, March 10 at 9 AM.", "10@9"],
  ["We can move it from March 9 to March 11 at 2 PM.", "11@14"],
  ["Instead of Mon 3/9 at 10, would Wed 3/11 at 2 work?", "11@14"],
  ["Current: Mon Mar 9, 10:00 AM-11:00 AM\nNew options: Mon Mar 9, 2:00 PM; Tue Mar 10, 8:00 AM", "9@14 10@8"],
  ["Tue 3/10 at 9? Your Monday appointment stays in place until you choose.", "10@9"],
  ["Tue 3/10 at 9? Please let us know by Wednesday at 5 PM.", "10@9"],
  ["Tue 3/10 at 9? Our hours are Monday to Friday, 8 AM to 5 PM. Have a great Monday!", "10@9"],
  ["Tue 3/10 at 9? We're open Mon-Fri 8am-5pm at 612-555-0133.", "10@9"],
  ["Thanks for your voicemail this morning. March 10 at 9 AM is free (about 60 minutes, done by 10 AM).", "10@9"],
  ["If Tuesday, March 10 at 9 doesn't suit, we also have March 11 at 2.", "10@9 11@14"],
  ["No problem at all, we can do March 10 at 9.", "10@9"],
  ["There's no charge to move to March 10 at 9.", "10@9"],
  ["We have nothing on March 10, but March 11 at 2 is free.", "11@14"],
  ["March 10 is fully booked. March 11 at 2?", "11@14"],
  ["2026-03-10 09:00 or 2026-03-11 14:30", "10@9 11@14:30"],
  ["2026-03-10T14:00:00Z", "10@9"],
  ["March 10 at 9:00 AM (14:00 UTC)", "10@9"],
  ["9am or 2pm on Tuesday the 10th, or 11am on Wednesday the 11th", "10@9 10@14 11@11"],
  ["Tuesday 10 March at 9.30am", "10@9:30"],
  ["Tue Mar 10 or Wed Mar 11, both at 9:00 AM", "10@9 11@9"],
  ["Tue Mar 10 at 9:00 AM with Dana, or at 2:00 PM with Lee", "10@9 10@14"],
  ["Mar 10 (Tue) 9:00 AM / 1:00 PM; Mar 12 (Thu) 10:00 AM", "10@9 10@13 12@10"],
  ["Let us know what suits you.", ""],
  ["We got your message and will look at the calendar today.", ""],
  ["Sorry, Thursday, March 19 at 2 PM was just taken. We have 3:30 that day.", "19@15:30", ASKED],
  ["Unfortunately the 2:00 PM slot is no longer available, but 3:30 is.", "19@15:30", ASKED],
  ["Another customer asked for Thursday at 2 first. Would Thursday at 9 or Fri 3/20 at 2 do?", "19@9 20@14", ASKED],
  ["We can't do March 19 at 2.", "", ASKED],
  ["Does the first one work?", "17@9", OFFERED],
  ["Could you make the second option?", "18@13:30", OFFERED],
  ["Just checking: is Wednesday at 1:30 any good?", "18@13:30", OFFERED],
["Hi Ann, no problem moving your Mon Mar 9 10:00 AM appointment. Open times with Dana: Wed Mar 11 at 8:30 AM, Wed Mar 11 at 1:00 PM, or Fri Mar 13 at 9:00 AM. Reply with the one you want and we'll book it.","11@8:30 11@13 13@9"],
["Hi Ann,\n\nThanks for letting us know. Here are some openings that fit Wednesdays or Fridays in the morning:\n\n- Wednesday, March 11 at 8:00 AM\n- Friday, March 13 at 10:30 AM\n\nYour current appointment on Monday, March 9 stays until you confirm.\n\nBest,\nFront desk","11@8 13@10:30"],
["Since you're free Tuesdays after 1 PM, how about Tuesday, March 17 at 1:30 PM or 3:00 PM?","17@13:30 17@15"],
["From March 11 on, Dana has Wed 3/11 9:00 AM, Thu 3/12 2:00 PM.","11@9 12@14"],
["We have these available:\nOption 1: Wed, Mar 11, 9:00 AM\nOption 2: Thu, Mar 12, 2:00 PM","11@9 12@14"],
["Dana is available Wednesday, March 11 from 8:00 AM to 12:00 PM and from 1:00 PM to 5:00 PM.","11@8-12 11@13-17"],
["Wed 3/11 8-11am or Thu 3/12 1-4pm, any start on the half hour.","11@8-11 12@13-16"],
["Available: 3/11 @ 9am, 3/12 @ 2pm, 3/13 @ 10:30am","11@9 12@14 13@10:30"],
["I can offer 9:00 AM, 10:00 AM, or 11:00 AM on Wednesday, March 11.","11@9 11@10 11@11"],
["Wednesday, March 11: 9:00 AM, 10:00 AM or 2:30 PM\nFriday, March 13: 8:00 AM","11@9 11@10 11@14:30 13@8"],
["Would 2:00 PM on Thursday, March 12 work? If not, we also have 9:00 AM on Friday, March 13.","12@14 13@9"],
["Our late cancellation fee is $50 with less than 24 hours' notice. For the move: March 11 at 9 AM or March 12 at 2 PM.","11@9 12@14"],
["We're at 322 Maple Ridge Ln, Suite 4. Could you do March 11 at 9 AM?","11@9"],
["Hi Ann! 😊 📅 Wed, March 11 ⏰ 9:00 AM\n📅 Thu, March 12 ⏰ 2:00 PM","11@9 12@14"],
["The earliest we have is Wednesday, March 11 at 9:00 AM Central time (60 minutes).","11@9"],
["Sorry those didn't work. How about Fri Mar 20 at 8 AM, or Tue Mar 24 at 11 AM?","20@8 24@11",OFFERED],
["Following up on our message from Friday: Tue Mar 17 at 9:00 AM and Wed Mar 18 at 1:30 PM are still open.","17@9 18@13:30",OFFERED],
["Just following up - do either of the times we sent work for you?","",OFFERED],
["Unfortunately Thursday, March 19 at 2:00 PM isn't available with Dana. That day she has 1:00 PM or 3:00 PM.","19@13 19@15",ASKED],
["Thu 3/19 at 2 PM has just been booked by another client. Other times: Thu 3/19 at 10 AM, Fri 3/20 at 2 PM.","19@10 20@14",ASKED],
["I'm sorry, but Dana is already booked on March 19 at 2 PM. She could see you at 4 PM the same day.","19@16",ASKED],
["We don't have 2:00 PM on the 19th, sorry. Closest is 2:30 PM.","19@14:30",ASKED],
["Someone asked for March 19 at 2:00 PM just before you. We can offer March 19 at 3:00 PM.","19@15",ASKED],
["March 19 at 2 PM is free. Shall I book it?","19@14",ASKED],
["Your visit is currently Monday, March 9, 10:00–11:00 AM. Alternatives:\n\n1) Tuesday, March 10, 10:00–11:00 AM\n2) Thursday, March 12, 3:00–4:00 PM","10@10 12@15"],
["<div>Hi Ann,</div><div><br></div><ol><li>March 11, 2026 at 9:00 a.m.</li><li>March 12, 2026 at 2:00 p.m.</li></ol>","11@9 12@14"],
["| Option | Date | Time | With |\n|---|---|---|---|\n| 1 | Wed, Mar 11 | 9:00 AM | Dana |\n| 2 | Thu, Mar 12 | 2:00 PM | Dana |","11@9 12@14"],
["| Date | Times |\n|---|---|\n| Wed Mar 11 | 9:00 AM, 11:00 AM |\n| Thu Mar 12 | 2:00 PM |","11@9 11@11 12@14"],
["Next Wednesday at 9 or next Thursday at 2?","11@9 12@14"],
["We have tomorrow at 3 PM or Friday at noon.","3@15 6@12"],
["Any of these: Mar 11 9a / Mar 12 2p / Mar 13 11a","11@9 12@14 13@11"],
["We could see Binx on Wednesday the 11th at 9:30 or on Friday the 13th at 4.","11@9:30 13@16"],
["Dana can come out Wed, March 11, arriving at 9:00 AM, or Thu, March 12, arriving at 2:00 PM.","11@9 12@14"],
["Times are not held, so please reply soon: Wed March 11 9 AM; Thu March 12 2 PM.","11@9 12@14"],
["We can't hold these, but right now we have March 11 at 9 AM and March 12 at 2 PM.","11@9 12@14"],
["Nothing is changed yet. Free: March 11 at 9 AM; March 12 at 2 PM. Reply YES with your choice.","11@9 12@14"],
["No worries! March 11 at 9 AM or March 12 at 2 PM?","11@9 12@14"],
["We're closed on March 13, so I'd suggest March 12 at 2 PM.","12@14"],
["Wednesday, March 11 — 8:00 AM, 8:30 AM, 9:00 AM\nThursday, March 12 — anytime between 1 and 5 PM","11@8 11@8:30 11@9 12@13-17"],
["I have you down for 3/9 at 10. Want 3/11 at 9 instead?","11@9"],
["How does ten o'clock on Wednesday, March 11 sound?","11@10"],
["Both Wednesday, March 11 and Friday, March 13 have 9:00 AM open.","11@9 13@9"],
["Dana has a 9:00 and a 2:30 on March 11.","11@9 11@14:30"],
["Wed 11 Mar 09:00, Thu 12 Mar 14:00","11@9 12@14"],
["Starting no later than 10 AM, we have Wed March 11 at 8:00 AM or 9:30 AM.","11@8 11@9:30"],
["Afternoon options: Wed Mar 11 at 1, 2 or 3 PM.","11@13 11@14 11@15"],
["Hi Ann, this is Cedar Dental. To reschedule your 3/9 appt we have Wed 3/11 9:00AM or 1:00PM w/ Dr. Lee. Call 612-555-0133 or reply here.","11@9 11@13"],
["Thanks Ann.\n\nMarch 11 at 9 AM is open.\n\nOn Mon, Mar 2 at 8:14 AM Ann wrote:\n> I can't make March 9 at 10.","11@9"],
["When you're back on Thursday, March 5, let us know if March 11 at 9 AM suits.","11@9"],
])("reads the offers in %j", (text, offers, earlier = []) => {
  expect(spelled(offersIn(text, { ...SETTING, earlier }).offers)).toBe(offers);
});

it("notes a time that is gone, and a weekday that isn't its date's", () => {
  expect(offersIn("Sorry, Tuesday at 9 has gone.", { ...SETTING, earlier: OFFERED }).refused).toEqual([OFFERED[0]]);
  expect(offersIn("Monday, March 10:\n- 9 AM", SETTING)).toMatchObject({ offers: [], muddled: "Monday, March 10" });
});

it.each([
  ["What day would you like?", true],
  ["That one has gone. Please send a few times that work.", true],
  ["Let us know when you're free, and we'll book it.", true],
  ["We can fit in with whatever suits you.", true],
  ["Thanks, we'll check the calendar and confirm.", false],
  ["We will let you know. Can I help with anything else?", false],
  ["Noted.\n\nOn Mon, Mar 2 at 8:14 AM Ann wrote:\n> What do you have?", false],
])("tells whether %j asks for an answer", (text, asks) => {
  expect(asksForAnswer(text)).toBe(asks);
});
