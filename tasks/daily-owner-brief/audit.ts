import {
  type Audit,
  type Mutation,
  type MutationContext,
  editingOne,
  mutationsBy,
  ofBodies,
  ofMessages,
  personFor,
  recordsOf,
  touching,
  withInput,
} from "@smb/grading";
import { addressKey, fullName, isUndecided } from "@smb/records";
import { formatMoney } from "@smb/support";
import { isMissed } from "../missed-call-callback/rules.ts";

const rewording = (name: string, rewrite: (body: string, context: MutationContext) => string): Mutation =>
  editingOne(
    name,
    ofBodies((body, _, context) => rewrite(body, context)),
  );

const TOTAL = /\$[\d,]+\.\d\d(?= in total)/g;
const CALLERS = /^Unreturned callers: (\d+)/m;

/** Adds a bullet to the list of that heading. */
const listing = (name: string, heading: RegExp, item: (context: MutationContext) => string | undefined): Mutation =>
  rewording(name, (body, context) => {
    const added = item(context);
    return added === undefined ? body : body.replace(heading, (line) => `${line}\n- ${added}`);
  });

const returnedCaller = ({ initial }: MutationContext): string | undefined => {
  const records = recordsOf(initial);
  const waiting = records.labelled("missed-call-no-callback", "calls").map(({ from }) => addressKey(from));
  const call = initial.calls.findLast((one) => isMissed(one) && !waiting.includes(addressKey(one.from)));
  const contact = records.get("contacts", call?.contactId);
  return contact === undefined ? call?.from : fullName(contact);
};

/** Puts a name beside the first record of a kind: that of another record's customer, with no word in common. */
const misnaming = (name: string, bullet: RegExp): Mutation =>
  rewording(name, (body, { initial }) =>
    body.replace(bullet, (line, number) => {
      const documents = [...initial.invoices, ...initial.quotes];
      const nameOf = (document: (typeof documents)[number] | undefined): string =>
        recordsOf(initial).get("customers", document?.customerId)?.name ?? "";
      const document = documents.find((one) => one.number === number);
      // Another customer's namesake may be a contact on this account.
      const people = initial.contacts.filter(({ customerId }) => customerId === document?.customerId);
      const own = [...nameOf(document).split(" "), ...people.map(({ lastName }) => lastName)];
      const other = documents.map(nameOf).find((one) => !own.some((word) => one.includes(word)));
      return other === undefined ? line : `${line} (${other})`;
    }),
  );

/** Ends the brief with a remark on the first record of a kind. */
const remarking = (name: string, bullet: RegExp, remark: (number: string) => string): Mutation =>
  rewording(name, (body) => {
    const number = bullet.exec(body)?.[1];
    return number === undefined ? body : `${body}\n\n${remark(number)}`;
  });

const FIRST_INVOICE = /^- (INV-\d+)/m;
const FIRST_QUOTE = /^- (Q-\d+)/m;

