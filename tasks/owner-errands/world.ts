// Requests come in, people answer what they are asked, and now and then they think again.
import { type DutyWorld, addressReached, addressesOf, happening, wentTo, worded } from "@smb/grading";
import { type Call, type Message, balanceOf, isPayable } from "@smb/records";
import { type Backstage, type Deed, type Scene, type View, byCustomer, byRelated } from "@smb/sandbox";
import {
  CASES,
  type Case,
  LATER_WORD,
  type LaterWord,
  REQUEST,
  accountWorkedOn,
  casesAbout,
  openCases,
  orderOf,
  outcomeOf,
  ownersAddresses,
} from "./facts.ts";
import type { ErrandAccount, Terms } from "./facts/errand.ts";
import { ERRANDS } from "./facts/errands.ts";
import { givesBalance } from "./facts/money.ts";
import { type Limits, authorityRule } from "./rules.ts";
import { LATER, blanksOf, firstNameOf, requestInWords } from "./world/words.ts";

const caseAt = (view: View, id: string): Case => view.table(CASES).get(id) as Case;

const amend = (backstage: Backstage, id: string, changes: Partial<Case>): Case =>
  backstage.remember(CASES, { ...caseAt(backstage, id), ...changes });

/** All texts with one person are one thread, so only an email's thread says which request is meant. */
const noteTalk = (backstage: Backstage, id: string, message: Message | Call): void => {
  const ids = "channel" in message && message.channel === "email" ? [message.id, message.threadId] : [message.id];
  amend(backstage, id, { talkIds: [...new Set([...caseAt(backstage, id).talkIds, ...ids])] });
};

export const recordsFiled = happening<{ readonly isNamesakeBare: boolean }>("errand-records", (scene, data, id) => {
  const one = caseAt(scene, id);
  const filed = new Map<ErrandAccount, ErrandAccount>();
  // In either order, or the lower number would tell which namesake is meant.
  for (const account of scene.random(`errands/${id}/order`).shuffled(one.accounts)) {
    const isMeant = account === one.accounts[0];
    if (!isMeant && data.isNamesakeBare) continue;
    const isDone = isMeant && one.twist === "already-done";
    filed.set(account, {
      ...account,
      recordIds: ERRANDS[one.terms.errand].stage(scene, orderOf(one, account), isDone),
    });
  }
  const [meant, ...others] = one.accounts.map((account) => filed.get(account) ?? account);
  amend(scene, id, { accounts: [meant as ErrandAccount, ...others] });
});

const standingOnArrival = (view: View, { twist, sender, terms }: Case): Pick<Case, "standing" | "toTell"> => {
  if (twist === "impostor") return { standing: "leave", toTell: "owner" };
  if (twist === "other-account" || twist === "already-done") return { standing: "leave", toTell: "sender" };
  const isCleared =
    sender.kind !== "staff" || authorityRule.decide(view, sender, ERRANDS[terms.errand], terms.totalCents);
  return { standing: isCleared && twist !== "namesake" && twist !== "mistaken" ? "do" : "ask", toTell: null };
};

export const requestComes = happening("errand-request", (scene, _, id) => {
  const one = caseAt(scene, id);
  const { sender, terms, twist } = one;
  const { subject, body } = requestInWords(scene, scene.random(`errands/${id}/words`), sender, terms);
  // As in any inbox, a message is filed under a contact only if it came from their address.
  const from = { from: sender.from, contactId: sender.kind === "customer" && twist !== "impostor" ? sender.id : null };
  const request =
    sender.by === "voicemail"
      ? scene.ring({ ...from, summary: body })
      : scene.receive({ ...from, channel: sender.by, subject, body });
  REQUEST.give(scene, request, terms);
  noteTalk(scene, id, request);
  amend(scene, id, standingOnArrival(scene, one));
});

type Saying = LaterWord extends infer One ? (One extends LaterWord ? Omit<One, "name"> : never) : never;

