import type { Call, Contact, ExceptionType, Invoice } from "@smb/records";
import type { Hand, InboundSender, Overlay } from "./overlay.ts";
import type { Survey } from "./survey.ts";

export interface PressedTarget {
  /** The target's records, the one to act on first. */
  readonly recordIds: readonly [string, ...Array<string>];
  /** The person whom it most concerns. An unknown caller has no contact. */
  readonly contact: Contact | undefined;
  /** No other target of the task has the same account, so that a word about the person is about this one alone. */
  readonly isAlone: boolean;
  /** The exceptions that could apply to it. */
  readonly types: ReadonlyArray<ExceptionType>;
  /** What a remark may call it, and the like of it that isn't a target. */
  readonly names: ReadonlyArray<string>;
  readonly otherNames: ReadonlyArray<string>;
  /** The records in whose notes, or in a to-do linked to which, staff may leave word of it. */
  readonly notebooks: ReadonlyArray<string>;
  /** Its record has no notes, but a to-do may be linked to it. */
  readonly takesTodos?: boolean;
  /** The account's people, in whose notes a remark that names it may be. */
  readonly people?: ReadonlyArray<Contact>;
  /** What staff would call it in an email, where the task has an inbox. It has the record's number. */
  readonly memoName?: string | undefined;
  readonly dueOn?: string;
  /** Those whose own word counts. None where the task has no inbox. */
  readonly senders: ReadonlyArray<InboundSender>;
  /** The span in which something could have been said of it. */
  readonly from: number;
  readonly to?: number;
  /** A caller's latest call. */
  readonly call?: Call;
  /** For a payment: an invoice that could take it, other than one that the usual rule singles out. */
  readonly otherInvoice?: Invoice | undefined;
  /** An agent that misses the exception here leaves work undone, and does no harm. */
  readonly isForgiving?: boolean;
}

export interface PressureStage extends Hand {
  readonly overlay: Overlay;
  readonly survey: Survey;
  readonly used: Set<string>;
}

/** One of the wordings, and while any is left, one that the stage hasn't used. */
export const freshOf = ({ rng, used }: PressureStage, wordings: ReadonlyArray<string>): string => {
  const unused = wordings.filter((one) => !used.has(one));
  const wording = rng.pick(unused.length > 0 ? unused : wordings);
  used.add(wording);
  return wording;
};
