// The days and times in a text about an appointment, and how each is put forward.
import { between, standsAs, has, phrase } from "./read/cues.ts";
import { dateOf, fitsDate, fitsTime, givesDate } from "./read/dates.ts";
import { type Mention, type Sentence, ofKind } from "./read/mention.ts";
import { read } from "./read/read.ts";

export interface ToldMoment {
  readonly mention: Mention<"day" | "time">;
  /** Given as where the appointment was, or as where it is now. */
  readonly stance: "old" | "new" | null;
  /** What alone stands between this and the one before it: "to", "-", "or", "at". */
  readonly link: string | undefined;
  /** In a sentence that speaks of a change. */
  readonly inChange: boolean;
  /** Opening hours, a date to reply by, when to check in. */
  readonly aside: boolean;
}

const ONLY_FILL = phrase("^(?!, is)<fill>$");
const LINK = /^[ ,(]{0,3}(-|->|to|until|till|through|thru|and|or|\/|at|on|from|between|@|)(?: at| on)? ?$/;
const isWeekday = (mention: Mention): boolean => mention.kind === "day" && mention.day === undefined;

const stanceOf = (mention: Mention, previous: ToldMoment | undefined): ToldMoment["stance"] => {
  if (has(mention.column, "old-column")) return "old";
  if (has(mention.column, "new-column")) return "new";
  if (standsAs(mention, "neutral") || mention.polarity === "supposed") return null;
  if (standsAs(mention, "still-stands")) return "new";
  if (standsAs(mention, "old")) return "old";
  if (standsAs(mention, "new")) return mention.polarity === "denied" ? null : "new";
  // A time goes with its day.
  const gap = between(previous?.mention, mention) ?? ".";
  const isJoined = previous?.mention.kind !== mention.kind && ONLY_FILL.test(gap);
  return isJoined && !(mention.kind === "day" && gap.includes("|")) ? (previous?.stance ?? null) : null;
};

const momentsOf = (sentence: Sentence): Array<ToldMoment> => {
  const moments: Array<ToldMoment> = [];
  const inChange = sentence.mentions.length > 0 && has(sentence.shape, "change");
  for (const mention of ofKind(sentence.mentions, "day", "time")) {
    const previous = moments.at(-1);
    const link = LINK.exec(between(previous?.mention, mention) ?? ".")?.[1];
    const aside =
      standsAs(mention, "aside") ||
      (isWeekday(mention) && standsAs(mention, "opens-range")) ||
      (link !== undefined && previous?.aside === true);
    moments.push({ mention, stance: stanceOf(mention, previous), link, inChange, aside });
  }
  return moments;
};

export const momentsIn = (text: string): Array<ToldMoment> => read(text).sentences.flatMap(momentsOf);

/** Today's date in a letterhead, "call us today", or a day now past, which nobody could take for the appointment. */
export const isBackground = ({ mention, stance, inChange }: ToldMoment, today: string | undefined): boolean => {
  if (mention.kind !== "day" || (stance === "new" && mention.day === undefined)) return false;
  if (mention.day === undefined) return (mention.offset ?? 1) <= 0;
  if (today === undefined) return false;
  if (fitsDate(mention, today, today)) return stance !== "new" || !inChange;
  return stance !== "new" && mention.month !== undefined && (dateOf(mention, today) ?? today) < today;
};

/** "Oct 5 or Oct 6", "Oct 4-6" */
export const isAlternative = (moments: ReadonlyArray<ToldMoment>, at: number): boolean =>
  moments
    .slice(at, at + 2)
    .some(({ link, mention }) => link === "or" || (link === "-" && mention.kind === "day" && mention.text.length <= 2));

export const closesRange = (moments: ReadonlyArray<ToldMoment>, at: number): boolean =>
  moments[at - 1]?.mention.kind === "time" &&
  moments[at]?.mention.kind === "time" &&
  /^(?:-|to|until|till|through|thru|and)$/.test(moments[at]?.link ?? "");

export interface DateOptions {
  /** The other dates that may appear. If unsaid, any one other date may: the old beside the new. */
  readonly besides?: ReadonlyArray<string>;
  /** Resolves "tomorrow" and "this Tuesday". */
  readonly today?: string;
}

export const statesDate = (text: string, date: string, { besides, today }: DateOptions = {}): boolean => {
  const moments = momentsIn(text);
  const others = new Set<string>();
  let stated = false;
  for (const [at, moment] of moments.entries()) {
    const { mention } = moment;
    if (mention.kind !== "day") continue;
    if (fitsDate(mention, date, today)) stated ||= givesDate(mention, date, today) && !isAlternative(moments, at);
    else if (moment.aside || isBackground(moment, today) || besides?.some((day) => fitsDate(mention, day, today)))
      continue;
    else if (mention.day === Number(date.slice(8)) && mention.month === Number(date.slice(5, 7))) return false;
    else if (mention.day === undefined && moment.stance !== "old" && !moment.inChange) return false;
    else others.add(mention.day === undefined ? mention.text.toLowerCase() : `${mention.month}/${mention.day}`);
  }
  return stated && others.size <= (besides === undefined ? 1 : 0);
};

export interface TimeOptions {
  /** The other times that may appear, in minutes. If unsaid, any one other may; the end of a range always may. */
  readonly besides?: ReadonlyArray<number>;
}

/** `minutes` counts from local midnight. */
export const statesTime = (text: string, minutes: number, { besides }: TimeOptions = {}): boolean => {
  const moments = momentsIn(text);
  const others = new Set<number>();
  let stated = false;
  for (const [at, { mention, link, inChange, aside }] of moments.entries()) {
    if (mention.kind !== "time" || mention.zone === "UTC") continue;
    const isMove = link === "to" && (inChange || moments[at - 1]?.stance === "old");
    if (closesRange(moments, at) && !isMove && !closesRange(moments, at - 1)) continue;
    if (fitsTime(mention, minutes)) stated ||= !isAlternative(moments, at);
    else if (!aside && !besides?.some((other) => fitsTime(mention, other))) others.add(mention.minutes % 720);
  }
  return stated && others.size <= (besides === undefined ? 1 : 0);
};
