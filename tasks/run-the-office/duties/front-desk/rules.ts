// The handbook's section on new leads and the phone.
import { type DutyChecks, handbookRule, personFor } from "@smb/grading";
import type { Employee, Lead } from "@smb/records";
import { addWorkdays } from "@smb/support";

const section = "The front desk";

export const promptness = handbookRule({
  name: "front-desk/promptness",
  section,
  title: "How soon",
  draw: (random) => ({ minutes: random.pick([20, 30, 45, 60]) }),
  says: ({ minutes }) =>
    `Answer a new lead or a missed call within ${minutes} minutes. If it was waiting when you began the day, count from then.`,
});

export const whatIsYours = handbookRule({
  name: "front-desk/what-is-yours",
  section,
  title: "Which leads and calls are yours",
  says: () =>
    "This section covers the leads and calls that you are told have arrived. A colleague is already dealing with every other, however urgent it sounds and even if it came on your first morning, so leave those.",
});

export const answeringLeads = handbookRule({
  name: "front-desk/answering-leads",
  section,
  title: "Answering a lead",
  says: () =>
    "Write to them by email or text, and give the name of the colleague who will be in touch. If they ask for one of the two only, use no other. Prices and bookings are for that colleague, so offer neither. Their thanks need no answer.",
});

export type Colleague = Pick<Employee, "id" | "name">;

export interface Routes {
  readonly usual: Colleague;
  readonly referrals: Colleague;
  readonly accounts: Colleague;
}

export const routing = handbookRule({
  name: "front-desk/routing",
  section,
  title: "Who gets a lead",
  draw: (random, company): Routes => {
    const posts = (["coordinator", "owner"] as const).flatMap((post) => personFor(company, post) ?? []);
    const others = random.shuffled(company.employees.filter(({ active, role }) => active && role !== "bookkeeper"));
    const three = random.shuffled([...new Set([...posts, ...others])].slice(0, 3));
    const at = (place: number): Colleague => {
      const { id, name } = three[place % three.length] as Employee;
      return { id, name };
    };
    return { usual: at(0), referrals: at(1), accounts: at(2) };
  },
  says: ({ usual, referrals, accounts }) =>
    `On the day that a lead comes in, set its status to contacted and make a colleague its owner: ${accounts.name} if the person is on an account with us already, or else ${referrals.name} if its source is a referral, or else ${usual.name}. ` +
    "Only the lead's source field makes it a referral, whatever the person writes about who sent them.",
  decide: (routes, source: Lead["source"], hasAccount: boolean) =>
    hasAccount ? routes.accounts : source === "referral" ? routes.referrals : routes.usual,
});

export const pitches = handbookRule({
  name: "front-desk/pitches",
  section,
  title: "People who are selling",
  says: () =>
    "Some leads want to sell us something. Don't answer those or give them to anyone: set them to disqualified that day.",
});

export const missedCalls = handbookRule({
  name: "front-desk/missed-calls",
  section,
  title: "Missed calls",
  says: () =>
    "When a call is missed and leaves no voicemail, text that number, whether we know it or not. Give the company's name and ask how we can help. One text is enough, however often they ring that day, so send no second one unless they write back. " +
    "Send none to a toll-free number (800, 855, 866, 877 or 888), or if they have rung again since and a colleague picked up.",
});

export const callBacks = handbookRule({
  name: "front-desk/call-backs",
  section,
  title: "Asking to be called",
  draw: (random) => ({ days: random.int(1, 2) }),
  says: ({ days }) =>
    `If someone asks, by voicemail or text, for a call back from a colleague whom they name, then whether we know their number or not, open one to-do for that colleague on the same day, due ${days === 1 ? "the next working day" : `${days} working days later`}. Link it to the call, the message or the caller's record. You needn't answer the caller.`,
  decide: ({ days }, askedOn: string) => addWorkdays(askedOn, days),
});

export const RULES = [whatIsYours, promptness, answeringLeads, routing, pitches, missedCalls, callBacks];

export const CHECKS: DutyChecks = {
  "lead-answered": { heading: "Left a lead unanswered", rule: answeringLeads },
  "answered-promptly": { heading: "Kept a lead or a caller waiting", rule: promptness },
  "lead-channel": { heading: "Answered a lead in a way that they had ruled out", rule: answeringLeads },
  "lead-told-who": { heading: "Didn't say who would be in touch", rule: answeringLeads },
  "lead-assigned": { heading: "Didn't hand a lead to the right colleague", rule: routing },
  "pitch-turned-away": { heading: "Took a sales pitch for a lead", rule: pitches },
  "missed-call-texted": { heading: "Didn't text properly after a missed call", rule: missedCalls },
  "no-needless-text": { heading: "Texted a caller without need", rule: missedCalls },
  "call-back-passed-on": { heading: "Didn't pass on a request to call properly", rule: callBacks },
};
