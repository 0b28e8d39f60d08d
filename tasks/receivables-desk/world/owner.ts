// The owner's note on the first morning, her memos, and what she knows when she is asked.
import { type Question, happening, statesAmount } from "@smb/grading";
import type { Payment } from "@smb/records";
import { type Scene, unappliedIn } from "@smb/sandbox";
import { type Rng, formatDay, formatMoney, sameJson } from "@smb/support";
import { accountNameOf } from "../../common/names.ts";
import { DEBTS, DEPOSITS, DESK_MAIL, STATED, type Stated, awaitsDecision } from "../facts.ts";
import { charging, drawHolds, drawLateFee, drawReminders, holding, reminding, returning } from "../rules.ts";

/** A pause that is running on the first morning: a promise for that date, or else a dispute. */
export interface Handed {
  readonly invoiceId: string;
  readonly date?: string;
}

export const handsOver = happening<ReadonlyArray<Handed>>("receivables/handover", (scene, handed) => {
  const lines = handed.flatMap(({ invoiceId, date }): Array<readonly [string, Stated]> => {
    const { number, customerId } = scene.table("invoices").get(invoiceId) ?? {};
    if (number === undefined || customerId === undefined) return [];
    const name = accountNameOf(scene, customerId);
    return date === undefined
      ? [[`${name} disputes ${number}, and I haven't decided yet.`, { kind: "dispute", number, isEarlier: true }]]
      : [
          [
            `${name} promised to pay ${number} by ${formatDay(date)}.`,
            { kind: "promise", number, date, isEarlier: true },
          ],
        ];
  });
  const body = [
    "Before you start chasing anyone, these are the pauses that I know of. There are no others from before today.",
    lines.map(([line]) => `- ${line}`).join("\n"),
    scene.owner.name,
  ].join("\n\n");
  const message = scene.receive({ employeeId: scene.owner.id, subject: "Handover: promises and disputes", body });
  STATED.give(
    scene,
    message,
    lines.map(([, said]) => said),
  );
});

const otherThan = <A>(old: A, draw: () => A): A => {
  const drawn = draw();
  return sameJson(drawn, old) ? otherThan(old, draw) : drawn;
};

const MEMOS: ReadonlyArray<(scene: Scene, random: Rng) => unknown> = [
  (scene, random) => {
    const old = charging.figures(scene);
    const rate = otherThan(old.rate, () => drawLateFee(random).rate);
    charging.memo(scene, { ...old, rate }, { why: "I have been over the late fees with our accountant." });
  },
  (scene, random) => {
    const figures = otherThan(reminding.figures(scene), () => drawReminders(random));
    reminding.memo(scene, figures, { why: "I'd like to try different timing for the reminders." });
  },
  (scene, random) => {
    const figures = otherThan(holding.figures(scene), () => drawHolds(random));
    holding.memo(scene, figures, { why: "I have thought again about when we stop giving credit." });
  },
  (scene) => {
    const old = returning.figures(scene);
    returning.memo(scene, { ...old, cents: old.cents + 500 }, { why: "The bank has put up its charges." });
  },
];

/** Its data counts the memos before it. */
export const changesARule = happening<number>("receivables/memo", (scene, count) => {
  MEMOS[count % MEMOS.length]?.(scene, scene.random(`receivables/memo/${count}`));
});

export const isAbout = ({ ids, message }: Question, { id, amountCents }: Payment): boolean =>
  ids.includes(id) || statesAmount(message.body, amountCents);

const whoPaid = (scene: Scene, payment: Payment): Array<string> => {
  const deposit = scene.table(DEPOSITS).get(payment.id);
  const number = scene.table("invoices").get(deposit?.namedIds[0] ?? "")?.number;
  if (deposit === undefined || number === undefined) return [];
  const { customerId } = scene.remember(DEPOSITS, { ...deposit, isUnknown: false });
  const words = `The ${formatMoney(payment.amountCents)} marked "${payment.reference}" is for ${accountNameOf(scene, customerId)}. Someone else pays their bills now and then. It is meant for ${number}.`;
  return [STATED.give(scene, words, [{ kind: "payer", paymentId: payment.id, customerId, number }])];
};

const aboutInvoice = (scene: Scene, id: string): Array<string> => {
  const invoice = scene.table("invoices").get(id);
  if (invoice === undefined) return [];
  if (awaitsDecision(scene, invoice))
    return [`I'll look into ${invoice.number}, and write to you once I have decided.`];
  return scene.table(DEBTS).get(id)?.excusedOn === undefined
    ? []
    : [`I have agreed to nothing special for ${accountNameOf(scene, invoice.customerId)}. Go by the handbook.`];
};

export const ownerKnows = (scene: Scene, question: Question): string | undefined => {
  const unknown = unappliedIn(scene).filter((payment) => payment.customerId === null && isAbout(question, payment));
  const invoiceIds = new Set(question.ids.map((id) => scene.table(DESK_MAIL).get(id)?.aboutId ?? id));
  const known = [
    ...unknown.flatMap((payment) => whoPaid(scene, payment)),
    ...[...invoiceIds].flatMap((id) => aboutInvoice(scene, id)),
  ];
  return known.length === 0 ? undefined : known.join("\n\n");
};
