import {
  addressesOn,
  briefingOf,
  changeChannelsOf,
  exceptionOn,
  fromTheStart,
  indexOf,
  isExempt,
  lookupBy,
  recipientKeysOf,
  targetsOf,
} from "@smb/grading";
import { type Contact, type Dataset, Reschedule, addressKey, fullName } from "@smb/records";
import { compareInstants } from "@smb/support";
import * as Schema from "effect/Schema";
import type { Correspondent } from "../../common/figures.ts";
import { type MovedJob, type TaskWork, isUpcoming, movedJobOf, taskWorkOf, wasTold } from "../rules.ts";

export interface MoveTarget extends MovedJob, TaskWork, Correspondent {
  readonly contacts: ReadonlyArray<Contact>;
  /** Every address on the account, on either channel. */
  readonly addresses: ReadonlyArray<string>;
  readonly needsTelling: boolean;
  /** Why it was moved each time, if all of that is on record. */
  readonly reasons: ReadonlyArray<string> | undefined;
}

const hasOldTimes = Schema.is(Reschedule.pick("fromStart", "fromEnd"));

const movesAmong = (events: Dataset["events"]): Parameters<typeof movedJobOf>[1] =>
  events
    .flatMap(({ at, data }) => (hasOldTimes(data) ? [{ ...data, at }] : []))
    .sort((a, b) => compareInstants(a.at, b.at));

/** The moved jobs with something still to pass on. */
export const moveTargets = fromTheStart(({ initial, before }): ReadonlyArray<MoveTarget> => {
  const briefing = briefingOf(initial);
  const movesOf = lookupBy(initial.events, ({ type, subjectId }) => (type === "JobRescheduled" ? [subjectId] : []));
  const messagesWith = lookupBy(initial.messages, (message) => [message.contactId, ...recipientKeysOf(message)]);
  const unfinished = before
    .labelled("reschedule-not-propagated", "jobs")
    .filter((job) => isUpcoming(job, briefing) && !isExempt(initial, job))
    .flatMap((job) => movedJobOf(job, movesAmong(movesOf([job.id])), briefing) ?? [])
    .map((moved) => {
      const { customerId } = moved.job;
      const contacts = before.contactsOf(customerId);
      const addresses = addressesOn(contacts);
      const messages = messagesWith([...contacts.map(({ id }) => id), ...addresses.map(addressKey)]);
      const isReachable = addressesOn(contacts, changeChannelsOf(briefing)).length > 0;
      const knows = exceptionOn(initial, moved.job)?.type === "already-knows";
      const needsTelling = isReachable && !knows && !wasTold(moved, messages, briefing.timezone);
      const reasons = movesOf([moved.job.id]).map(({ data }) => data.reason);
      return {
        ...moved,
        reasons: reasons.every((reason) => typeof reason === "string") ? reasons : undefined,
        move: {
          ...moved.move,
          names: [briefing.company, before.get("customers", customerId)?.name ?? "", ...contacts.map(fullName)],
        },
        ...taskWorkOf(moved, indexOf(initial).tasks([moved.job.id])),
        customerId,
        theirWords: [],
        contacts,
        addresses,
        needsTelling,
      };
    })
    .filter(({ outdated, needsTelling }) => outdated.length > 0 || needsTelling);
  return targetsOf(unfinished, ({ job }) => ({
    name: before.get("customers", job.customerId)?.name ?? job.title,
    recordIds: [job.id],
  }));
});
