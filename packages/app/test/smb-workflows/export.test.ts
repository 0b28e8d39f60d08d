import { expect, it } from "vitest";
import { runSmall } from "../../../runner/test/support/runs.ts";
import { runHere } from "../support/in-process.ts";

const exporting = (...words: Array<string>) =>
  runHere("smb-workflows", ["export", "--format", "jsonl", "--out", "-", ...words]);

it("exports a run's own conversations, and warns of testing seeds alone", async () => {
  const { directory } = await runSmall({ agent: "reference", seeds: [9_999, 10_000] });
  const [own, mixed] = await Promise.all([
    exporting("--from", directory, "--passed"),
    exporting("--from", directory, "--seeds", "1"),
  ]);
  expect(
    own.stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).metadata.seed),
  ).toEqual([9_999, 10_000]);
  expect(own.stderr).toContain("reserved for testing, and this export holds 9999.");
  expect(mixed).toMatchObject({ code: 2, stderr: expect.stringContaining("--from can't be used with --seeds") });
});
