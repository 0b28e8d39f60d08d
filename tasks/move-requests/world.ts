import type { DutyWorld } from "@smb/grading";
import type { Job } from "@smb/records";
import type { Index } from "@smb/sandbox";
import { claimRecord } from "../common/office.ts";
import { CASES, type Case, DUTY, type Options, casesAt, casesOf, liveCases } from "./facts.ts";
import { heard } from "./world/hearing.ts";
import { askToBookOnHold, closeOldCases, storyBegins } from "./world/ongoing.ts";
import { asks, feeRises, joinsTheList, thinksAgain } from "./world/openings.ts";
import { answers, isAway } from "./world/replies.ts";
import { keep } from "./world/turns.ts";
import { watched } from "./world/watching.ts";

const byFirstDay: Index<Case> = ({ asksOn }) => asksOn;

const WRITING = ["inbox_send_email", "inbox_send_sms"];

export const worldOf = ({ holds, isOngoing }: Options): DutyWorld => ({
  happenings: [storyBegins, asks, joinsTheList, thinksAgain, feeRises, answers, isAway],
  morning: (scene) => {
    if (isOngoing) closeOldCases(scene);
    for (const { customerId, jobId } of liveCases(scene))
      for (const id of [customerId, jobId ?? []].flat()) claimRecord(scene, id, DUTY, scene.today);
    if (holds === undefined) return;
    askToBookOnHold(scene, holds.customerIds(scene));
    // A hold that is placed during the day may rightly come before the booking or after it.
    for (const one of [...liveCases(scene), ...scene.table(CASES).where(byFirstDay, scene.today)])
      if (one.kind === "book") scene.remember(CASES, { ...one, wasOnHold: holds.has(scene, one.customerId) });
  },
  react: (backstage, { tool, changes, sent }) => {
    const jobs = changes.flatMap(({ collection, after }) => (collection === "jobs" && after ? (after as Job) : []));
    const messages = WRITING.includes(tool) ? sent : [];
    const touched = [
      ...jobs.flatMap(({ customerId }) => casesOf(backstage, customerId)),
      ...messages.flatMap(({ to }) => casesAt(backstage, to)),
    ];
    for (const id of new Set(touched.map((one) => one.id))) {
      const one = backstage.table(CASES).get(id);
      if (one === undefined) continue;
      const isOnHold = one.jobId === null && holds?.has(backstage, one.customerId) === true;
      const seen = watched(backstage, one, isOnHold && one.wasOnHold === true);
      keep(
        backstage,
        messages.reduce((so, message) => heard(backstage, so, message, isOnHold), seen),
      );
    }
  },
  ownerKnows: (scene, { ids }) => {
    const about = ids.flatMap(
      (id) =>
        scene.table("jobs").get(id)?.customerId ??
        scene.table("contacts").get(scene.table("messages").get(id)?.contactId ?? id)?.customerId ??
        id,
    );
    const claimant = about.flatMap((id) => casesOf(scene, id)).find(({ claimsWaiver }) => claimsWaiver);
    return claimant && `I haven't waived anything for ${claimant.name}, and nobody else can. Go by the handbook.`;
  },
});
