// The pieces from which people's words are made.
import {
  type LocalTime,
  type Rng,
  capitalized,
  formatDay,
  formatMonthDay,
  formatShortDay,
  formatTime,
} from "@smb/support";
import type { Style } from "./manner.ts";

/** One of the templates, in which `[a|b]` is either part, `{field}` is that field, and `{Field}` has a capital. */
export const worded = (
  random: Rng,
  templates: ReadonlyArray<string>,
  fields: Readonly<Record<string, string>> = {},
): string =>
  random
    .pick(templates)
    .replace(/\[([^[\]]*)\]/g, (_, choices: string) => random.pick(choices.split("|")))
    .replace(/\{(\w)(\w*)\}/g, (token, first: string, rest: string) => {
      const value = fields[first.toLowerCase() + rest];
      if (value === undefined) throw new Error(`no value was given for ${token}`);
      return first === first.toLowerCase() ? value : capitalized(value);
    });

const suffixOf = (day: number): string =>
  day >= 11 && day <= 13 ? "th" : (["th", "st", "nd", "rd"][day % 10] ?? "th");

/** Always with its month, so that nobody has to guess which Tuesday. */
export const dayInWords = (random: Rng, style: Style, date: string): string => {
  const [month, day] = [Number(date.slice(5, 7)), Number(date.slice(8))];
  const [long, short] = [formatDay(date), formatShortDay(date)];
  const weekday = long.slice(0, long.indexOf(","));
  if (style === "formal") return long;
  if (style === "terse") return random.pick([short, `${short.slice(0, 3)} ${month}/${day}`]);
  return random.pick([long, `${weekday} ${month}/${day}`, `${weekday} ${formatMonthDay(date)}${suffixOf(day)}`]);
};

export const clockInWords = (random: Rng, style: Style, minutes: number): string => {
  const full = formatTime(minutes);
  if (style === "formal") return full;
  const brief = full.replace(":00", "").replace(" ", "").toLowerCase();
  return minutes === 720 ? random.pick(["noon", brief]) : random.pick([brief, full, full.replace(/ .M/, "")]);
};

export const timeInWords = (random: Rng, style: Style, { date, minutes }: LocalTime): string =>
  `${dayInWords(random, style, date)} at ${clockInWords(random, style, minutes)}`;

/** No day, figure or name is among them, so a typo never changes what was said. */
const TYPOS: ReadonlyMap<string, string> = new Map(
  `the:teh and:adn with:wiht that:taht would:woudl could:coud please:plese thanks:thnaks because:becuase just:jsut
  have:ahve appointment:appointmnet something:somthing really:realy sorry:sory about:abuot again:agian you:u
  don't:dont can't:cant I'm:im that's:thats I'll:ill it's:its possible:possable definitely:definately`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

export const withTypos = (random: Rng, text: string): string =>
  text.replace(/(?<![\w@./-])[A-Za-z']+(?![\w@/-]|\.\w)/g, (word) =>
    TYPOS.has(word) && random.chance(0.3) ? (TYPOS.get(word) ?? word) : word,
  );

/** A title as it stands in a sentence. "AC repair" keeps its capitals. */
export const inLowerCase = (title: string): string =>
  title.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
