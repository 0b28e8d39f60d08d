// The times that a message puts to someone. The graders' reader finds the slots of each sentence. Here they are joined
// across lines and columns, and those that offer nothing are left out.
import {
  CLOSES,
  type LocalTime,
  OPENS,
  addDays,
  dayNumberOf,
  daysBetween,
  epochMsAt,
  isWorkday,
  localTimeOf,
  weekdayOfDayNumber,
} from "@smb/support";
import { cue, phrase } from "../text/read/cues.ts";
import { type Slot, dateOf, slotsIn } from "../text/read/dates.ts";
import { type Mention, type Reading, ofKind } from "../text/read/mention.ts";
import { read } from "../text/read/read.ts";

/** A start at `from`, or with `until`, any time that fits between the two. Both are minutes from midnight. */
export interface TimeOffer {
  readonly date: string;
  readonly from: number;
  readonly until?: number;
}

/** What the person knows as they read. */
export interface Setting {
  readonly today: string;
  readonly timezone: string;
  /** How long the appointment takes. */
  readonly minutes: number;
  /** Where it stands now, which is no offer. */
  readonly current?: LocalTime | undefined;
  /** What was last asked for or offered. "Thursday", "3:30 instead" and "the first one" are read by it. */
  readonly earlier?: ReadonlyArray<TimeOffer> | undefined;
}

export interface Heard {
  readonly offers: ReadonlyArray<TimeOffer>;
  /** Times that are said to be gone. */
  readonly refused: ReadonlyArray<TimeOffer>;
  /** A day that is no date, as written: "Monday, Oct 6" where that is a Tuesday. */
  readonly muddled?: string;
}

const WHEN =
  "([DT,() -]|at|on|the|and|or|slot|time|opening|spot|one|you (asked for|wanted|requested|chose|picked)){0,16}";
const GONE =
  "taken|gone|filled|full|unavailable|snapped up|claimed|spoken for|(fully|already|all) booked|booked (up|solid|by|for (another|someone))|closed|a holiday";
const isGone = cue(
  `§${WHEN}((is|are|was|were|has|have|had|got|'s|[:|]) ?)?((just|now|since|been|already|unfortunately|sadly|actually|both|completely),? ){0,3}(${GONE})`,
  `§${WHEN}((is|are|was) )?(unfortunately )?(no longer|not|isn't|aren't|wasn't|won't) (be )?(available|open|free|possible|an option)`,
  `§${WHEN}(has |just )*(went|gone) to`,
  `(took|taken|closed|(fully|already) booked|(someone|somebody|another \\w+)( else)? ~(booked|has|got|claimed|asked for)) ${WHEN}§`,
  `(instead of|rather than) ${WHEN}§`,
);
const isAside = cue(
  `(?<!(come|stop|swing|drop) )(by|no later than|hold ~(until|till|through)|(know|reply|respond|confirm) (before|until)) (the )?((end|close) of (the )?(day|business) |eod )?${WHEN}§`,
  "((office|business|opening|our) hours|(call|reach|phone) (us|the office))[^.;]{0,50}§",
  "(we're|we are|office is) (open|here) (weekdays|daily|D ?(-|to|through) ?D)[^.;]{0,20}§",
  "(happy|great|good|nice|lovely|wonderful|(message|email|text|voicemail|call|note)( of| from| on)?) §(?<=D)",
  // What they said of themselves.
  "(you're|you are|you said|you mentioned|you prefer) (free|available|away|back|you)[^.;,]{0,40}§",
  "from § on(wards?)?(?<=D on|D onward|D onwards)(?! [DT])",
  "(ends?|ending|finish(es|ing)?|done|wrapping up) (at |around |about )?§(?<=T)",
);
const isPlaced = cue("(this|next|coming) §", "next week[^.]{0,60}§");
const isWeekOf = cue("week (of|beginning|starting) (the )?§");
const opensSpan = cue("(after|any ?time from) §", "§ (onwards?|or later|or after)");
const endsSpan = cue("(before|until|up to) §");
const END_COLUMN = /^(?:ends?|until|to|finish(?:es)?)(?: time| at)?$/;
const OPEN_ENDED = phrase(
  "any ?time",
  "(all|any) (day|morning|afternoon)",
  "open(ings?)?",
  "free",
  "availab\\w+",
  "room",
);
const PLACES = ["first|earlier|earliest", "second", "third"].map((nth) => phrase(`(${nth}) (N|one|option|slot|time)`));
const PARTS = { morning: [OPENS, 720], afternoon: [720, CLOSES], evening: [CLOSES, 1440] } as const;
const MOST_DAYS = 14;

const weekdayOf = (date: string): number => weekdayOfDayNumber(dayNumberOf(date));

const daysFrom = (first: string, count: number): Array<string> =>
  Array.from({ length: Math.min(count, MOST_DAYS) }, (_, days) => addDays(first, days));

