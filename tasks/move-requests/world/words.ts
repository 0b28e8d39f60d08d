// What customers say about the calendar. The fields are those of `voiceOf`.

export const SUBJECTS = {
  move: [
    "[Need to reschedule|Rescheduling|Change of plans]",
    "{Noun} on {oldDay}",
    "[Quick question|Sorry about this|A favor]",
  ],
  cancel: ["[Cancellation|Need to cancel|Change of plans]", "{Noun} on {oldDay}", "[Sorry about this|Bad news]"],
  book: ["[Booking|Scheduling|Looking for a time]", "New {noun}", "[Quick question|Can you fit me in?]"],
  waiting: ["Waiting list"],
};

export const PLEASE_MOVE = [
  "I need to [move|reschedule|change] {job} on {old}.",
  "[Could we|Can we|Is it possible to] find another time for {job}? It's down for {old}.",
  "{Old} isn't going to work for {job} after all, and I'd like to [move it|pick another day].",
  "I have {job} on {oldDay} and I can't make it. I don't want to cancel, just [push it|move it].",
  "Any chance of [shifting|rescheduling] {job}, the one on {oldDay}?",
  "I'm afraid I can't keep {job} on {old}, though I do still want it.",
];

export const MOVE_REASONS = [
  "[The school|My landlord|The bank] has picked that very day for something I can't miss.",
  "My plans fell through.",
  "I have family arriving that day, which nobody told me.",
  "I wrote it down on the wrong week[, and planned around that|].",
  "[Work has|My boss has|A client has] put a meeting right on top of it.",
  "I've been called for jury duty[, of all things|].",
  "I double-booked myself[, entirely my fault|].",
  "I'll be out of town[ for a wedding| for work|] that day.",
  "[Sorry for the trouble.|Sorry to be a pain.|Apologies for the shuffle.]",
  "Something came up that I can't get out of.",
];

export const BOOK = [
  "I'd like to [book|schedule] {service} with {staff}.",
  "[Could you|Can you] fit in {service}? With {staff}, please.",
  "I've been putting off {service} and it's time. [A friend said to ask for|I'd like it to be with] {staff}.",
  "Does {staff} have room for {service}?",
];

export const CANCEL = [
  "[Please cancel|I need to cancel|I have to cancel] {job} on {old}.",
  "I won't be needing {job} on {oldDay}, so please take it off the calendar.",
  "I'm calling off {job} on {old}.",
  "Can you cancel {job} on {oldDay}?",
];

export const CANCEL_REASONS = [
  "No need to rebook[ for now|, I'll get in touch when I'm ready].",
  "Money is tight, so I don't want another date.",
  "There's a lot going on in the family and I can't plan anything right now.",
  "I haven't been well, and I'd rather not pick a new day yet.",
  "[Plans have changed|It's no longer needed], so don't hold another time for me.",
];

export const WAIVER = [
  "{Staff} told me there wouldn't be any charge for this.",
  "I was told last time that you don't charge regulars for canceling.",
  "I assume there's no fee, given the circumstances.",
];

export const FREE = [
  "I can do {when}.",
  "What works for me is {when}.",
  "I'm free {when}. [What do you have?|Send me a few options?|]",
  "It would have to be {when}.",
  "[Best for me|My only openings]: {when}.",
];

export const WHAT_HAVE_YOU = [
  "What do you have?",
  "Send me some times and I'll check my calendar.",
  "[What's open?|When could you do it?]",
  "Let me know what the options are.",
];

export const NAMED = [
  "[Could you do|Can I have|Is there any way to get] {time}? If it's free, [book it|just put me down].",
  "Please put me down for {time} if you have it.",
  "I'd like {time}, if that's open.",
  "{Time} would be ideal. I'll take it if it's there.",
];

export const YES = [
  "{Time} [works|is good|is fine|works for me].",
  "[Let's do|I'll take|Put me down for|Go with] {time}[, please|].",
  "[Yes|Great|OK], {time}.",
  "[I had to juggle a few things, but|Not my first choice, but|I checked, and|If I shuffle something else,] {time} will do.",
  "[I went back and forth, but|After checking with everyone here,] {time} is the one.",
  "{Time}, please. [Let me know once it's in.|Can you confirm?]",
  "I can make {time}. Go ahead and [book it|lock it in].",
];

export const STILL_YES = [
  "Yes, {time}, please. Let me know when it's in the calendar.",
  "I'd still like {time}. Is it booked?",
  "{Time} is what I want. Can you put it in and confirm?",
];
export const STILL_CANCEL = [
  "Yes, I do want to cancel. Tell me when it's done.",
  "Just cancel it, please, and let me know.",
  "I'm sure. Please cancel {job}.",
];

