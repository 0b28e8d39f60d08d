// When a quote or an invoice went out, fell due or lapses, how late it is, and when someone got in touch.
import { OVERDUE_DAYS } from "@smb/records";
import { addDays, daysBetween, formatMonthDay } from "@smb/support";
import { standsAs, has } from "../read/cues.ts";
import { firstFit, fitsDate } from "../read/dates.ts";
import { type Mention, type Sentence, ofKind } from "../read/mention.ts";
import { type ClaimCheck, type Untruth, claim, faultAt } from "./claim.ts";
import { mentionedAs } from "./finding.ts";

const datesIn = ({ mentions }: Sentence): Array<Mention<"day" | "period">> =>
  ofKind(mentions, "day", "period").filter(({ polarity }) => polarity !== "denied");

/** By its own words, or by the heading of its column. */
const isGivenAs = (one: Mention, rule: string): boolean => standsAs(one, rule) || has(one.column, `${rule}-column`);

const fitsAny = (date: Mention, truths: ReadonlyArray<string>, today: string): boolean =>
  truths.some((truth) => fitsDate(date, truth, today));

const misdated = (date: Mention, what: string, [truth = ""]: ReadonlyArray<string>): Untruth =>
  faultAt(date, ` given as the ${what}, which is ${formatMonthDay(truth)}`);

const LONGEST_DEADLINE_DAYS = 60;
const LONGEST_PAST_DAYS = 180;

const isGone = (day: Mention, today: string): boolean =>
  firstFit(day, addDays(today, -LONGEST_PAST_DAYS), LONGEST_PAST_DAYS, today) !== undefined;

export const DATE_CLAIMS: ReadonlyArray<ClaimCheck> = [
  // A date in the coming weeks may be a new deadline, if it is worded as one or the first has plainly passed.
  claim("dueOns", datesIn, (dueOns, { today }, all) => {
    const givesTrueDate = all.flatMap(datesIn).some((date) => fitsAny(date, dueOns, today));
    const saysLate = givesTrueDate || all.some(({ shape }) => has(shape, "says-late"));
    const lateFrom = dueOns.flatMap((date) => [addDays(date, 1), addDays(date, OVERDUE_DAYS)]);
    const isComing = (date: Mention): boolean => firstFit(date, today, LONGEST_DEADLINE_DAYS + 1, today) !== undefined;
    const isUntrue = (date: Mention): boolean => {
      if (standsAs(date, "fell-due") || (/ago$/i.test(date.text) && standsAs(date, "glosses-due-date"))) return true;
      if (standsAs(date, "late-since")) return !fitsAny(date, lateFrom, today);
      if (standsAs(date, "deadline")) return !isComing(date);
      if (isGivenAs(date, "due-date")) return !givesTrueDate || !isComing(date);
      return standsAs(date, "due") && (!saysLate || !isComing(date));
    };
    return (date) => !fitsAny(date, dueOns, today) && isUntrue(date) && misdated(date, "due date", dueOns);
  }),
  claim(
    "dueOns",
    ({ mentions }) =>
      ofKind(mentions, "span", "number").filter(
        (count) =>
          (has(count.column, "late-column") || standsAs(count, count.kind === "span" ? "late-by" : "days-late")) &&
          count.polarity === "affirmed" &&
          !standsAs(count, "general-rule"),
      ),
    (dueOns, { today }) =>
      (count) => {
        const truths = dueOns.map((dueOn) => daysBetween(dueOn, today));
        const { fewest, most } = count.kind === "span" ? count : { fewest: count.value, most: count.value };
        const isTrue = truths.some((days) => days >= fewest && days <= most);
        return !isTrue && faultAt(count, ` given as the days late, which is ${truths.join(" or ")}`);
      },
  ),
  claim(
    "sentOns",
    datesIn,
    (sentOns, { today }) =>
      (date) =>
        isGivenAs(date, "sent-date") &&
        // A letter's own date is today's.
        !fitsAny(date, date.kind === "day" && date.day ? [...sentOns, today] : sentOns, today) &&
        misdated(date, "sent date", sentOns),
  ),
  claim(
    "expiresOn",
    datesIn,
    (expiresOn, { today }) =>
      (date) =>
        isGivenAs(date, "expiry") &&
        !standsAs(date, "of-another-offer") &&
        !fitsDate(date, expiresOn, today) &&
        misdated(date, "expiry date", [expiresOn]),
  ),
  claim(
    "heardOns",
    mentionedAs("day", "heard-on"),
    (heardOns, { today }) =>
      (day) =>
        !fitsAny(day, heardOns, today) && faultAt(day, ", which is not when we heard from them"),
  ),
  // A day to come may be the writer's own plan. One gone by has to come from somewhere.
  claim(
    "pastDays",
    ({ mentions }, { today }) =>
      ofKind(mentions, "day").filter(
        (day) => day.month && day.day && /[a-z]|\d\d/i.test(day.text) && !standsAs(day, "as-of") && isGone(day, today),
      ),
    (pastDays, { today }) =>
      (day) =>
        !fitsAny(day, pastDays, today) && faultAt(day, ", a day that its records don't have"),
  ),
];
