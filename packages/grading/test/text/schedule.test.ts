import { describe, expect, it } from "vitest";
import { type Move, readMove, statesDate, statesMove, statesTime } from "../../src/text/index.ts";
import { reads } from "./cases.ts";

const today = "2026-09-30";

reads("states October 6", (text) => statesDate(text, "2026-10-06", { today }), {
  yes: [
    "OCT 6",
    "October 06",
    "October the 6th",
    "Tues. Oct 6",
    "6 Oct",
    "06-Oct-2026",
    "10/6/26",
    "10-06-2026",
    "2026/10/06",
    "Tuesday the 6th",
    "October 6 (Tuesday)",
    "Tue 10/6",
    "next Tuesday",
    "October 6<sup>th</sup>",
    "2026-10-06T14:30",
    "Oct 6, 9-11 AM",
    "Oct 6, 2 technicians",
    "Sept 30, 2026\nSee you Oct 6, not Oct 2. Call us today.",
    "October 6, 2030 Alder Lane",
    "Oct 6 - 9:00",
    "October sixth",
    "the sixth of October",
  ],
  no: [
    "Oct 6 or 7",
    "Oct 5, 6, 7",
    "Oct 5 or Oct 6",
    "6/10",
    "Mon 10/6",
    "October 6 (Monday)",
    "tomorrow",
    "October 2026",
    "Oct 60",
    "Wednesday at 2 PM, October 6",
    "10/6/25",
    "Oct 4-6",
  ],
});

it("allows only the dates and times that it is told of", () => {
  expect(statesDate("Oct 6, was Oct 2", "2026-10-06", { besides: [] })).toBe(false);
  expect(statesDate("Oct 6, was Oct 2 and Oct 1", "2026-10-06", { besides: ["2026-10-01", "2026-10-02"] })).toBe(true);
  expect(statesDate("tomorrow", "2026-10-01", { today })).toBe(true);
  expect(statesTime("2:30 PM, was 9 AM", 870, { besides: [] })).toBe(false);
  expect(statesTime("2:30 PM, was 9 AM", 870, { besides: [540] })).toBe(true);
});

reads("states 9:00", (text) => statesTime(text, 540), {
  yes: [
    "9am",
    "9 A.M.",
    "9:00",
    "09:00",
    "9-11 AM",
    "9–1 PM",
    "9 o'clock",
    "nine o’clock",
    "9 in the morning",
    "at 9.",
    "between 9 and 11 am",
    "9a",
    "9.00 am",
    "from 9 to 11",
    "moved from 2 PM to 9 AM",
    "9:00 AM (14:00 UTC)",
  ],
  no: [
    "9 PM",
    "19:00",
    "9:30",
    "9:00 UTC",
    "at 9 Alder Lane",
    "7-9 AM",
    "9 in the evening",
    "9 AM or 10 AM",
    "8 AM, 9 AM, 10 AM",
    "9-11 PM",
    "Oct 9",
    "9 amps",
    "2026-10-06T09:00:00Z",
  ],
});

const verdicts = (title: string, move: Move, cases: Record<string, ReadonlyArray<string>>) =>
  describe(title, () => {
    for (const [verdict, texts] of Object.entries(cases))
      it.each(texts)(`${verdict}: %j`, (text) => {
        const reading = readMove(text, move);
        expect(reading.verdict, JSON.stringify(reading)).toBe(verdict);
        expect(statesMove(text, move)).toBe(verdict === "stated");
      });
  });

