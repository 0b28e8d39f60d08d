// How duties that share one office keep out of each other's way.
import { type Backstage, type View, secret } from "@smb/sandbox";
import type { LocalTime } from "@smb/support";

interface Claim {
  /** That of the account, or of any other record. */
  readonly id: string;
  /** For each duty, the last date of its claim. */
  readonly until: Readonly<Record<string, string>>;
}

const CLAIMS = secret<Claim>("claims");

/**
 * Keeps an account or a record for one duty up to that date, so that no other starts anything on it. A later call replaces the
 * date, and an earlier date lets it go. Only worlds heed claims: the handbook holds for every record.
 */
export const claimRecord = (backstage: Backstage, id: string, duty: string, untilDate: string): void => {
  const until = backstage.table(CLAIMS).get(id)?.until;
  if (until?.[duty] !== untilDate) backstage.remember(CLAIMS, { id, until: { ...until, [duty]: untilDate } });
};

/** Whether any other duty than that one has it today. */
export const isClaimed = (view: View, id: string, duty: string): boolean =>
  Object.entries(view.table(CLAIMS).get(id)?.until ?? {}).some(
    ([other, until]) => other !== duty && until >= view.today,
  );

/** Part of one employee's day. */
export interface Span extends LocalTime {
  readonly staffId: string;
  readonly length: number;
}

const KEPT_TIMES = secret<{ readonly id: string; readonly spans: ReadonlyArray<Span> }>("kept-times");

const keptOn = (view: View, { staffId, date }: Span): ReadonlyArray<Span> =>
  view.table(KEPT_TIMES).get(`${staffId} ${date}`)?.spans ?? [];

/** Someone is hoping for that time, so no world may book into it, whether it is free or not. */
export const claimTime = (backstage: Backstage, span: Span): void =>
  void backstage.remember(KEPT_TIMES, {
    id: `${span.staffId} ${span.date}`,
    spans: [...keptOn(backstage, span), span],
  });

/** Whether two stretches of time, each of that many minutes, have any in common. */
export const overlap = (a: LocalTime, aLength: number, b: LocalTime, bLength: number): boolean =>
  a.date === b.date && a.minutes < b.minutes + bLength && b.minutes < a.minutes + aLength;

export const isTimeClaimed = (view: View, span: Span): boolean =>
  keptOn(view, span).some((kept) => overlap(kept, kept.length, span, span.length));
