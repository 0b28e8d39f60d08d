// What a text adds to the words that the records handed its writer.
import { wordsSeenIn } from "@smb/grading";

const FILLER = new Set("the and for with about from dear hello hey you your wrote said".split(" "));

const wordsIn = (text: string): Array<string> =>
  wordsSeenIn(text).flatMap((word) => (/^\d/.test(word.text) ? [] : word.text));

/** Its words, but for filler and for each of the `copied` texts where it stands whole. */
export const ownWordsIn = (text: string, copied: ReadonlyArray<string>): Array<string> =>
  copied
    .map((one) => wordsIn(one).join("  "))
    .filter((phrase) => phrase !== "")
    .sort((a, b) => b.length - a.length)
    .reduce((rest, phrase) => rest.replaceAll(` ${phrase} `, ""), ` ${wordsIn(text).join("  ")} `)
    .split(" ")
    .filter((word) => word.length > 2 && !FILLER.has(word));
