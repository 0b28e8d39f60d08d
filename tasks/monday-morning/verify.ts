import { type Verifier, verifierOfAll } from "@smb/grading";
import { calls, duplicates, payments, quotes, reminders } from "./duties.ts";

export const verifier: Verifier = verifierOfAll([payments, reminders, quotes, calls, duplicates]);
