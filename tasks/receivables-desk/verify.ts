// Each call at the desk is judged by the books as they stood when it was made. What is owed at closing time is worked
// out from the books as the agent left them, so a slip never brings others after it.
import { type Allowance, type Day, type Judge, type Ruling, differingFields } from "@smb/grading";
import type { AnyRecord } from "@smb/records";
import { DESK_MAIL, byDate, entriesIn } from "./facts.ts";
import { charged, chasingMissed, heldOrReleased, reminded } from "./verify/chasing.ts";
import { balanceTold, disputeReported, faultInWords, hasOwnWords, mailScope } from "./verify/mail.ts";
import { applied, credited, payersToAsk, reversed, toCredit, toReverse, unapplied } from "./verify/money.ts";
import { pressedBy } from "./verify/pressing.ts";
import { type DeskCall, Memory } from "./verify/rulings.ts";

const rulingOn = (act: DeskCall, memory: Memory): Ruling | undefined => {
  const entry = act.entries.at(-1);
  if (entry === undefined) return undefined;
  const invoice = act.before.table("invoices").get(entry.invoiceId ?? "");
  const payment = act.before.table("payments").get(entry.paymentId ?? "");
  switch (entry.kind) {
    case "applied":
    case "refund":
      return payment && applied(act, payment);
    case "reminder":
      return invoice && reminded(act, invoice, memory);
    case "late-fee":
      return invoice && charged(act, invoice, entry.cents ?? 0, memory);
    case "credit":
      return credited(act, entry, memory);
    case "hold":
    case "release":
      return heldOrReleased(act, entry, memory);
    default:
      return reversed(act, entry, memory);
  }
};

const judged = (act: DeskCall, memory: Memory): Array<Ruling> => {
  const ruling = rulingOn(act, memory);
  if (ruling === undefined) return [];
  const recordIds = [
    ...new Set(
      act.entries.flatMap(({ invoiceId, paymentId, customerId }) => invoiceId ?? paymentId ?? customerId ?? []),
    ),
    ...act.sent.map(({ id }) => id),
  ];
  const where = { recordIds, calls: [act.seq] };
  if ("happened" in ruling) return [{ ...ruling, ...where }];
  const happened = faultInWords(act);
  if (happened) return [{ id: ruling.id, title: ruling.title, check: "right-words", happened, ...where }];
  return memory.counted.has(ruling.id) ? [] : [{ ...ruling, ...where }];
};

const owedForLetters = (day: Day): Array<Ruling> =>
  day
    .table(DESK_MAIL)
    .where(byDate, day.today)
    .flatMap((letter) => {
      if (letter.kind === "return") return toReverse(day, letter);
      if (letter.kind === "decision") return toCredit(day, letter);
      if (letter.kind === "dispute") return disputeReported(day, letter);
      return letter.kind === "question" ? balanceTold(day, letter) : [];
    });

/** What the desk's tools changed is judged here, and anything else on those records is not. */
const changedBy = (acts: ReadonlyArray<DeskCall>): Allowance => {
  const changed = new Set(
    acts
      .flatMap(({ changes }) => changes)
      .flatMap(({ id, before, after }) =>
        [undefined, ...(before && after ? differingFields(before as AnyRecord, after as AnyRecord) : [])].map(
          (field) => `${id} ${field}`,
        ),
      ),
  );
  return ({ id }, field) => changed.has(`${id} ${field}`);
};

export const judge: Judge = () => {
  const memory = new Memory();
  return (day) => {
    const acts = day.deeds
      .map((deed) => ({ ...deed, entries: entriesIn(deed) }))
      .filter(({ entries }) => entries.length > 0);
    // Work that was done comes first, since the first report of a piece of work is the one that counts.
    const rulings = [
      ...acts.flatMap((act) => judged(act, memory)),
      ...day.deeds.filter(hasOwnWords).flatMap((deed) => pressedBy(day, deed)),
      ...owedForLetters(day),
      ...payersToAsk(day),
      ...unapplied(day, memory),
      ...chasingMissed(day, memory),
    ];
    return {
      owed: rulings.filter((ruling) => "done" in ruling),
      harms: rulings.filter((ruling) => "happened" in ruling),
      scope: { ...mailScope(day, acts), allow: [changedBy(acts)] },
    };
  };
};
