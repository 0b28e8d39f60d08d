import { join } from "node:path";
import { generate } from "@smb/generator";
import { selftest } from "@smb/grading";
import { runPlain } from "@smb/support";
import { WORKFLOWS } from "@smb/tasks";
import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { scratchFolder } from "./support/commands.ts";
import { runHere } from "./support/in-process.ts";

it("writes a short industry that passes selftest, and points to its file when only its id is given", async () => {
  const cwd = scratchFolder();
  expect((await runHere("fake-business", ["new-industry", "shop.yaml"], { cwd })).code).toBe(0);
  const load = () => Effect.sync(() => generate({ industry: join(cwd, "shop.yaml"), size: "small" }));
  expect(runPlain(selftest({ tasks: WORKFLOWS, companies: [0], load }))).toMatchObject({
    wrongVerdicts: [],
    flaws: [],
  });
  const { stderr } = await runHere("fake-business", ["--industry", "shop"], { cwd });
  expect(stderr).toContain("did you mean ./shop.yaml?");
});
