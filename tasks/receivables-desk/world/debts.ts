// New invoices, and what each customer means to do about theirs.
import { type Customer, type Invoice, type LineItem, totalOf } from "@smb/records";
import { type Backstage, type Scene, type View, nextInvoiceNumber, secret } from "@smb/sandbox";
import { type Rng, addDays, addWorkdays } from "@smb/support";
import { DEBTS, type OpenDebt, EXCUSES } from "../facts.ts";
import { isOnHold } from "../rules/holds.ts";

/** Who is billed, and for what: the lines of some of the company's own past invoices. */
export interface Clientele {
  readonly id: string;
  readonly regularIds: ReadonlyArray<string>;
  readonly otherIds: ReadonlyArray<string>;
  readonly bills: Readonly<Record<Customer["kind"], ReadonlyArray<ReadonlyArray<LineItem>>>>;
}

export const CLIENTELE = secret<Clientele>("receivables/trade");

/** One of the choices, each as likely as its weight. */
export const weighted = <A>(random: Rng, choices: ReadonlyArray<readonly [number, A]>): A =>
  random.pick(choices.flatMap(([weight, choice]) => Array<A>(weight).fill(choice)));

/** Undefined for someone who pays without being asked. */
const repliesOf = (random: Rng): OpenDebt["replies"] | undefined =>
  weighted<OpenDebt["replies"] | undefined>(random, [
    [48, undefined],
    [19, ["pays"]],
    [7, ["silence", "pays"]],
    [5, ["promise"]],
    [4, ["broken-promise", random.pick(["broken-promise", "silence", "pays"] as const), "silence"]],
    [3, [random.pick(["dispute", "silence"] as const), "dispute"]],
    [7, [random.pick(EXCUSES), random.pick(["promise", "silence", "pays"] as const)]],
    [2, ["question"]],
    [5, ["silence", "silence", "silence"]],
  ]);

type Terms = Pick<Invoice, "customerId" | "jobId" | "issuedOn" | "dueOn" | "totalCents">;

/** Nobody pays before the due date, so that whoever issued the invoice has finished with it. */
export const intentionFor = (
  view: View,
  { customerId, jobId, issuedOn, dueOn, totalCents }: Terms,
): Omit<OpenDebt, "id"> => {
  const key = `${customerId}/${jobId ?? `${issuedOn}/${totalCents}`}`;
  const random = view.random(`receivables/debt/${key}`);
  const replies = repliesOf(random);
  return { key, payOn: addDays(dueOn, replies ? random.int(45, 75) : random.int(0, 2)), replies: replies ?? [] };
};

/** They will pay within that many working days, unless they meant to sooner. */
export const hurry = (backstage: Backstage, debt: OpenDebt, why: string, fewest: number, most: number): void => {
  const payOn = addWorkdays(backstage.today, backstage.random(`receivables/${why}/${debt.key}`).int(fewest, most));
  if (payOn < debt.payOn) backstage.remember(DEBTS, { ...debt, payOn });
};

/** The invoices that colleagues issue on a date. Regulars get a third of them, and so often owe several at once. */
export const billsOn = (view: View, date: string, count: number): Array<Terms & Pick<Invoice, "lineItems">> => {
  const trade = view.table(CLIENTELE).get(CLIENTELE.name);
  if (trade === undefined) return [];
  const random = view.random(`receivables/bills/${date}`);
  const billed = Array.from({ length: count }, () =>
    random.pick(random.chance(0.35) ? trade.regularIds : trade.otherIds),
  );
  return [...new Set(billed)].map((customerId) => {
    const lineItems = random.pick(trade.bills[view.table("customers").get(customerId)?.kind ?? "household"]);
    const dueOn = addDays(date, view.company.paymentTermsDays);
    return { customerId, jobId: null, lineItems, totalCents: totalOf(lineItems), issuedOn: date, dueOn };
  });
};

export const issueBills = (scene: Scene, count: number): void => {
  for (const bill of billsOn(scene, scene.today, count)) {
    if (isOnHold(scene, bill.customerId)) continue;
    const number = nextInvoiceNumber(scene.table("invoices"));
    const { id, totalCents } = scene.create("invoices", { ...bill, number, status: "open", paidCents: 0 });
    scene.recordEvent("InvoiceIssued", id, { totalCents });
  }
};
