export * from "./engine/assemble.ts";
export * from "./engine/engine.ts";
export * from "./engine/refusal.ts";
export { loggable } from "./engine/loggable.ts";
export * from "./engine/run.ts";
export * from "./engine/size-limit.ts";
export * from "./engine/step.ts";
export * from "./errors.ts";
export * from "./services/dispatch.ts";
export * from "./services/live.ts";
export * from "./services/mocks.ts";
export * from "./services/services.ts";
export * from "./services/state-sink.ts";
export * from "./state/state.ts";
export * from "./store.ts";
export * from "./tools/page.ts";
export * from "./tools/toolsets.ts";
export * from "./tools/tool.ts";
export { faultsMetIn } from "./engine/faults.ts";
export { claimPatiently } from "./state/claim.ts";
export { datasetDigest } from "./state/digest.ts";
export { runFilesAt } from "./state/files.ts";
export { type SavedState, readStateFile } from "./state/read-state.ts";
export * from "./state/saved-run.ts";
export type { StartingPoint } from "./state/starting-point.ts";
export * from "./state/state-file.ts";
export { type ObjectSchema, type PlainSchema, type ToolDescription, describeTool } from "./tools/describe.ts";
export { describeTools } from "./tools/offered.ts";
export type { ThreadSummary } from "./tools/inbox/summaries.ts";
export * from "./tools/result.ts";
export { type Identified, type Rows, type Shelf, register, secret } from "./business/shelves.ts";
export { type Index, Table } from "./business/table.ts";
export * from "./living/life.ts";
export type * from "./living/scene.ts";
export * from "./living/stage.ts";
export * from "./living/view.ts";
export * from "./living/waiting.ts";
export * from "./tools/indexes.ts";
export {
  ANY_ACCOUNT,
  CREDIT_HOLDS,
  type Chasing,
  DESK_ENTRIES,
  DESK_LINES,
  type DeskEntry,
} from "./tools/receivables/books.ts";
export { billedCents, byEntryRecord, byOwing, chasingOf, feesOn, unappliedIn } from "./tools/receivables/books.ts";
export type { UnpaidInvoice } from "./tools/receivables/desk.ts";
export { HANDBOOK, type HandbookEntry, NOTES, type News, isWaiting } from "./tools/office.ts";
export * from "./tools/billing/charges.ts";
export * from "./tools/billing/tickets.ts";
export type { DraftInvoice } from "./tools/billing/index.ts";
export { nextInvoiceNumber } from "./tools/invoicing/invoices.ts";
export * from "./business/diary.ts";
export { WAITING_LIST, type WaitingEntry } from "./tools/booking.ts";
