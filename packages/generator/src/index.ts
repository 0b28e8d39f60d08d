export { NameDirectory } from "./directory.ts";
export { generate, generateDataset, generateIn } from "./generate.ts";
export * from "./nicknames.ts";
export * from "./options.ts";
export { type Shortfall, shortfallsOf } from "./problems/index.ts";
