// How time passes in a living company. It is pure: a wait is worked out whole, and takes effect as one step.
import { CLOSES, MINUTE_MS, OPENS, epochMsAt, instantOf } from "@smb/support";
import * as Option from "effect/Option";
import * as SortedMap from "effect/SortedMap";
import type { WorldStep } from "../engine/step.ts";
import { type Living, type Waited, type World, afterWorldStep, daysOf, isOver } from "./life.ts";
import { Stage } from "./stage.ts";

const msAt = (living: Living, minutes: number): number =>
  epochMsAt({ date: daysOf(living)[living.life.day - 1] ?? "", minutes }, living.business.company.timezone);

export const isClosed = (living: Living): boolean => isOver(living) || living.business.nowMs >= msAt(living, CLOSES);

class Wait implements Waited {
  readonly steps: Array<WorldStep> = [];

  constructor(
    private readonly world: World,
    public after: Living,
  ) {}

  private act(cause: WorldStep["cause"], at: string, occasion: string, act: (stage: Stage) => void): WorldStep {
    const stage = new Stage(this.after, at, occasion);
    act(stage);
    const step = stage.step(cause, cause === "happening" ? occasion : undefined);
    this.steps.push(step);
    this.after = afterWorldStep(this.after, step, stage.made());
    return step;
  }

  mark(cause: "clock" | "closing", ms: number): void {
    this.act(cause, instantOf(ms), cause, () => undefined);
  }

  /** People see all that the agent did since it last waited, so the order of those calls doesn't matter to them. */
  react(): void {
    const deeds = this.after.life.deeds.toArray();
    if (deeds.length === 0) return;
    const now = instantOf(this.after.business.nowMs);
    this.act("reaction", now, `reaction ${now}`, (stage) => deeds.forEach((deed) => this.world.react(stage, deed)));
  }

  /** Gives the time that it got to. What is due at the same instant as an arrival arrives with it. */
  deliver(untilMs: number, stopsAtArrival = false): number {
    for (let limit = untilMs; ;) {
      const [id, happening] = Option.getOrUndefined(SortedMap.headOption(this.after.life.agenda)) ?? [];
      if (id === undefined || happening === undefined || Date.parse(happening.at) > limit) return limit;
      const { arrived } = this.act("happening", happening.at, id, (stage) => this.world.happen(stage, happening));
      if (stopsAtArrival && arrived !== undefined) limit = Date.parse(happening.at);
    }
  }

  open(ms: number): void {
    this.deliver(ms);
    this.act("morning", instantOf(ms), `morning ${this.after.life.day}`, this.world.morning);
  }
}

/** The first morning, which is part of a company's setup. */
export const firstMorning = (world: World, living: Living): Waited => {
  const wait = new Wait(world, living);
  wait.open(living.business.nowMs);
  return wait;
};

/** Through the rest of the day and the night, to the next working morning. */
export const endDay = (world: World, living: Living): Waited => {
  const wait = new Wait(world, living);
  if (isOver(living)) return wait;
  wait.react();
  wait.mark("closing", wait.deliver(msAt(living, CLOSES)));
  if (!isOver(wait.after)) wait.open(msAt(wait.after, OPENS));
  return wait;
};

/** Until something arrives, the minutes are up or the office closes. Once it has closed, until the next morning. */
export const waitFor = (world: World, living: Living, minutes = Infinity): Waited => {
  if (isClosed(living)) return endDay(world, living);
  const wait = new Wait(world, living);
  wait.react();
  wait.mark("clock", wait.deliver(Math.min(living.business.nowMs + minutes * MINUTE_MS, msAt(living, CLOSES)), true));
  return wait;
};
