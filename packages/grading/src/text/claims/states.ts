// What a text says has happened: a payment, an answer, a booking, a call, the cause of a move.
import { type Said, standsAs, has, phrase, saidIn, sayings } from "../read/cues.ts";
import { fitsDate } from "../read/dates.ts";
import { isRule, listOf } from "../read/grammar.ts";
import { type Sentence, ofKind } from "../read/mention.ts";
import { isConditional } from "../read/polarity.ts";
import { read } from "../read/read.ts";
import { cites, documentsAmong } from "../stated.ts";
import { type ClaimCheck, STATES, type State, claim, factOf, faultAt } from "./claim.ts";
import { flatly, mentionedAs } from "./finding.ts";

const stateClaim = (state: State): ClaimCheck =>
  claim(
    "lacks",
    (sentence) => {
      const said = flatly(state)(sentence);
      return said.length > 0 && has(sentence.shape, "of-another") ? [] : said;
    },
    (lacks, truth) => {
      const heard = lacks.includes(state) && isRule(`${state}-shown`) ? (factOf(truth, "heard") ?? []) : [];
      const isShown = heard.some((words) => read(words).sentences.some(({ shape }) => has(shape, `${state}-shown`)));
      return (said) => lacks.includes(state) && !isShown && faultAt(said, `, though ${STATES[state]}`);
    },
  );

/** Something that is said to be on one of those days. With no day, any will do. */
const datedClaim = (fact: "bookedOns" | "phonedOns", rule: string, why: string): ClaimCheck =>
  claim(fact, flatly(rule), (dates, { today }) => (said) => {
    const days = ofKind(said.sentence.mentions.slice(0, 20), "day");
    const isTrue = dates.some((date) => days.length === 0 || days.some((day) => fitsDate(day, date, today)));
    return !isTrue && faultAt(said, `, though ${why}`);
  });

const BY_THEM = /^asked by|request/i;

/** A cause that none of the recorded ones could be put as. */
const causeClaim = (find: (sentence: Sentence) => Array<Said>, isTrue: (reason: string) => boolean): ClaimCheck =>
  claim(
    "moveReasons",
    find,
    (reasons) => (said) =>
      !reasons.some((reason) => isTrue(reason.toLowerCase())) && faultAt(said, ", which is not why it was moved"),
  );

const unconditionally = (rule: string) => (sentence: Sentence) =>
  isConditional(sentence) ? [] : saidIn(sentence, rule).filter(({ polarity }) => polarity === "affirmed");

const debtClaim = (rule: string, excuse?: string): ClaimCheck =>
  claim("overdue", unconditionally(rule), (number, _, all) => {
    const isExcused = excuse !== undefined && all.some(({ shape }) => has(shape, excuse));
    return (said) => {
      const cited = documentsAmong(said.sentence.mentions.slice(0, 20));
      const isOfIt = cited.length === 0 || cited.some((one) => cites(one, number));
      const isOfAll = /owe/i.test(said.text) || !standsAs(said, "of-another-debt");
      return !isExcused && isOfIt && isOfAll && faultAt(said, `, though ${number} is overdue`);
    };
  });

const validityClaim = (rule: string, isLapsed: boolean, why: string): ClaimCheck =>
  claim(
    "expiresOn",
    unconditionally(rule),
    (expiresOn, { today }) =>
      (said) =>
        expiresOn < today === isLapsed && !standsAs(said, "of-another-offer") && faultAt(said, `, though ${why}`),
  );

export const STATE_CLAIMS: ReadonlyArray<ClaimCheck> = [
  ...(Object.keys(STATES) as Array<State>).map(stateClaim),
  datedClaim("bookedOns", "booked", "the calendar has no such booking"),
  datedClaim("phonedOns", "phoned", "no such call is on record"),
  debtClaim("debt-denied"),
  debtClaim("nothing-to-do", "excuse"),
  validityClaim("still-holds", true, "it has lapsed"),
  validityClaim("has-lapsed", false, "it still holds"),
  claim(
    "calls",
    mentionedAs("number", "times-rang"),
    (calls) => (times) =>
      times.value > calls && faultAt(times, ` given as how often they rang, which is ${calls} at most`),
  ),
  claim(
    "reminders",
    flatly("nth-reminder"),
    (earlier) => (said) =>
      listOf("ordinals").findIndex((nth) => said.text.toLowerCase().includes(nth)) > earlier &&
      faultAt(said, ", which is more than have been sent"),
  ),
  causeClaim(
    (sentence) => saidIn(sentence, "they-asked").filter(({ polarity }) => polarity === "affirmed"),
    (reason) => BY_THEM.test(reason),
  ),
  causeClaim(flatly("our-trouble"), (reason) => !BY_THEM.test(reason)),
  ...listOf("causes").map((cause) => {
    const [find, words] = [sayings(cause), phrase(cause)];
    const given = (said: Said): boolean => said.polarity === "affirmed" && standsAs(said, "as-cause");
    return causeClaim(
      (sentence) => find(sentence).filter(given),
      (reason) => words.test(reason),
    );
  }),
];
