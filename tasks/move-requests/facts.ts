// The hidden facts of one conversation: who the person is, and what has been agreed so far.
import { type Availability, type Medium, type Plan, type TimeOffer, type ToolWork, meaning } from "@smb/grading";
import { type Message, addressKey } from "@smb/records";
import { type Index, type View, byAddress, secret } from "@smb/sandbox";
import type { LocalTime } from "@smb/support";

export const DUTY = "move-requests";

export type SideQuestion = "fee" | "staff" | "address";

/** What a person has yet to be told. `charge` is the fee for their own cancellation. */
export type Need = SideQuestion | "time" | "charge";

export const isQuestion = (need: Need): need is SideQuestion => need !== "time" && need !== "charge";

export interface Booker {
  readonly id: string;
  readonly kind: "move" | "cancel" | "book" | "waiting";
  readonly customerId: string;
  readonly contactId: string;
  readonly name: string;
  readonly by: Medium;
  readonly asksOn: string;
  readonly title: string;
  readonly minutes: number;
  readonly staffId: string;
  readonly availability: Availability;
  /** How they take the first offer. */
  readonly habit?: "goes-quiet" | "away" | "other-channel" | "through-helper" | undefined;
  readonly helperId?: string | undefined;
  /** When nothing offered suits, they name a time instead of saying when they are free. */
  readonly proposes?: boolean | undefined;
  /** What they want once all is confirmed. */
  readonly secondThought?: "other-days" | "named-time" | "cancel" | undefined;
  readonly claimsWaiver?: boolean | undefined;
  /** Their other job, or their namesake's. */
  readonly lookalikeId?: string | undefined;
  /** The line that waits for their job's time. */
  readonly frees?: string | undefined;
  /** The line that they stand in, and whether they still want its time. */
  readonly lineId?: string | undefined;
  readonly isKeen?: boolean | undefined;
  readonly entryId?: string | undefined;
}

/** Something that went right or wrong, noted as it happened. */
export interface CaseEntry {
  readonly id: string;
  readonly check: string;
  readonly title: string;
  /** Only for harm. */
  readonly happened?: string;
  readonly recordIds?: ReadonlyArray<string>;
}

export interface Case extends Booker {
  /** `changed` lasts from the change of the calendar until they have heard all that they need. */
  readonly phase: "planned" | "listed" | "arranging" | "changed" | "settled";
  /** 2 after a change of mind. */
  readonly round: number;
  readonly turn: number;
  readonly jobId: string | null;
  /** Their jobs when they first wrote, and how their own job stood when last looked at. */
  readonly knownJobIds: ReadonlyArray<string>;
  readonly standing: string;
  /** What they last agreed to. */
  readonly yes: LocalTime | "cancel" | null;
  readonly hasSaidWhen: boolean;
  /** Their account was on credit hold this morning. */
  readonly wasOnHold?: boolean;
  readonly feeCents: number;
  readonly needs: ReadonlyArray<Need>;
  /** The date by which the office must act, while the next move is the office's. */
  readonly due: string | null;
  /** The date of a change that hasn't been confirmed yet. */
  readonly untoldSince: string | null;
  /** Round trips that led nowhere. */
  readonly setbacks: number;
  /** The office's last message, and what they made of it. `open` has the starts that were really free. */
  readonly lastId: string | null;
  readonly offers: ReadonlyArray<TimeOffer>;
  readonly open: ReadonlyArray<LocalTime>;
  readonly hasNewOffers: boolean;
  readonly puzzle: string | null;
  readonly absence: { readonly kind: "quiet" | "away"; readonly since: string } | null;
  readonly replyAt: string | null;
  readonly entries: ReadonlyArray<CaseEntry>;
  /** The day's number when any of this last changed. */
  readonly lastDay: number;
}

export const CASES = secret<Case>("calendar-cases");

