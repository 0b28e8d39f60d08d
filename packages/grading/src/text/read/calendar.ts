// How days, times and lengths of time are written.
import { MONTH_NAMES, WEEKDAY_NAMES } from "@smb/support";
import type { WrittenDay, Days, Time, Value } from "./mention.ts";
import { type Groups, HOUR_WORD, NUMBER_WORDS, STREET, type Spelling, spelling, valueOf } from "./spelling.ts";

const indexIn = (names: ReadonlyArray<string>, text: string): number =>
  names.findIndex((name) => name.slice(0, 3).toLowerCase() === text.slice(0, 3).toLowerCase());

const MONTHS = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`;
const MONTH = `(?<month>${MONTHS})`;
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const ORDINAL = `(?<tens>twenty[ -]|thirty[ -])?(?<ordinal>${ORDINALS.join("|")}|thirtieth)`;
const NTH = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const NO_CLOCK = String.raw`(?![a-z\d]|[:.,]\d\d| ?[ap]\.?m\b)`;
const YEAR = String.raw`(?:,? ?(?<year>(?:19|20|21)\d\d)(?!\d| [a-z]{2,20} ${STREET}\b))?`;
const PART = "(?<part>morning|afternoon|evening|night)";
/** A word after a bare number says what it counts, unless it is one of these. */
const ALONE = String.raw`(?![\w%']|[:.,/]\d| (?!(?:on|in|at|from|sharp|instead|and|or|to|until|till|for|with|rather|not|between|as|is|if|then|works?|would|suits?|tomorrow|today|this|next|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b)[a-z]|-[a-z])`;

const dayOf = ({ year, month = "", day, tens = "", ordinal = "" }: Groups): WrittenDay | false => {
  const number = /^\d/.test(month) ? Number(month) : indexIn(MONTH_NAMES, month) + 1;
  const nth = Number(day ?? (ORDINALS.indexOf(ordinal.toLowerCase()) + 1 || 30) + valueOf(tens));
  const fullYear = year === undefined ? {} : { year: Number(year) + (year.length === 2 ? 2000 : 0) };
  return number >= 1 && number <= 12 && nth >= 1 && nth <= 31 && { kind: "day", month: number, day: nth, ...fullYear };
};

const partOf = ({ part }: Groups): Pick<WrittenDay, "part"> =>
  part === undefined ? {} : { part: /^m/i.test(part) ? "morning" : /^a/i.test(part) ? "afternoon" : "evening" };

const ZONES: ReadonlyArray<readonly [RegExp, string]> = [
  [/^(?:e[sd]?t|eastern|new_york)$/i, "America/New_York"],
  [/^(?:c[sd]?t|central|chicago)$/i, "America/Chicago"],
  [/^(?:m[sd]?t|mountain|denver)$/i, "America/Denver"],
  [/^(?:arizona|phoenix)$/i, "America/Phoenix"],
  [/^(?:p[sd]?t|pacific|los_angeles)$/i, "America/Los_Angeles"],
  [/^(?:utc|gmt|z)$/i, "UTC"],
];

export const zoneNamed = (name: string): string | undefined => ZONES.find(([names]) => names.test(name))?.[1];

// "9 AM Central AC tune-up" and "9 AM Mt. Hood Bakery" name no zone.
const ZONE = String.raw`(?:\.?,? ?(?<bracket>\()?(?:america/)?(?<zone>(?:utc|gmt|z)\b(?! ?[-+] ?\d)|(?!mt\.|est\. [a-z])[ecmp][sd]?t\b|(?<=/)\w{6,11}|(?:eastern|central|mountain|pacific|arizona)(?= (?:time|standard|daylight|on|instead)\b| ?(?:[^\w ]|$)))(?: (?:standard |daylight )?time)?(?:(?<=\([^()]{1,30})\))?)?`;
const MERIDIEM = String.raw`(?: ?(?<half>[ap])(?:\. ?m\b(?:\.(?= ?[,)-]| (?:to|on|and|or|until|instead)\b))?|m\b)|(?<=\d)(?<letter>[ap])\b| in the ${PART})`;
const HOUR = String.raw`(?<hour>1[0-2]|[1-9]|${HOUR_WORD})`;
const UNTIL = String.raw` ?(?:->?|to|until|till|through|thru|and|or) ?`;
const CLOCK = String.raw`(?:\d\d?(?::\d\d| ?[ap]\.?m\b)|noon)`;

const timeOf = ({ hour = "12", minute = "0", half, letter, part, zone = "", past }: Groups): Time | false => {
  const hours = valueOf(hour);
  const meridiem = (half ?? letter ?? (part && (/^m/i.test(part) ? "a" : "p")))?.toLowerCase();
  const isOnDial = hours >= 1 && hours <= 12;
  const fromMidnight = meridiem === undefined || !isOnDial ? hours : (hours % 12) + (meridiem === "p" ? 12 : 0);
  const shift = past === undefined ? Number(minute) : /half/i.test(past) ? 30 : /to$/i.test(past) ? -15 : 15;
  const open = meridiem === undefined && isOnDial && !hour.startsWith("0");
  const named = zoneNamed(zone);
  return (
    hours < 24 &&
    shift < 60 && { kind: "time", minutes: fromMidnight * 60 + shift, open, ...(named && { zone: named }) }
  );
};

const AT_LEAST = "(?:(?:just|well|a little) )?(?:more than|over)|at least|>=?|≥";
const AT_MOST = "(?:less|fewer) than|(?:just )?under|within|up to|approaching|nearing|going on|<=?|≤";
const ROUGHLY = "about|around|nearly|almost|roughly|approx(?:imately|\\.)?|close to|~";

/** Weeks and months may be rounded either way, and "about" stretches further. */
const daysOf = ({ least, most, roughly, few, count = "", upTo, more, unit = "" }: Groups): Days => {
  const size = /^d/i.test(unit) ? 1 : /^w/i.test(unit) ? 7 : /^m/i.test(unit) ? 30 : 365;
  if (few !== undefined) return { fewest: size, most: Math.max(14, size * (/^c/i.test(few) ? 5 : 10)) };
  const days = valueOf(count) * size;
  if (least !== undefined || more !== undefined)
    return { fewest: size === 30 ? (days / 30) * 28 : days, most: Infinity };
  if (most !== undefined) return { fewest: 0, most: days + size - 1 };
  const slack = Math.max(size - 1, roughly === undefined ? 0 : Math.max(3, days / 4));
  return { fewest: days - slack, most: (upTo === undefined ? days : valueOf(upTo) * size) + slack };
};

const AGO: Readonly<Record<string, Days>> = {
  "last week": { fewest: 1, most: 14 },
  "last month": { fewest: 1, most: 62 },
  "last year": { fewest: 1, most: 730 },
  "this week": { fewest: -7, most: 7 },
  "this month": { fewest: -31, most: 31 },
  "next week": { fewest: -14, most: -1 },
  "next month": { fewest: -62, most: -1 },
};

export const DAYS: ReadonlyArray<Spelling> = [
  spelling(String.raw`(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)(?:t(?=\d)|(?!\d))`, dayOf),
  spelling(String.raw`(?<month>\d\d?)(?<by>[/.-])(?<day>\d\d?)\k<by>(?<year>\d{4}|\d\d)(?![\d:])`, dayOf),
  spelling(
    String.raw`(?<![\d.]/?)(?<month>\d\d?)/(?<day>\d\d?)(?![\d/"]|[ -]?(?:inch|in\.|hp|ton|hour|of|off|stars?)\b)`,
    dayOf,
  ),
  spelling(String.raw`${MONTH}\.?[ -]?(?:the )?${NTH}${NO_CLOCK}${YEAR}`, dayOf),
  spelling(String.raw`${MONTH} (?:the )?${ORDINAL}\b(?<!may first)${YEAR}`, dayOf),
  spelling(String.raw`${ORDINAL} of ${MONTH}\b${YEAR}`, dayOf),
  spelling(
    String.raw`${NTH}(?: of |[ -])?${MONTH}\b(?!\.? \d\d?(?:st|nd|rd|th)?${NO_CLOCK}(?! ?-))(?<!\d may(?= [a-z]{2})(?! at))${YEAR}`,
    dayOf,
  ),
  // With no time after it, "10-9" could as well be hours.
  spelling(
    String.raw`(?<month>\d\d?)-(?<day>\d\d?)(?=(?:,| at| @)? ${CLOCK})`,
    (groups, { previous, gap }) => !(previous?.kind === "day" && previous.day && gap.length < 5) && dayOf(groups),
  ),
  spelling(
    String.raw`(?<weekday>(?:sun|mon|tues|wednes|thurs|fri|satur)day|(?:mon|tues?|weds?|thu|thurs?|fri)\b(?:\.(?=[ ,]))?|(?:sat|sun)\b\.?(?=,? (?:\d|the \d|${MONTHS}\b)))(?: ${PART})?(?![a-z])`,
    (groups) => ({ kind: "day", weekday: indexIn(WEEKDAY_NAMES, groups.weekday ?? ""), ...partOf(groups) }),
  ),
  spelling(
    String.raw`(?<word>day after tomorrow|tomorrow|today|yesterday|this(?= (?:morning|afternoon|evening))|to(?=night))(?: ?${PART})?\b`,
    (groups) => {
      const offset = { yesterday: -1, tomorrow: 1, "day after tomorrow": 2 }[groups.word?.toLowerCase() ?? ""] ?? 0;
      return { kind: "day", offset, ...partOf(groups) };
    },
  ),
  // "The 6th", "Tuesday 6", and the rest of "Oct 5, 6 or 7".
  spelling(
    String.raw`(?<=(?<the>\bthe )?)${NTH}${ALONE}(?!${UNTIL}${CLOCK}| ?- ?\d| in the)`,
    ({ the, day }, context, text): Value | false => {
      const [before, isNth] = [context.previous?.kind === "day" ? context.previous : undefined, /\D$/.test(text)];
      if (Number(day) < 1 || Number(day) > 31) return false;
      if (before?.day !== undefined && /^(?:,? (?:or|and|&) |, |[/-])(?:the )?$/.test(context.gap))
        return { kind: "day", day: Number(day), ...(before.month && { month: before.month }) };
      const followsWeekday = before?.weekday !== undefined && before.day === undefined && /^,? $/.test(context.gap);
      return isNth && (the !== undefined || followsWeekday) && { kind: "day", day: Number(day) };
    },
  ),
  spelling(
    String.raw`(?:(?:(?<least>${AT_LEAST})|(?<most>${AT_MOST})|(?<roughly>${ROUGHLY})) ?)?(?:(?:a )?(?<few>few|couple|several)(?: of)?|(?<count>\d{1,4}|${NUMBER_WORDS}|a(?= (?:week|month|year)))(?:(?: ?- ?| to | or )(?<upTo>\d{1,3}))?(?<more> ?\+| or more)?)[ -](?:calendar |full )?(?<unit>day|week|month|year)s?\b(?<orMore> or (?:more|longer))?(?<ago> ago| back\b)?`,
    (groups) => {
      const days = daysOf({ ...groups, more: groups.more ?? groups.orMore });
      return groups.ago === undefined ? { kind: "span", ...days } : { kind: "period", ago: days };
    },
  ),
  spelling(String.raw`(?:last|this|next) (?:week|month|year)\b`, (_, __, text) => {
    const ago = AGO[text.toLowerCase()];
    return ago !== undefined && { kind: "period", ago };
  }),
  spelling(
    String.raw`(?:(?:early|mid|late|(?:the )?(?:end|start|beginning|middle) of|last)[ -]|(?<=\b(?:in|since|until|through) ))${MONTH}\b(?!\.?[ -]?(?:the )?(?:\d\d?(?!\d)|${ORDINALS.join("|")}|twenty|thirt))`,
    ({ month = "" }) => ({ kind: "period", month: indexIn(MONTH_NAMES, month) + 1 }),
  ),
];

export const TIMES: ReadonlyArray<Spelling> = [
  spelling(
    String.raw`(?<hour>\d\d?|${HOUR_WORD})(?:[:.]?(?<minute>\d\d))?(?::00)?(?: ?o'? ?clock)?${MERIDIEM}${ZONE}`,
    timeOf,
  ),
  spelling(String.raw`(?:12(?::00)? ?)?(?:noon|midday)\b${ZONE}`, (groups) => timeOf({ ...groups, half: "p" })),
  spelling(
    String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::\d\d(?:\.\d{1,9})?)?(?:(?<=t[\d:.]{5,18})-\d\d:\d\d)?(?!\d)${ZONE}`,
    timeOf,
  ),
  spelling(String.raw`(?<past>half past|quarter (?:past|after|to)) ${HOUR}\b${MERIDIEM}?`, timeOf),
  spelling(String.raw`${HOUR}(?: ?o'? ?clock\b|(?=(?:, \d\d?){0,3},?${UNTIL}${CLOCK}))`, timeOf),
  spelling(String.raw`(?<=(?:\bat|@|\baround) )${HOUR}${ALONE}(?!${UNTIL}\d\d? (?:min|hour|day|week))`, timeOf),
  spelling(
    String.raw`(?<=\b(?:from|between|[a-z]{3,6}day,?|morning|afternoon) )${HOUR}(?=${UNTIL}(?:\d\d?|${HOUR_WORD})${ALONE})`,
    timeOf,
  ),
  // The rest of "at 10 or 2".
  spelling(
    `${HOUR}${ALONE}`,
    (groups, { previous, gap }) =>
      previous?.kind === "time" &&
      (new RegExp(`^,?${UNTIL}$|^ (?:rather than|instead of) $`, "i").test(gap) || (gap === ", " && previous.open)) &&
      timeOf(groups),
  ),
  // "Oct 6 at 1430", but not "Oct 6 at 1430 Alder Lane".
  spelling(
    String.raw`(?<hour>0[6-9]|1[0-8])(?<minute>[0-5][05])(?: ?(?:hrs|hours|h)\b|${ALONE})`,
    (groups, { previous, gap }) =>
      previous?.kind === "day" && /^(?:,| at| @)? $/.test(gap) && timeOf({ ...groups, hour: `0${groups.hour}` }),
  ),
];