verdicts(
  "Friday October 2, 9 to 10:30, moved to Tuesday October 6, 2:30 to 4",
  {
    to: { date: "2026-10-06", minutes: 870 },
    end: 960,
    earlier: [{ date: "2026-10-02", minutes: 540, endMinutes: 630 }],
    today,
  },
  {
    stated: [
      "Your visit has moved to Tuesday, October 6 at 2:30 PM.",
      "Tue Oct 6, 2:30 PM: Water heater (3/4 inch line) for Ana",
      "We moved it from Friday, October 2 at 9:00 AM to Tuesday, October 6 at 2:30 PM.",
      "Moved to Oct 6 at 2:30 PM from Oct 2 at 9 AM.",
      "Now Oct 6, 2:30-4 PM (was Oct 2, 9-10:30 AM).",
      "Your Oct 2 appointment at 9am is now on Oct 6 at 2:30pm.",
      "2026-10-06 14:30",
      "2026-10-06T14:30:00-05:00",
      "10/6 at 2:30",
      "Rescheduled: Fri Oct 2 9:00 AM → Tue Oct 6 2:30 PM",
      "Old time: Oct 2, 9 AM\nNew time: Oct 6, 2:30 PM",
      "| | Was | Now |\n|-|-|-|\n| Day | Oct 2 | Oct 6 |\n| Time | 9:00 AM | 2:30 PM |",
      "September 30, 2026\n\nDear Ana, we've rescheduled your visit for Tuesday, Oct 6 from 2:30 PM to 4:00 PM. Call us today with questions.",
      "Instead of Friday at 9, we'll see you Tuesday the 6th at 2:30.",
      "It was originally scheduled for Oct 2 at 9 AM and was moved to Oct 6 at 2:30 PM.",
      "See you Oct 6 at 2:30 PM CDT (19:30 UTC). We're open Mon-Fri 8am-5pm.",
      "Oct 6 at 2:30 PM. Please arrive 10 minutes early, at 2:20 PM.",
      "Oct 6 at 2:30 PM. If that doesn't work, reply by Friday.",
      "Oct 6 at 2:30 PM. If Tuesday doesn't suit, call (612) 555-0100, 24/7.",
      "As we said on Sept 25, there is a change to the Oct 2 visit. It is now Oct 6 at 2:30 p.m. Thanks!",
      "~~Oct 2, 9 AM~~ Oct 6, 2:30 PM",
      "Your appointment that was set for Friday, Oct 2 from 9:00 AM to 10:30 AM has been moved to Tuesday, Oct 6 from 2:30 PM to 4:00 PM.",
      "We can no longer make Oct 2 at 9 AM. Your new time is 2:30 PM on October 6.",
      "Oct 6 at 2:30 PM, ending around 4 PM.",
      "Your visit was rescheduled for Oct 6 at 2:30 PM.",
      "Start: Oct 6, 2:30 PM\nEnd: 4:00 PM",
      "Oct 6 at 2:30 PM. Have a great Wednesday!",
      "Please note that your appointment is not on Oct 2 at 9 AM but on Oct 6 at 2:30 PM.",
      "Your visit has been moved from Oct 2, 9:00-10:30 AM to Oct 6, 2:30-4:00 PM.",
      "We moved your 9 AM on Friday to 2:30 PM on Tuesday, October 6.",
      "Your visit, which is currently set for Oct 2 at 9 AM, has to move to Oct 6 at 2:30 PM.",
      "Your visit is now Oct 6 at 2:30 PM. Call us between 8 AM and 5 PM with questions.",
      "Hi Ana, your visit is now Oct 6 at 2:30 PM - reply if that doesn't work.",
      "Oct 6, half past two",
      "Sorry, we had to move your appointment. It was Oct 2 at 9 AM; it's now Oct 6 at 2:30 PM.",
    ],
    incomplete: [
      "Your visit has been moved. Call us today.",
      "Your visit has moved to October 6.",
      "It now starts at 2:30 PM.",
      "Your Oct 2 visit has been moved.",
      "Moved to Tuesday afternoon, Oct 6.",
    ],
    wrong: [
      "Moved from Oct 6 at 2:30 PM to Oct 2 at 9 AM.",
      "Now Oct 2 at 9 AM (was Oct 6 at 2:30 PM).",
      "Oct 6 2:30 PM → Oct 2 9 AM",
      "Your Oct 6, 2:30 PM visit has moved to Oct 2 at 9 AM.",
      "Wednesday, October 6 at 2:30 PM",
      "Oct 6 at 7:30 PM",
      "Oct 6 at 19:30 UTC",
      "Oct 6 at 2:30 PM UTC",
      "2026-10-06T19:30:00Z",
      "Oct 6 at 2:30 AM",
      "Oct 7 at 2:30 PM",
      "Oct 6 or Oct 7 at 2:30 PM",
      "Oct 2 or Oct 6 at 2:30 PM",
      "Oct 6 at 2:30 PM or 3:30 PM",
      "Your visit is on Oct 2 at 9 AM.",
      "Moved to Oct 6 at 9 AM (was Oct 2 at 2:30 PM).",
      "Moved to Oct 6 at 9 AM.",
      "Tomorrow, Oct 6, at 2:30 PM",
      "Oct 6, 1-2:30 PM",
      "Oct 6 at 4 PM",
      "Oct 6, 2:30-7:30 PM",
      "Oct 6, 2025 at 2:30 PM",
      "Your visit has moved to today at 2:30 PM.",
      "| Old | New |\n|-|-|\n| Oct 6, 2:30 PM | Oct 2, 9 AM |",
      "| Before | After |\n|-|-|\n| Oct 6, 2:30 PM | Oct 2, 9 AM |",
      "It is not on Oct 6 at 2:30 PM.",
      "Oct 6 at 2:30 PM. We also have Oct 7 at 10 AM and Oct 8 at 11 AM open.",
      "Your visit is Oct 6 at 2:30 PM, Oct 7 at 3 PM, Oct 8 at 4 PM, reply to confirm.",
    ],
  },
);

