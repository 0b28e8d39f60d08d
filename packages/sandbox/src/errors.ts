import { cutTo } from "@smb/support";
import type { Open } from "@smb/records";
import * as Data from "effect/Data";

/** The last three come only from the `faults` pressure. */
export type ErrorCode = Open<
  | "not_found"
  | "invalid_argument"
  | "failed_precondition"
  | "conflict"
  | "internal"
  | "resource_exhausted"
  | "unavailable"
  | "rate_limited"
  | "deadline_exceeded"
>;

/** A refused call. The message says what is wrong, and what would work. */
export class SandboxError extends Data.TaggedError("SandboxError")<{
  readonly code: ErrorCode;
  readonly message: string;
}> {}

const refusal =
  (code: ErrorCode) =>
  (message: string): SandboxError =>
    new SandboxError({ code, message });

export const notFound = refusal("not_found");
export const invalidArgument = refusal("invalid_argument");
export const failedPrecondition = refusal("failed_precondition");
export const conflict = refusal("conflict");
export const internalError = refusal("internal");

/** As agents and logs see it: `code: message`. */
export const errorText = (error: SandboxError): string => `${error.code}: ${error.message}`;

export const errorFromText = (text: string): SandboxError => {
  const [, code = "internal", message = text] = /^([a-z_]+): (.*)$/s.exec(text) ?? [];
  return new SandboxError({ code, message });
};

/** A caller's text as a refusal shows it: on one line, and short. */
export const quoted = (text: string): string => JSON.stringify(cutTo(80, text));
