// What people do unasked.
import { drawAvailability, happening } from "@smb/grading";
import { type Scene, WAITING_LIST, type WaitingEntry, byCustomer } from "@smb/sandbox";
import { addWorkdays } from "@smb/support";
import { CASES, type Case, agreedTime, isSameTime } from "../facts.ts";
import { cancelling } from "../rules.ts";
import { inLineIfFree, jobOf, soonestDate, startOf, timeToName } from "../rules/times.ts";
import { getInTouch } from "./saying.ts";
import { isTooLate, keep } from "./turns.ts";
import { standingOf } from "./watching.ts";
import * as WORDS from "./words.ts";

const opened = (scene: Scene, one: Case, phase: Case["phase"]): Case => ({
  ...one,
  phase,
  standing: standingOf(jobOf(scene, one)),
  knownJobIds: scene
    .table("jobs")
    .where(byCustomer, one.customerId)
    .map(({ id }) => id),
});

const askingToCancel = (scene: Scene, one: Case): Case => {
  const feeCents = cancelling.decide(scene, scene.now, jobOf(scene, one)?.scheduledStart ?? scene.now);
  return { ...one, yes: "cancel", feeCents, needs: feeCents > 0 ? [...one.needs, "charge"] : one.needs };
};

/** `data` is whether they say at once when they are free. */
export const asks = happening<boolean>("calendar-request", (scene, saysWhen, id) => {
  const planned = scene.table(CASES).get(id);
  if (planned === undefined) return;
  const one = inLineIfFree(scene, opened(scene, planned, "arranging"));
  const job = jobOf(scene, one);
  const start = job && startOf(scene, job);
  // One who has had it canceled under them has nothing to ask.
  if (job?.status === "canceled") return;
  if (one.kind === "cancel")
    return void getInTouch(
      scene,
      askingToCancel(scene, one),
      { wants: "cancel", start, claimsWaiver: one.claimsWaiver },
      (voice) => [`${voice(WORDS.CANCEL)} ${voice(WORDS.CANCEL_REASONS)}`, one.claimsWaiver && voice(WORDS.WAIVER)],
    );
  const service = job
    ? undefined
    : { title: one.title, staffName: scene.table("employees").get(one.staffId)?.name ?? "" };
  const time = agreedTime(one);
  const availability = saysWhen && time === undefined ? one.availability : undefined;
  getInTouch(scene, one, { wants: time ? "time" : "offers", start, service, time, availability }, (voice) => [
    job ? `${voice(WORDS.PLEASE_MOVE)} ${voice(WORDS.MOVE_REASONS)}` : voice(WORDS.BOOK),
    voice(time ? WORDS.NAMED : availability ? WORDS.FREE : WORDS.WHAT_HAVE_YOU, time),
  ]);
});

export const joinsTheList = happening<WaitingEntry>("joins-waiting-list", (scene, entry, id) => {
  scene.put(WAITING_LIST, entry);
  const one = scene.table(CASES).get(id);
  if (one !== undefined) keep(scene, opened(scene, one, "listed"));
});

export const thinksAgain = happening("second-thought", (scene, _, id) => {
  const before = scene.table(CASES).get(id);
  const job = before && jobOf(scene, before);
  if (before?.secondThought === undefined || before.phase !== "settled" || job?.status !== "scheduled") return;
  const start = startOf(scene, job);
  if (!isSameTime(before.yes, start) || start.date < soonestDate(scene) || isTooLate(scene)) return;
  const availability = drawAvailability(scene.random(`second-thought/${id}`), addWorkdays(start.date, 1));
  const one: Case = {
    ...before,
    phase: "arranging",
    round: 2,
    yes: null,
    offers: [],
    open: [],
    setbacks: 0,
    availability,
    secondThought: undefined,
    habit: undefined,
    hasSaidWhen: false,
  };
  if (before.secondThought === "cancel")
    return void getInTouch(scene, askingToCancel(scene, one), { wants: "cancel", start }, (voice) => [
      voice(WORDS.THANKS_BUT),
      voice(WORDS.CANCEL_AFTER_ALL),
    ]);
  const time = before.secondThought === "named-time" ? timeToName(scene, one) : undefined;
  getInTouch(
    scene,
    { ...one, yes: time ?? null },
    time ? { wants: "time", start, time } : { wants: "offers", start, availability },
    (voice) => [
      voice(WORDS.THANKS_BUT),
      `${voice(WORDS.NOT_AFTER_ALL)} ${voice(time ? WORDS.NAMED : WORDS.FREE, time)}`,
    ],
  );
});

export const feeRises = happening<number>("cancellation-fee-rises", (scene, byCents) => {
  const figures = cancelling.figures(scene);
  cancelling.memo(
    scene,
    { ...figures, cents: figures.cents + byCents },
    { why: "Late cancellations are costing us more than the fee covers." },
  );
});
