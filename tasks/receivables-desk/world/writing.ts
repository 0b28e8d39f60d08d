// What customers write about their invoices, and what the owner makes of a dispute.
import { type Medium, dayInWords, happening, mannerOf, speak, worded } from "@smb/grading";
import { type Call, type Invoice, type Message, addressOn, balanceOf, isPayable } from "@smb/records";
import { type Backstage, type Scene, byCustomer } from "@smb/sandbox";
import { CLOSES, OPENS, type Rng, addDays, addWorkdays, formatMoney } from "@smb/support";
import { accountNameOf } from "../../common/names.ts";
import { instantOn } from "../../common/instants.ts";
import { claimRecord, isClaimed } from "../../common/office.ts";
import {
  DEBTS,
  DUTY,
  type OpenDebt,
  DESK_MAIL,
  type DeskMail,
  STATED,
  type Stated,
  type DebtorsWord,
} from "../facts.ts";
import { pauseOn, unpaidOf } from "../facts.ts";
import { disputing, promising } from "../rules.ts";
import { hurry } from "./debts.ts";
import * as WORDS from "./words.ts";

/** Notes what a message means: for the judge, and for a solution that has read it. */
export const file = (
  scene: Scene,
  record: Message | Call,
  letter: Omit<DeskMail, "id" | "on" | "at">,
  said: ReadonlyArray<Stated>,
): void => {
  scene.remember(DESK_MAIL, { ...letter, id: record.id, on: scene.today, at: scene.now });
  STATED.give(scene, record, said);
};

export const duringTheDay = (backstage: Backstage, random: Rng, date: string): string =>
  instantOn(backstage, date, random.int(OPENS + 70, CLOSES - 60));

interface Ruling {
  readonly invoiceId: string;
  readonly gives: boolean;
}

export const decides = happening<Ruling>("receivables/owner-decides", (scene, { invoiceId, gives }) => {
  const [invoice, debt] = [scene.table("invoices").get(invoiceId), scene.table(DEBTS).get(invoiceId)];
  if (invoice === undefined || debt === undefined) return;
  const random = scene.random(`receivables/decision/${debt.key}`);
  const { number, customerId } = invoice;
  const through = disputing.decide(scene, scene.today);
  scene.remember(DEBTS, { ...debt, dispute: { through }, payOn: addDays(scene.today, random.int(2, 20)) });
  const cents = gives && isPayable(invoice) ? Math.floor((balanceOf(invoice) * random.int(10, 40)) / 10_000) * 100 : 0;
  const fields = { name: accountNameOf(scene, customerId), number, amount: formatMoney(cents) };
  const body = worded(random, cents > 0 ? WORDS.CREDITED : WORDS.UPHELD, fields);
  const message = scene.receive({
    employeeId: scene.owner.id,
    subject: `About ${number}`,
    body,
    relatedIds: [invoiceId],
  });
  const letter = { kind: "decision", customerId, aboutId: invoiceId, cents } as const;
  file(scene, message, letter, [{ kind: "decision", number, customerId, cents }]);
});

/** Pauses the invoice, and sets when the owner will decide. If the office doesn't tell her, the customer will. */
const dispute = (scene: Scene, debt: OpenDebt, random: Rng): void => {
  scene.remember(DEBTS, { ...debt, dispute: { through: null } });
  const at = duringTheDay(scene, random, addWorkdays(scene.today, random.int(2, 6)));
  scene.schedule(decides, { at, key: debt.key, data: { invoiceId: debt.id, gives: random.chance(0.55) } });
};

/** A weekday that is clearly inside the handbook's limit, or clearly outside it. */
const dateToPromise = (scene: Scene, random: Rng, isTooFar: boolean): string => {
  const { within } = promising.figures(scene);
  const ahead = isTooFar ? random.int(within + 3, within + 20) : random.int(1, within - 4);
  return addWorkdays(addDays(scene.today, ahead - 1), 1);
};

/** Keeps what follows from their words, and gives what they said. */
const meant = (scene: Scene, random: Rng, word: DebtorsWord, { number }: Invoice, debt: OpenDebt): Stated => {
  if (word === "question") {
    hurry(scene, debt, word, 2, 5);
    return { kind: "question" };
  }
  if (word === "dispute") {
    dispute(scene, debt, random);
    return { kind: "dispute", number };
  }
  if (word !== "promise" && word !== "broken-promise" && word !== "too-far") {
    const excused = scene.remember(DEBTS, { ...debt, excusedOn: scene.today });
    if (word === "paid-already" || word === "grumble") hurry(scene, excused, word, 3, 9);
    return { kind: "excuse", number };
  }
  const date = dateToPromise(scene, random, word === "too-far");
  const promisedThrough = promising.decide(scene, scene.today, date, debt.promisedThrough !== undefined);
  const payOn = word === "broken-promise" ? [debt.payOn, addDays(date, 10)].toSorted().at(-1) : undefined;
  scene.remember(DEBTS, {
    ...debt,
    payOn: payOn ?? date,
    ...(promisedThrough === undefined ? { excusedOn: scene.today } : { promisedThrough }),
  });
  return { kind: "promise", number, date };
};

interface Writing {
  readonly invoiceId: string;
  readonly word: DebtorsWord;
  /** The reminder that it answers. */
  readonly messageId?: string | undefined;
}

export const writes = happening<Writing>("receivables/writes", (scene, { invoiceId, word, messageId = "" }, key) => {
  const [invoice, debt] = [scene.table("invoices").get(invoiceId), scene.table(DEBTS).get(invoiceId)];
  if (!invoice || !debt || !isPayable(invoice) || pauseOn(scene, invoice)) return;
  const { customerId, number } = invoice;
  if (isClaimed(scene, customerId, DUTY) || (word === "dispute" && debt.dispute)) return;
  // With one invoice, the reminder has told them already.
  if (word === "question" && unpaidOf(scene, customerId).length < 2) return hurry(scene, debt, word, 2, 5);
  const random = scene.random(`receivables/writes/${key}`);
  const reminder = scene.table("messages").get(messageId);
  const routes = scene
    .table("contacts")
    .where(byCustomer, customerId)
    .flatMap((contact) =>
      (["email", "email", "email", "email", "sms", "sms", "voicemail"] as const)
        .filter((by) => addressOn(contact, by === "email" ? by : "sms") !== null)
        .map((by): { contactId: string; by: Medium } => ({ contactId: contact.id, by })),
    );
  if (routes.length === 0) return;
  const { contactId, by } = random.pick(routes);
  const answering = reminder?.contactId === contactId && reminder.channel === by ? reminder : undefined;
  const said = meant(scene, random, word, invoice, debt);
  const isInThread = by === "email" && answering?.relatedIds.length === 1;
  const fields = {
    it: WORDS.invoiceInWords(random, number, isInThread),
    day: said.kind === "promise" ? dayInWords(random, mannerOf(scene, contactId).style, said.date) : "",
    owner: scene.owner.name.split(" ").find((part) => !part.endsWith(".")) ?? scene.owner.name,
  };
  const points = [worded(random, WORDS.SAYING[word], fields)];
  const subject = worded(random, word === "question" ? ["My account", "Balance?"] : WORDS.SUBJECTS, { number });
  const record = speak(scene, { key: `receivables/${key}`, contactId, by, points, subject, answering });
  const kind = said.kind === "promise" || said.kind === "dispute" || said.kind === "question" ? said.kind : "excuse";
  file(scene, record, { kind, customerId, aboutId: invoiceId }, [said]);
  claimRecord(scene, customerId, DUTY, addWorkdays(scene.today, 1));
});