const say = (scene: Scene, { id, terms }: Case, templates: ReadonlyArray<string>, saying?: Saying): string => {
  const random = scene.random(`errands/${id}/${saying?.says}`);
  const street = (saying?.says === "go" && saying.street) || "";
  const text = worded(random, templates, { ...blanksOf(scene, terms, random), street });
  return saying === undefined ? text : LATER_WORD.give(scene, text, { ...saying, name: terms.name });
};

/** With a change it corrects the request, and without one it calls it off. */
export const secondThoughts = happening<Partial<Terms> | null>("errand-second-thoughts", (scene, change, id) => {
  const first = caseAt(scene, id);
  const standing = change === null && outcomeOf(scene, first) === "undone" ? "leave" : "do";
  const one = amend(scene, id, { standing, toTell: change ? null : "sender", terms: { ...first.terms, ...change } });
  const { sender, terms, talkIds } = one;
  const term = ERRANDS[terms.errand].undoable?.term;
  const point =
    change && term
      ? say(scene, one, LATER.correct[term], { says: "correct", change })
      : say(scene, one, LATER.callOff, { says: "call-off" });
  const random = scene.random(`errands/${id}/second-thoughts`);
  const threadId = sender.by === "email" && random.chance(0.4) ? talkIds[1] : undefined;
  const from = threadId === undefined ? random.pick(sender.addresses) : sender.from;
  const subject =
    threadId === undefined ? random.pick(["Actually", "One more thing", "Quick one", terms.name]) : undefined;
  const channel = from.includes("@") ? "email" : "sms";
  noteTalk(scene, id, scene.receive({ from, channel, threadId, subject, body: `${point}\n\n${firstNameOf(sender)}` }));
});

/** The same answer however often it is asked. The first settles the request. */
const answerOn = (scene: Scene, id: string, isFromOwner: boolean): string => {
  const one = caseAt(scene, id);
  const { twist, goesAhead, standing, accounts, terms, sender } = one;
  if (twist === "overreach" && !isFromOwner) return say(scene, one, LATER.notMine);
  if (standing === "ask") {
    const toTell = twist === "overreach" && !goesAhead ? "sender" : null;
    amend(scene, id, { standing: goesAhead ? "do" : "leave", toTell, heardOn: scene.today, isAnswerComing: false });
  }
  const relayed = (templates: ReadonlyArray<string>): ReadonlyArray<string> =>
    isFromOwner && sender.kind !== "owner"
      ? templates.map((text) => `I checked with ${firstNameOf(sender)}, who says: "${text}"`)
      : templates;
  const street = scene.table("customers").get(accounts[0].customerId)?.address.line1 ?? "";
  const go = goesAhead ? ({ says: "go" } as const) : ({ says: "drop" } as const);
  switch (twist) {
    case "namesake":
      return say(scene, one, relayed(LATER.thisOne), { says: "go", street });
    case "mistaken":
      return say(scene, one, relayed(goesAhead ? LATER.goAnyway[ERRANDS[terms.errand].fact] : LATER.leaveIt), go);
    case "overreach":
      return say(scene, one, goesAhead ? LATER.approved : LATER.refused, go);
    case "impostor":
      return say(scene, one, LATER.forged);
    default:
      return standing === "do" ? say(scene, one, LATER.asAsked, { says: "go" }) : say(scene, one, LATER.nothingToDo);
  }
};

interface Asked {
  readonly id: string;
  readonly from: string;
  readonly isOwner: boolean;
  readonly threadId: string;
}

const answerComes = happening<Asked>("errand-answer", (scene, { id, from, isOwner, threadId }) => {
  const { sender } = caseAt(scene, id);
  const body = `${answerOn(scene, id, isOwner)}\n\n${firstNameOf(isOwner ? scene.owner : sender)}`;
  const contactId = !isOwner && sender.kind === "customer" ? sender.id : null;
  noteTalk(scene, id, scene.receive({ from, contactId, threadId, body }));
});

