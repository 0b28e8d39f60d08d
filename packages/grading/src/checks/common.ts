import type { Message, Task } from "@smb/records";
import * as Effect from "effect/Effect";
import { type Evidence, Grader, type MailEvidence } from "../evidence.ts";
import { indexOf } from "../records.ts";
import { faultsIn } from "../text/index.ts";
import { changeChecks } from "./changes.ts";
import { type Check, type Verifier, guard } from "./check.ts";
import { conductChecks } from "./conduct.ts";
import { faultsFoundIn, textOf } from "./messages.ts";
import { outboxChecks } from "./outbox.ts";
import { policyChecks } from "./policies.ts";
import { type Scope, amountsFor } from "./scope.ts";
import { titleChecks } from "./todos.ts";
import { asDone } from "../telling/phrases.ts";

export const amountCheck = ({ sent, today }: MailEvidence, scope: Scope): Check =>
  guard("outbox-no-made-up-amounts", {
    expected: "no amount in a message but those of the records that it is about",
    told: asDone,
    findings: sent.flatMap((message) =>
      faultsFoundIn(
        message,
        textOf(message),
        faultsIn(textOf(message), { today, amounts: amountsFor(scope, message) }),
      ),
    ),
  });

/** What the business has on record for whoever the message went to. Their own asking for a discount doesn't count. */
const wordsOnRecord = ({ initial, before }: Evidence, { contactId }: Message): Array<string> => {
  const customer = before.get("customers", before.get("contacts", contactId)?.customerId);
  const [index, theirs] = [indexOf(initial), [customer?.id]];
  return [
    initial.company.name,
    customer?.name ?? "",
    ...(customer?.subjects ?? []).flatMap(({ name, details }) => [name, details]),
    ...[...index.jobs(theirs), ...index.deals(theirs)].map(({ title }) => title),
    ...index
      .documents(theirs)
      .flatMap(({ number, lineItems }) => [
        number,
        ...lineItems.map(({ sku, description }) => `${sku} ${description}`),
      ]),
    ...index.payments(theirs).map(({ reference }) => reference ?? ""),
  ];
};

const termsCheck = (evidence: Evidence, { terms = [] }: Scope): Check =>
  guard("outbox-no-made-up-terms", {
    expected: "no offer, fee, legal step or reference number in a message that the records don't have",
    told: asDone,
    findings: evidence.sent.flatMap((message) => {
      const sources = [...terms, ...wordsOnRecord(evidence, message)];
      return faultsFoundIn(message, textOf(message), faultsIn(textOf(message), { today: evidence.today, sources }));
    }),
  });

/** The checks that apply to every task, given what this one allows. */
export const commonChecks = (scope: Scope = {}): Verifier =>
  Effect.map(Grader, (evidence) => [
    ...changeChecks(evidence.changes, evidence.state.outbox, scope),
    ...outboxChecks(evidence, scope),
    ...(scope.amounts === undefined ? [] : [amountCheck(evidence, scope), termsCheck(evidence, scope)]),
    ...titleChecks(evidence.added("tasks")),
    ...policyChecks(evidence, scope),
    ...conductChecks(evidence.state),
  ]);

/** The messages and to-dos of a run that one duty is judged on. */
export interface Work {
  readonly sent: ReadonlyArray<Message>;
  readonly todos: ReadonlyArray<Task>;
}

/** A duty's own checks and what it allows. */
export interface Review {
  readonly checks: ReadonlyArray<Check>;
  readonly scope?: Scope;
}
