// Records, people and values, as an owner would name them.
import { ID_PREFIXES, type Message, fullName } from "@smb/records";
import { formatDay, formatMoney, formatTime, isCalendarDate, isInstant, isJsonObject } from "@smb/support";
import { listed, localTimeOf } from "@smb/support";
import { type Books, type Entry, centsOf, contactAt, customersOf, staffAt, textAt } from "./books.ts";

/** "Ann, Bo and Cy", or past `most`, "Ann, Bo and 3 others". */
export const inAList = (items: ReadonlyArray<string>, most = 4): string => {
  const all = [...new Set(items)];
  const shown = all.length > most ? [...all.slice(0, most - 1), `${all.length - most + 1} others`] : all;
  return listed(shown, ", ", " and ");
};

const LONGEST_QUOTE = 100;

export const inQuotes = (text: string): string => {
  const line = text.replace(/\s+/g, " ").replaceAll('"', "'").trim();
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE).replace(/ \S*$/, "")}…` : line}"`;
};

export const nounOf = ({ words }: Books, { collection, record }: Entry): string => {
  if (collection === "messages") return record.channel === "sms" ? "text" : "email";
  const own: Record<string, string> = { tasks: "to-do", customers: "account", jobs: words.job, quotes: words.quote };
  return own[collection] ?? collection.replace(/ies$/, "y").replace(/s$/, "").replaceAll("-", " ");
};

export const whenOf = ({ timezone }: Books, instant: string): string => {
  const { date, minutes } = localTimeOf(instant, timezone);
  return `${formatDay(date)} at ${formatTime(minutes)}`;
};

/** Whoever has that address, or else the address. */
export const personAt = (books: Books, address: string, likelyId: string | null = null): string => {
  const contact = contactAt(books, address, likelyId);
  return contact ? fullName(contact) : (staffAt(books, address)?.name ?? address);
};

export const recipientsOf = (books: Books, { to, contactId }: Message): string =>
  inAList(to.map((address) => personAt(books, address, contactId)));

const inBrackets = (...parts: ReadonlyArray<string | false | undefined>): string =>
  parts.some(Boolean) ? ` (${parts.filter(Boolean).join(", ")})` : "";

/** Such as "invoice INV-1042 (Ann Lee, $310.00)". */
export const nameOf = (books: Books, entry: Entry): string => {
  const { collection, record } = entry;
  const noun = nounOf(books, entry);
  const whose = (): string | undefined => customersOf(books, entry)[0]?.name;
  const money = centsOf(entry) > 0 && formatMoney(centsOf(entry));
  const person = (address: string): string => {
    const contact = books.get("contacts", textAt(record, "contactId"));
    return contact ? fullName(contact) : personAt(books, address);
  };
  switch (collection) {
    case "contacts":
      return fullName(record);
    case "customers":
    case "employees":
      return record.name;
    case "invoices":
    case "quotes":
      return `${noun} ${record.number}${inBrackets(whose(), money)}`;
    case "payments":
      return `the ${formatMoney(record.amountCents)} payment${whose() ? ` from ${whose()}` : inBrackets(record.reference !== "" && `marked ${inQuotes(record.reference)}`)}`;
    case "leads":
      return `the inquiry from ${person("a new lead")}`;
    case "calls":
      return record.direction === "inbound" ? `the call from ${person(record.from)}` : `a call to ${person(record.to)}`;
    case "messages": {
      const way = record.direction === "inbound" ? `from ${personAt(books, record.from, record.contactId)}` : undefined;
      return `${noun === "email" ? "an" : "a"} ${noun} ${way ?? `to ${recipientsOf(books, record)}`}`;
    }
    case "tasks":
      return `the to-do ${inQuotes(record.title)}`;
    default: {
      const label = textAt(record, "title") ?? textAt(record, "name") ?? textAt(record, "number");
      const owner = whose();
      return `the ${noun}${label ? ` ${inQuotes(label)}` : ""}${inBrackets(owner && !label?.includes(owner) && owner, money)}`;
    }
  }
};

export const nameById = (books: Books, id: string | null | undefined): string | undefined => {
  const entry = id ? books.find(id) : undefined;
  return entry && nameOf(books, entry);
};

const FIELDS: Readonly<Record<string, string>> = {
  customerId: "account",
  assigneeIds: "staff",
  relatedIds: "links",
  paidCents: "amount paid",
  dueOn: "due date",
  email: "email address",
  phone: "phone number",
};

export const fieldInWords = (field: string): string =>
  FIELDS[field] ?? field.replace(/(?:Cents|Ids?|At|On)$/, "").replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export const valueInWords = (books: Books, field: string, value: unknown): string => {
  if (Array.isArray(value)) return inAList(value.map((one) => valueInWords(books, field, one))) || "nothing";
  if (isJsonObject(value))
    return Object.entries(value)
      .map(([name, inner]) => `${name === "dueOn" ? "due " : ""}${valueInWords(books, name, inner)}`)
      .join(", ");
  if (typeof value === "number") return field.endsWith("Cents") ? formatMoney(value) : String(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "string" || value === "") return "nothing";
  if (/Ids?$/.test(field)) return nameById(books, value) ?? "another record";
  if (isInstant(value)) return whenOf(books, value);
  return isCalendarDate(value) ? formatDay(value) : inQuotes(value);
};

const ID = `(?:${Object.values(ID_PREFIXES).join("|")})_[a-z0-9]+`;
const RAW = new RegExp(`"[^"]*"| \\(${ID}(?:, ${ID})*\\)|\\b${ID}\\b|\\b\\d{4}-\\d\\d-\\d\\d(?:T[\\d:.]+Z)?`, "g");

/** A grader's text with names for its ids and days for its dates. What it quotes stays as it was written. */
export const inPlainWords = (books: Books, text: string): string =>
  text.replace(RAW, (raw) => {
    if (raw.startsWith('"')) return raw;
    if (raw.startsWith(" ")) return "";
    if (isInstant(raw)) return whenOf(books, raw);
    return isCalendarDate(raw) ? formatDay(raw) : (nameById(books, raw) ?? raw);
  });

/** Drops from each bracket the name and the amount that the sentence has already given. */
export const withoutRepeats = (sentence: string): string =>
  sentence.replace(/"[^"]*"| \((\p{L}[^()"]*?)(?:, (\$[\d,.]+))?\)/gu, (all, name?: string, money?: string, at = 0) => {
    if (name === undefined) return all;
    const isNew = (part: string | undefined): string | false => !!part && !sentence.slice(0, at).includes(part) && part;
    return inBrackets(isNew(name), isNew(money));
  });
