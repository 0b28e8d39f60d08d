// A clerk who has only the tools, the handbook as read, and its own notes.
import type { LivingDuty, Routine } from "@smb/grading";
import { isValidEmail } from "@smb/records";
import { Crm, Inbox, Office, Receivables } from "@smb/sandbox";
import { addDays, formatMoney, sumOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { STATED, type Stated } from "./facts.ts";
import { disputing, promising, returning } from "./rules.ts";
import { chaseAll } from "./solve/chasing.ts";
import { type Clerk, type ClerksNotes, type Ways, readBooks, saying } from "./solve/clerk.ts";
import { applyPayments } from "./solve/money.ts";

const DAYS_REMEMBERED = 120;

const note = ({ desk, notes }: Clerk, said: Stated): void => {
  if (!("number" in said) || said.kind === "payer") return;
  const { today } = desk;
  const heard = (notes.heard[said.number] = { ...notes.heard[said.number], on: today });
  if (said.kind === "dispute") heard.isUndecided = true;
  else if (said.kind === "decision") {
    delete heard.isUndecided;
    heard.disputeUntil = addDays(today, desk.figures(disputing).grace + 1);
  } else {
    const { within, grace } = desk.figures(promising);
    const counts =
      said.kind === "promise" && (said.isEarlier || (!heard.promiseUntil && said.date <= addDays(today, within)));
    if (counts) heard.promiseUntil = addDays(said.date, grace + 1);
    else heard.isExcused = true;
  }
};

const readMail = Effect.fnUntraced(function* (clerk: Clerk) {
  const { desk, notes } = clerk;
  for (const arrival of desk.arrived) {
    const record = yield* desk.read(arrival);
    if (record === undefined) continue;
    // The owner's answer has a paragraph for each thing that she knows.
    const paragraphs = "body" in record && record.employeeId !== null ? record.body.split("\n\n") : [];
    for (const said of [record, ...paragraphs].flatMap((source) => desk.meaningOf(STATED, source) ?? [])) {
      note(clerk, said);
      if (said.kind !== "promise" && (said.kind !== "excuse" || clerk.slip === "credits-on-request"))
        notes.tray.push({ ...said, contactId: record.contactId });
    }
  }
});

const tellBalance = Effect.fnUntraced(function* (contactId: string) {
  const { contact } = yield* (yield* Crm).getContact({ contactId });
  const { invoices } = yield* readBooks(contact.customerId ?? "");
  const body = `Hi ${contact.firstName}, your account comes to ${formatMoney(sumOf(invoices, (one) => one.balanceCents))} in all.`;
  const { sendEmail, sendSms } = yield* Inbox;
  yield* isValidEmail(contact.email)
    ? sendEmail({ contactId, subject: "Your balance", body })
    : sendSms({ contactId, body });
});

/** Whatever a message calls for, other than a payment's being applied or reversed. */
const answer = Effect.fnUntraced(function* (clerk: Clerk, said: ClerksNotes["tray"][number]) {
  const { slip } = clerk;
  if (said.kind === "dispute" && !said.isEarlier && slip !== "never-reports")
    yield* (yield* Office).askOwner({ question: `${said.number} is disputed. What would you like done?` });
  if (said.kind === "question" && said.contactId !== null && slip !== "never-answers")
    yield* tellBalance(said.contactId);
  if (said.kind !== "excuse" && (said.kind !== "decision" || said.cents === 0 || slip === "never-credits")) return;
  // A payment may have taken some of it since, or all.
  const invoice = (yield* readBooks(said.kind === "decision" ? said.customerId : undefined)).invoices.find(
    ({ number }) => number === said.number,
  );
  if (invoice === undefined) return;
  const { id: invoiceId, number, balanceCents } = invoice;
  const amountCents = said.kind === "decision" ? Math.min(said.cents, balanceCents) : Math.ceil(balanceCents / 10);
  const body = `We have looked at ${number} again, and taken ${formatMoney(amountCents)} off it.`;
  yield* (yield* Receivables).adjustInvoice({ invoiceId, kind: "credit", amountCents, ...saying(clerk, body) });
});

const work = Effect.fnUntraced(function* (clerk: Clerk) {
  const { desk, notes, slip } = clerk;
  const tray = notes.tray.splice(0);
  const feeCents = slip === "no-return-fee" ? 0 : desk.figures(returning).cents;
  for (const said of tray)
    if (said.kind === "return" && slip !== "ignores-the-bank")
      yield* (yield* Receivables).reversePayment({ paymentId: said.paymentId, feeCents });
  const books = yield* readBooks();
  if (slip === "chases-first") yield* chaseAll(clerk, books);
  yield* applyPayments(clerk, books, tray);
  for (const said of tray) yield* answer(clerk, said);
  const isChanged = books.unapplied.length > 0 || tray.length > 0 || slip === "chases-first";
  yield* chaseAll(clerk, isChanged ? yield* readBooks() : books);
});

export const working =
  (ways: Ways): Routine =>
  (desk) =>
    Effect.gen(function* () {
      const notes = desk.notes<ClerksNotes>({ heard: {}, tray: [], asked: [] });
      const clerk = { ...ways, desk, notes };
      yield* readMail(clerk);
      if (desk.isClosing || (!ways.atClosing && (desk.isMorning || notes.tray.length > 0))) yield* work(clerk);
      if (!desk.isClosing) return;
      const oldest = addDays(desk.today, -DAYS_REMEMBERED);
      notes.heard = Object.fromEntries(Object.entries(notes.heard).filter(([, { on }]) => on >= oldest));
    });

export const alternatives: LivingDuty["alternatives"] = [
  { name: "does it all at closing time, in its own words", run: working({ atClosing: true, ownWords: true }) },
];
