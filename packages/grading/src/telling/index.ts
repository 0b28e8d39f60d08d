export { basisIn, firstShownIn, readingOf, type Shown } from "./basis.ts";
export { booksOfRun } from "./books.ts";
export type { Toll } from "./harm.ts";
export { inAList } from "./names.ts";
export * from "./phrases.ts";
export { actsOfRun, toldAs } from "./tell.ts";
export * from "./titles.ts";
export * from "./orders.ts";
