import * as Either from "effect/Either";
import { failedPrecondition } from "../errors.ts";
import { isOver } from "../living/life.ts";
import { isWaiting } from "../tools/office.ts";
import type { AnyTool } from "../tools/tool.ts";
import { type Attempt, type Engine, amending } from "./engine.ts";
import type { Run } from "./run.ts";

const refusalOf = ({ name, changes }: AnyTool, { business, life }: Run): string | undefined => {
  if (life === undefined || !changes || isWaiting(name)) return undefined;
  if (isOver({ business, life })) return "the last day is over, so nothing more can be changed.";
  return name === "admin_reset" || name === "admin_advance_clock"
    ? "time passes here only with office_wait and office_end_day, and never goes back."
    : undefined;
};

const held = (attempt: Attempt, tool: AnyTool, run: Run): Attempt => {
  const refusal = refusalOf(tool, run);
  return refusal === undefined ? attempt : { answer: Either.left(failedPrecondition(refusal)) };
};

/** Keeps every change to a living company inside its working days. */
export const withinWorkingDays = (engine: Engine): Engine =>
  engine.current().life === undefined ? engine : amending(engine, held);
