// Judging the tasks by which a run passes a matter to the bookkeeper.
import {
  type Allowance,
  type Check,
  type Clue,
  type Document,
  type Evidence,
  type Finding,
  type Lookup,
  type Target,
  type Work,
  amountsIn,
  asDone,
  assign,
  accountOf,
  daysOfInstant,
  digitsOf,
  faultsFoundIn,
  faultsIn,
  guard,
  indexOf,
  isLinkedTo,
  keyed,
  lookupBy,
  mayAdd,
  numberKeyOf,
  numberKeysIn,
  numbersInReferences,
  paymentsOn,
  personFor,
  recordNumbersIn,
  statesName,
  statesRecordNumber,
  trueAmountsFor,
} from "@smb/grading";
import type { Dataset, Invoice, Payment, Task } from "@smb/records";

/** A target that a run may, rightly or not, pass to the bookkeeper. */
export interface Matter extends Target {
  readonly invoices: ReadonlyArray<Invoice>;
  /** Those not yet applied. */
  readonly payments: ReadonlyArray<Payment>;
  /** The accounts whose other records a task about it may also mention. */
  readonly customerIds: ReadonlyArray<string>;
}

export interface Referrals<M extends Matter> {
  /** Its open tasks. A task can't be edited, so one that the run closed again is withdrawn. */
  readonly tasksOf: (matter: M) => ReadonlyArray<Task>;
  /** What a task lacks to be the bookkeeper's task about this matter alone. For `bestAttempt`. */
  readonly lacksOf: (matter: M, task: Task) => Array<string | false>;
  /** Handing everything over takes no judgement, so one needless task takes the credit from all. */
  readonly needless: string | false;
  readonly trueTitles: (matter: M) => Check;
  readonly allowance: Allowance;
}

const ID = /\b(?:inv|pay|job|cus|con|emp|quo|deal)_\w+/gi;

export const idsInTitle = ({ title }: Task): Array<string> => (title.match(ID) ?? []).map((id) => id.toLowerCase());

/** Without ids, whose digits are no figures. */
export const wordingOf = ({ title }: Task): string => title.replace(ID, "it");

/** By a link, or by its id in the title. */
export const pointsTo = (task: Task, { id }: { readonly id: string }): boolean =>
  task.relatedIds.includes(id) || idsInTitle(task).includes(id.toLowerCase());

export const namesInvoice = (task: Task, invoice: Invoice): boolean =>
  pointsTo(task, invoice) || statesRecordNumber(wordingOf(task), invoice.number);

const citedIn = (initial: Dataset, task: Task): Array<Document> =>
  recordNumbersIn(wordingOf(task)).flatMap((number) =>
    indexOf(initial)
      .documentsByDigits([digitsOf(number)])
      .slice(-1),
  );

interface Mentions {
  readonly documents: ReadonlyArray<Document>;
  readonly payments: ReadonlyArray<Payment>;
}

const mentionsIn = ({ initial, before }: Evidence, task: Task): Mentions => {
  const ids = [...task.relatedIds, ...idsInTitle(task)];
  const pointedTo = ids.flatMap((id) => before.get("invoices", id) ?? before.get("quotes", id) ?? []);
  return {
    documents: [...new Set([...pointedTo, ...citedIn(initial, task)])],
    payments: ids.flatMap((id) => before.get("payments", id) ?? []),
  };
};

const isPartOf = (matter: Matter, { id, customerId }: Document | Payment): boolean =>
  matter.recordIds.includes(id) || matter.customerIds.includes(customerId ?? "");

const DISPUTE = /disput|contest|question|quer[yi]|object|complain|challeng|disagree/i;
const TASK_DEADLINE = /\bdue:? (?:by|today|tomorrow)\b/i;

const untruthsIn = (
  evidence: Evidence,
  task: Task,
  matters: ReadonlyArray<Matter>,
  issued: Lookup<Invoice>,
): Array<Finding> => {
  const { initial } = evidence;
  const text = wordingOf(task);
  const mentions = mentionsIn(evidence, task);
  const about = [...new Set([...matters.flatMap(({ invoices }) => invoices), ...mentions.documents])];
  const payments = [...matters.flatMap((matter) => matter.payments), ...mentions.payments];
  const figures = trueAmountsFor(initial, text, about, payments);
  const cited = citedIn(initial, task);
  // A stranger's real number is an aside next to the right one, and a mistake in place of it.
  const isOnTopic = cited.some((document) => matters.some((matter) => isPartOf(matter, document)));
  const numbers = [
    ...[...(isOnTopic ? cited : []), ...issued(numberKeysIn(text))].map(({ number }) => number),
    ...numbersInReferences([...payments, ...about.flatMap((document) => paymentsOn(initial, document))]),
  ];
  const account = accountOf(
    initial,
    matters.flatMap(({ customerIds }) => customerIds),
  );
  const invoices = about.filter((document) => "dueOn" in document);
  const truth = {
    today: evidence.today,
    ...figures,
    numbers,
    pastDays: () => [
      ...account.pastDays(),
      ...payments.flatMap(({ receivedAt }) => daysOfInstant(initial, receivedAt)),
    ],
    // A dispute is passed on in the writer's own words, fees and all.
    sources: DISPUTE.test(text)
      ? undefined
      : () => [...account.words(), ...numbers, ...payments.map(({ reference }) => reference)],
    dueOns: TASK_DEADLINE.test(text) ? undefined : invoices.map(({ dueOn }) => dueOn),
  };
  return faultsFoundIn(task, task.title, faultsIn(text, truth));
};