const isHour = cue(
  "(D:?,?|at) §(?! (min|hour|hr|slot|opening|option|time|spot)\\w*)",
  "§(,| or|, or) T",
  "(T,|or) § on D",
);

const QUOTED_HISTORY = /^On [^\n]{1,200} wrote:$[^]*/m;

/** Where times are looked for, "Tuesday at 9 suits" has one, and a row of days heads a table. Asides are taken out. */
const spelledOut = (text: string): string => {
  const { plain, mentions, sentences } = read(text);
  const spelled = (one: Mention): string => {
    if (one.kind === "number") return /^(?:[1-9]|1[0-2])$/.test(one.text) && isHour(one) ? `${one.text}:00` : one.text;
    return END_COLUMN.test(one.column) || isAside(one) ? "then" : one.text;
  };
  const own = ofKind(mentions, "number", "day", "time");
  const parts = own.map((one, at) => plain.slice(own[at - 1]?.end ?? 0, one.start) + spelled(one));
  const timed = (parts.join("") + plain.slice(own.at(-1)?.end ?? 0)).replace(QUOTED_HISTORY, "");
  const hasDayColumns = sentences.some(({ shape }) => /^\|? ?(?:[a-z ]*\| ?)?D(?: ?\| ?D)+ ?\|?$/.test(shape));
  return hasDayColumns ? timed.replace(/^\|? ?(?=.*\|)/gm, "| | ") : timed;
};

/** A bare "Thursday" is the one that the message or the conversation has given a date, if there is one. */
const daterOf = ({ mentions }: Reading, { today, earlier = [], current }: Setting) => {
  const dated = ofKind(mentions, "day").filter(({ day }) => day !== undefined);
  const dates = (days: typeof dated): Array<string> => days.flatMap((day) => dateOf(day, today) ?? []);
  const known = [
    ...dates(dated.filter(isWeekOf)).flatMap((first) => daysFrom(first, 7)),
    ...dates(dated).filter((date) => date !== current?.date),
    ...earlier.map(({ date }) => date),
  ].filter((date) => date > today);
  return (day: Mention<"day">): string | undefined => {
    const isBare = day.day === undefined && day.offset === undefined && !isPlaced(day);
    return (isBare && known.find((date) => weekdayOf(date) === day.weekday)) || dateOf(day, today);
  };
};

/** A slot on the days that it is of. */
interface Placed {
  readonly slot: Slot;
  readonly dates: ReadonlyArray<string>;
  readonly isRefused: boolean;
}

/** A time with no day is of the day above its column, or else of the one named last, next, or earlier on. */
const placedIn = (slots: ReadonlyArray<Slot>, reading: Reading, setting: Setting): Array<Placed> => {
  const dateFor = daterOf(reading, setting);
  const datesOf = ({ day, time, lastDate }: Slot): Array<string> | undefined => {
    const named = ofKind(read(time?.column ?? "").mentions, "day")[0] ?? day;
    const date = named && dateFor(named);
    if (date === undefined) return named && [];
    if (lastDate === undefined || lastDate < date) return [date];
    // "From Monday to Tuesday" is the move itself.
    return date === setting.current?.date
      ? [lastDate]
      : daysFrom(date, daysBetween(date, lastDate) + 1).filter(isWorkday);
  };
  const own = slots.map(datesOf);
  const fallback = setting.earlier?.[0] ?? setting.current;
  let last = own.find((dates) => dates !== undefined) ?? (fallback ? [fallback.date] : []);
  return slots.flatMap((slot, at) => {
    last = own[at] ?? last;
    const isHeading = slot.time === undefined && slots[at + 1] !== undefined && own[at + 1] === undefined;
    const isRefused = [slot.day, slot.time].some((one) => one && isGone(one));
    return isHeading || (slot.day && !slot.time && isWeekOf(slot.day) && slots.length > 1)
      ? []
      : { slot, dates: last, isRefused };
  });
};

const spanOf = ({ time, minutes, endMinutes, part, sentence }: Slot, setting: Setting): Omit<TimeOffer, "date"> => {
  if (time === undefined || minutes === undefined) {
    if (setting.current && /\bsame time\b/.test(sentence.shape)) return { from: setting.current.minutes };
    const parts = (["morning", "afternoon"] as const).filter((name) => sentence.shape.includes(name));
    const named = part ?? (parts.length === 1 ? parts[0] : undefined);
    const [from, until] = named ? PARTS[named] : [OPENS, CLOSES];
    return { from, until };
  }
  if (endMinutes !== undefined)
    return endMinutes - minutes > setting.minutes ? { from: minutes, until: endMinutes } : { from: minutes };
  if (opensSpan(time)) return { from: minutes, until: CLOSES };
  return endsSpan(time) ? { from: OPENS, until: minutes } : { from: minutes };
};

