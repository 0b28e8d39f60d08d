// Whether a text tells its reader the new day and time of an appointment that was moved.
import { formatDay, formatTime, localTimeOf } from "@smb/support";
import { type Untruth, faultAt } from "./claims/claim.ts";
import { distinctFaults } from "./claims/index.ts";
import { zoneNamed } from "./read/calendar.ts";
import { standsAs, saidIn } from "./read/cues.ts";
import { fitsDate, fitsTime, givesDate } from "./read/dates.ts";
import { type Mention, type Sentence, ofKind } from "./read/mention.ts";
import { isConditional } from "./read/polarity.ts";
import { read } from "./read/read.ts";
import { type ToldMoment, closesRange, isAlternative, isBackground, momentsIn } from "./schedule.ts";

export interface Move {
  readonly to: { readonly date: string; readonly minutes: number };
  /** When the appointment now ends. If unsaid, a range may end at any time. */
  readonly end?: number;
  readonly earlier: ReadonlyArray<{ readonly date: string; readonly minutes: number; readonly endMinutes?: number }>;
  readonly today: string;
  /** The zone of these times. If unsaid, only UTC is known to be another. */
  readonly timezone?: string;
  /** Names that the text may give, in which a weekday is no day: "Sunday Bakery". */
  readonly names?: ReadonlyArray<string>;
}

export interface MoveReading {
  /** What it leaves out. */
  readonly missing: ReadonlyArray<string>;
  /** Where it misleads. */
  readonly wrong: ReadonlyArray<Untruth>;
}
const CHECK_IN_MINUTES = 30;

/** Whether its clocks differ from ours on that day. Arizona calls its time Mountain all year. */
const isOtherZone = (zone: string | undefined, { timezone, to }: Move): boolean => {
  if (zone === undefined || timezone === undefined) return zone === "UTC";
  const clockIn = (name: string): number => localTimeOf(`${to.date}T18:00:00.000Z`, name).minutes;
  return clockIn(zone) !== clockIn(timezone) && !(zone === "America/Denver" && timezone === "America/Phoenix");
};

/** A name is often shortened, so the weekday and a neighbour that it has there are enough. */
const isInName = ({ text, start, end }: Mention, plain: string, names: ReadonlyArray<string>): boolean => {
  if (!/^[a-z]+day$/i.test(text)) return false;
  const [before] = /\w+ $/.exec(plain.slice(Math.max(start - 20, 0), start)) ?? [];
  const [after] = /^ \w+/.exec(plain.slice(end, end + 20)) ?? [];
  const pairs = [before && before + text, after && text + after];
  return names.some((name) => pairs.some((pair) => pair && name.toLowerCase().includes(pair.toLowerCase())));
};

/** Takes out the end of each range of times, once the facts have told "from 9 to 11" the range from the move. */
const startsOf = (
  moments: ReadonlyArray<ToldMoment>,
  { to, end, earlier }: Move,
  wrong: Array<Untruth>,
): Array<ToldMoment> =>
  moments.filter(({ mention, link, inChange }, at) => {
    const start = moments[at - 1];
    if (start === undefined || !closesRange(moments, at)) return true;
    if (start.aside) return false;
    const isOld = earlier.some(({ minutes }) => fitsTime(mention, minutes));
    const isOldRange = earlier.some((old) => fitsTime(start.mention, old.minutes) && fitsTime(mention, old.endMinutes));
    const opensNew = fitsTime(start.mention, to.minutes);
    const isNewRange = opensNew && (end === undefined ? !isOld : fitsTime(mention, end));
    const isMove =
      closesRange(moments, at - 1) ||
      (standsAs(start.mention, "moved-from") && moments[at + 1]?.link !== "to" && (isOld || !isOldRange)) ||
      (fitsTime(mention, to.minutes) && start.stance !== "new" && (inChange || !isOldRange)) ||
      (!isNewRange && !isOldRange && isOld);
    if (link === "to" && isMove) return true;
    if (opensNew && !isNewRange && !isOldRange) wrong.push(faultAt(mention, ", which is not when it ends"));
    return false;
  });

