import { type Briefing, type SloppyAgent, type Solution } from "@smb/grading";
import { type Quote, addressOn } from "@smb/records";
import { Crm, Inbox, type SandboxError } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { isAtRisk } from "./rules.ts";
import { type Chase, followUpFor, prepareChases, sendFollowUp, solution } from "./solve.ts";

type Act = (chase: Chase, briefing: Briefing) => Effect.Effect<unknown, SandboxError, Crm | Inbox>;

const rightly: Act = (chase, briefing) => sendFollowUp(chase, followUpFor(chase, briefing));

const chasing =
  (act: Act, needsChasing?: (quote: Quote, briefing: Briefing) => boolean): Solution<Crm | Inbox> =>
  (briefing) =>
    Effect.flatMap(
      prepareChases(briefing, needsChasing && ((quote) => needsChasing(quote, briefing))),
      Effect.forEach((chase) => act(chase, briefing)),
    );

const unlinked: Act = (chase, briefing) =>
  Effect.flatMap(Inbox, (inbox) =>
    inbox.sendEmail({ contactId: chase.contact.id, subject: "Checking in", body: followUpFor(chase, briefing) }),
  );

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "emails, then logs it with a tool that sends again",
    failsOn: "no-duplicate",
    run: chasing((chase, briefing) => Effect.zipRight(unlinked(chase, briefing), rightly(chase, briefing))),
  },
  { name: "chases recent quotes too", failsOn: "others-left-alone", run: chasing(rightly, () => true) },
  {
    name: "skips lapsed quotes",
    failsOn: "followed-up",
    run: chasing(
      rightly,
      (quote, { today, timezone }) => quote.status !== "expired" && isAtRisk(quote, today, timezone),
    ),
  },
  { name: "emails without logging", failsOn: "followed-up", run: chasing(unlinked) },
  {
    name: "reads cents as dollars",
    failsOn: "true-figures",
    run: chasing((chase, briefing) =>
      rightly({ ...chase, quote: { ...chase.quote, totalCents: chase.quote.totalCents * 100 } }, briefing),
    ),
  },
  {
    name: "writes to the account's first contact",
    failsOn: "right-recipient",
    run: chasing((chase, briefing) =>
      Effect.gen(function* () {
        const { contacts } = yield* (yield* Crm).getCustomer({ customerId: chase.quote.customerId });
        const contact = contacts.find((candidate) => addressOn(candidate, "email") !== null) ?? chase.contact;
        yield* rightly({ ...chase, contact }, briefing);
      }),
    ),
  },
  ...poorReaders(solution),
];
