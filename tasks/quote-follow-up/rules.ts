import { QUOTE_FOLLOW_UP_DAYS, type Quote, isUndecided } from "@smb/records";
import { daysBetween, localDateOf } from "@smb/support";

/** The prompt's "at risk". */
export const isAtRisk = (quote: Quote, today: string, timezone: string): boolean =>
  isUndecided(quote) &&
  quote.followUps.length === 0 &&
  quote.sentAt !== null &&
  daysBetween(localDateOf(quote.sentAt, timezone), today) >= QUOTE_FOLLOW_UP_DAYS;
