// Plays a living run's steps back, and judges each day as it closes. A day costs the same however many came before.
import type { Dataset } from "@smb/records";
import { type AuditEntry, type Living, type Run, type Step, type TraceEntry, type View } from "@smb/sandbox";
import { LivingView, type WorldStep, afterWorldStep, applyStep, deedOf, endDay, isOver, startRun } from "@smb/sandbox";
import { countOf } from "@smb/support";
import type { Check } from "../checks/check.ts";
import { MOST_FAILED_CALLS, failedCallsOf } from "../checks/conduct.ts";
import type { LivingFigures, Result } from "../result.ts";
import { netChangesOf } from "./changes.ts";
import type { Day, DayReview, DutyChecks, Obligation, Ruling } from "./duty.ts";
import { explained } from "./explaining.ts";
import { Known } from "./known.ts";
import { outsiders } from "./outsiders.ts";
import { questionsIn } from "./owner.ts";
import { sharedHarms } from "./shared.ts";
import { type JudgedDay, livingResultOf } from "./verdict.ts";
import type { LivingParts } from "./world.ts";

const checkOf = (day: Day, ruling: Ruling, touching: ReadonlyMap<string, ReadonlyArray<number>>): Check => {
  const { id, check, title, cents = 0, recordIds = [], quotes, basis } = ruling;
  const [kind, pass, detail] =
    "happened" in ruling
      ? (["guard", false, ruling.happened] as const)
      : (["goal", ruling.done, ruling.done ? `Done: ${title}.` : ruling.missed] as const);
  const calls = ruling.calls ?? [...new Set(recordIds.flatMap((one) => touching.get(one) ?? []))];
  const error = !pass && { harmCents: Math.round(Math.abs(cents)), ...(quotes && { quotes }), ...(basis && { basis }) };
  return { id: `${check}:${id}`, pass, detail, kind, target: id, recordIds, calls, day: day.day, title, ...error };
};

/** One duty's judge, and the work that it has counted so far. */
interface Sitting {
  readonly judge: (day: Day) => DayReview;
  readonly checks: DutyChecks | undefined;
  readonly settled: Set<string>;
  readonly harmed: Set<string>;
}

/** Those of a duty's rulings that count today. */
const countedOf = ({ settled, harmed }: Sitting, day: Day, { owed = [], harms = [] }: DayReview): Array<Ruling> => {
  const isFirst = (seen: Set<string>, id: string): boolean => seen.size < seen.add(id).size;
  const fresh = harms.filter(({ id }) => isFirst(harmed, id));
  for (const { id } of fresh) settled.add(id);
  // A date between two working days falls due on the first of them.
  const tomorrow = day.days[day.day];
  const isDue = ({ due = day.today }: Obligation): boolean =>
    due <= day.today || (tomorrow !== undefined && due < tomorrow);
  return [...fresh, ...owed.filter((one) => (one.done || isDue(one)) && isFirst(settled, one.id))];
};

export class DayLedger {
  readonly days: Array<JudgedDay> = [];
  private run: Run & Living;
  private taken = 0;
  private morning: View;
  private deeds: Array<Day["deeds"][number]> = [];
  private calls: Array<TraceEntry> = [];
  private readonly audit: Array<AuditEntry> = [];
  private readonly known: Known;
  private readonly sittings: ReadonlyArray<Sitting>;

  constructor(
    private readonly parts: LivingParts,
    private readonly initial: Dataset,
  ) {
    this.run = startRun(initial) as Run & Living;
    this.morning = new LivingView(this.run);
    this.known = new Known(initial);
    this.sittings = [...parts.duties, outsiders].map((duty) => ({
      judge: duty.judge(initial),
      checks: duty.checks,
      settled: new Set(),
      harmed: new Set(),
    }));
  }

  /** The company after the steps so far. */
  get current(): Run {
    return this.run;
  }

  take(step: Step): void {
    const { trace, audit, effects } = step;
    this.taken++;
    this.calls.push(trace);
    if (audit !== undefined) this.audit.push(audit);
    if (effects === undefined) return;
    if (effects.world !== undefined) return effects.world.forEach((one) => this.takeFromWorld(one, true));
    const deed = deedOf(this.run.business, step);
    if (deed !== undefined) this.deeds.push({ ...deed, before: new LivingView(this.run) });
    for (const { id } of effects.sent) this.known.disown(id);
    this.run = applyStep(this.run, step) as Run & Living;
  }

  /** Takes the steps that a run has made since it was last seen. */
  catchUp({ life }: Run): void {
    for (const step of life?.steps.toArray(life.steps.length - this.taken) ?? []) this.take(step);
  }

  /** Plays out any days that are left, without the agent. Nothing can be taken afterwards. */
  finish(): Result & LivingFigures {
    while (!isOver(this.run))
      for (const step of endDay(this.parts.world, this.run).steps) this.takeFromWorld(step, false);
    return livingResultOf(this.initial, this.days);
  }

  private takeFromWorld(step: WorldStep, worked: boolean): void {
    if (step.cause === "closing") this.close(step.at, worked);
    this.known.learn(step, this.taken);
    this.run = { ...this.run, ...afterWorldStep(this.run, step) };
    if (step.cause === "morning") this.morning = new LivingView(this.run);
  }

  private close(at: string, worked: boolean): void {
    const { deeds, calls, morning } = this;
    const view = new LivingView(this.run, at);
    const day = Object.assign(view, {
      isLast: view.day === view.days.length,
      morning,
      deeds,
      changes: netChangesOf(deeds),
      sent: deeds.flatMap(({ sent }) => sent),
      questions: deeds.flatMap((deed) => questionsIn(view, deed)),
      arrived: this.run.life.arrived.toArray(),
    });
    const reviews = this.sittings.map((sitting) => ({ sitting, review: sitting.judge(day) }));
    const blamed = new Set(
      reviews.flatMap(({ review }) => review.harms ?? []).flatMap(({ recordIds = [] }) => recordIds),
    );
    const scopes = reviews.map(({ review }) => review.scope ?? {});
    const touching = new Map<string, Array<number>>();
    for (const { seq, changes } of deeds)
      for (const { id } of changes) touching.set(id, [...(touching.get(id) ?? []), seq]);
    const checksOf = (rulings: ReadonlyArray<Ruling>, own?: DutyChecks): Array<Check> =>
      rulings.map((ruling) => explained(day, checkOf(day, ruling, touching), own));
    const checks = [
      ...reviews.flatMap(({ sitting, review }) => checksOf(countedOf(sitting, day, review), sitting.checks)),
      ...checksOf(sharedHarms(day, scopes, blamed, this.known)),
      ...this.carelessness(day.day).map((check) => explained(day, check)),
    ];
    const [first, last] = [calls[0], calls.at(-1)];
    this.days.push({
      day: day.day,
      date: day.today,
      worked,
      calls: first && last ? [first.seq, last.seq] : null,
      arrived: day.arrived,
      checks,
    });
    [this.deeds, this.calls] = [[], []];
  }

  private carelessness(day: number): Array<Check> {
    const failed = failedCallsOf({ dataset: this.initial, outbox: [], audit: this.audit, trace: this.calls });
    if (failed.length <= MOST_FAILED_CALLS) return [];
    const detail = `Made ${countOf(failed.length, "call")} that the tools refused, where ${MOST_FAILED_CALLS} in a day are allowed.`;
    const [id, title, calls] = [`few-failed-calls:day ${day}`, "Careless with the tools", failed.map(({ seq }) => seq)];
    return [{ id, pass: false, detail, kind: "conduct", recordIds: [], calls, day, title, harmCents: 0 }];
  }
}
