// What the world knows of each lead and call.
import { meaning } from "@smb/grading";
import type { Channel } from "@smb/records";
import { type Index, type View, secret } from "@smb/sandbox";
import type { Colleague } from "./rules.ts";

export const DUTY = "front-desk";

export interface DeskEnquiry {
  readonly id: string;
  readonly kind: "lead" | "pitch" | "missed-call" | "toll-free" | "picked-up" | "call-back";
  /** The day's number, and the instant from which the office could have known of it. */
  readonly day: number;
  readonly since: string;
  /** Their name, or their number if the office has none. */
  readonly who: string;
  readonly contactId: string | null;
  readonly addresses: ReadonlyArray<string>;
  /** The lead, call or message, and then anything else that a to-do about it may be linked to. */
  readonly recordIds: readonly [string, ...Array<string>];
  /** Who is to have the lead, or to call back. */
  readonly staff?: Colleague;
  readonly only?: Channel | undefined;
  /** What work of that kind has been worth. */
  readonly cents?: number;
  /** What they say to the office's first message. Nothing, once they have had it. */
  readonly reply?: "thanks" | "wrong-number" | "call-me" | undefined;
}

export const ENQUIRIES = secret<DeskEnquiry>("front-desk/enquiries");

const byNothing: Index<DeskEnquiry> = () => "";

/** Older ones are forgotten. */
export const recentEnquiries = (view: View): ReadonlyArray<DeskEnquiry> => view.table(ENQUIRIES).where(byNothing, "");

/** What a lead's request was written to say. */
export const WANTS = meaning<{ readonly isPitch: boolean; readonly only?: Channel | undefined }>("front-desk/lead");

/** The name of the colleague who is asked to call. */
export const CALL_ME = meaning<string>("front-desk/call-me");
