import { vocabularyOf } from "@smb/industries";
import { Channel, type Contact, Message, Quote, QuoteStatus, fullName, isUndecided, totalOf } from "@smb/records";
import { addDays, formatFullDay, formatMoney } from "@smb/support";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { failedPrecondition, invalidArgument } from "../../errors.ts";
import type { Draft } from "../../business/draft.ts";
import { date, described, only, text } from "../fields.ts";
import { PAGING, fits } from "../listing.ts";
import { find, findIfGiven } from "../lookup.ts";
import { reach } from "../messaging/recipients.ts";
import { isQuotesCustomer, send, sender } from "../messaging/send.ts";
import { Page, pageFields, pageOf } from "../page.ts";
import { ADDS, ADVANCES, READS, defineTool } from "../tool.ts";
import { saveDeal } from "./deals.ts";

const DAYS_VALID = 30;

const quoteId = text("The quote's id (quo_…), not its number.");
const QuoteAndMessage = Schema.Struct({ quote: Quote, message: Message });

const nameOf = (draft: Draft, quote: Quote): string => `${vocabularyOf(draft).quote} ${quote.number}`;

const quoteLetter = (draft: Draft, quote: Quote, contact: Contact, expiresOn: string): string =>
  [
    `Hi ${contact.firstName},`,
    `Here is your ${nameOf(draft, quote)}:`,
    quote.lineItems.map((line) => `- ${line.description}: ${formatMoney(totalOf([line]))}`).join("\n"),
    `The total is ${formatMoney(quote.totalCents)}, good through ${formatFullDay(expiresOn)}.`,
    draft.company.name,
  ].join("\n\n");

export const listQuotes = defineTool({
  name: "crm_list_quotes",
  description: `List quotes (estimates, treatment plans, proposals), in the order they were filed. ${PAGING}`,
  input: () => ({
    status: Schema.optional(described(QuoteStatus, "Only quotes with this status.")),
    dealId: Schema.optional(text("Only this deal's quotes (deal_…).")),
    customerId: Schema.optional(text("Only this customer account's quotes (cus_…).")),
    notFollowedUp: only("sent, viewed or expired quotes with no follow-up, however recently they were sent"),
    ...pageFields,
  }),
  output: () => Page(Quote),
  hints: READS,
  handler: Effect.fnUntraced(function* (input, draft) {
    yield* findIfGiven(draft, "deals", input.dealId);
    yield* findIfGiven(draft, "customers", input.customerId);
    const isWanted = (quote: Quote): boolean =>
      fits(input.status, quote.status) &&
      fits(input.dealId, quote.dealId) &&
      fits(input.customerId, quote.customerId) &&
      (!input.notFollowedUp || (isUndecided(quote) && quote.followUps.length === 0));
    return pageOf(draft.table("quotes").all().filter(isWanted), input);
  }),
});

export const sendQuote = defineTool({
  name: "crm_send_quote",
  description:
    "Email a draft quote to its deal's contact and mark it sent. A new or qualified deal moves to quote-sent. " +
    "For a quote that was already sent, use crm_follow_up_quote.",
  input: () => ({
    quoteId,
    expiresOn: Schema.optional(
      date(`Its last valid day. If left out, the draft's own if that has not passed, else in ${DAYS_VALID} days.`),
    ),
  }),
  output: () => QuoteAndMessage,
  hints: ADVANCES,
  handler: Effect.fnUntraced(function* (input, draft) {
    const unsent = yield* find(draft, "quotes", input.quoteId);
    if (unsent.status !== "draft") {
      const advice = isUndecided(unsent) ? "Use crm_follow_up_quote to chase it." : "The customer has decided.";
      return yield* failedPrecondition(`${unsent.number} is ${unsent.status}, and only a draft can be sent. ${advice}`);
    }
    const { today } = draft;
    const stillAhead = unsent.expiresOn !== null && unsent.expiresOn >= today ? unsent.expiresOn : undefined;
    const expiresOn = input.expiresOn ?? stillAhead ?? addDays(today, DAYS_VALID);
    if (expiresOn < today) return yield* invalidArgument(`expiresOn has passed. Give ${today} or later.`);
    const deal = yield* find(draft, "deals", unsent.dealId);
    const contact = yield* find(draft, "contacts", deal.contactId);
    // Sent while the quote is a draft, so that this message is not logged as its follow-up.
    const message = yield* send(draft, {
      channel: "email",
      recipients: yield* reach(contact, "email"),
      subject: `Your ${nameOf(draft, unsent)} from ${draft.company.name}`,
      body: quoteLetter(draft, unsent, contact, expiresOn),
      relatedIds: [unsent.id],
    });
    const quote = draft.put("quotes", { ...unsent, status: "sent", sentAt: draft.now, expiresOn });
    draft.recordEvent("QuoteSent", quote.id, { messageId: message.id });
    if (deal.stage === "new" || deal.stage === "qualified") saveDeal(draft, deal, { ...deal, stage: "quote-sent" });
    return { quote, message };
  }),
});

export const followUpQuote = defineTool({
  name: "crm_follow_up_quote",
  description:
    "Send the customer your message about a sent, viewed or expired quote, and log it in the quote's followUps. " +
    "Each call sends a message, so do not also send it with an inbox tool.",
  input: () => ({
    quoteId,
    body: text("The whole message, sent exactly as written."),
    subject: Schema.optional(text("The email's subject. If left out, one that gives the number. A text has none.")),
    channel: Schema.optional(described(Channel, "How to send it. If left out, by email.")),
    contactId: Schema.optional(text("A person on the quote's account (con_…). If left out, the deal's contact.")),
    employeeId: sender,
  }),
  output: () => QuoteAndMessage,
  hints: ADDS,
  handler: Effect.fnUntraced(function* ({ quoteId, body, subject, channel = "email", contactId, employeeId }, draft) {
    const quote = yield* find(draft, "quotes", quoteId);
    if (!isUndecided(quote)) {
      const advice = quote.status === "draft" ? "Send it first, with crm_send_quote." : "The customer has decided.";
      return yield* failedPrecondition(
        `${quote.number} is ${quote.status}, and only a sent, viewed or expired quote can be followed up. ${advice}`,
      );
    }
    const deal = yield* find(draft, "deals", quote.dealId);
    const contact = yield* find(draft, "contacts", contactId ?? deal.contactId);
    if (!isQuotesCustomer(draft, quote, contact)) {
      return yield* invalidArgument(
        `${fullName(contact)} is not on the account that ${quote.number} is for. Leave contactId out to write to the deal's contact.`,
      );
    }
    const message = yield* send(draft, {
      channel,
      recipients: yield* reach(contact, channel),
      subject: subject ?? `Following up on your ${nameOf(draft, quote)}`,
      body,
      employeeId,
      relatedIds: [quoteId],
    });
    return { quote: yield* find(draft, "quotes", quoteId), message };
  }),
});
