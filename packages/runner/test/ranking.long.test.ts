import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compareRuns, rankingPageAt } from "@smb/runner";
import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { runOnDisk } from "../../files/test/support.ts";
import { describeInChromium, textsOf } from "./support/browser.ts";
import { runSmall, scratchFolder } from "./support/runs.ts";

describeInChromium("a ranking's page", (open) => {
  it("shows names as text, fits a phone, and leads to each run's episode", async () => {
    const folder = scratchFolder();
    const label = `</style><img src=x>"${"long".repeat(30)}`;
    const paths = [join(folder, "a #1?"), join(folder, "b%20")] as const;
    await runSmall({ agent: "reference", label, out: paths[0] });
    await runSmall({ agent: "noop", pressure: ["faults"], out: paths[1] });
    const pageAt = (file: string) =>
      runOnDisk(Effect.flatMap(compareRuns(paths), ({ ranking }) => rankingPageAt(file, ranking)));
    const file = join(folder, "report.html");
    writeFileSync(file, await pageAt(file));
    await expect(pageAt(join(paths[0], "report.html"))).rejects.toThrow("a run's own file");

    const page = await open(file);
    await page.setViewportSize({ width: 390, height: 800 });
    await textsOf(page, ".standings th b").toEqual([label, "noop"]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
    const links = await page.locator(".attempts a").evaluateAll((all) => all.map((link) => new URL(link.href).href));
    expect(links).toHaveLength(2);
    for (const [at, link] of links.entries()) {
      const url = new URL(link);
      const report = await open(fileURLToPath(url), url.hash);
      await textsOf(report, ".episode header .badge").toContain(["✓ Done right", "○ Unfinished"][at]);
    }
  });
});