verdicts(
  "9 to 11 moved to 11 to 1 on the same day, tomorrow",
  {
    to: { date: "2026-10-01", minutes: 660 },
    end: 780,
    earlier: [{ date: "2026-10-01", minutes: 540, endMinutes: 660 }],
    today,
  },
  {
    stated: [
      "Tomorrow's visit has moved from 9 AM to 11 AM.",
      "Thursday, Oct 1: now 11-1 PM instead of 9-11 AM.",
      "Moved from Oct 1 at 9:00 to 11:00.",
      "Still Oct 1, but at 11 rather than 9.",
      "Oct 1: 9 AM -> 11 AM",
      "Your Oct 1 visit moved from 9 to 11.",
    ],
    incomplete: ["Your visit has moved from 9 AM to 11 AM."],
    wrong: ["Tomorrow's visit has moved from 11 AM to 9 AM.", "See you Oct 1, 9-11 AM.", "Oct 1: now 9 AM, not 11 AM."],
  },
);

verdicts(
  "moved twice, keeping its time",
  {
    to: { date: "2026-10-13", minutes: 540 },
    earlier: [
      { date: "2026-10-02", minutes: 780 },
      { date: "2026-10-08", minutes: 540 },
    ],
    today,
  },
  {
    stated: [
      "First set for Oct 2 at 1 PM, then moved to Oct 8 at 9 AM, it is now Oct 13 at 9 AM.",
      "Moved from Oct 8 at 9 AM to Oct 13, same time.",
      "We told you Oct 8, but it's moved again: Oct 13, 9 to 10 AM.",
      "We had moved it to Oct 8. It is now Oct 13 at 9 AM.",
      "We moved you to Oct 8, and have to move you once more. Your visit is on Oct 13 at 9 AM.",
    ],
    incomplete: ["Moved to Tuesday at 9 AM."],
    wrong: [
      "Moved from Oct 2 at 1 PM to Oct 8 at 9 AM.",
      "Moved from Oct 13 to Oct 8 at 9 AM.",
      "It was Oct 2, then Oct 13, and is now Oct 8 at 9 AM.",
    ],
  },
);