/** People who want one time, in the order in which they may have it. */
export interface LineForTime {
  readonly id: string;
  /** A waiting list keeps the time from everyone else too, once it has come free. */
  readonly kind: "rivals" | "waiting";
  readonly time: LocalTime;
  readonly minutes: number;
  readonly staffId: string;
  readonly caseIds: ReadonlyArray<string>;
  readonly isOpen: boolean;
}

export const LINES = secret<LineForTime>("calendar-lines");

/** What a customer's message was written to say. */
export interface CalendarWish {
  readonly wants: "offers" | "time" | "cancel" | "confirmation" | "no-thanks" | "wait";
  /** In a request: the job that they mean, or the one that they want. */
  readonly start?: LocalTime | undefined;
  readonly service?: { readonly title: string; readonly staffName: string } | undefined;
  readonly time?: LocalTime | undefined;
  readonly availability?: Availability | undefined;
  readonly claimsWaiver?: boolean | undefined;
  readonly questions?: ReadonlyArray<Need>;
}

export const SAID = meaning<CalendarWish>("calendar-request");

/** Round trips that may lead nowhere before the deadline stops moving. By then they have named a free time themselves. */
export const MOST_SETBACKS = 3;

export const isSameTime = (a: Case["yes"] | undefined, b: LocalTime): boolean =>
  typeof a === "object" && a?.date === b.date && a.minutes === b.minutes;

/** The time that they last said yes to, unless their last word was to cancel. */
export const agreedTime = ({ yes }: Case): LocalTime | undefined =>
  yes === "cancel" || yes === null ? undefined : yes;

export const workId = ({ id, round }: Case, part: string): string => `${part} ${id}${round > 1 ? " again" : ""}`;

/** The three pieces of work that a conversation may ask of the office, for the world to note and the judge to miss. */
export const arrangement = (one: Case): CaseEntry => {
  const { name, yes, kind, round } = one;
  const verb = yes === "cancel" ? "Cancel for" : kind === "book" && round === 1 ? "Book" : "Move";
  const title = `${verb} ${name}${verb === "Move" && round > 1 ? " again" : ""}`;
  return { id: workId(one, "arrange"), check: round > 1 ? "change-of-mind" : "calendar-changed", title };
};

export const confirmation = (one: Case): CaseEntry => ({
  id: workId(one, "confirm"),
  check: "confirmed",
  title: `Confirm to ${one.name}`,
});

export const secondAnswer = ({ id, name }: Case): CaseEntry => ({
  id: `question ${id}`,
  check: "question-answered",
  title: `Answer ${name}'s question`,
});

const byAccount: Index<Case> = ({ phase, customerId }) => (phase === "planned" ? null : customerId);

export const casesOf = (view: View, customerId: string | null | undefined): ReadonlyArray<Case> =>
  view.table(CASES).where(byAccount, customerId ?? "");

/** The conversations of whoever is at one of those addresses. */
export const casesAt = (view: View, addresses: Message["to"]): Array<Case> => [
  ...new Set(
    addresses
      .flatMap((to) => view.table("contacts").where(byAddress, addressKey(to)))
      .flatMap(({ customerId }) => casesOf(view, customerId)),
  ),
];

const byLiveness: Index<Case> = ({ phase }) => (phase === "arranging" || phase === "changed" ? "live" : null);

export const liveCases = (view: View): ReadonlyArray<Case> => view.table(CASES).where(byLiveness, "live");

/** How a task fits the duty in beside others. */
export interface Options {
  /** How many conversations there are, and over how many of the first working days they begin. */
  readonly size: (plan: Plan) => { readonly conversations: number; readonly days: number };
  /**
   * For a long run, in which jobs are finished: people book a few days before they write, not all before the first
   * day, and an old conversation is closed, so that the customer can come again.
   */
  readonly isOngoing?: boolean;
  /** With this, a credit hold stops a new booking, and now and then someone who is on hold asks for one. */
  readonly holds?: {
    readonly has: (view: View, customerId: string) => boolean;
    readonly customerIds: (view: View) => ReadonlyArray<string>;
    /** The same as `has`, as the solution finds it out. */
    readonly lookUp: (customerId: string) => ToolWork<boolean>;
  };
}