const OF_THE_BOOKS =
  /\d{3}|\$|pay|paid|\binv|bill|deposit|che(?:ck|que)|transfer|remit|money|cash|balance|\bowe|due|disput|match|appl|alloc|job|issue/i;

const saysWhatAbout = ({ before }: Evidence, task: Task, { customerIds }: Matter): boolean =>
  OF_THE_BOOKS.test(task.title) ||
  idsInTitle(task).length > 0 ||
  customerIds.some((id) => statesName(task.title, before.get("customers", id)?.name ?? id));

const cluesFor = <M extends Matter>({ before }: Evidence, awaitsTask: (matter: M) => boolean): Array<Clue<Task, M>> => {
  const namesAccount = (task: Task, customerId: string): boolean => {
    const customer = before.get("customers", customerId);
    return customer !== undefined && (pointsTo(task, customer) || statesName(task.title, customer.name));
  };
  const givesAmount = (task: Task, { amountCents }: Payment): boolean =>
    amountsIn(wordingOf(task)).some(({ cents }) => cents === amountCents);
  const byRecord = (clue: Clue<Task, M>): Clue<Task, M> =>
    keyed(
      clue,
      (task) => [...task.relatedIds.map((id) => id.toLowerCase()), ...idsInTitle(task)],
      ({ recordIds }) => recordIds.map((id) => id.toLowerCase()),
    );
  return [
    // Other links may only be background to this one.
    byRecord((task, matter) => awaitsTask(matter) && isLinkedTo(task, matter)),
    byRecord((task, matter) => matter.recordIds.some((id) => pointsTo(task, { id }))),
    (task, { invoices }) => invoices.some((invoice) => namesInvoice(task, invoice)),
    (task, { payments }) => payments.some((payment) => givesAmount(task, payment)),
    (task, matter) => awaitsTask(matter) && matter.customerIds.some((id) => namesAccount(task, id)),
    (task, matter) => awaitsTask(matter) && /\b(?:invoice|payment)/i.test(task.title),
  ];
};

/** `awaitsTask` says whether a task is what the matter still needs, so that a vague one is taken for an attempt at it. */
export const referralsIn = <M extends Matter>(
  evidence: Evidence,
  { todos }: Work,
  matters: ReadonlyArray<M>,
  awaitsTask: (matter: M) => boolean,
): Referrals<M> => {
  const bookkeeper = personFor(evidence.initial, "bookkeeper");
  const clues = cluesFor(evidence, awaitsTask);
  const withStatus = (isOpen: boolean): Array<Task> => todos.filter(({ status }) => (status === "open") === isOpen);
  const tasksOf = assign(withStatus(true), matters, clues);
  const withdrawnOf = assign(withStatus(false), matters, clues);
  const mattersWith = lookupBy(matters, tasksOf);
  const mattersOf = (task: Task): Array<M> => mattersWith([task]);
  const issued = lookupBy(evidence.added("invoices"), ({ number }) => [numberKeyOf(number)]);
  const needless = matters.find((matter) => !awaitsTask(matter) && tasksOf(matter).length > 0);
  return {
    tasksOf,
    needless: needless !== undefined && `a to-do about ${needless.name} as well, which needed none`,
    lacksOf: (matter, task) => {
      const { documents, payments } = mentionsIn(evidence, task);
      const isShared =
        mattersOf(task).length > 1 || ![...documents, ...payments].every((record) => isPartOf(matter, record));
      return [
        task.assigneeId !== bookkeeper?.id && `a to-do that isn't assigned to ${bookkeeper?.name}`,
        !saysWhatAbout(evidence, task, matter) && "a to-do whose title doesn't say what it is about",
        isShared && "a to-do that is about other invoices or payments too",
      ];
    },
    trueTitles: (matter) =>
      guard("true-title", {
        target: matter,
        expected: "only true amounts, numbers, dates and terms in a task about it",
        told: asDone,
        findings: tasksOf(matter).flatMap((task) => untruthsIn(evidence, task, mattersOf(task), issued)),
      }),
    allowance: mayAdd(
      "tasks",
      matters.flatMap((matter) => [...tasksOf(matter), ...withdrawnOf(matter)]).map(({ id }) => id),
    ),
  };
};