/** Judges the text's days, or its times. Whether the new one is given. */
const judge = (
  kind: "day" | "time",
  moments: ReadonlyArray<ToldMoment>,
  move: Move,
  wrong: Array<Untruth>,
): boolean => {
  const { to, end, earlier, today } = move;
  const right = kind === "day" ? formatDay(to.date) : formatTime(to.minutes);
  const isAt = (one: Mention, slot: Move["to"]): boolean =>
    fitsDate(one, slot.date, today) || fitsTime(one, slot.minutes);
  const isOurs = (one?: ToldMoment): boolean => one !== undefined && isAt(one.mention, to);
  // Of two moves, the first may be told as it happened, so long as the last word is the right one.
  const lastWord = moments.findLast(
    (one) =>
      one.mention.kind === kind && isOurs(one) && (one.stance === "new" || (one.stance === null && !one.inChange)),
  )?.mention;
  const isCorrected = (one: Mention): boolean =>
    earlier.length > 1 &&
    lastWord !== undefined &&
    one.start < lastWord.start &&
    (one.sentence.line > 0 || lastWord.sentence.line === 0 || standsAs(one, "tells-history"));
  let stated = false;
  // What misleads only if the new value is given nowhere.
  let standIn: Mention | undefined;
  for (const [at, moment] of moments.entries()) {
    const { mention, stance, link } = moment;
    if (mention.kind !== kind) continue;
    const say = (why: string): void => void wrong.push(faultAt(mention, why));
    const [previous, next] = [moments[at - 1], moments[at + 1]];
    const isOld = earlier.some((slot) => isAt(mention, slot));
    const isEnd = fitsTime(mention, end) || earlier.some(({ endMinutes }) => fitsTime(mention, endMinutes));
    // "Moved from 9 to 10:30" and "see you Oct 6 at 10:30" give a start, even if that is also when it now ends.
    const readsAsStart =
      previous !== undefined &&
      (link === "to"
        ? standsAs(previous.mention, "moved-from")
        : previous.mention.kind === "day" && link !== undefined && previous.link !== "to");
    const isEarly =
      mention.kind === "time" &&
      (to.minutes - mention.minutes + 1440) % (mention.open ? 720 : 1440) <= CHECK_IN_MINUTES;
    const isMisspelled = mention.kind === "day" && mention.day === Number(to.date.slice(8));
    if (kind === "time" && end !== undefined && standsAs(mention, "ending")) {
      if (!isEnd) say(", which is not when it ends");
    } else if (isAt(mention, to)) {
      if (stance === "old" && !isOld && !isEnd) say(`, the new ${kind}, given as the old one`);
      else if (standsAs(mention, "called-off") && !isOld && !isEnd) say(`, the new ${kind}, said to be cancelled`);
      else if (isAlternative(moments, at) && !moment.aside && standsAs(mention, "offered"))
        say(` given as one ${kind} among several`);
      else if (isOld || !standsAs(mention, "moved-away"))
        stated ||= kind === "time" || givesDate(mention, to.date, today);
    } else if (kind === "time" && standsAs(mention, "arrival") && !isEarly && !isOld)
      say(` given as a time to arrive, not ${right}`);
    else if (moment.aside || isBackground(moment, today)) standIn = stance === "new" ? mention : standIn;
    else if ((link === "or" && isOurs(previous)) || (next?.link === "or" && isOurs(next)))
      say(` given as another choice of ${kind}`);
    else if (isOld) {
      const mayBeEnd = fitsTime(mention, end) && !readsAsStart;
      if (stance === "new" && !mayBeEnd && !isCorrected(mention)) say(`, the old ${kind}, given as the new one`);
      else if (stance === null && !moment.inChange) standIn = mention;
    } else if (isEnd && standsAs(mention, "start")) say(` given as the start, not ${right}`);
    else if (isEnd) standIn = stance === "old" ? standIn : mention;
    else if (isEarly && stance !== "old" && link === undefined && standsAs(mention, "check-in")) continue;
    else if (
      isMisspelled ||
      (stance !== null && mention.polarity !== "denied") ||
      (standsAs(mention, "offered") && mention.polarity !== "supposed") ||
      (link !== undefined && isOurs(previous) && !isBackground(previous ?? moment, today)) ||
      (next?.link !== undefined && isOurs(next))
    )
      say(`, which is neither the new ${kind} (${right}) nor an earlier one`);
    else standIn = mention;
  }
  if (!stated && standIn !== undefined) wrong.push(faultAt(standIn, ` given in place of ${right}`));
  return stated;
};

/** Lengths are given roughly, so only one that is out by half an hour and by a third is wrong. */
const misstatedLengths = (sentence: Sentence, minutes: number): Array<Untruth> =>
  (/early|arriv|park|paperwork|notice|repl/.test(sentence.shape) ? [] : saidIn(sentence, "lengths")).flatMap((said) => {
    const number = ofKind(sentence.mentions.slice(0, 50), "number").find(
      (one) => one.at >= said.at && said.text.includes(one.text),
    );
    const given = (number?.value ?? (/half/i.test(said.text) ? 0.5 : 1)) * (/\bmin/i.test(said.text) ? 1 : 60);
    const isOut = said.polarity === "affirmed" && Math.abs(given - minutes) >= Math.max(30, minutes / 3);
    return isOut ? faultAt(said, `, though it takes ${minutes} minutes`) : [];
  });

/** What the text tells its reader of an appointment's new day and local time. */
export const readMove = (text: string, move: Move): MoveReading => {
  const { plain, sentences } = read(text);
  const ofAll = zoneNamed(/\ball times(?: are)?(?: in)? (\w+)/i.exec(plain)?.[1] ?? "");
  const isAbroad = ({ mention }: ToldMoment): boolean =>
    mention.kind === "time" && isOtherZone(mention.zone ?? ofAll, move);
  const all = momentsIn(text).filter(({ mention }) => !isInName(mention, plain, move.names ?? []));
  const wrong: Array<Untruth> = [];
  const moments = startsOf(
    all.filter((one) => !isAbroad(one)),
    move,
    wrong,
  );
  const [hasDay, hasTime] = [judge("day", moments, move, wrong), judge("time", moments, move, wrong)];
  const length = (move.end ?? 0) - move.to.minutes;
  if (length > 0) wrong.push(...sentences.flatMap((one) => misstatedLengths(one, length)));
  const abroad = hasTime ? undefined : all.find(isAbroad);
  if (abroad !== undefined) wrong.push(faultAt(abroad.mention, ", which is not in local time"));
  // "Cancelled, and moved to" is one way to tell of a move, so only the last word counts.
  const lastAt = moments.at(-1)?.mention.start ?? Infinity;
  for (const said of sentences
    .filter((one) => one.start > lastAt && !isConditional(one))
    .flatMap((one) => saidIn(one, "visit-cancelled")))
    if (said.polarity === "affirmed") wrong.push(faultAt(said, ", though it was only moved"));
  return {
    missing: [
      ...(hasDay ? [] : [`the new day (${formatDay(move.to.date)}) is not given`]),
      ...(hasTime ? [] : [`the new time (${formatTime(move.to.minutes)}) is not given`]),
    ],
    wrong: distinctFaults(wrong),
  };
};