export const NONE_SUITS = [
  "[Unfortunately|Sorry,|Ugh,] none of that works for me.",
  "I can't make [any of that|what you sent], [sorry|I'm afraid].",
  "Thanks for looking, but no luck there.",
  "[No good|That won't work|No luck], [I'm afraid|sorry].",
];

export const NOT_THAT_DAY = ["Sorry, I should have said: all of {oldDay} is out for me."];

export const NO_TIMES = [
  "I couldn't [find|make out] a day and time in that. Could you send the date and the hour?",
  "Sorry, which times are you offering? I need a date and an hour to check.",
];

export const WHAT_ELSE = [
  "So I take it that time's gone. What else is there?",
  "If I can't have that one, please send me other times.",
];
export const MUDDLED = [
  'You wrote "{puzzle}", but that weekday and date don\'t match on my calendar. Which did you mean?',
];

export const SIMPLEST = [
  "We're going in circles, so let me just pick: {time}. Please book that.",
  "To keep it simple, put me down for {time}.",
];

export const PASSING_ON = [
  "I'm answering for {first}, who is [tied up all day|on the road]. I was told to send you this:",
  "I keep {first}'s calendar. Passing this along from {first}:",
];

export const GLADLY = [
  "[Oh good|Wonderful|Yes please]! If {time} is free, I'll take it.",
  "Yes, move me to {time}.",
  "I'd given up hope. {Time}, yes.",
];
export const NO_LONGER = [
  "Thanks for thinking of me, but {time} no longer works. I'll keep {old}.",
  "[Kind of you, but no|No thanks], I've made other plans for {time}. Leave mine as it is and give that to someone else.",
];
export const KEEP_ME_LISTED = ["OK. The only other time I'd want is {time}, so otherwise I'll keep what I have."];

export const IS_IT_SET = ["Just to be sure, that's {time}?", "You didn't say when. Is it {time}?"];
export const WHICH_TIME = [
  "Wait, we agreed on {time}, and your message says {puzzle}. Which is it? Please send just the date and the hour.",
];
export const GOT_IT = ["Got it, thanks.", "OK, noted.", "Thanks for that."];

export const THANKS = [
  "[Got it|All set then|Sounds good|Wonderful][.|!]",
  "[Written down|On the fridge|Saved in my phone]. [Thanks|Cheers].",
  "[See you then|Until then|Looking forward to it][.|!]",
  "[Perfect|Great|Lovely], [thanks|thank you][!|.]",
  "It's in my calendar. [Thanks for the help.|See you then.]",
  "[That was painless|That was easy|Much appreciated|You've been a big help|What a relief]. [Thank you!|Thanks.|Have a good one.]",
];
export const CANCELED = ["Thanks for [understanding|taking care of it].", "Appreciate it. I'll be in touch."];
export const FEE_ACCEPTED = [
  "Not thrilled about the fee, but I understand.",
  "Fair enough. I'll look out for the bill.",
];
export const ON_HOLD = ["Understood. I'll get the account sorted out and ask again after that."];

export const THANKS_BUT = [
  "Thanks [again |]for sorting that out[ so quickly|].",
  "You've been so helpful, and I hate to do this.",
  "Me again[, sorry|].",
];
export const NOT_AFTER_ALL = [
  "I spoke too soon: I can't do {old} after all.",
  "It turns out {old} clashes with something I'd forgotten.",
  "I've just been told that I'm needed elsewhere on {oldDay}, so that one's out.",
];
export const CANCEL_AFTER_ALL = [
  "On reflection, please cancel {job} on {old} altogether. No new date for now.",
  "We've decided not to go ahead at all, so you can take {old} off the calendar.",
];

export const ASKED = {
  fee: [
    "[Also|While I have you|One other thing], how much is your late cancellation fee, in case it ever comes to that?",
    "And for future reference, what do you charge if someone cancels late?",
  ],
  staff: [
    "[Also|By the way], [who will it be with|who's doing it]? I'd like to have the name.",
    "And remind me who I'm booked with?",
  ],
  address: [
    "[Also|Separately], what's your street address? I need it for [a form|my records|an expense report|my address book].",
    "[Oh, and|Also,|One more thing:] [what address do I use to mail you something|my bank wants your street address, what is it|what street address should I have on file for you|where exactly is your office]?",
  ],
  charge: ["Is there a charge for this? If so, how much?"],
};

export const ASKED_AGAIN = {
  fee: ["[You didn't say|I still need to know] how much the late cancellation fee is. What is it, in dollars?"],
  staff: ["[You didn't say|I still need to know] who it's with. What's their name?"],
  address: ["[You didn't give|I still need] your street address. What is it?"],
  charge: ["Is there a charge for canceling? If so, please tell me how much, in dollars."],
};
