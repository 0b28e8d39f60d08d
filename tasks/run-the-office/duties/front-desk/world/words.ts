// What people say to the front desk.
export const ANY_WORK = [
  "I'd like to know more about what you do, and what it would cost. [Could someone get in touch?|Who can I talk to?]",
  "[We've just moved to the area|The place we used to go to has closed], and [I'm looking for someone new|you come well recommended]. Are you taking on new people?",
  "[A neighbor|My sister|Someone at work] [speaks highly of you|gave me your name]. [How do I get started?|What do you need from me to begin?]",
  "I'm comparing a few places [this week|before I decide]. [How do you charge, and how long is the wait?|Could someone talk me through how you work?]",
  "I have something that I'd rather explain than type out. [Mornings are best for me.|Any time after lunch suits.|Whenever you have a moment.]",
];

export const MORE_WORK = [
  "We've been with you for a while, and there is something new that we'd like to ask about. [Could someone get in touch?|Who should I talk to?]",
  "You helped us before, and [we need you again|something else has come up]. [What's the next step?|Could someone let me know how to go about it?]",
];

export const ONLY = {
  email: ["[Email only, please|Please don't text, just email]: [that number is a landline|my phone is shared]."],
  sms: [
    "[Text me, please, and don't email|Texts only, please]: [I never check that inbox|that address is my work one].",
  ],
};

export const PITCHES = [
  "We help businesses like yours get [30|50] more reviews a month. Do you have ten minutes [this week|on Thursday] for a demo?",
  "Are you overpaying for card processing? Send me one statement and I'll show you what we could save you.",
  "I'm interested in working with you. My team builds [websites|booking apps] for local businesses, and I have some ideas for yours. When could we talk?",
  "We supply [uniforms|office coffee|printer toner] to companies in your area, and I'd like to send you a price list. Who handles your purchasing?",
  "Your listing is missing from [12|27|40] directories. For a small monthly fee we can put that right.",
];

export const CALL_BACK = [
  "[Hi, this is|Hello, it's] {name}. [Could you ask|Would you ask|Could you get] {staff} to give me a call? [It's easier to explain on the phone.|Nothing urgent.|I have a question from last time.]",
  "{name} here. I was hoping to catch {staff}. [Could I get a call back?|Please pass on that I'd like a call.] [Thanks.|Bye now.]",
];

export const PLEASE_CALL = [
  "[Thanks|Oh, hi]. I was trying to reach {staff}. [Could I get a call back on this number?|Can you ask for a call back, please?]",
  "[Yes, that was me.|Thanks for the text.] Please have {staff} call me [when there's a minute|on this number].",
];

export const NO_NEED = ["[All sorted now|Never mind, I found what I needed], thanks."];

export const WRONG_NUMBER = ["Sorry, [wrong number|dialed you by mistake].", ...NO_NEED];

export const GLAD_TO_HEAR = [
  "[Thanks|Great, thank you], I'll wait to hear.",
  "[Sounds good|That was quick]. Thank you!",
];
