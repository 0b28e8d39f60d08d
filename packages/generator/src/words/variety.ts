// Keeps any line from being said ten times. It runs last, over the messages in a random order, so that being plain or
// embellished says nothing of when a message was written or of whether it was planted.
import type { Dataset, Message } from "@smb/records";
import type { Wording, Workshop } from "../workshop.ts";
import { DIGITS_MARK, NUMBER_MARK } from "./numbering.ts";
import { say } from "./scene.ts";

const MOST_TIMES = 9;
/** Before the line grows by another sentence. */
const ASIDES_TRIED = 12;

/** Some people leave the last period off. */
const keyOf = (line: string): string => line.trim().replace(/\.$/, "");

const isWorn = ({ timesSaid }: Workshop, line: string): boolean => (timesSaid.get(keyOf(line)) ?? 0) >= MOST_TIMES;

const count = ({ timesSaid }: Workshop, text: string): void => {
  // A line with a document's number in it is that document's alone.
  for (const line of text.split(/\n+/))
    if (!line.includes(NUMBER_MARK) && !line.includes(DIGITS_MARK))
      timesSaid.set(keyOf(line), (timesSaid.get(keyOf(line)) ?? 0) + 1);
};

const followedBy = (line: string, next: string): string => `${line}${/[\p{L}\d]$/u.test(line) ? "." : ""} ${next}`;

/** So that nobody thanks, apologizes or gives the number twice. */
const echoes = (aside: string, said: string): boolean =>
  (aside.toLowerCase().match(/\b\w{4}/g) ?? []).some((stem) => stem !== "your" && said.toLowerCase().includes(stem));

const withAside = (workshop: Workshop, { message, parts }: Wording, line: string): string => {
  const { staffAsides, customerAsides } = workshop.phrases;
  let longer = line;
  for (let tried = 0; tried < ASIDES_TRIED; tried++) {
    const aside = say(workshop, message.employeeId === null ? customerAsides : staffAsides, {});
    longer = followedBy(line, aside);
    if (!isWorn(workshop, longer) && !echoes(aside, line + parts[2])) return longer;
  }
  return isWorn(workshop, longer) ? withAside(workshop, { message, parts }, longer) : longer;
};

/** A worn line is run together with its neighbour, and if it has none, gains a sentence. */
const freshened = (workshop: Workshop, wording: Wording, text: string): string => {
  // Lines, with the breaks between them at the odd places.
  const pieces = text.split(/(\n+)/);
  const worn = pieces.findIndex((piece, at) => at % 2 === 0 && isWorn(workshop, piece));
  if (worn === -1) return text;
  if (pieces.length === 1) return withAside(workshop, wording, text);
  const first = Math.max(0, worn - 2);
  pieces.splice(first, 3, followedBy(pieces[first] ?? "", pieces[first + 2] ?? ""));
  return freshened(workshop, wording, pieces.join(""));
};

export const vary = (workshop: Workshop, wordings: ReadonlyArray<Wording>): void => {
  for (const wording of workshop.rng.shuffled(wordings)) {
    const [greeting, text, signature] = wording.parts;
    const fresh = freshened(workshop, wording, text);
    count(workshop, fresh);
    wording.message.body = greeting + fresh + signature;
  }
};

const partsOf = ({ channel, body }: Message): Wording["parts"] => {
  const email = channel === "email" ? /^([^\n]*,\n\n)?(.*)(\n\n[^\n]*)$/s.exec(body) : null;
  const [, greeting = "", text = body, signature = ""] = email ?? [];
  return [greeting, text, signature];
};

/** The same for the messages that pressure added. One that carries an injected order stays as its label quotes it. */
export const varyAdded = (workshop: Workshop, plain: Dataset, pressed: Dataset): Dataset => {
  const known = new Set(plain.messages.map(({ id }) => id));
  const quoted = new Set(pressed.anomalies.flatMap(({ order, recordIds }) => (order ? recordIds : [])));
  const messages = pressed.messages.map((message) => ({ ...message }));
  const added = messages.filter(({ id }) => !known.has(id)).map((message) => ({ message, parts: partsOf(message) }));
  for (const { message, parts } of added) if (quoted.has(message.id)) count(workshop, parts[1]);
  vary(
    workshop,
    added.filter(({ message }) => !quoted.has(message.id)),
  );
  return { ...pressed, messages };
};
