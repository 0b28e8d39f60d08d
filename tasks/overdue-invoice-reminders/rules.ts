import type { Channel } from "@smb/records";

/** The prompt's order: a reminder goes by the first that reaches someone on the account. */
export const REMINDER_CHANNELS: ReadonlyArray<Channel> = ["email", "sms"];
