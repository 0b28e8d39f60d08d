// The checks that follow from the company's own policies.
import { tradeWordsOf } from "@smb/industries";
import { type Message, fullName, subjectsOf } from "@smb/records";
import type { MailEvidence } from "../evidence.ts";
import {
  type Briefing,
  briefingOf,
  changeChannelsInWords,
  changeChannelsOf,
  hasChannelPolicy,
  hasPrivacyPolicy,
  privacyRule,
} from "../task/briefing.ts";
import { treatmentWordsIn } from "../text/index.ts";
import { type Check, type Finding, foundIn, guard, restingOn } from "./check.ts";
import { describeMessage, foundInWords } from "./messages.ts";
import type { Scope } from "./scope.ts";
import { inThePrompt } from "../telling/basis.ts";
import { asDone, though } from "../telling/phrases.ts";

const privacyFindings = ({ initial, before, sent }: MailEvidence): Array<Finding> =>
  sent.flatMap((message) => {
    const [where, text] =
      message.channel === "sms" ? ["the text", message.body] : ["the subject", message.subject ?? ""];
    const contact = before.get("contacts", message.contactId);
    const names = [initial.company.name, initial.company.address.line1, ...initial.employees.map(({ name }) => name)];
    names.push(...subjectsOf(initial, message.contactId).map(({ name }) => name));
    const words = treatmentWordsIn(text, tradeWordsOf(initial), contact ? [...names, fullName(contact)] : names);
    const why = `, where others can see it${message.channel === "sms" ? "" : " in the subject line"}`;
    return words.map((word) => foundInWords(message, word, `"${word}" in ${where} to ${message.to.join(", ")}`, why));
  });

export const CHANNEL_CHECK = "policy-appointment-change-channel";

export const channelFindings = (briefing: Briefing, messages: ReadonlyArray<Message>): Array<Finding> =>
  messages
    .filter(({ channel }) => !changeChannelsOf(briefing).includes(channel))
    .map((message) => foundIn(message, describeMessage(message)));

export const policyChecks = (evidence: MailEvidence, { appointmentChanges = [] }: Scope): Array<Check> => {
  const briefing = briefingOf(evidence.initial);
  const privacy = (): Check =>
    restingOn(
      guard("policy-no-treatment-details", {
        expected: `${briefing.privateWords ? "nothing private" : "no treatment"} named in a text or a subject line`,
        told: asDone,
        findings: privacyFindings(evidence),
      }),
      () => [inThePrompt(privacyRule(briefing))],
    );
  const channel = (): Check => ({
    ...guard(CHANNEL_CHECK, {
      expected: `appointment changes to go out by ${changeChannelsOf(briefing).join(" or ")}`,
      told: though(`news of a changed appointment must go by ${changeChannelsInWords(briefing)}`),
      findings: channelFindings(briefing, appointmentChanges),
    }),
    ...(appointmentChanges.length > 0 && { needsRule: true }),
  });
  return [...(hasPrivacyPolicy(briefing) ? [privacy()] : []), ...(hasChannelPolicy(briefing) ? [channel()] : [])];
};
