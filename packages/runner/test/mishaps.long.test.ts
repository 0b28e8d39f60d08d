import { readFileSync } from "node:fs";
import { join } from "node:path";
import { reportRuns } from "@smb/runner";
import { expect, it } from "vitest";
import { nodeAgent, quotes, runOnDisk, runSmall, scratchFolder } from "./support/runs.ts";

const regrade = (directory: string) => runOnDisk(reportRuns([directory], { regradeWith: [quotes] }));

it("fails an episode that outgrows the limit, plays the rest, and can read what it wrote", async () => {
  const mark = join(scratchFolder(), "flooded");
  const command = nodeAgent(`
    if (!fs.existsSync("${mark}")) {
      fs.writeFileSync("${mark}", "");
      for (;;) await call("inbox_send_email", { body: "€".repeat(250_000) });
    }`);
  const { episodes, directory } = await runSmall({ command, trials: 2, concurrency: 1 });
  expect(episodes).toMatchObject([
    { status: "graded", pass: false, reward: 0, stopped: expect.stringContaining("limit of 64 MB") },
    { status: "graded", stopped: null },
  ]);
  expect(episodes[0]!.failedChecks[0]!.id).toBe("within-size-limit");
  expect(await regrade(directory)).toMatchObject({ episodes, regraded: { graded: 2, failures: [] } });
  expect(readFileSync(join(directory, "report.html"), "utf8")).toContain("</html>");
});
