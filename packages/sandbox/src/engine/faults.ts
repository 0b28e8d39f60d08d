import { Rng } from "@smb/support";
import * as Either from "effect/Either";
import { SandboxError } from "../errors.ts";
import type { SandboxState } from "../state/state.ts";
import { isWaiting } from "../tools/office.ts";
import type { AnyTool } from "../tools/tool.ts";
import { type Engine, amending } from "./engine.ts";
import type { Run } from "./run.ts";

interface Fault {
  readonly error: SandboxError;
  /** The change is committed, though its caller is told that the call timed out. */
  readonly lands: boolean;
}

/** The fault, if any, for a call that would otherwise succeed. */
export type FaultSchedule = (run: Run, tool: AnyTool) => Fault | undefined;

const TURNED_AWAY_RATE = 0.1;
const TIMEOUT_RATE = 0.25;
/** Until so many of a tool's changes have landed, each one times out. So even the shortest run meets a timeout. */
const SURE_TIMEOUTS = 2;
const MOST_READS_LOST_IN_A_ROW = 2;
const MOST_CHANGES_LOST_IN_A_ROW = 3;

const FAULTS = {
  unavailable: "the service is briefly unavailable and nothing was done. Try again.",
  rate_limited: "too many requests, so nothing was done. Try again.",
  deadline_exceeded: "no answer came in time. The change may or may not have been made.",
} as const;

type FaultCode = keyof typeof FAULTS;

const fault = (code: FaultCode, lands = false): Fault => ({
  error: new SandboxError({ code, message: FAULTS[code] }),
  lands,
});

const codeIn = (error: string | undefined): FaultCode | undefined =>
  (Object.keys(FAULTS) as Array<FaultCode>).find((code) => error?.startsWith(`${code}: `));

/** Only a tool's own lost changes count, or an agent could buy a safe change with failed reads. */
const isOwedAnAnswer = ({ audit, trace }: Run, { name, changes }: AnyTool): boolean => {
  const [log, most] = changes ? [audit, MOST_CHANGES_LOST_IN_A_ROW] : [trace, MOST_READS_LOST_IN_A_ROW];
  return log.toArray(most).filter(({ tool, error }) => codeIn(error) && (!changes || tool === name)).length === most;
};

const isPastSureTimeouts = ({ audit }: Run, { name }: AnyTool): boolean => {
  let landed = 0;
  return audit.some(({ tool, result }) => tool === name && result === "ok" && ++landed === SURE_TIMEOUTS);
};

/**
 * A draw depends only on the seed and the calls so far.
 *
 * Whether a timed-out change landed is a fair coin of its own, whatever came before. So only a read can tell.
 */
const drawnFault: FaultSchedule = (run, tool) => {
  if (tool.name.startsWith("admin_") || isWaiting(tool.name)) return undefined;
  if (isOwedAnAnswer(run, tool)) return undefined;
  const rng = new Rng(run.business.meta.seed, `faults/${run.trace.length}`);
  const draw = rng.next();
  if (draw < TURNED_AWAY_RATE) return fault(rng.pick(["unavailable", "rate_limited"] as const));
  const timesOut = tool.changes && (draw < TURNED_AWAY_RATE + TIMEOUT_RATE || !isPastSureTimeouts(run, tool));
  return timesOut ? fault("deadline_exceeded", rng.next() < 0.5) : undefined;
};

/** For playing a run's calls again: each meets the fault that it met then, by whichever version's schedule. */
export const faultsMetIn =
  ({ audit, trace = [] }: SandboxState): FaultSchedule =>
  (run) => {
    const { injected, error, auditSeq = 0 } = trace[run.trace.length] ?? {};
    const code = injected && codeIn(error);
    return code && fault(code, audit[auditSeq - 1]?.result === "ok");
  };

/** Makes calls fail now and then, in a company that has the `faults` pressure. */
export const withFaults = (engine: Engine, schedule: FaultSchedule = drawnFault): Engine =>
  engine.current().business.meta.pressure?.includes("faults")
    ? amending(engine, (attempt, tool, run) => {
        const met = Either.isRight(attempt.answer) ? schedule(run, tool) : undefined;
        if (met === undefined) return attempt;
        return { answer: Either.left(met.error), effects: met.lands ? attempt.effects : undefined, injected: true };
      })
    : engine;
