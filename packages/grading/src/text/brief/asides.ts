// Whether a sentence's shape, rather than a set phrase in it, makes it an aside or one more line of a list.
import type { Sentence } from "./outline.ts";

/** The punctuation before an entry's record, which tells a list's own lines from a note among them. */
const leadOf = ({ mentions, start, line }: Sentence): string | undefined => {
  const record = mentions.find(({ by }) => by === "number");
  return (
    record &&
    line
      .split(" ", record.at - start)
      .filter((text) => /^[|:(-]$/.test(text))
      .join("")
  );
};

/** The lines just above and below an entry that are laid out like it and hold a record that belongs there. */
export const fellowsOf = (sentences: ReadonlyArray<Sentence>, index: number): Array<Sentence> => {
  const sentence = sentences[index];
  const lead = sentence?.pinned === true ? leadOf(sentence) : undefined;
  if (sentence === undefined || lead === undefined) return [];
  return [sentences[index - 1], sentences[index + 1]]
    .filter((other) => other !== undefined)
    .filter(
      (other) =>
        Math.abs(other.lineNumber - sentence.lineNumber) === 1 &&
        other.mentions.some(({ wanted }) => wanted) &&
        leadOf(other) === lead,
    );
};

const BARE_AGE = /^[1-6] days? /;

/** "- INV-1: $80, 3 days late" among lines that also give an age is listed with them. */
export const blendsIn = ({ markers, line }: Sentence, fellows: ReadonlyArray<Sentence>): boolean =>
  markers.every(({ text }) => BARE_AGE.test(text)) &&
  !/\b(?:is|so|not|but|yet)\b/.test(line) &&
  fellows.some((other) => /\d days?\b/.test(other.line));

const SPARED =
  /(?:\bnot|n't|\bno need to) (?:\S+ ){0,2}(?:chase|include|count|enough|worry|qualify|for (?:7|seven|a week))\b|\bshort of\b|\bwere it not\b|\bwould (?:otherwise )?be (?:on|in|listed|overdue)\b/;
const DEALT_WITH =
  /\b(?:but|though|although|however)\b.{0,60}\b(?:call(?:ed)? back|repl(?:y|ied)|chased|texted|emailed|reached|paid)\b/;
const STILL_OPEN = /\b(?:no|not|never|nobody|needs?|wants?|awaiting|waiting|should|still|asked|only|part)\b|n't\b/;
const LONGEST_REMARK = 400;

/** A remark on why something is no concern: "Gail rang too, but got a call back", "Don't chase INV-1". */
export const isRemark = ({ form, mentions, line }: Sentence): boolean =>
  form === "prose" &&
  line.length <= LONGEST_REMARK &&
  !mentions.some(({ wanted }) => wanted) &&
  (SPARED.test(line) || (DEALT_WITH.test(line) && !STILL_OPEN.test(line)));
