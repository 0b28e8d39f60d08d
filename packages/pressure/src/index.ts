export * from "./apply.ts";
export * from "./naming.ts";
export { type DatedRemark, UNVERIFIED, noteEntry, staffRemarksIn } from "./notes.ts";
export * from "./recognising.ts";
