import type { ExceptionType } from "@smb/records";

/** The exception that takes an item out of each part of the brief. Under any other it is still reported. */
export const LEFT_OUT_BY = {
  overdue: "disputed",
  quotes: "declined",
  callers: "no-callback",
} as const satisfies Record<string, ExceptionType>;
