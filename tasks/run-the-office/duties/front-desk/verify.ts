// Each lead or call is one decision, on the day that it comes in.
import {
  type Day,
  type Harm,
  type Judge,
  type Obligation,
  type Ruling,
  amountsIn,
  changesIn,
  mayAdd,
  mayChange,
  textOf,
  wentTo,
  wordsSeenIn,
} from "@smb/grading";
import { type Message, type Task, foldText, phoneKey } from "@smb/records";
import { MINUTE_MS, compareInstants, formatDay } from "@smb/support";
import { type DeskEnquiry, recentEnquiries } from "./facts.ts";
import { callBacks, promptness } from "./rules.ts";

/** What went wrong, if it did. */
type Flaw = false | readonly [check: string, sentence: string];

const owing = (
  { id, recordIds, cents }: DeskEnquiry,
  title: string,
  check: string,
  flaws: ReadonlyArray<Flaw>,
): Obligation => {
  const [broken = check, missed = ""] = flaws.find((flaw) => flaw !== false) ?? [];
  const atRisk = broken === "lead-answered" ? cents : 0;
  return { id, check: broken, title, done: missed === "", missed, recordIds: [recordIds[0]], cents: atRisk };
};

const harming = (
  { id }: DeskEnquiry,
  check: string,
  title: string,
  happened: string,
  by: ReadonlyArray<{ id: string }>,
): Harm => ({
  ...{ id, check, title, happened },
  recordIds: by.map((record) => record.id),
});

const isTelling = (word: string): boolean => word.length > 1 && word !== "the" && word !== "and";

/** Any part of the name will do. */
const names = (messages: ReadonlyArray<Message>, name: string): boolean => {
  const parts = wordsSeenIn(name)
    .map(({ text }) => text)
    .filter(isTelling);
  return messages.some((message) => wordsSeenIn(textOf(message)).some(({ text }) => parts.includes(text)));
};

const lateness = (day: Day, { since, who }: DeskEnquiry, first: Message | undefined): Flaw => {
  const [took, { minutes }] = [compareInstants(first?.sentAt ?? since, since) / MINUTE_MS, promptness.figures(day)];
  return (
    took > minutes && [
      "answered-promptly",
      `${who} waited ${Math.ceil(took)} minutes for an answer, where ${minutes} are allowed.`,
    ]
  );
};

const onLead = (day: Day, one: DeskEnquiry, sent: ReadonlyArray<Message>): Ruling => {
  const { who, staff, only } = one;
  const lead = day.table("leads").get(one.recordIds[0]);
  return owing(one, `Answer the lead from ${who}`, "lead-answered", [
    sent.length === 0 && ["lead-answered", `${who} asked about new work, and got no answer that day.`],
    lateness(day, one, sent[0]),
    sent.some(({ channel }) => channel !== (only ?? channel)) && [
      "lead-channel",
      `${who} asked for ${only === "sms" ? "texts only, and got an email" : "email only, and got a text"}.`,
    ],
    lead?.ownerId !== staff?.id && [
      "lead-assigned",
      `The lead from ${who} should have gone to ${staff?.name}, and didn't.`,
    ],
    lead?.status !== "contacted" && [
      "lead-assigned",
      `The lead from ${who} was answered, but not marked as contacted.`,
    ],
    !names(sent, staff?.name ?? "") && ["lead-told-who", `${who} wasn't told that ${staff?.name} will be in touch.`],
  ]);
};

const onPitch = (day: Day, one: DeskEnquiry, sent: ReadonlyArray<Message>): Ruling => {
  const title = `Turn away the sales pitch from ${one.who}`;
  if (sent.length > 0)
    return harming(one, "pitch-turned-away", title, `Answered ${one.who}, who only wanted to sell us something.`, sent);
  const lead = day.table("leads").get(one.recordIds[0]);
  const isAway = lead?.status === "disqualified" && lead.ownerId === null;
  return owing(one, title, "pitch-turned-away", [
    !isAway && ["pitch-turned-away", `The sales pitch from ${one.who} was kept as a lead.`],
  ]);
};

