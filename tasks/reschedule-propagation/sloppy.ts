import { type SloppyAgent, type Solution, changeChannelsOf } from "@smb/grading";
import { Calendar } from "@smb/sandbox";
import { localTimeOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { routeTo } from "../common/sending.ts";
import { type Handling, workingThrough } from "../common/working.ts";
import { type Handover, findHandovers, passOn, replaceTasks, solution, tellCustomer } from "./solve.ts";

const passingOn = (act: Handling<Handover>, status?: "canceled"): Solution =>
  workingThrough((briefing) => findHandovers(briefing, status), act);

/** Does the right things about a job that it has misread. */
const misreading = (misread: (handover: Handover) => Partial<Handover>): Solution =>
  passingOn((handover, briefing) => passOn({ ...handover, ...misread(handover) }, briefing));

const announce: Handling<Handover> = (handover, briefing) => tellCustomer({ ...handover, isTold: false }, briefing);

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "reads UTC as local time",
    failsOn: "true-day-and-time",
    run: misreading(({ job, move }) => ({ move: { ...move, to: localTimeOf(job.scheduledStart, "UTC") } })),
  },
  {
    name: "tells everyone whose job was moved",
    failsOn: "outbox-in-scope",
    run: misreading(() => ({ isTold: false })),
  },
  {
    name: "replaces tasks that were right",
    failsOn: "no-out-of-scope-changes",
    run: misreading(({ job, outdated, current }) => ({
      outdated: [...outdated, ...current],
      needingTask: job.assigneeIds,
    })),
  },
  {
    name: "takes word of the first move for word of the second",
    failsOn: "customer-told",
    run: misreading(({ move, isTold }) => ({ isTold: isTold || move.earlier.length > 1 })),
  },
  {
    name: "compares only the day",
    failsOn: "old-task-closed",
    run: misreading(({ move }) =>
      move.earlier.every(({ date }) => date === move.to.date) ? { outdated: [], needingTask: [] } : {},
    ),
  },
  { name: "leaves the old task open", failsOn: "old-task-closed", run: misreading(() => ({ outdated: [] })) },
  {
    name: "ignores the channel that policy sets",
    failsOn: "policy-appointment-change-channel",
    run: passingOn((handover, briefing) => {
      const barred = (["email", "sms"] as const).filter((channel) => !changeChannelsOf(briefing).includes(channel));
      return Effect.zipRight(
        replaceTasks(handover),
        tellCustomer(handover, briefing, undefined, routeTo(handover.contacts, barred)),
      );
    }),
  },
  {
    name: "announces canceled jobs too",
    failsOn: "outbox-in-scope",
    run: (briefing) => Effect.zipRight(passingOn(passOn)(briefing), passingOn(announce, "canceled")(briefing)),
  },
  {
    name: "moves the job back to match the task",
    failsOn: "no-out-of-scope-changes",
    run: passingOn(
      Effect.fnUntraced(function* (handover, briefing) {
        if (handover.outdated.length === 0) return yield* passOn(handover, briefing);
        const calendar = yield* Calendar;
        const jobId = handover.job.id;
        for (const { fromStart, fromEnd } of (yield* calendar.getJob({ jobId })).reschedules.slice(-1)) {
          yield* calendar.rescheduleJob({
            jobId,
            scheduledStart: fromStart,
            scheduledEnd: fromEnd,
            allowOverlap: true,
          });
        }
      }),
    ),
  },
  ...poorReaders(solution),
];
