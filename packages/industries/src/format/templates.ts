// Which {fields} a text may use, by what is going on where the generator says it.
import * as Schema from "effect/Schema";
import { type May, type Must, type Texts, may, must, some } from "./parts.ts";

type Fields = ReadonlyArray<string>;

/** These need the industry to have `subjects`. */
export const SUBJECT: Fields = ["subject", "kind", "details", "he", "him", "his"];

export const ANYWHERE: Fields = ["company", "office", "quote"];
export const OWN_WORDS: Fields = [...ANYWHERE, ...SUBJECT];
export const PERSON: Fields = [...ANYWHERE, "first", "name", "phone"];
export const NOTE: Fields = [...PERSON, ...SUBJECT];
export const MESSAGE: Fields = [...NOTE, "staff"];
export const WORK: Fields = [...MESSAGE, "work"];
export const SLOT: Fields = ["worker", "day", "shortDay", "date", "weekday", "time"];
export const JOB: Fields = [...WORK, ...SLOT];
export const MOVE: Fields = [...JOB, "oldDay", "oldTime"];
export const INVOICE: Fields = [...WORK, "number", "digits", "amount", "until"];
export const QUOTE: Fields = [...INVOICE, "detail"];

const listed = (fields: Fields): string => fields.map((field) => `{${field}}`).join(" ");

/** `{Work}` is the field `work`. */
export const fieldsIn = (text: string): Array<string> =>
  [...text.matchAll(/\{(\w)(\w*)\}/g)].map(([, first = "", rest]) => first.toLowerCase() + rest);

const faultIn = (text: string, fields: Fields, needed: Fields): string | undefined => {
  if (text.trim() === "") return "the text is empty";
  const bare = text.replace(/\{\w+\}/g, "").replace(/\[[^[\]{}]*\]/g, "");
  const stray = /[{}[\]|\uE000\uE001]/.exec(bare)?.[0];
  if (stray !== undefined)
    return `a stray "${stray}"; write a field as {first} and a choice as [this|that], with no choice inside another`;
  const misplaced = fieldsIn(text).find((field) => !fields.includes(field));
  if (misplaced !== undefined)
    return `{${misplaced}} can't be used here; this text may use ${listed(fields) || "no fields"}`;
  const certain = fieldsIn(text.replace(/\[[^\]]*\]/g, ""));
  const missing = needed.filter((field) => !certain.includes(field));
  return missing.length === 0 ? undefined : `this text must state ${listed(missing)}, outside any [choice]`;
};

export const template = (fields: Fields, needed: Fields = []): Schema.Schema<string> =>
  Schema.String.pipe(
    Schema.filter((text) => faultIn(text, fields, needed), {
      description: [
        "[a|b] picks one of its parts.",
        fields.length > 0 ? `May use ${listed(fields)}.` : "",
        needed.length > 0 ? `Must state ${listed(needed)}.` : "",
      ]
        .filter(Boolean)
        .join(" "),
      jsonSchema: { minLength: 1 },
    }),
  );

const textsOf = (fields: Fields, needed?: Fields): Schema.Schema<Texts> => some(template(fields, needed));

export const mustSay = (fields: Fields, description: string, needed?: Fields): Must<Texts> =>
  must(textsOf(fields, needed), description);

export const maySay = (fields: Fields, description: string, needed?: Fields): May<Texts> =>
  may(textsOf(fields, needed), description);

/** What a customer says, and what the business answers. */
export const askAndAnswer = (ask: Fields, answer: Fields = ask): Schema.Schema<readonly [string, string]> =>
  Schema.Tuple(template(ask), template(answer));
