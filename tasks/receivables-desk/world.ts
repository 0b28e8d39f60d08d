import { type DutyWorld, answerTime } from "@smb/grading";
import { type Message, balanceOf } from "@smb/records";
import { ANY_ACCOUNT, type Backstage, type DeskEntry, byOwing, chasingOf } from "@smb/sandbox";
import { DEBTS, entriesIn, unpaidOf, type Options } from "./facts.ts";
import { hurry, intentionFor, issueBills } from "./world/debts.ts";
import { changesARule, handsOver, ownerKnows } from "./world/owner.ts";
import { bounces, payments, paysAgain } from "./world/paying.ts";
import { decides, writes } from "./world/writing.ts";

/** Any chasing may bring the money sooner, and a reminder may bring an answer. */
const chased = (backstage: Backstage, { kind, customerId, invoiceId = "" }: DeskEntry, notice?: Message): void => {
  const debts = backstage.table(DEBTS);
  if (kind === "hold")
    for (const debt of unpaidOf(backstage, customerId ?? "").flatMap(({ id }) => debts.get(id) ?? []))
      hurry(backstage, debt, kind, 3, 14);
  const debt = debts.get(invoiceId);
  if (debt === undefined) return;
  if (kind === "late-fee") hurry(backstage, debt, kind, 2, 30);
  if (kind !== "reminder") return;
  const { reminders } = chasingOf(backstage, invoiceId);
  const word = debt.replies[reminders - 1] ?? "pays";
  if (word === "pays") return hurry(backstage, debt, kind, 1, 4);
  if (word === "silence" || !notice?.contactId) return;
  const key = `${debt.key}/${reminders}`;
  const at = answerTime(backstage, notice.contactId, `receivables/${key}`);
  backstage.schedule(writes, { at, key, data: { invoiceId, word, messageId: notice.id } });
};

export const worldOf = ({ newPerDay }: Options): DutyWorld => ({
  happenings: [writes, decides, bounces, paysAgain, handsOver, changesARule],
  morning: (scene) => {
    issueBills(scene, newPerDay);
    const unpaid = scene.table("invoices").where(byOwing, ANY_ACCOUNT);
    for (const invoice of unpaid)
      if (scene.table(DEBTS).get(invoice.id) === undefined)
        scene.remember(DEBTS, { id: invoice.id, ...intentionFor(scene, invoice) });
    payments(
      scene,
      unpaid.filter((invoice) => balanceOf(invoice) > 0),
    );
  },
  react: (backstage, deed) => entriesIn(deed).forEach((entry) => chased(backstage, entry, deed.sent[0])),
  ownerKnows,
});
