import { type Deal, STALE_DEAL_DAYS, isOpenDeal } from "@smb/records";
import { daysBetween, localDateOf } from "@smb/support";

/** The latest that a next action may be due, in days from today. */
export const NEXT_ACTION_DAYS = 7;

/** The prompt's "stale". */
export const isStale = (deal: Deal, today: string, timezone: string): boolean =>
  isOpenDeal(deal) && daysBetween(localDateOf(deal.updatedAt, timezone), today) >= STALE_DEAL_DAYS;
