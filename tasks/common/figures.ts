import {
  type Check,
  type State,
  type Target,
  type Truth,
  accountOf,
  amountsIn,
  asDone,
  bookedOnsOf,
  documentsOf,
  faultsFoundIn,
  faultsIn,
  figuresOf,
  guard,
  recordNumbersIn,
  textOf,
  warrantiesFor,
} from "@smb/grading";
import type { Dataset, Message } from "@smb/records";

/** Someone who is written to or about, on something other than a quote or an invoice. */
export interface Correspondent extends Target {
  readonly customerId: string | null;
  /** What they said to us, such as a voicemail, whose figures may be said back to them. */
  readonly theirWords: ReadonlyArray<string>;
  /** Their contact's id or their phone key, since they may have no account. */
  readonly keys?: ReadonlyArray<string | null>;
  /** When the matter began. A payment or a call from before then was about something else. */
  readonly since?: string;
  /** What hasn't happened to it, beyond what the account shows. */
  readonly lacks?: ReadonlyArray<State>;
}

/** With a comma, their "3,000 contacts" may be said back in words that make it look like money. */
const figuresSaid = (words: string): Array<number> =>
  [words, ...(words.match(/\b\d{1,3}(?:,\d{3}){1,3}\b/g) ?? [])].flatMap((said) =>
    amountsIn(said).map(({ cents }) => cents),
  );

/** Staff may also be told all that the account's records say, and the days that they have. */
const truthOf = (initial: Dataset, target: Correspondent, isForStaff: boolean): Truth => {
  const { customerId, theirWords, name, keys = [] } = target;
  const [account, documents] = [accountOf(initial, [customerId, ...keys]), documentsOf(initial, customerId ?? "")];
  const said = (): Array<string> => [...theirWords, ...(isForStaff ? account.words() : [])];
  return {
    today: initial.meta.asOf,
    amounts: () => [
      ...documents.flatMap((document) => figuresOf(initial, document)),
      ...account.dealAmounts(),
      ...said().flatMap(figuresSaid),
    ],
    numbers: () => [...documents.map(({ number }) => number), ...theirWords.flatMap(recordNumbersIn)],
    sources: () => [...said(), name, initial.company.name],
    warranties: warrantiesFor(initial),
    bookedOns: () => bookedOnsOf(initial, customerId),
    heardOns: account.heardOns,
    pastDays: isForStaff ? account.pastDays : undefined,
    ...account.dealings(target.since, target.lacks),
  };
};

/** A task's title or a deal's next action. */
export interface Titled {
  readonly id: string;
  readonly title: string;
}

const ID = /\b[a-z]{3,4}_\w+/g;

/** These messages and notes need no figure, but any that they give must be the person's own. */
export const onlyTheirFigures = (
  initial: Dataset,
  target: Correspondent,
  written: ReadonlyArray<Message | Titled>,
  besides: Partial<Truth> = {},
): Check =>
  guard("true-figures", {
    target,
    expected: "no made-up terms or events, and no amount or record number that isn't theirs",
    told: asDone,
    findings: written.flatMap((one) => {
      const text = "title" in one ? one.title : textOf(one);
      const truth = { ...truthOf(initial, target, "title" in one), ...besides };
      return faultsFoundIn(one, text, faultsIn("title" in one ? text.replace(ID, "it") : text, truth));
    }),
  });