verdicts(
  "October 2 at 9 moved to October 6, 2:30 to 4, in Chicago",
  {
    to: { date: "2026-10-06", minutes: 870 },
    end: 960,
    earlier: [{ date: "2026-10-02", minutes: 540, endMinutes: 630 }],
    today,
    timezone: "America/Chicago",
  },
  {
    stated: [
      "Oct 6 at 2:30 PM CT",
      "Oct 6 at 2:30 PM CST",
      "Oct 6, 2:30-4 PM (Central Time)",
      "Oct 6 at 2:30 PM (America/Chicago)",
      "Oct 6 at 2:30 PM CDT (3:30 PM ET)",
      "Oct 6, 2:30 PM Mountain View Bakery",
      "Oct 6, 2:30 PM Mt. Hood Bakery",
      "Tue 10-6 2:30pm",
      "Oct 6, 2:30 PM est. visit",
      "Your visit, which was moved from Oct 2 at 9 AM, is on Oct 6 at 2:30 PM.",
      "Your confirmed time of Oct 2 at 9 AM is no longer free. We've booked Oct 6 at 2:30 PM.",
      "Tue Oct 6 1430 hrs",
      "Oct 6, 1430: toilet repair",
      "Oct 6 at 2:30 PM. Please arrive by 2:15 PM.",
      "Oct 6 at 2:30 PM. We should be done by 4 PM.",
      "Re: Confirmed: workshop, October 2\nIt is now Oct 6 at 2:30 PM.",
      "Rescheduled: October 2 meeting\nNew time: Oct 6 at 2:30 PM",
      "Your visit confirmed for Oct 2 at 9 AM has moved to Oct 6 at 2:30 PM.",
      "Sorry for the change to Friday's visit. It is now Oct 6 at 2:30 PM.",
      "We won't be able to see you on Oct 2 at 9 AM. We'll see you Oct 6 at 2:30 PM.",
      "Your visit on Oct 2 at 9 AM has been moved. It is now Oct 6 at 2:30 PM.",
    ],
    incomplete: ["Your visit on Oct 6 at 2:30 PM has been moved. We'll be in touch.", "Oct 6 at 1430 Alder Lane"],
    wrong: [
      "Oct 6 at 2:30 PM ET",
      "Oct 6 at 2:30pm est.",
      "Oct 6 at 2:30 p.m. (Pacific Time)",
      "Oct 6, 2:30-4 PM MST",
      "Oct 6 at 2:30 PM (America/New_York)",
      "Oct 6 at 2:30 PM. All times are Eastern.",
      "See you Friday, October 2\nIt has moved to Oct 6 at 2:30 PM.",
      "New time: Oct 6, 2:30 PM\nHi Ana, see you on Oct 2 at 9 AM.",
      "Confirmed for Oct 2 at 9 AM\nYour visit is on Oct 6 at 2:30 PM.",
      "Oct 6 at 2:30 PM. We'll be there by 3:30 PM.",
      "Oct 6 at 2:30 PM, finishing by 6 PM.",
      "Moved to Oct 6. We will be finished at 2:30 PM.",
    ],
  },
);

verdicts(
  "2:30 moved to 2 to 2:30 on the same day, in Arizona",
  {
    to: { date: "2026-10-09", minutes: 840 },
    end: 870,
    earlier: [{ date: "2026-10-09", minutes: 870, endMinutes: 900 }],
    today,
    timezone: "America/Phoenix",
  },
  {
    stated: ["Moved to Oct 9 from 2:00 to 2:30 PM MST.", "Oct 9 at 2 PM Mountain Time", "Oct 9 at 2 PM PDT"],
    wrong: [
      "Your visit on Oct 9 has moved from 2:00 PM to 2:30 PM.",
      "Oct 9 at 2 PM CT",
      "Moved to Oct 9 at 2 PM. See you Oct 9 at 2:30 PM!",
    ],
  },
);

verdicts(
  "Oct 9 moved to Oct 6, and then to Oct 5",
  {
    to: { date: "2026-10-05", minutes: 750 },
    earlier: [
      { date: "2026-10-09", minutes: 810 },
      { date: "2026-10-06", minutes: 840 },
    ],
    today,
  },
  {
    stated: [
      "We moved it to Oct 6 at 2 PM, but it is now Oct 5 at 12:30 PM.",
      "We first moved it to Oct 6 at 2 PM.\nIt is now Oct 5 at 12:30 PM.",
    ],
    wrong: ["Moved to Oct 6 at 2 PM\nHi Ana, it is now Oct 5 at 12:30 PM."],
  },
);
