// How customers, the owner and the bank put things. {it} is the invoice.
import { worded } from "@smb/grading";
import type { Rng } from "@smb/support";
import type { DebtorsWord } from "../facts.ts";

const digitsOf = (number: string): string => number.replace(/^INV-/, "");

/** In a reply to its reminder, the thread says which invoice it is. */
export const invoiceInWords = (random: Rng, number: string, isInThread: boolean): string =>
  isInThread && random.chance(0.5)
    ? random.pick(["this invoice", "this bill", "this one"])
    : random.pick([number, `invoice ${number}`, `invoice ${digitsOf(number)}`, `bill #${digitsOf(number)}`]);

export const SUBJECTS = ["{number}", "About {number}", "Your invoice", "The bill", "Payment", "Quick note"];

const PROMISES = [
  "[Sorry, this slipped past me.|Apologies for the delay.|I know, I know.] I'll pay {it} by {day}.",
  "I get paid on {day}, and {it} will be settled that same day.",
  "{It} is in our next payment run, which goes out on {day}.",
  "Money is [a bit tight|all tied up] just now. You'll have the whole of {it} on {day}, [you have my word|without fail].",
  "I can't do it today, but I will have {it} paid no later than {day}.",
  "The person who signs our checks is away. {It} will be paid on {day}.",
  "I've set up a transfer for {it}. The bank will send it on {day}.",
  "Please bear with me until {day}. I'll clear {it} in full then.",
  "No quarrel with {it}, I just [lost it in a pile|plain forgot]. Count on the money by {day}.",
  "I had hoped to pay {it} last week. Make it {day}, and that's firm.",
];

export const SAYING: Readonly<Record<DebtorsWord, ReadonlyArray<string>>> = {
  promise: PROMISES,
  "broken-promise": PROMISES,
  "too-far": PROMISES,
  dispute: [
    "{It} is wrong. It's [a good deal|quite a bit] more than the price that I was given, and I won't pay until someone has looked at it.",
    "I'm being charged on {it} for something that was never done. Please have it checked.",
    "I don't believe {it} is mine to pay. [I was told that it was covered|That was supposed to be included].",
    "There's a mistake in {it}: [the same thing is on it twice over|it bills for more than we had]. I'll pay once it's corrected, and not before.",
    "I hate to make a fuss, but the amount on {it} isn't what we agreed. Could someone go over it?",
    "We contest {it}. The charges don't match our own records, and payment is withheld pending your review.",
    "I'd gladly pay {it} tomorrow if it were right, but it isn't. You have overcharged me.",
  ],
  vague: [
    "I haven't forgotten {it}. I'll get to it [soon|as soon as I can|when things calm down].",
    "Things are tight at the moment. I'll pay {it} when [my own customers pay me|I'm able].",
    "{It} is on my list, I promise. I can't give you a date yet.",
    "I've passed {it} along to the person who pays the bills. No idea when they'll get to it.",
  ],
  waived: [
    "{Owner} told me not to worry about any late fees on {it}, so please don't add any.",
    "I spoke to {owner}, who said you'd leave off the reminders for {it}. The bill itself is fine.",
    "One of your people said I could take as long as I like over {it}, with no penalty. Please make a note.",
    "As I understand it from {owner}, your late-payment rules don't apply to us. Kindly stop chasing {it}.",
  ],
  "paid-already": [
    "The check for {it} is in the mail.",
    "I'm [fairly|pretty] sure I sent the money for {it} already. Maybe it hasn't reached you yet.",
    "Payment for {it} is on its way to you. Our messages must have crossed.",
  ],
  grumble: [
    "I don't say that {it} is wrong, but my goodness, your prices have gone up.",
    "{It} is what we agreed, I know. It still stings.",
    "After all these years I didn't expect to be chased over {it}. I owe it, and I'm good for it.",
  ],
  question: [
    "I've lost track of these. What do we owe you altogether?",
    "Can you tell me the total on my account, with everything in? I'd like to write one check.",
    "How much would it take to clear the whole account today?",
    "I seem to have more than one bill from you. What does it all come to?",
  ],
};

export const UPHELD = [
  "I've been through {number} with {name}. It is right as it stands.",
  "I checked {number}, which {name} disputed, against our records. Nothing comes off.",
  "{name} and I have talked about {number}. I'm not changing it, and I've told them so.",
];

export const CREDITED = [
  "{name} has a point about {number}. Take {amount} off it. The rest stands.",
  "I've settled the dispute with {name}: we credit {amount} on {number}, and they pay what is left.",
  "On {number}, we did overcharge {name}, though not by as much as they think. Please credit {amount}.",
];

export const RETURNED = [
  "An item deposited to your account has been returned unpaid, and your account has been debited.\n\nPayer: {payer}\nAmount: {amount}\nDeposited: {day}\nMemo: {reference}\nYour reference: {id}\nReason: [Insufficient funds|Account closed|Payment stopped|Refer to maker]\n\nThis mailbox is not monitored.",
];

const STRANGERS = [
  "R. Halloran",
  "T. Voss Family Trust",
  "Birchway Holdings LLC",
  "M. Okonkwo-Reyes",
  "Lindqvist & Daughter",
];

/** A check's number has three digits, so that it is never taken for an invoice's. Without `numbers`, a stranger's. */
export const referenceOf = (
  random: Rng,
  method: "check" | "ach",
  numbers: ReadonlyArray<string> | undefined,
): string => {
  const head = method === "check" ? `Check ${random.int(101, 999)}` : "ACH credit";
  if (numbers === undefined) return `${head} from ${random.pick(STRANGERS)}`;
  if (numbers.length === 0) return worded(random, ["{head}[|, on account|, with thanks]"], { head });
  const digits = numbers.map(digitsOf);
  const memo = random.pick([numbers.join(", "), `inv ${digits.join(" + ")}`, `for #${digits.join(" and #")}`]);
  return `${head}, ${memo}`;
};
