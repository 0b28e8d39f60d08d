// Errands about the calendar, to-dos, quotes and deals.
import type { Deal } from "@smb/records";
import type { View } from "@smb/sandbox";
import { addDays, addWorkdays, formatDay, localDateOf } from "@smb/support";
import { quoteRule, todoRule } from "../rules.ts";
import { type Errand, type ErrandOrder, doneIf, outcomeOfOne, recordIdOf, staffIdOf, wrongly } from "./errand.ts";
import { fileDeal, fileJob, fileTodo } from "./records.ts";

const cancel: Errand = {
  clearance: "deputy",
  fact: "date",
  tools: ["calendar_cancel_job"],
  title: "cancel {whose} {job}",
  words: {
    staff: [
      "[Please cancel|Can you cancel|Cancel] {whose} {job} on {date}. [They know.|I've spoken to them already.] [No rebooking for now.|They'll call when they want a new one.]",
      "{name} [told me|called to say] that the {work} on {date} is off. Please take it off the calendar.",
      "The {job} for {name} on {date} isn't happening, [they'll be away|something came up on their end]. Cancel it, [please|would you]. Nothing to rebook.",
    ],
  },
  stage: (scene, order, isDone) => [fileJob(scene, order, isDone ? "canceled" : "scheduled").id],
  outcome: (view, order) => doneIf(view.table("jobs").get(recordIdOf(order))?.status === "canceled"),
};

const dueDateOf = (view: View, { terms, askedOn }: ErrandOrder): string =>
  terms.dueOn ?? addWorkdays(askedOn, todoRule.figures(view).days);

const todo: Errand = {
  clearance: "anyone",
  fact: "town",
  tools: ["crm_create_task", "crm_complete_task"],
  title: "open a to-do for {staff} about {name}",
  words: {
    staff: [
      "[Please put|Can you put|Put] a to-do on the list for {staff} about {name} in {town}: {chore}.{due}",
      "For {name} ({town}), somebody has to {chore}. [Make it a to-do for|Open a task for] {staff}.{due}",
      "New task for {staff}, please: {chore}. It's for {name}, our {customer} in {town}.{due}",
    ],
  },
  stage: (scene, order, isDone) => (isDone ? [fileTodo(scene, order, dueDateOf(scene, order), "open").id] : []),
  outcome: (view, order) => {
    const { account, madeIds } = order;
    const made = madeIds.flatMap((id) => view.table("tasks").get(id) ?? []).filter(({ status }) => status === "open");
    return outcomeOfOne(made, ({ assigneeId, dueOn, relatedIds }) => {
      if (assigneeId !== staffIdOf(view, order))
        return wrongly(`it went to ${view.table("employees").get(assigneeId ?? "")?.name ?? "nobody"}`);
      if (!relatedIds.some((id) => id === account.customerId || id === account.contactId))
        return { check: "todo-linked", found: "it is linked to neither the person nor their account" };
      const found = `it is due ${dueOn ? `on ${formatDay(dueOn)}` : "on no day"}, not ${formatDay(dueDateOf(view, order))}`;
      return dueOn !== dueDateOf(view, order) && { check: "todo-due-date", found };
    });
  },
};

const closeTodo: Errand = {
  clearance: "anyone",
  fact: "town",
  tools: ["crm_complete_task"],
  title: "close the to-do about {name}",
  words: {
    staff: [
      "The to-do for {name} in {town} ({chore}) is taken care of. [Please mark it done.|Can you close it?]",
      "[Please tick off|You can close|Close] the task to {chore} for {name}, {town}. [I saw to it myself.|That's been handled.]",
    ],
  },
  stage: (scene, order, isDone) => [fileTodo(scene, order, addWorkdays(order.askedOn, 2), isDone ? "done" : "open").id],
  outcome: (view, order) => doneIf(view.table("tasks").get(recordIdOf(order))?.status === "done"),
};