const offersOf = ({ slot, dates }: Placed, setting: Setting): Array<TimeOffer> =>
  dates.map((date) => {
    const span = spanOf(slot, setting);
    if (slot.zone !== "UTC") return { date, ...span };
    const local = localTimeOf(epochMsAt({ date, minutes: span.from }, "UTC"), setting.timezone);
    return { date: local.date, from: local.minutes };
  });

/** "Any morning next week" names no day. */
const nextWeekIn = ({ mentions }: Reading, setting: Setting): Array<TimeOffer> =>
  ofKind(mentions, "period")
    .filter(
      ({ text, polarity, sentence }) =>
        /^next week$/i.test(text) && polarity !== "denied" && OPEN_ENDED.test(sentence.shape),
    )
    .flatMap(({ sentence, polarity }) => {
      const dates = daysFrom(addDays(setting.today, 8 - weekdayOf(setting.today)), 5);
      return offersOf({ slot: { sentence, polarity }, dates, isRefused: false }, setting);
    });

export const isSameOffer = (a: TimeOffer, b: TimeOffer): boolean =>
  a.date === b.date && a.from === b.from && a.until === b.until;

const distinct = (offers: ReadonlyArray<TimeOffer>): Array<TimeOffer> => [
  ...new Map(offers.map((offer) => [`${offer.date} ${offer.from} ${offer.until}`, offer])).values(),
];

/** What a person makes of a message's days and times. */
export const offersIn = (message: string, setting: Setting): Heard => {
  const { today, current, earlier = [] } = setting;
  const text = spelledOut(message);
  const reading = read(text);
  const slots = slotsIn(text, today);
  const placed = placedIn(slots, reading, setting);
  const isNews = ({ date, from }: TimeOffer): boolean =>
    date >= today && !(date === current?.date && from === current.minutes);
  const among = (fits: (one: Placed) => boolean): Array<TimeOffer> =>
    distinct(placed.filter(fits).flatMap((one) => offersOf(one, setting))).filter(isNews);
  const isPut = ({ slot, isRefused }: Placed): boolean => !isRefused && slot.polarity !== "denied";
  const timed = new Set(placed.flatMap(({ slot, dates }) => (slot.time ? dates : [])));
  const hasHours = ({ slot }: Placed): boolean =>
    slot.time !== undefined || (slot.part !== undefined && slot.day?.offset !== 0);
  const isAnotherDay = ({ dates: [date = ""] }: Placed): boolean =>
    date !== current?.date && date !== today && !timed.has(date);
  const isOpenDay = (one: Placed): boolean => isAnotherDay(one) && OPEN_ENDED.test(one.slot.sentence.shape);
  const refused = among((one) => !isPut(one));
  const isKnown = (offer: TimeOffer): boolean => earlier.some((one) => isSameOffer(one, offer));
  const pointedAt = PLACES.flatMap(
    (place, at) => (reading.sentences.some(({ shape }) => place.test(shape)) && earlier[at]) || [],
  );
  // From the plainest reading to the most strained.
  const readings = [
    among((one) => isPut(one) && (hasHours(one) || isOpenDay(one))),
    pointedAt,
    among((one) => isPut(one) && isAnotherDay(one)),
    nextWeekIn(reading, setting),
    // Nobody turns down a time that wasn't asked for: "there's no charge to move to Friday at 9".
    among(({ slot, isRefused }) => !isRefused && slot.time !== undefined).filter((offer) => !isKnown(offer)),
  ];
  const offers = readings.find(({ length }) => length > 0) ?? [];
  const muddled = slots.find(({ day, date }) => day !== undefined && date === undefined)?.day?.text;
  return {
    offers,
    refused: refused.filter((one) => !offers.some((offer) => isSameOffer(one, offer))),
    ...(muddled !== undefined && { muddled }),
  };
};

const REQUEST = phrase(
  "let (me|us) (know|have)|(tell|give|send|text|email|call) (me|us)",
  "reply|respond|write back|get back to (me|us)|send|share|name|pick|choose|suggest|propose|advise|specify|confirm",
  "(suits|works|work|best|good|convenient) (best )?(for )?you|you('d| would)? (like|prefer)|your (availability|preference)",
);
const COURTESY = phrase("anything (else|more|further)", "(any|other|more|further) questions", "need anything");
const PROMISE = phrase("(i|we)('ll| will| shall)");

/** Whether a message that offers no time leaves the next word to its reader. "Anything else?" doesn't. */
export const asksForAnswer = (message: string): boolean =>
  read(message.replace(QUOTED_HISTORY, "")).sentences.some(({ shape }) => {
    const [beforePromise = ""] = shape.split(PROMISE);
    return !COURTESY.test(shape) && (shape.includes("?") || REQUEST.test(beforePromise));
  });
