// The records that errands are about. They are filed without a word to the agent, as a colleague would file them.
import {
  type Contact,
  type Deal,
  ID_PREFIXES,
  type Invoice,
  type Job,
  type LineItem,
  type Payment,
  type Quote,
  type Task,
} from "@smb/records";
import { type Scene, type View, byBookedAssignee } from "@smb/sandbox";
import { CLOSES, MINUTE_MS, OPENS, type Rng, addDays, addWorkdays, instantOf, sumOf } from "@smb/support";
import { range } from "effect/Array";
import { instantOn, laterOf } from "../../common/instants.ts";
import { isTimeClaimed } from "../../common/office.ts";
import { type ErrandOrder, staffIdOf } from "./errand.ts";

/** Long enough for the request to lapse first, so that nobody has cause to chase the invoice or the quote. */
const DAYS_OF_GRACE = 14;

export const drawsFor = (view: View, { account }: ErrandOrder, what: string): Rng =>
  view.random(`errands/${account.contactId}/${what}`);

export const holderOf = (view: View, { account }: ErrandOrder): Contact =>
  view.table("contacts").get(account.contactId) as Contact;

/** In office hours, that many working days ago. */
export const earlier = (view: View, order: ErrandOrder, days: number): string =>
  instantOn(view, addWorkdays(view.today, -days), drawsFor(view, order, `time/${days}`).int(OPENS, CLOSES - 1));

const nextNumber = (documents: ReadonlyArray<{ readonly number: string }>, prefix: string): string => {
  const digitsOf = (number: string): number => (number.startsWith(prefix) && Number(number.slice(prefix.length))) || 0;
  return `${prefix}${documents.reduce((most, { number }) => Math.max(most, digitsOf(number)), 1000) + 1}`;
};

const linesOf = ({ work, account }: ErrandOrder): Array<LineItem> => [
  { sku: work.sku, description: work.title, quantity: 1, unitPriceCents: account.totalCents },
];

export const fileInvoice = (scene: Scene, order: ErrandOrder, fields: Partial<Invoice> = {}): Invoice => {
  const issuedOn = addWorkdays(scene.today, -2);
  return scene.create("invoices", {
    customerId: order.account.customerId,
    jobId: null,
    number: nextNumber(scene.table("invoices").all(), "INV-"),
    status: "open",
    lineItems: linesOf(order),
    totalCents: order.account.totalCents,
    issuedOn,
    dueOn: laterOf(addDays(issuedOn, scene.company.paymentTermsDays), addDays(order.askedOn, DAYS_OF_GRACE)),
    paidCents: 0,
    ...fields,
  });
};

type PartPayment = Pick<Payment, "amountCents" | "method" | "reference">;

/** An invoice that those payments have paid in part. */
export const filePartlyPaid = (
  scene: Scene,
  order: ErrandOrder,
  payments: ReadonlyArray<PartPayment>,
): Array<string> => {
  const paidCents = sumOf(payments, ({ amountCents }) => amountCents);
  const { id, customerId } = fileInvoice(scene, order, { paidCents, status: paidCents ? "partially-paid" : "open" });
  const filed = payments.map((payment) =>
    scene.put("payments", {
      id: scene.newId(ID_PREFIXES.payments),
      invoiceId: id,
      customerId,
      ...payment,
      receivedAt: earlier(scene, order, 1),
    }),
  );
  return [id, ...filed.map((payment) => payment.id)];
};

/** Someone on the staff other than the one that the request names. */
const colleagueOf = (view: View, { terms }: ErrandOrder): string | null =>
  [view.owner, ...view.table("employees").all()].find(({ name, active }) => active && name !== terms.staff)?.id ?? null;

export const fileDeal = (
  scene: Scene,
  order: ErrandOrder,
  { isDraft = false, ...fields }: Partial<Deal> & { readonly isDraft?: boolean } = {},
): { readonly deal: Deal; readonly quote: Quote } => {
  const { account, work, terms, askedOn } = order;
  const { customerId, contactId, totalCents } = account;
  const [createdAt, updatedAt] = [earlier(scene, order, 3), earlier(scene, order, 1)];
  const deal = scene.create("deals", {
    customerId,
    contactId,
    title: `${work.title} for ${terms.name}`,
    stage: isDraft ? "qualified" : "quote-sent",
    amountCents: totalCents,
    ownerId: colleagueOf(scene, order),
    createdAt,
    updatedAt,
    closedAt: fields.stage === "won" || fields.stage === "lost" ? updatedAt : null,
    lostReason: fields.stage === "lost" ? "Decided against it" : null,
    nextAction: null,
    ...fields,
  });
  const quote = scene.create("quotes", {
    dealId: deal.id,
    customerId,
    number: nextNumber(scene.table("quotes").all(), "Q-"),
    status: isDraft ? "draft" : deal.stage === "won" ? "accepted" : deal.stage === "lost" ? "declined" : "sent",
    lineItems: linesOf(order),
    totalCents,
    createdAt,
    sentAt: isDraft ? null : earlier(scene, order, 2),
    expiresOn: isDraft ? null : addDays(askedOn, DAYS_OF_GRACE),
    followUps: [],
  });
  return { deal, quote };
};

/** With someone who does that work and is free then, if there is anyone. */
export const fileJob = (scene: Scene, order: ErrandOrder, status: Job["status"]): Job => {
  const { account, work } = order;
  const hours = range(0, Math.floor((CLOSES - OPENS - work.minutes) / 60));
  const slots = drawsFor(scene, order, "hour")
    .shuffled(hours)
    .flatMap((hour) => {
      const scheduledStart = instantOn(scene, account.date, OPENS + hour * 60);
      const scheduledEnd = instantOf(Date.parse(scheduledStart) + work.minutes * MINUTE_MS);
      const span = { date: account.date, minutes: OPENS + hour * 60, length: work.minutes };
      const doerIds = work.doerIds.filter((staffId) => !isTimeClaimed(scene, { ...span, staffId }));
      return [...doerIds.map((id) => [id]), []].map((assigneeIds) => ({ scheduledStart, scheduledEnd, assigneeIds }));
    });
  const isFree = ({ scheduledStart, scheduledEnd, assigneeIds: [id] }: (typeof slots)[number]): boolean =>
    id !== undefined &&
    scene
      .table("jobs")
      .where(byBookedAssignee, id)
      .every((job) => job.scheduledEnd <= scheduledStart || job.scheduledStart >= scheduledEnd);
  return scene.create("jobs", {
    customerId: account.customerId,
    quoteId: null,
    title: work.title,
    status,
    ...(slots.find(isFree) ?? (slots.at(-1) as (typeof slots)[number])),
    completedAt: null,
    notes: null,
  });
};

export const fileTodo = (scene: Scene, order: ErrandOrder, dueOn: string, status: Task["status"]): Task => {
  const { terms, account } = order;
  return scene.create("tasks", {
    title: `${terms.name}: ${terms.chore}`,
    assigneeId: staffIdOf(scene, order),
    dueOn,
    status,
    createdAt: earlier(scene, order, 2),
    completedAt: status === "done" ? earlier(scene, order, 1) : null,
    relatedIds: [account.customerId, account.contactId],
  });
};
