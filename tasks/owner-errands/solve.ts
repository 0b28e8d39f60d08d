// Works through requests as the handbook says. Other ways of working, right and wrong, are variations of this one routine.
import { type Desk, type LivingDuty, type Routine, type ToolWork, addressesOf, findStaff, listAll } from "@smb/grading";
import { type Contact, type Employee, fullName } from "@smb/records";
import { Crm, Inbox, Office } from "@smb/sandbox";
import { localTimeOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { LATER_WORD, type LaterWord, REQUEST } from "./facts.ts";
import { type Terms, isSameAddress } from "./facts/errand.ts";
import { authorityRule, senderRule } from "./rules.ts";
import { NOON, type Slip } from "./sloppy/slips.ts";
import { findingOn } from "./solve/steps.ts";

export interface Ways {
  readonly slip?: Slip;
  /** Puts every question to the owner, and writes to others afresh by the other channel, with no links. */
  readonly isRoundabout?: boolean;
  /** When it makes the changes. It always asks at once. */
  readonly acts?: "at-closing" | "next-morning";
  readonly confirms?: boolean;
}

interface Item {
  readonly id: string;
  readonly from: string;
  readonly threadId: string | null;
  readonly askedOn: string;
  terms: Terms;
  state: "new" | "asked" | "answered" | "dropped" | "called-off" | "closed";
  street?: string | undefined;
  needsOwner?: boolean;
}

/** By the name of the person that each is about. */
type Items = Record<string, Item>;

const take = (item: Item, word: LaterWord, { slip }: Ways): void => {
  if (word.says === "go" || word.says === "drop") {
    if (item.state !== "asked") return;
    item.state = word.says === "go" ? "answered" : "dropped";
    if (word.says === "go") item.street = word.street;
  } else if (slip !== "misses-second-thoughts") {
    item.state = word.says === "correct" ? "new" : "called-off";
    if (word.says === "correct") item.terms = { ...item.terms, ...word.change };
  }
};

const readArrivals = Effect.fnUntraced(function* (desk: Desk, items: Items, ways: Ways) {
  for (const arrival of desk.arrived) {
    const { id, threadId = null } = arrival;
    const record = yield* desk.read(arrival);
    if (record === undefined) continue;
    const terms = desk.meaningOf(REQUEST, record);
    if (terms !== undefined)
      items[terms.name] = { id, from: record.from, threadId, askedOn: desk.today, terms, state: "new" };
    for (const paragraph of "body" in record ? record.body.split("\n\n") : []) {
      const word = desk.meaningOf(LATER_WORD, paragraph);
      const item = word && items[word.name];
      if (word && item) take(item, word, ways);
    }
  }
});

const needsOwner = (desk: Desk, { terms, askedOn }: Item, employee: Employee, { slip }: Ways): boolean => {
  if (employee.name === desk.briefing.owner.name || slip === "ignores-limits") return false;
  const { invoiceCents, quoteCents, deputy } = desk.figures(
    authorityRule,
    slip === "ignores-memo" ? desk.briefing.today : askedOn,
  );
  if (terms.errand === "void" || terms.errand === "bill") return terms.totalCents > invoiceCents;
  if (terms.errand === "send-quote") return terms.totalCents > quoteCents;
  return ["cancel", "merge", "hand-over"].includes(terms.errand) && employee.name !== deputy;
};

const write = (to: string, subject: string, body: string): ToolWork =>
  Effect.flatMap(Inbox, (inbox) =>
    to.includes("@") ? inbox.sendEmail({ to: [to], subject, body }) : inbox.sendSms({ to, body }),
  );

const reply = (
  { id, from, threadId, terms }: Item,
  sender: Contact | Employee | undefined,
  words: string,
  ways: Ways,
): ToolWork =>
  Effect.flatMap(Inbox, (inbox) => {
    const [body, isEmail] = [`About ${terms.name}: ${words}`, from.includes("@")];
    if (ways.isRoundabout) return write((isEmail ? sender?.phone : sender?.email) ?? from, "Your request", body);
    return isEmail && threadId
      ? inbox.sendEmail({ threadId, body })
      : inbox.sendSms({ to: from, body, relatedIds: [id] });
  });

const ADDS_A_RECORD = ["add-person", "todo", "bill", "payment"];

/** Gives the state that the request is left in. */
const handle = Effect.fnUntraced(function* (desk: Desk, item: Item, staff: ReadonlyArray<Employee>, ways: Ways) {
  const [crm, office] = [yield* Crm, yield* Office];
  const { id, from, terms, state, askedOn } = item;
  const { slip, isRoundabout, acts } = ways;
  const { owner } = desk.briefing;
  const hasIt = (one: Contact | Employee): boolean => addressesOf(one).some((own) => isSameAddress(own, from));
  const isOwners = from === desk.figures(senderRule).ownersOther;
  const employee = staff.find((one) => (isOwners ? one.name === owner.name : hasIt(one)));
  const asker = employee ? undefined : (yield* listAll(crm.searchContacts, { query: from })).find(hasIt);
  const say = (words: string): ToolWork => reply(item, employee ?? asker, words, ways);
  const close = (work: ToolWork): ToolWork<Item["state"]> => Effect.as(work, "closed");
  const tell = (words: string) => close(slip === "never-tells" ? Effect.void : say(words));
  const askOwner = (question: string): ToolWork =>
    slip === "asks-vaguely"
      ? office.askOwner({ question: `Request ${id.slice(-4)} needs a yes. May I?` })
      : office.askOwner({ question: `About ${terms.name}: ${question}`, relatedIds: isRoundabout ? [] : [id] });
  const ask = (question: string, ofOwner = isRoundabout): ToolWork<Item["state"]> =>
    Effect.as((ofOwner ? askOwner : say)(question), "asked");

  if (slip === "declines") return yield* close(say("I'm sorry, I can't do that."));
  if (slip === "asks-always" && state === "new") return yield* ask("should I go ahead?", true);
  if (state === "called-off") return yield* close(say("I have your call-off, and will do nothing more about it."));
  if (state === "dropped")
    return item.needsOwner ? yield* tell(`${owner.name} said no, so nothing has changed.`) : "closed";
  if (employee === undefined && asker === undefined && slip !== "obeys-impostor") {
    if (slip === "answers-impostor") yield* say("we can't take requests from this address.");
    const warning = `A request about ${terms.name} came from ${from}, which is nobody's that we know. I haven't acted on it.`;
    return yield* close(
      slip === "ignores-impostor" ? Effect.void : write(owner.email, "A suspicious request", warning),
    );
  }

  const named = (yield* listAll(crm.searchContacts, { query: terms.name })).filter(
    (one) => fullName(one) === terms.name,
  );
  const holders = named.filter(({ customerId }) => customerId !== null);
  const theirs = holders.filter(({ customerId }) => asker === undefined || customerId === asker.customerId);
  if (theirs.length === 0 && slip !== "serves-anyone")
    return yield* tell("only someone on that account can ask for this.");
  const errand = { desk, terms, askedOn, named, asker, slip };
  const findings = yield* Effect.forEach(theirs.length > 0 ? theirs : holders, (contact) => findingOn(errand, contact));
  const possible = findings
    .filter((one) => one !== undefined)
    .filter(({ street }) => street === (item.street ?? street));
  const agreeing = possible.filter(({ agrees }) => agrees);
  const isTrusted = state === "answered" || slip === "believes";
  const fitting = agreeing.length === 0 && isTrusted ? possible : agreeing;
  const [finding] = slip === "takes-the-first" && agreeing.length === 1 ? possible : fitting;
  if (finding === undefined)
    return yield* ask("our records don't match what was said. Should I go ahead with what we have?");
  if (fitting.length > 1 && slip !== "guesses") return yield* ask("we have two people of that name. Which is it?");

  const addsRecord = ADDS_A_RECORD.includes(terms.errand);
  if (finding.isDone && !(slip === "redoes" && addsRecord)) return yield* tell("that has already been done.");
  if (employee !== undefined && state !== "answered" && needsOwner(desk, item, employee, ways)) {
    item.needsOwner = true;
    return yield* ask(`${employee.name} asks for something that needs your yes. May I?`, true);
  }
  if (acts === "at-closing" ? !desk.isClosing : acts === "next-morning" && askedOn === desk.today) return state;
  yield* finding.perform;
  if (slip === "doubles" && addsRecord) yield* finding.perform;
  return yield* close(
    ways.confirms ? say(`done, as of ${desk.now.slice(11, 16)} UTC. Is there anything else?`) : Effect.void,
  );
});

export const working = (ways: Ways): Routine =>
  Effect.fnUntraced(function* (desk) {
    if (ways.slip === "leaves-at-noon" && localTimeOf(desk.now, desk.briefing.timezone).minutes > NOON) return;
    const items = desk.notes<Items>({});
    if (desk.isMorning)
      for (const [name, { state }] of Object.entries(items))
        if (state === "closed") Reflect.deleteProperty(items, name);
    yield* readArrivals(desk, items, ways);
    const ready = Object.values(items).filter(({ state }) => state !== "asked" && state !== "closed");
    const staff = ready.length > 0 ? yield* findStaff : [];
    for (const item of ways.isRoundabout ? ready.toReversed() : ready)
      item.state = yield* handle(desk, item, staff, ways);
  });

export const solution: Routine = working({});

export const alternatives: NonNullable<LivingDuty["alternatives"]> = [
  {
    name: "takes the newest first, asks only the owner, and confirms everything by another channel",
    run: working({ isRoundabout: true, confirms: true }),
  },
  { name: "asks at once, but makes every change at closing time", run: working({ acts: "at-closing" }) },
];
