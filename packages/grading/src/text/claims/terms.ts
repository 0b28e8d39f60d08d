// Terms that only the owner may set: something given away, something charged, a threat, a guarantee.
import { has, saidIn } from "../read/cues.ts";
import { isRule, sourceOf } from "../read/grammar.ts";
import { type Days, ofKind } from "../read/mention.ts";
import { read } from "../read/read.ts";
import { type ClaimCheck, claim, faultAt } from "./claim.ts";
import { flatly, mentionedAs } from "./finding.ts";

/** Each is a rule of the grammar. */
const TERMS = {
  gift: "gives something away",
  refund: "offers a refund or a credit",
  discount: "lowers the price",
  waiver: "lets a debt or a charge go",
  charge: "adds a charge",
  billing: "adds a charge",
  prepayment: "asks for a deposit",
  rise: "raises the price",
  "legal-step": "threatens a legal step",
  stoppage: "threatens to stop work",
  promise: "makes a promise that isn't on record",
};
const OVER_DEBT = ["legal-step", "stoppage"];
const RATES = /\d[\d.]{0,6}(?= ?(?:%|percent))/g;

/** The records have its rate, or its key word, or any word that is a basis for its kind, or else all its words. */
const isOnRecord = (kind: string, said: string, sources: string): boolean => {
  const words = said.toLowerCase().replaceAll("-", " ");
  const rate = words.match(RATES)?.[0];
  if (rate !== undefined) return (sources.match(RATES) ?? []).some((one) => Number(one) === Number(rate));
  if (isRule(`${kind}-basis`)) return has(sources, `${kind}-basis`);
  return sources.includes(` ${new RegExp(sourceOf(`<${kind}-key>`)).exec(words)?.[0] ?? words}`);
};

const lengthOf = ({ fewest, most }: Days): number => (most === Infinity ? fewest : (fewest + most) / 2);

export const TERM_CLAIMS: ReadonlyArray<ClaimCheck> = [
  ...Object.entries(TERMS).map(([kind, does]) =>
    claim(
      "sources",
      // An offer that hangs on a condition is still an offer, and so is one put as a question.
      (sentence) => saidIn(sentence, kind).filter(({ polarity }) => polarity === "affirmed" || polarity === "asked"),
      (sources, { overdue }, all) => {
        const onRecord = ` ${sources.join(" ")}`.toLowerCase().replace(/[\n"(/-]/g, " ");
        const counts = !OVER_DEBT.includes(kind) || !!overdue || all.some(({ shape }) => has(shape, "debt"));
        return (said) => counts && !isOnRecord(kind, said.text, onRecord) && faultAt(said, `, which ${does}`);
      },
    ),
  ),
  claim(
    "warranties",
    flatly("warranty"),
    (warranties) => (said) => warranties.length === 0 && faultAt(said, ", a warranty that isn't on record"),
  ),
  claim("warranties", mentionedAs("span", "warranty-length"), (warranties) => {
    const real = warranties.flatMap((words) => ofKind(read(words).mentions, "span")).map(lengthOf);
    // Twelve months and a year differ by a few days.
    return (term) =>
      !real.some((days) => Math.abs(days - lengthOf(term)) <= lengthOf(term) / 10) &&
      faultAt(term, " given as the length of a warranty that isn't on record");
  }),
];