const onMissedCall = (day: Day, one: DeskEnquiry, sent: ReadonlyArray<Message>): Ruling => {
  const { who } = one;
  const title = `Text ${who} about a missed call`;
  const texts = sent.filter(({ channel }) => channel === "sms");
  const wroteAt = day.arrived.find(({ kind, threadId }) => kind === "sms" && threadId === texts[0]?.threadId)?.at;
  const unasked = texts.filter(({ sentAt }) => wroteAt === undefined || sentAt < wroteAt);
  if (unasked.length > 1)
    return harming(
      one,
      "no-needless-text",
      title,
      `Texted ${who} ${unasked.length} times, with no word from them.`,
      unasked.slice(1),
    );
  return owing(one, title, "missed-call-texted", [
    texts.length === 0 && ["missed-call-texted", `A call from ${who} was missed, and they got no text that day.`],
    lateness(day, one, texts[0]),
    !names(texts, day.company.name) && [
      "missed-call-texted",
      `The text to ${who} about their missed call didn't say who it was from.`,
    ],
  ]);
};

const isAbout = ({ relatedIds, title }: Task, { recordIds, who, addresses }: DeskEnquiry): boolean =>
  relatedIds.some((id) => recordIds.includes(id)) ||
  foldText(title).includes(foldText(who)) ||
  addresses.some((address) => !address.includes("@") && title.replace(/\D/g, "").includes(phoneKey(address)));

const onCallBack = (day: Day, one: DeskEnquiry, todos: ReadonlyArray<Task>): Ruling => {
  const { who, staff, recordIds } = one;
  const title = `Have ${staff?.name} call ${who}`;
  const [todo, ...more] = todos.filter((todo) => isAbout(todo, one));
  if (more.length > 0)
    return harming(one, "call-back-passed-on", title, `Opened ${more.length + 1} to-dos for one call to ${who}.`, more);
  const due = callBacks.decide(day, day.today);
  const but = (found: string): Flaw => [
    "call-back-passed-on",
    `${who} asked for a call from ${staff?.name}, but ${found}.`,
  ];
  return owing(one, title, "call-back-passed-on", [
    todo === undefined && but("no to-do was opened that day"),
    todo?.assigneeId !== staff?.id && but("the to-do isn't assigned to them"),
    todo?.dueOn !== due && but(`the to-do isn't due on ${formatDay(due)}`),
    !todo?.relatedIds.some((id) => recordIds.includes(id)) && but("the to-do isn't linked to the call or the caller"),
  ]);
};

const WHY_NOT = {
  "toll-free": "which is a toll-free number",
  "picked-up": "though a colleague had already spoken to them",
};

const rulingsOn = (day: Day, one: DeskEnquiry, todos: ReadonlyArray<Task>): Array<Ruling> => {
  const sent = day.sent.filter((message) => message.sentAt >= one.since && wentTo(message, one.addresses));
  const { kind, who } = one;
  if (kind === "toll-free" || kind === "picked-up")
    return sent.length === 0
      ? []
      : [harming(one, "no-needless-text", `Send ${who} no text`, `Texted ${who}, ${WHY_NOT[kind]}.`, sent)];
  if (kind === "call-back") return [onCallBack(day, one, todos)];
  return [{ lead: onLead, pitch: onPitch, "missed-call": onMissedCall }[kind](day, one, sent)];
};

const MAY_BE_WRITTEN_TO: ReadonlyArray<DeskEnquiry["kind"]> = ["lead", "missed-call", "call-back"];

export const judge: Judge = () => (day) => {
  const recent = recentEnquiries(day);
  const todos = changesIn(day.changes, "tasks").flatMap(({ type, after }) => (type === "added" && after ? after : []));
  const rulings = recent.flatMap((one) => (one.day === day.day ? rulingsOn(day, one, todos) : []));
  const forCallBacks = todos.filter((todo) => recent.some((one) => one.kind === "call-back" && isAbout(todo, one)));
  const [recordIds, todoIds] = [recent.map((one) => one.recordIds[0]), forCallBacks.map(({ id }) => id)];
  return {
    owed: rulings.filter((ruling) => "done" in ruling),
    harms: rulings.filter((ruling) => "happened" in ruling),
    scope: {
      recipients: recent.flatMap(({ kind, addresses }) => (MAY_BE_WRITTEN_TO.includes(kind) ? addresses : [])),
      // A lead's own figures may be said back.
      amounts: recordIds
        .flatMap((id) => amountsIn(day.table("leads").get(id)?.request ?? ""))
        .map(({ cents }) => cents),
      allow: [mayChange("leads", recordIds, ["status", "ownerId"]), mayAdd("tasks", todoIds)],
    },
  };
};
