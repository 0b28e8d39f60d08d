// A state file records calls but not their results. The sandbox is deterministic, so playing them again recovers those.
import { diffDatasets } from "@smb/grading";
import { answerOf } from "@smb/mcp";
import type { Dataset } from "@smb/records";
import {
  type SandboxState,
  TOOLSET_NAMES,
  type World,
  datasetOfRun,
  faultsMetIn,
  inWorld,
  makeEngine,
  startRun,
  toolsIn,
} from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { roomForText } from "../directory/transcript.ts";

/** By `seq`, the text of each call that went the same way again. Empty unless the replay ends in the same records. */
export const replayedResults = Effect.fnUntraced(function* (
  initial: Dataset,
  state: SandboxState,
  offered: ReadonlyArray<string> = TOOLSET_NAMES,
  world?: World,
) {
  const engine = makeEngine(inWorld(startRun(initial), world), toolsIn(offered), faultsMetIn(state));
  const results = new Map<number, string>();
  const hasRoomFor = roomForText();
  for (const { seq, at, tool, input, outcome } of state.trace ?? []) {
    const { text } = yield* answerOf(engine.call, tool, input);
    const [again] = engine.current().trace.toArray(1);
    if (outcome === "ok" && again?.outcome === "ok" && again.at === at && hasRoomFor(text)) results.set(seq, text);
  }
  if (diffDatasets(datasetOfRun(engine.current()), state.dataset).length > 0) results.clear();
  return results;
});
