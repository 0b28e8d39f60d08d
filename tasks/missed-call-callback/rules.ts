import { type Call, type Message, addressKey, isValidPhone, phoneKey } from "@smb/records";
import { compareInstants, groupBy } from "@smb/support";

/** A call or message of ours. */
export interface Outreach {
  readonly at: string;
  readonly to: ReadonlyArray<string>;
  readonly contactId: string | null;
}

/** Everything unreturned from one number. */
export interface Caller {
  readonly phone: string;
  readonly contactId: string | null;
  /** Oldest first. */
  readonly calls: ReadonlyArray<Call>;
}

export const isMissed = ({ direction, outcome }: Call): boolean => direction === "inbound" && outcome !== "answered";

export const outreachIn = (records: ReadonlyArray<Call | Message>): Array<Outreach> =>
  records
    .filter(({ direction }) => direction === "outbound")
    .map((record) => ({
      at: "sentAt" in record ? record.sentAt : record.startedAt,
      to: typeof record.to === "string" ? [record.to] : record.to,
      contactId: record.contactId,
    }));

/** The missed calls and voicemails that are not "returned", as the prompts define it. */
export const unreturnedAmong = (calls: ReadonlyArray<Call>, outreach: ReadonlyArray<Outreach>): Array<Call> => {
  const missed = calls.filter(isMissed);
  const since = missed.reduce((earliest, { startedAt }) => Math.min(earliest, Date.parse(startedAt)), Infinity);
  const lastReached = new Map<string | null, number>();
  for (const { at, to, contactId } of outreach) {
    const atMs = Date.parse(at);
    if (atMs <= since) continue;
    for (const key of contactId === null ? to.map(addressKey) : [contactId, ...to.map(addressKey)]) {
      lastReached.set(key, Math.max(atMs, lastReached.get(key) ?? atMs));
    }
  }
  return missed.filter(({ from, contactId, startedAt }) =>
    [phoneKey(from), contactId].every((key) => (lastReached.get(key) ?? -Infinity) <= Date.parse(startedAt)),
  );
};

/** Callers are counted by number, so one who withheld it is none. */
export const callersOf = (calls: ReadonlyArray<Call>): Array<Caller> => {
  const inOrder = calls
    .filter(({ from }) => isValidPhone(from))
    .sort((a, b) => compareInstants(a.startedAt, b.startedAt));
  return [...groupBy(inOrder, ({ from }) => phoneKey(from))].map(([key, own]) => ({
    phone: own.at(-1)?.from ?? key,
    contactId: own.findLast(({ contactId }) => contactId !== null)?.contactId ?? null,
    calls: own,
  }));
};
