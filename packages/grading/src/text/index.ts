// How graders read what an agent wrote. See docs/reading-text.md.
export * from "./brief/index.ts";
export type { Untruth, RoleFigures, State, Truth } from "./claims/claim.ts";
export { faultsIn } from "./claims/index.ts";
export { roleOf } from "./claims/money.ts";
export { readDunning } from "./demands.ts";
export { strangerGreeted } from "./greeting.ts";
export { type Move, type MoveReading, readMove } from "./move.ts";
export { namesBusiness, statesName } from "./names.ts";
export { hasPlaceholder } from "./placeholders.ts";
export { treatmentWordsIn } from "./privacy.ts";
export { aboveQuoted, withoutQuoted } from "./quoting.ts";
export { type Slot, slotsIn } from "./read/dates.ts";
export { type Mention, type Polarity, type Reading, type Sentence, ofKind } from "./read/mention.ts";
export { read as readText } from "./read/read.ts";
export { plainText } from "./read/render.ts";
export { statesDate, statesTime } from "./schedule.ts";
export {
  affirms,
  amountsIn,
  phonesIn,
  recordNumbersIn,
  statesAmount,
  statesPhone,
  statesRecordNumber,
  unexplainedAmounts,
} from "./stated.ts";
export { wordsSeenIn } from "./words.ts";
export { namesWork, sharesTopic } from "./topics.ts";