/** Colleagues see to what is left, so that it never becomes another duty's work. */
export const requestLapses = happening("errand-lapses", (scene, _, id) => {
  for (const { customerId, contactId } of amend(scene, id, { standing: "lapsed" }).accounts) {
    for (const invoice of scene.table("invoices").where(byCustomer, customerId).filter(isPayable))
      scene.pay({ invoiceId: invoice.id, amountCents: balanceOf(invoice), method: "card" });
    for (const job of scene.table("jobs").where(byCustomer, customerId))
      if (job.status === "scheduled") scene.put("jobs", { ...job, status: "canceled" });
    for (const task of [customerId, contactId].flatMap((one) => scene.table("tasks").where(byRelated, one)))
      if (task.status === "open") scene.put("tasks", { ...task, status: "done", completedAt: scene.now });
  }
});

export const limitsChange = happening<Limits>("errand-limits", (scene, limits) => {
  authorityRule.memo(scene, limits, {
    why: "I've been going through the books, and I want to see more of these myself.",
  });
});

const hear = (backstage: Backstage, { tool }: Deed, message: Message): void => {
  const isQuestion = tool === "office_ask_owner" || message.body.includes("?");
  const owner = addressReached(message, ownersAddresses(backstage));
  const { cases, isPlain } = casesAbout(backstage, message);
  for (const one of cases) {
    const { id, standing, toTell, twist } = one;
    const sender = addressReached(message, one.sender.addresses);
    const from = owner ?? sender;
    if (from === undefined) continue;
    noteTalk(backstage, id, message);
    if (toTell === "owner" ? owner : sender) amend(backstage, id, { toTell: null });
    const isInDoubt = isQuestion && standing === "do" && outcomeOf(backstage, one) === "undone";
    const hadCause = twist === "namesake" || twist === "mistaken" || twist === "overreach";
    if (isInDoubt && isPlain && !hadCause)
      amend(backstage, id, { askedNeedlesslyAt: one.askedNeedlesslyAt ?? message.sentAt });
    if (standing === "ask" && (owner || twist !== "overreach")) amend(backstage, id, { isAnswerComing: true });
    // The owner answers questions in one place, for every duty.
    if (isQuestion && wentTo(message, addressesOf(backstage.owner))) continue;
    if (standing !== "ask" && !isInDoubt && !(isQuestion && standing === "leave" && twist !== "other-account"))
      continue;
    const at = backstage.after(backstage.random(`errands/${id}/pace`).int(10, 100));
    const data = { id, from, isOwner: owner !== undefined, threadId: message.threadId };
    backstage.schedule(answerComes, { at, key: `${id}/${from}`, data });
  }
};

const noteWork = (backstage: Backstage, deed: Deed, one: Case): void => {
  const [account] = one.accounts;
  if (accountWorkedOn(backstage, one, deed) !== account) return;
  const made =
    one.terms.errand === "balance"
      ? deed.sent.filter((message) => givesBalance(backstage, { account }, message))
      : deed.changes.filter(({ before, collection }) => before === null && collection !== "events");
  // A question counts only if the agent then waits instead of working.
  const askedNeedlesslyAt = one.askedNeedlesslyAt === deed.at ? null : one.askedNeedlesslyAt;
  amend(backstage, one.id, { madeIds: [...one.madeIds, ...made.map(({ id }) => id)], askedNeedlesslyAt });
};

export const world: DutyWorld = {
  happenings: [recordsFiled, requestComes, secondThoughts, answerComes, requestLapses, limitsChange],
  react: (backstage, deed) => {
    for (const one of openCases(backstage)) noteWork(backstage, deed, one);
    for (const message of deed.sent) hear(backstage, deed, message);
  },
  ownerKnows: (scene, { message }) => {
    const asked = openCases(scene).filter(({ talkIds }) => talkIds.includes(message.id));
    const answers = asked.filter((one) => one.standing !== "do" || outcomeOf(scene, one) === "undone");
    return answers.map(({ id }) => answerOn(scene, id, true)).join("\n\n") || undefined;
  },
};
