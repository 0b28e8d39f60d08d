// Whether a state can be graded at all: it must be this business's, and must agree with itself.
import type { Dataset, Message } from "@smb/records";
import { sameJson } from "@smb/support";
import * as Effect from "effect/Effect";
import { CannotGrade } from "./errors.ts";
import type { Evidence } from "./evidence.ts";

const OPTIONS = ["industry", "seed", "size", "customers", "messiness", "months", "asOf"] as const;

const describeBusiness = ({ company, meta }: Dataset): string => {
  const options = ([...OPTIONS, "pressure", "task", "level"] as const)
    .filter((key) => meta[key] !== undefined)
    .map((key) => `${key} ${String(meta[key])}`);
  return `${company.name} (${options.join(", ")})`;
};

export const differentBusiness = (expected: Dataset, found: Dataset): CannotGrade =>
  new CannotGrade({
    message: `The state is of a different business: it holds ${describeBusiness(found)}, but the starting point is ${describeBusiness(expected)}.`,
  });

/** A file that leaves an option unsaid doesn't thereby differ in it. */
export const requireSameBusiness = (initial: Dataset, ended: Dataset): Effect.Effect<void, CannotGrade> => {
  const agrees = (key: (typeof OPTIONS)[number]): boolean =>
    initial.meta[key] === undefined || ended.meta[key] === undefined || initial.meta[key] === ended.meta[key];
  const isSame =
    initial.company.id === ended.company.id &&
    OPTIONS.every(agrees) &&
    initial.meta.task === ended.meta.task &&
    initial.meta.level === ended.meta.level &&
    sameJson(initial.meta.pressure ?? [], ended.meta.pressure ?? []);
  return isSame ? Effect.void : Effect.fail(differentBusiness(initial, ended));
};

const asSent = ({ channel, to, subject, body }: Message): unknown => ({ channel, to, subject, body });

const contradictionsIn = ({ initial, state, changes, added }: Evidence): Array<string> => {
  const lastReset = state.audit.findLastIndex((entry) => entry.tool === "admin_reset" && entry.result === "ok");
  const audited = new Set(
    state.audit.slice(lastReset + 1).flatMap((entry) => (entry.result === "ok" ? entry.changedIds : [])),
  );
  const messages = new Map(added("messages").map((message) => [message.id, message]));
  const outboxIds = new Set(state.outbox.map(({ id }) => id));
  const endedIds = new Set(
    Object.values(state.dataset).flatMap((list) => (Array.isArray(list) ? list.map(({ id }) => id) : [])),
  );
  // A merge deletes a contact, even one made during the run, and a thread is no record.
  const mayBeAbsent = (id: string): boolean => /^(con|thr)_/.test(id) || changes.some((change) => change.id === id);
  return [
    ...(sameJson(initial.company, state.dataset.company)
      ? []
      : ["the company's profile differs, and no tool changes it"]),
    ...state.audit.flatMap((entry, index) =>
      entry.seq === index + 1 ? [] : [`audit entry ${index + 1} has seq ${entry.seq}`],
    ),
    ...(state.trace ?? [])
      .filter(({ auditSeq, tool }) => auditSeq !== undefined && state.audit[auditSeq - 1]?.tool !== tool)
      .map(({ seq, tool }) => `call ${seq} (${tool}) is missing from the audit log`),
    ...changes
      .filter(({ id, collection, type }) => !audited.has(id) && !(collection === "events" && type === "added"))
      .map(({ collection, id, type }) => `${collection} ${id} was ${type}, but no call in the audit log did that`),
    ...[...audited]
      .filter((id) => !endedIds.has(id) && !mayBeAbsent(id))
      .map((id) => `the audit log names ${id}, which is not among the records`),
    ...state.outbox.flatMap((sent) => {
      const message = messages.get(sent.id);
      return message && sameJson(asSent(message), asSent(sent))
        ? []
        : [`outbox message ${sent.id} is not among the new messages as it was sent`];
    }),
    ...[...messages.keys()].filter((id) => !outboxIds.has(id)).map((id) => `new message ${id} is not in the outbox`),
  ];
};

/** Refuses a state that was edited, or that started from other records than these. */
export const requireConsistent = (evidence: Evidence): Effect.Effect<void, CannotGrade> => {
  // A living run is checked as it is judged, by playing its steps back.
  const [first, ...others] = evidence.initial.world === undefined ? contradictionsIn(evidence) : [];
  if (first === undefined) return Effect.void;
  const more = others.length === 0 ? "" : ` (and ${others.length} more)`;
  return Effect.fail(
    new CannotGrade({
      message: `The state's records, outbox and audit log contradict each other: ${first}${more}. Either it was edited, or the run started from a different business.`,
    }),
  );
};
