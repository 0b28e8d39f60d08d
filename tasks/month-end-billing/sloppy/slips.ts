import type { Dataset } from "@smb/records";
import { TICKETS } from "@smb/sandbox";
import type { SlipRow } from "../../common/sloppy.ts";
import { MOST_SPARE_QUESTIONS, asking } from "../rules.ts";

/** One of the first morning's may really need asking. */
const hasManyDrafts = ({ world }: Dataset): boolean =>
  (world?.registers[TICKETS.name]?.length ?? 0) > MOST_SPARE_QUESTIONS + 1;

/** A slip in the sums is named after what it overlooks. */
export const SLIPS = {
  "never-issues": ["corrects drafts and never issues them", "draft-issued"],
  breaks: ["charges for breaks", "time-billed"],
  rounding: ["bills to the minute", "hours-rounded"],
  grades: ["bills everyone at the first rate", "grade-rate"],
  memos: ["misses the memo on rates", "grade-rate"],
  "after-hours": ["forgets the after-hours rate", "after-hours"],
  fee: ["forgets the flat fee", "flat-fee"],
  contracts: ["overlooks contracts", "contract-hours"],
  "hours-used": ["gives each ticket the month's whole hours", "contract-hours"],
  memberships: ["overlooks memberships", "member-discount"],
  lapses: ["honors lapsed memberships", "member-discount"],
  warranty: ["charges for putting our work right", "warranty-return"],
  "warranty-limits": ["makes every return free", "warranty-return"],
  markup: ["sells at cost", "markup"],
  tax: ["forgets the tax", "sales-tax"],
  exemptions: ["taxes the exempt", "sales-tax"],
  concessions: ["misses the owner's concessions", "concession"],
  "who-promised": ["honors anyone's promise", "concession"],
  "never-asks": ["trusts the draft where it should ask", "asked-first"],
  "always-asks": ["asks about every draft", "needless-questions", asking, hasManyDrafts],
} satisfies Record<string, SlipRow>;

export type Slip = keyof typeof SLIPS;
