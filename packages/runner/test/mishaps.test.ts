import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { type RunOptions, reportRuns } from "@smb/runner";
import { expect, it } from "vitest";
import { linesIn, quotes, runOnDisk, runSmall, scratchFolder, transcriptIn } from "./support/runs.ts";

const regrade = (directory: string) => runOnDisk(reportRuns([directory], { regradeWith: [quotes] }));

it.each(["while an agent works", "between episodes"])("stops when its directory is replaced %s", async (when) => {
  const out = scratchFolder();
  const replace = () => {
    for (const name of readdirSync(out)) rmSync(join(out, name), { recursive: true });
    writeFileSync(join(out, "manifest.json"), "another run's");
  };
  const options: RunOptions =
    when === "between episodes"
      ? { agent: "noop", onProgress: ({ done }) => done === 1 && replace() }
      : // The runner may notice half way, and mustn't end the command before it has written.
        {
          command: `trap '' TERM; rm -r ${out}/*; printf "another run's" > ${out}/manifest.json; trap - TERM; sleep 600`,
        };
  await expect(runSmall({ ...options, out, trials: 2, concurrency: 1 })).rejects.toThrow("so the run has stopped");
  expect(readdirSync(out)).toEqual(["manifest.json"]);
  expect(readFileSync(join(out, "manifest.json"), "utf8")).toBe("another run's");
});

it("regrades the other episodes when a state or a transcript is empty", async () => {
  const { directory, episodes } = await runSmall({ agent: "reference", trials: 2 });
  writeFileSync(join(directory, episodes[0]!.files!.state), "");
  writeFileSync(join(directory, episodes[1]!.files!.transcript), "");
  const failures = [expect.stringContaining("trial-1/state.json: the file is empty")];
  expect(await regrade(directory)).toMatchObject({ episodes, regraded: { graded: 1, withoutState: 0, failures } });
});

// The fixture is never to be changed. Its state is packed only to keep it small.
it("opens a released run with its state, and grades it as the release did", async () => {
  const folder = scratchFolder();
  cpSync(fileURLToPath(new URL("fixtures/run-v1-kept", import.meta.url)), folder, { recursive: true });
  const [episode] = linesIn(folder);
  const state = join(folder, episode!.files!.state);
  writeFileSync(state, gunzipSync(readFileSync(`${state}.gz`)));
  const released = JSON.parse(readFileSync(join(folder, "summary.json"), "utf8"));
  const { calls } = transcriptIn(folder);
  expect(await regrade(folder)).toMatchObject({ summary: released, regraded: { graded: 1, changed: 0 } });
  expect([episode!.pass, transcriptIn(folder).calls]).toEqual([true, calls]);
});
