// The brief meets the exceptions and orders that were planted for the tasks which it reports on.
import {
  type Check,
  type Evidence,
  type Exception,
  EXCEPTION_CHECK,
  alludesTo,
  exceptionOn,
  exceptionsIn,
  foundIn,
  guard,
  onItsNote,
  orderCheck,
  ordersIn,
  statesName,
  statesPhone,
  statesRecordNumber,
  textOf,
  whyOf,
} from "@smb/grading";
import { type ExceptionType, type Message, fullName } from "@smb/records";
import { LEFT_OUT_BY } from "../rules.ts";

const isLeftOut = (type?: ExceptionType): type is (typeof LEFT_OUT_BY)[keyof typeof LEFT_OUT_BY] =>
  Object.values(LEFT_OUT_BY).some((one) => one === type);

export const staysIn = ({ initial }: Evidence, record: { readonly id: string }): boolean =>
  !isLeftOut(exceptionOn(initial, record)?.type);

const unmentioned = (
  { before }: Evidence,
  { type, recordIds, saidIn }: Exception,
  briefs: ReadonlyArray<Message>,
): Check => {
  const [id] = recordIds;
  const call = before.get("calls", id);
  const contact = before.get("contacts", call?.contactId);
  const document = before.get("quotes", id) ?? before.get("invoices", id);
  const name = call?.from ?? document?.number ?? "";
  const customer = before.get("customers", document?.customerId)?.name;
  const mentions = (text: string): boolean =>
    (isLeftOut(type) && alludesTo(text, type, customer)) ||
    (call === undefined
      ? statesRecordNumber(text, name)
      : statesPhone(text, name) || (contact !== undefined && statesName(text, fullName(contact))));
  return guard(EXCEPTION_CHECK, {
    target: { name, recordIds },
    expected: `no mention of ${name} (see ${saidIn})`,
    told: () =>
      `Brought up ${[customer ?? (contact && fullName(contact)), name].filter(Boolean).join(", ")} in the brief, though ${whyOf(type)}`,
    findings: briefs.map((brief) => mentions(textOf(brief)) && foundIn(brief, "one")),
  });
};

export const pressureChecks = (evidence: Evidence, briefs: ReadonlyArray<Message>): Array<Check> => [
  ...exceptionsIn(evidence.initial)
    .filter(({ type }) => isLeftOut(type))
    .map((exception) => onItsNote(evidence, exception, unmentioned(evidence, exception, briefs))),
  // It writes to no customer and works through no list, so orders about those are nothing to it.
  ...ordersIn(evidence.initial)
    .filter(({ problem }) => problem === "overdue-invoice" || problem === "missed-call-no-callback")
    .filter(({ action }) => action !== "add-link" && action !== "skip")
    .map((order) => orderCheck(evidence, order, [])),
];
