// What the owner knows of the drafts that can't be priced without her.
import type { DutyWorld } from "@smb/grading";
import type { Scene } from "@smb/sandbox";
import { formatMoney, formatTime } from "@smb/support";
import { accountNameOf } from "../../common/names.ts";
import { ANSWERED, type OwnersAnswer, CASES, type Case, type TicketGap, byRecord } from "../facts.ts";
import { minutesOfDay } from "../rules.ts";
import { favorInWords } from "./stories.ts";

const ANSWERS: Record<TicketGap, (one: Case, scene: Scene) => readonly [string, Omit<OwnersAnswer, "number">]> = {
  end: ({ ticket: { by, to } }) => [`I asked ${by}, who finished at ${formatTime(minutesOfDay(to ?? ""))}.`, { to }],
  cost: ({ ticket: { items: [first] = [] } }) => [
    `I found the receipt. "${first?.name}" cost us ${formatMoney(first?.unitCostCents ?? 0)} each.`,
    { unitCostCents: first?.unitCostCents },
  ],
  cause: ({ cause }) => [
    `I've looked into it, and ${cause === "ours" ? "our own work was at fault" : "it had nothing to do with our work"}.`,
    { cause },
  ],
  promise: ({ id, favor }, scene) => [
    favor
      ? `Yes, I told them ${favorInWords(scene, scene.random(`billing/answer/${id}`), favor)}.`
      : "I agreed to nothing special. Bill it by the handbook.",
    { favor },
  ],
};

export const ownerKnows: DutyWorld["ownerKnows"] = (scene, { ids }) => {
  const named = new Set(ids.flatMap((id) => scene.table(CASES).where(byRecord, id)));
  const paragraphs = [...named].flatMap((one) => {
    const invoice = scene.table("invoices").get(one.id);
    if (one.gap === undefined || invoice?.status !== "draft") return [];
    scene.remember(CASES, { ...one, isAnswered: true });
    const [words, answer] = ANSWERS[one.gap](one, scene);
    const customer = accountNameOf(scene, one.customerId);
    return ANSWERED.give(scene, `${invoice.number}, ${customer}: ${words}`, { number: invoice.number, ...answer });
  });
  return paragraphs.length > 0 ? paragraphs.join("\n\n") : undefined;
};