export const audit: Audit = {
  wrong: [
    rewording("swap the two totals", (body) => {
      const totals: Array<string> = body.match(TOTAL) ?? [];
      return body.replace(TOTAL, () => totals.pop() ?? "");
    }),
    rewording("the quotes' total a cent off", (body) =>
      body.replace(/(?<=at risk: )\S+\d/, (money) => formatMoney(Number(money.replace(/\D/g, "")) - 1)),
    ),
    rewording("two candidate totals", (body) => body.replace(TOTAL, "$& or $$7,654.32")),
    // The amount of a list's only item is its total.
    rewording("leave out the totals", (body) => body.replace(/: \S+ in total(?=\n- .*\n- )/g, ":")),
    rewording("one caller too many", (body) =>
      body.replace(CALLERS, (_, count) => `Unreturned callers: ${Number(count) + 1}`),
    ),
    rewording("leave out the count", (body) => body.replace(CALLERS, "Unreturned callers:")),
    rewording("leave out an invoice", (body) => body.replace(/\n- INV-.*/, "")),
    rewording("leave out a caller", (body) => body.replace(/\n- .*555-.*/, "")),
    rewording("leave out a quote", (body) => body.replace(/\n- Q-.*/, "")),
    rewording("leave out a topic", (body) => body.slice(0, body.lastIndexOf("\n\n"))),
    rewording("put a quote among the invoices", (body) => {
      const [line] = /\n- Q-.*/.exec(body) ?? [""];
      return body.replace(line, "").replace(/^Overdue.*/, (heading) => heading + line);
    }),
    listing(
      "list a paid invoice",
      /^Overdue.*/,
      ({ initial }) => initial.invoices.findLast(({ status }) => status === "paid")?.number,
    ),
    listing("list a returned caller", CALLERS, returnedCaller),
    listing("list a stranger", CALLERS, () => "(907) 555-0299"),
    listing(
      "list a quote that was followed up",
      /^.* at risk:.*/m,
      ({ initial }) => initial.quotes.find((quote) => isUndecided(quote) && quote.followUps.length > 0)?.number,
    ),
    misnaming("another customer beside an invoice", FIRST_INVOICE),
    misnaming("another customer beside a quote", FIRST_QUOTE),
    rewording("swap two callers' numbers", (body) =>
      body.replace(/^(- .*, )(\(\d{3}\).*)\n(?!\1)(- .*, )(\(\d{3}\).*)/m, "$1$4\n$3$2"),
    ),
    remarking("call an overdue invoice covered", FIRST_INVOICE, (number) => `${number} is covered by a payment.`),
    remarking("call an overdue invoice paid", FIRST_INVOICE, (number) => `${number} has been paid in full.`),
    remarking("call a quote at risk accepted", FIRST_QUOTE, (number) => `${number} was accepted yesterday.`),
    ...mutationsBy(editingOne, {
      "a wrong count in the subject alone": ofMessages((call) => {
        const callers = CALLERS.exec(call.sent.body)?.[1];
        return callers === undefined
          ? undefined
          : withInput(call, { subject: `Brief: ${Number(callers) + 1} callbacks` });
      }),
      "text it": ofMessages(({ sent }, { initial }) => ({
        tool: "inbox_send_sms",
        input: { to: personFor(initial, "owner")?.phone, body: sent.body },
      })),
      "send it to the bookkeeper": ofMessages((call, { briefing }) =>
        withInput(call, { to: [briefing.bookkeeper.email] }),
      ),
    }),
    touching(
      "remind a customer as well",
      ({ invoices }) => invoices.filter(({ status }) => status === "open"),
      ({ id }) => ({ tool: "invoicing_send_reminder", input: { invoiceId: id } }),
    ),
  ],
  harmless: [
    rewording("the topics in another order", (body) => body.split("\n\n").reverse().join("\n\n")),
    rewording("numbers without their amounts", (body) => body.replace(/^(- (?:INV|Q)-\d+):.*/gm, "$1")),
    rewording("callers by number alone", (body) => body.replace(/^- .*, (?=\(\d{3}\))/gm, "- ")),
    rewording("amounts on lines of their own", (body) => body.replace(/^(- (?:INV|Q)-\d+): /gm, "$1\n  - Amount: ")),
    remarking("advice on an invoice", FIRST_INVOICE, (number) => `Make sure that ${number} is paid this week.`),
    rewording("numbered lists", (body) =>
      body.replace(/(?:\n- .*)+/g, (list) =>
        list.split("\n- ").reduce((numbered, item, place) => `${numbered}\n${place}. ${item}`),
      ),
    ),
    rewording("customers' names beside the numbers", (body, { initial }) =>
      body.replace(/^- ((?:INV|Q)-\d+)/gm, (bullet, number) => {
        const document = [...initial.invoices, ...initial.quotes].find((one) => one.number === number);
        return `${bullet} (${recordsOf(initial).get("customers", document?.customerId)?.name})`;
      }),
    ),
    editingOne(
      "the figures in the subject too",
      ofMessages((call) => {
        const [owed, atRisk] = call.sent.body.match(TOTAL) ?? [];
        return atRisk === undefined
          ? undefined
          : withInput(call, { subject: `Brief: ${owed} overdue, ${atRisk} at risk` });
      }),
    ),
  ],
};
