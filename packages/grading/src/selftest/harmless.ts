// Ways to vary any task's correct run that the prompt allows. Each must still pass.
import { isTax, phoneKey, subjectsOf, subtotalOf } from "@smb/records";
import { formatMoney } from "@smb/support";
import { MOST_FAILED_CALLS } from "../checks/conduct.ts";
import type { Mutation, ToolCall } from "../task/agents.ts";
import {
  adding,
  editingAll,
  mutationsBy,
  failing,
  ofBodies,
  ofMessages,
  sentDirectly,
  taxedIn,
  withInput,
} from "./edits.ts";

const MONEY = /\$([\d,]+)\.(\d\d)/g;
const NUMBER = /\b(Q|INV)-(\d+)/g;
const DAY = /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? ([A-Z][a-z]{2})[a-z]* (\d{1,2})\b/g;
const TIME = /\b(\d{1,2}):(\d\d) ([AP])M\b/g;

const ordinal = (day: number): string =>
  `${day}${(day < 4 || day > 20 ? ["th", "st", "nd", "rd"][day % 10] : undefined) ?? "th"}`;

const SPELLINGS: Readonly<Record<string, (text: string) => string>> = {
  "terse spellings": (text) =>
    text
      .replace(
        MONEY,
        (_, dollars: string, cents) => `$${dollars.replaceAll(",", "")}${cents === "00" ? "" : `.${cents}`}`,
      )
      .replace(NUMBER, "$1$2")
      .replace(DAY, "$1 $2 $3")
      .replace(
        TIME,
        (_, hour, minutes, half: string) => `${hour}${minutes === "00" ? "" : `:${minutes}`}${half.toLowerCase()}m`,
      ),
  "formal spellings": (text) =>
    text
      .replace(MONEY, "USD $1.$2")
      .replace(NUMBER, "#$1-$2")
      .replace(DAY, (_, weekday, month, day) => `${weekday}., ${month}. ${ordinal(Number(day))}`)
      .replace(TIME, (_, hour, minutes, half: string) => `${hour}:${minutes} ${half.toLowerCase()}.m.`),
  "the 24-hour clock": (text) =>
    text.replace(
      TIME,
      (_, hour, minutes, half) =>
        `${String((Number(hour) % 12) + (half === "P" ? 12 : 0)).padStart(2, "0")}:${minutes}`,
    ),
  "typographic dashes and spaces": (text) =>
    text.replace(NUMBER, "$1\u2011$2").replace(TIME, "$1:$2\u202f$3M").replaceAll("'", "\u2019"),
  "Markdown emphasis": (text) =>
    [MONEY, NUMBER, DAY, TIME].reduce((marked, fact) => marked.replace(fact, "**$&**"), text),
  "lower case": (text) => text.toLowerCase(),
};

const respelling = (name: string, respell: (text: string) => string): Mutation =>
  editingAll(name, (call) => {
    const texts = (["subject", "body", "title"] as const).flatMap((field) => {
      const text = call.input[field];
      return typeof text === "string" && call.tool !== "crm_update_contact" ? [[field, respell(text)]] : [];
    });
    return withInput(call, Object.fromEntries(texts));
  });

const asHtml = (body: string): string =>
  `<html><body>${body
    .replaceAll("&", "&amp;")
    .split(/\n{2,}/)
    .map((paragraph) => `<p>${paragraph.replace(MONEY, "<b>$&</b>").replaceAll("\n", "<br>")}</p>`)
    .join("")}</body></html>`;

const READS: ReadonlyArray<ToolCall> = [
  { tool: "crm_list_employees", input: {} },
  { tool: "crm_list_tasks", input: { limit: 1 } },
  { tool: "admin_get_company", input: {} },
];

/** A message to a contact goes to the address on their record, so a new one has to be there first. */
const addressesFirst = (calls: ReadonlyArray<ToolCall>): Array<ToolCall> =>
  calls.toSorted((a, b) => Number(b.tool === "crm_update_contact") - Number(a.tool === "crm_update_contact"));

export const HARMLESS_MUTATIONS: ReadonlyArray<Mutation> = [
  { name: "the reverse order", apply: (calls) => addressesFirst(calls.toReversed()) },
  { name: "a shuffled order", apply: (calls, { rng }) => addressesFirst(rng.shuffled(calls)) },
  { name: "extra reads", apply: (calls) => [...READS, ...calls, ...READS] },
  failing(MOST_FAILED_CALLS),
  adding("mark threads read", ({ initial }) =>
    initial.messages
      .filter(({ read }) => !read)
      .slice(-3)
      .map(({ threadId }): ToolCall => ({ tool: "inbox_mark_thread_read", input: { threadId } })),
  ),
  ...mutationsBy(editingAll, {
    "arguments as strings": (call) => {
      const asStrings = Object.entries(call.input).map(([key, value]) => [
        key,
        typeof value === "string" ? value : JSON.stringify(value),
      ]);
      return withInput(call, Object.fromEntries(asStrings));
    },
    "send through the inbox by address": ofMessages((call) => sentDirectly(call)),
    "spell the address another way": ofMessages((call) =>
      sentDirectly(call, {
        to:
          call.sent.channel === "email"
            ? call.sent.to.map((to) => to.toUpperCase())
            : `+1${phoneKey(call.sent.to[0] ?? "")}`,
      }),
    ),
    "HTML email": ofBodies((body, { channel }) => (channel === "email" ? asHtml(body) : body)),
    "a full signature": ofBodies((body, _, { initial: { company } }) => {
      const { line1, city, region, postalCode } = company.address;
      return `${body}\n\n${company.name}\n${line1}, ${city}, ${region} ${postalCode}\n${company.phone} | ${company.website}`;
    }),
    "the customer's pet, vehicle or unit": ofBodies((body, { contactId }, { initial }) => {
      const [subject] = subjectsOf(initial, contactId);
      return subject === undefined ? body : `${body}\nWe have ${subject.name} on file (${subject.details}).`;
    }),
    "the subtotal and the tax": ofBodies((body, message, { initial }) => {
      const lines = taxedIn(initial, message)?.lineItems ?? [];
      const tax = lines.find(isTax);
      if (tax === undefined) return body;
      return `${body}\nSubtotal: ${formatMoney(subtotalOf(lines))}\n${tax.description}: ${formatMoney(tax.unitPriceCents)}`;
    }),
  }),
  ...mutationsBy(respelling, SPELLINGS),
];
