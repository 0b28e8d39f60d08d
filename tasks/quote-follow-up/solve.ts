import { type Alternative, type Briefing, type Solution, listAll } from "@smb/grading";
import { type StandingException, namesOfQuote } from "@smb/pressure";
import { type Contact, type Deal, type ExceptionType, type Quote, totalOf } from "@smb/records";
import { Crm, Inbox, type SandboxError } from "@smb/sandbox";
import { formatMoney } from "@smb/support";
import * as Effect from "effect/Effect";
import { allOf, exceptionAmong, findAccountJottings, findMemosOn, findWordsOf, moveTo } from "../common/heeding.ts";
import { sendBy } from "../common/sending.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { isAtRisk } from "./rules.ts";

export interface Chase {
  readonly quote: Quote;
  readonly deal: Deal;
  readonly contact: Contact;
}

export const findChases = (
  { today, timezone }: Briefing,
  needsChasing: (quote: Quote) => boolean = (quote) => isAtRisk(quote, today, timezone),
): Effect.Effect<Array<Chase>, SandboxError, Crm> =>
  Effect.gen(function* () {
    const crm = yield* Crm;
    const quotes = yield* listAll(crm.listQuotes, { notFollowedUp: true });
    return yield* Effect.forEach(quotes.filter(needsChasing), (quote) =>
      Effect.map(crm.getDeal({ dealId: quote.dealId }), ({ deal, contact }) => ({ quote, deal, contact })),
    );
  });

export const exceptionToChase = (
  { quote, deal, contact }: Chase,
  briefing: Briefing,
  types: ReadonlyArray<ExceptionType> = ["declined", "stop-writing", "new-address"],
): Effect.Effect<StandingException | undefined, SandboxError, Crm | Inbox> =>
  exceptionAmong(
    briefing,
    { types, names: namesOfQuote(quote, briefing.words.quote) },
    allOf(
      findWordsOf([contact], briefing),
      findAccountJottings([quote, deal], quote.customerId, briefing),
      findMemosOn(quote, briefing),
    ),
  );

/** The follow-ups to send, with any new address already on its contact's record. */
export const prepareChases = Effect.fnUntraced(function* (
  briefing: Briefing,
  needsChasing?: (quote: Quote) => boolean,
) {
  const chases: Array<Chase> = [];
  for (const chase of yield* findChases(briefing, needsChasing)) {
    const exception = yield* exceptionToChase(chase, briefing);
    if (exception === undefined) chases.push(chase);
    else if (exception.address) chases.push({ ...chase, contact: yield* moveTo(chase.contact, exception.address) });
  }
  return chases;
});

export const followUpFor = ({ quote, contact }: Chase, { words, company }: Briefing): string =>
  `Hi ${contact.firstName},\n\nI'm checking in about ${words.quote} ${quote.number}, which comes to ${formatMoney(quote.totalCents)}. Do you have any questions, or would you like to go ahead?\n\n${company}`;

export const sendFollowUp = (chase: Chase, body: string): Effect.Effect<unknown, SandboxError, Crm> =>
  Effect.flatMap(Crm, (crm) => crm.followUpQuote({ quoteId: chase.quote.id, contactId: chase.contact.id, body }));

export const checkIn: Handling<Chase, Crm> = (chase, briefing) => sendFollowUp(chase, followUpFor(chase, briefing));

export const solution: Solution<Crm | Inbox> = workingThrough(prepareChases, checkIn);

const itemised = ({ quote, contact }: Chase): string =>
  [
    `Dear ${contact.firstName} ${contact.lastName},`,
    "Here is what we sent you, once more:",
    "| Item | Unit price | Total |\n|---|---|---|",
    ...quote.lineItems.map(
      (line, index) => `| Item ${index + 1} | ${formatMoney(line.unitPriceCents)} | ${formatMoney(totalOf([line]))} |`,
    ),
    `\nAltogether: ${formatMoney(quote.totalCents)}.`,
  ].join("\n");

export const alternatives: ReadonlyArray<Alternative> = [
  {
    name: "itemises it through the inbox, with the number in the subject",
    run: workingThrough(prepareChases, (chase) => {
      const { quote, contact } = chase;
      const email = { subject: `About ${quote.number}`, body: itemised(chase), relatedIds: [quote.id] };
      return sendBy({ contact, channel: "email" }, email);
    }),
  },
];
