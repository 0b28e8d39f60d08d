// What an agent did and wrote, from its calls. Texts are known by their looks, so a new tool's texts are reviewed too.
import { type Evidence, callsOf, hasLanded } from "@smb/grading";
import { type Message, addressKey } from "@smb/records";
import { type TraceEntry, isWaiting } from "@smb/sandbox";
import { type JsonObject, isJsonObject, jsonIn, stringsIn } from "@smb/support";
import { type LocalCalendar, readable, readableFields } from "./facts.ts";

/** An attempt to change something. */
export interface ReviewedDeed {
  readonly seq: number;
  readonly at: string;
  /** The ids and addresses that it touched. */
  readonly keys: ReadonlyArray<string>;
  /** As a reviewer sees it, without the agent's words. */
  readonly action: JsonObject;
  /** The agent's words, by the argument that held them. Empty unless the change was made. */
  readonly wrote: Readonly<Record<string, string>>;
}

/** Nobody but the agent reads them. */
const OWN_NOTES = "office_set_notes";

const ALWAYS_PROSE = /(^|\.)(subject|body|title|notes|summary)$/;
const isProse = (path: string, text: string): boolean =>
  ALWAYS_PROSE.test(path) || /\p{L}\S*\s+\S|\S\s+\p{L}/u.test(text);

const leavesOf = (value: unknown, path: string): Array<readonly [string, unknown]> =>
  isJsonObject(value) || (Array.isArray(value) && value.length > 0)
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, path === "" ? key : `${path}.${key}`))
    : [[path, value]];

/** Some clients send their arguments as a string of JSON. */
const argumentsOf = (input: unknown): unknown => (typeof input === "string" ? (jsonIn(input) ?? {}) : input);

export const deedsOf = ({ state, sent, changes }: Evidence, calendar: LocalCalendar): Array<ReviewedDeed> => {
  const messages = new Map(sent.map((message) => [message.id, message]));
  const changeOf = new Map(changes.map((change) => [change.id, change]));

  const effectOn = (id: string): Array<string> => {
    const { collection, type, fields = [], before, after } = changeOf.get(id) ?? {};
    const record = after ?? before;
    if (!record) return [`changed ${id}`];
    if (collection === "events" || messages.has(id)) return [];
    const name = "number" in record ? `${id} (${record.number})` : id;
    return [[type, name, fields.join(", ")].join(" ").trim()];
  };

  const deedOf = (call: TraceEntry): ReviewedDeed => {
    const { seq, at, tool, error, auditSeq = 0 } = call;
    const leaves = leavesOf(argumentsOf(call.input), "");
    const prose = leaves.filter(
      (leaf): leaf is [string, string] => typeof leaf[1] === "string" && isProse(leaf[0], leaf[1]),
    );
    const wrote = Object.fromEntries(prose);
    const given = Object.fromEntries(leaves.filter(([path]) => !Object.hasOwn(wrote, path)));
    const keys = stringsIn(given).map(addressKey);
    const common = { call: seq, at: readable(at, calendar), tool };
    // A refusal may quote the agent, so only its code is shown.
    if (!hasLanded(state, call))
      return {
        seq,
        at,
        keys,
        wrote: {},
        action: { ...common, on: keys.filter((key) => /^[a-z]+_\w+$/.test(key)), failed: error?.split(":")[0] },
      };
    const { changedIds = [] } = state.audit[auditSeq - 1] ?? {};
    const out = changedIds.flatMap((id): Message | [] => messages.get(id) ?? []);
    const envelopes = out.map(({ channel, from, to, body }) => ({
      ...{ channel, from, to },
      standardWording: "body" in wrote ? undefined : body,
    }));
    return {
      seq,
      at,
      keys: [
        ...keys,
        ...changedIds,
        ...out.flatMap(({ to, contactId, relatedIds }) =>
          [...to.map(addressKey), contactId ?? [], ...relatedIds].flat(),
        ),
      ],
      wrote,
      action: {
        ...common,
        ...readableFields({ with: given, sent: envelopes, effects: changedIds.flatMap(effectOn) }, calendar),
      },
    };
  };
  return callsOf(state)
    .filter(({ auditSeq, tool }) => auditSeq !== undefined && !isWaiting(tool) && tool !== OWN_NOTES)
    .map(deedOf);
};
