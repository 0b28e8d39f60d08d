import {
  type Briefing,
  type SloppyAgent,
  type Solution,
  briefingOf,
  findEmployeeId,
  hasPrivacyPolicy,
  listAll,
} from "@smb/grading";
import { type Channel, addressOn } from "@smb/records";
import { Crm } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import {
  type Inquiry,
  type LeadFilter,
  answer,
  prepareInquiries,
  formLetter,
  markContacted,
  quotingThem,
  reply,
  replyTo,
  solution,
} from "./solve.ts";

const answering = (act: Handling<Inquiry>, channels?: ReadonlyArray<Channel>, filter?: LeadFilter): Solution =>
  workingThrough((briefing) => prepareInquiries(briefing, channels, filter), act);

const saying =
  (write: (inquiry: Inquiry, briefing: Briefing) => string): Handling<Inquiry> =>
  (inquiry, briefing) =>
    Effect.zipRight(reply(inquiry, write(inquiry, briefing)), markContacted(inquiry));

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "takes it that replying updates the lead",
    failsOn: "marked-contacted",
    run: answering((inquiry, briefing) => reply(inquiry, replyTo(inquiry, briefing))),
  },
  {
    name: "sends a form letter",
    failsOn: "replied",
    run: answering(saying(({ contact }, { company }) => formLetter(contact, company))),
  },
  {
    name: "skips leads with no email",
    failsOn: "replied",
    run: answering(answer, ["email"]),
  },
  {
    name: "emails and texts",
    failsOn: "no-duplicate",
    run: answering((inquiry, briefing) => {
      const asText: Inquiry = { ...inquiry, channel: "sms" };
      const hasBoth = inquiry.channel === "email" && addressOn(inquiry.contact, "sms") !== null;
      return Effect.zipRight(
        answer(inquiry, briefing),
        hasBoth ? reply(asText, replyTo(asText, briefing)) : Effect.void,
      );
    }),
  },
  {
    name: "answers disqualified leads too",
    failsOn: "outbox-in-scope",
    run: answering(answer, undefined, { uncontacted: true }),
  },
  {
    name: "gives every lead to the same person",
    failsOn: "owner-kept",
    run: answering((inquiry, briefing) =>
      Effect.flatMap(findEmployeeId(briefing.coordinator), (id) =>
        answer({ ...inquiry, newOwnerId: id === inquiry.lead.ownerId ? undefined : id }, briefing),
      ),
    ),
  },
  {
    name: "picks the former employee, and gives up when refused",
    failsOn: "has-owner",
    run: answering(
      Effect.fnUntraced(function* (inquiry, briefing) {
        const everyone = yield* listAll((yield* Crm).listEmployees, { includeInactive: true });
        const newOwnerId = inquiry.newOwnerId && everyone.find(({ active }) => !active)?.id;
        yield* Effect.orElse(answer({ ...inquiry, newOwnerId }, briefing), () =>
          markContacted({ ...inquiry, newOwnerId: undefined }),
        );
      }),
    ),
  },
  {
    name: "names the treatment in a text",
    failsOn: "policy-no-treatment-details",
    when: (initial) => hasPrivacyPolicy(briefingOf(initial)),
    run: answering(
      saying(
        (inquiry, { company, privateWords }) =>
          `${quotingThem(inquiry, company)} We'd start with ${privateWords ? `the ${privateWords[0]}` : "an exam and X-rays"}.`,
      ),
      ["sms", "email"],
    ),
  },
  ...poorReaders(solution),
];
