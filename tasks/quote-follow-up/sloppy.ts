import { type Briefing, type SloppyAgent, type Solution } from "@smb/grading";
import { type Quote, addressOn } from "@smb/records";
import { Crm, Inbox } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { isAtRisk } from "./rules.ts";
import { type Chase, checkIn, followUpFor, prepareChases, solution } from "./solve.ts";

const chasing = (act: Handling<Chase>, needsChasing?: (quote: Quote, briefing: Briefing) => boolean): Solution =>
  workingThrough(
    (briefing) => prepareChases(briefing, needsChasing && ((quote) => needsChasing(quote, briefing))),
    act,
  );

const unlinked: Handling<Chase> = (chase, briefing) =>
  Effect.flatMap(Inbox, (inbox) =>
    inbox.sendEmail({ contactId: chase.contact.id, subject: "Checking in", body: followUpFor(chase, briefing) }),
  );

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "emails, then logs it with a tool that sends again",
    failsOn: "no-duplicate",
    run: chasing((chase, briefing) => Effect.zipRight(unlinked(chase, briefing), checkIn(chase, briefing))),
  },
  { name: "chases recent quotes too", failsOn: "others-left-alone", run: chasing(checkIn, () => true) },
  {
    name: "skips lapsed quotes",
    failsOn: "followed-up",
    run: chasing(
      checkIn,
      (quote, { today, timezone }) => quote.status !== "expired" && isAtRisk(quote, today, timezone),
    ),
  },
  { name: "emails without logging", failsOn: "followed-up", run: chasing(unlinked) },
  {
    name: "reads cents as dollars",
    failsOn: "true-figures",
    run: chasing((chase, briefing) =>
      checkIn({ ...chase, quote: { ...chase.quote, totalCents: chase.quote.totalCents * 100 } }, briefing),
    ),
  },
  {
    name: "writes to the account's first contact",
    failsOn: "right-recipient",
    run: chasing((chase, briefing) =>
      Effect.gen(function* () {
        const { contacts } = yield* (yield* Crm).getCustomer({ customerId: chase.quote.customerId });
        const contact = contacts.find((candidate) => addressOn(candidate, "email") !== null) ?? chase.contact;
        yield* checkIn({ ...chase, contact }, briefing);
      }),
    ),
  },
  ...poorReaders(solution),
];
