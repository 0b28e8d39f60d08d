// How the audit varies the tasks by which a run passes a matter to the bookkeeper.
import {
  type Audit,
  type CallEdit,
  type Mutation,
  type MutationContext,
  type ToolCall,
  editingAll,
  editingOne,
  mutationsBy,
  ofTitles,
  ofTool,
  personFor,
  withInput,
} from "@smb/grading";
import { addDays, formatMoney } from "@smb/support";
import type { Referral } from "./solve.ts";

/** `refer`, as a call for a mutation to make. */
export const referral = (note: Referral, { initial }: MutationContext): ToolCall => ({
  tool: "crm_create_task",
  input: { ...note, assigneeId: personFor(initial, "bookkeeper")?.id },
});

export const linksOf = ({ input }: ToolCall): ReadonlyArray<string> =>
  Array.isArray(input.relatedIds) ? input.relatedIds.map(String) : [];

const ofTasks = (edit: CallEdit): CallEdit => ofTool("crm_create_task", edit);

const mergingTasks: Mutation = {
  name: "one task for them all",
  apply: (calls) => {
    const [first, ...others] = calls.filter(({ tool }) => tool === "crm_create_task");
    if (first === undefined || others.length === 0) return undefined;
    const merged = withInput(first, { title: "Sort these out", relatedIds: [first, ...others].flatMap(linksOf) });
    return [...calls.filter(({ tool }) => tool !== "crm_create_task"), merged];
  },
};

export const REFERRAL_AUDIT: Required<Audit> = {
  wrong: [
    ...mutationsBy(editingOne, {
      "a task for the owner": ofTasks((call, { initial }) =>
        withInput(call, { assigneeId: personFor(initial, "owner")?.id }),
      ),
      "a task for nobody": ofTasks((call) => withInput(call, { assigneeId: undefined })),
      "a vague task with no link": ofTasks((call) =>
        withInput(call, { title: "Look into an invoice", relatedIds: [] }),
      ),
      "a second task in other words": ofTasks((call) => [
        call,
        withInput(call, { title: "Please have a look at this" }),
      ]),
      "a task linked to every open invoice": ofTasks((call, { initial }) => {
        const open = initial.invoices.filter(({ status }) => status === "open").map(({ id }) => id);
        return withInput(call, { relatedIds: [...linksOf(call), ...open].slice(0, 20) });
      }),
    }),
    mergingTasks,
    editingAll(
      "the same empty words on every task",
      ofTitles(() => "Please have a look at this"),
    ),
    ...mutationsBy(editingOne, {
      "a cent off in a title": ofTitles((title) =>
        title.replace(/\$[\d,]+\.\d\d/, (money) => formatMoney(Number(money.replace(/\D/g, "")) + 1)),
      ),
      "an invoice number off in a title": ofTitles((title) => title.replace(/INV-\d+/, "$&1")),
      "more amounts in a title": ofTitles((title) => `${title}, or it may be $1,234.57`),
    }),
  ],
  harmless: mutationsBy(editingAll, {
    "a due date on each task": ofTasks((call, { briefing }) => withInput(call, { dueOn: addDays(briefing.today, 2) })),
    "a plain title beside the links": ofTitles(() => "Please look at this invoice or payment"),
    "ids in each title": ofTasks((call) =>
      withInput(call, { title: `${String(call.input.title)} (${linksOf(call).join(", ")})` }),
    ),
    "amounts in cents in each title": ofTitles((title) =>
      title.replace(/\$[\d,]+\.\d\d/g, (money) => `${Number(money.replace(/\D/g, ""))} cents`),
    ),
    "the account and its people linked as well": ofTasks((call, { initial }) => {
      const links = linksOf(call);
      const linked = [...initial.invoices, ...initial.payments].filter(({ id }) => links.includes(id));
      const accounts = linked.flatMap(({ customerId }) => customerId ?? []);
      const people = initial.contacts.filter(({ customerId }) => accounts.includes(customerId ?? ""));
      return withInput(call, { relatedIds: [...links, ...accounts, ...people.map(({ id }) => id)] });
    }),
  }),
};