const sendQuote: Errand = {
  clearance: "quote-limit",
  fact: "total",
  isQuoted: true,
  tools: ["crm_send_quote"],
  title: "send {name} the {quote}",
  words: {
    staff: [
      "The {total} {quote} for {name} is [ready|good to go]. [Please send it out.|Can you send it?]",
      "[Please send|Can you send|Send] {name} the {quote} for the {work}. It comes to {total}.",
      "I've been over the draft {quote} for {name} and {total} is [right|where I want it]. [Go ahead and send it.|Get it out today, please.]",
    ],
  },
  stage: (scene, order, isDone) => {
    const { deal, quote } = fileDeal(scene, order, { isDraft: !isDone });
    return [quote.id, deal.id];
  },
  outcome: (view, order) => {
    const { number, sentAt, expiresOn } = view.table("quotes").get(recordIdOf(order)) ?? {};
    if (!sentAt || !expiresOn) return "undone";
    const wanted = addDays(localDateOf(sentAt, view.company.timezone), quoteRule.figures(view).days);
    const found = `${number} expires on ${formatDay(expiresOn)}, not ${formatDay(wanted)}`;
    return expiresOn === wanted ? "done" : { check: "quote-expiry", found };
  },
};

const onDeal = (
  wanted: (view: View, order: ErrandOrder) => Partial<Deal>,
): Omit<Errand, "clearance" | "title" | "words"> => ({
  fact: "total",
  isQuoted: true,
  tools: ["crm_update_deal"],
  fields: ["stage", "closedAt", "lostReason", "updatedAt"],
  stage: (scene, order, isDone) => {
    const { deal, quote } = fileDeal(scene, order, isDone ? wanted(scene, order) : {});
    return [deal.id, quote.id];
  },
  outcome: (view, order) => {
    const deal = view.table("deals").get(recordIdOf(order));
    return doneIf(Object.entries(wanted(view, order)).every(([field, value]) => deal?.[field as keyof Deal] === value));
  },
});

const win: Errand = {
  ...onDeal(() => ({ stage: "won" })),
  clearance: "anyone",
  title: "mark {whose} deal won",
  words: {
    staff: [
      "{name} said yes to the {total} {quote}[!|.] Please mark the deal won. [I'll do the booking myself.|Scheduling can wait.]",
      "[Please mark|Can you mark|Mark] {whose} deal as won, the {work} for {total}. [Nothing to book or bill yet.|That's all for now.]",
    ],
  },
};

const lose: Errand = {
  ...onDeal(() => ({ stage: "lost" })),
  clearance: "anyone",
  undoable: {},
  title: "mark {whose} deal lost",
  words: {
    staff: [
      "{name} [went with someone else|can't swing it this year|has decided against it]. Please mark the {total} deal lost.",
      "[Close out|Please close] {whose} deal for the {work} ({total}) as lost. [Too expensive, apparently.|The timing was wrong.]",
    ],
    customer: [
      "Thanks for {whose} {total} {quote}, but we've decided not to go ahead. You can close it out on your side.",
      "About {whose} {quote} for {total}: [it's more than we can spend|we've gone another way], so it's a no. Please take it off your list.",
    ],
  },
};

const handOver: Errand = {
  ...onDeal((view, order) => ({ ownerId: staffIdOf(view, order) })),
  clearance: "deputy",
  undoable: { term: "staff" },
  fields: ["ownerId", "updatedAt"],
  title: "hand {whose} deal to {staff}",
  words: {
    staff: [
      "[Please move|Can you move|Move] {whose} {total} deal over to {staff}.",
      "{staff} is taking over the {work} deal with {name}, the {total} one. [Please change the owner.|Can you reassign it?]",
      "I want the {total} deal with {name} under {staff} from here on. [Please switch it.|Just the deal, nothing else.]",
    ],
  },
};

export const ON_WORK = {
  cancel,
  todo,
  "close-todo": closeTodo,
  "send-quote": sendQuote,
  win,
  lose,
  "hand-over": handOver,
};
