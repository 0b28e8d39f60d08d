export * from "./company.ts";
export * from "./generator-options.ts";
export * from "./options.ts";
export * from "./output-path.ts";
export * from "./output.ts";
export * from "./run-command.ts";
export * from "./shared-options.ts";
export * from "./usage-error.ts";
