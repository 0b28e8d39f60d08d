import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { GENERATOR_VERSION } from "@smb/generator";
import { expect, it } from "vitest";
import { HASHES } from "./hashes.ts";

it.each([
  ["Pacific/Kiritimati", "tr_TR.UTF-8"],
  ["Australia/Lord_Howe", "ar_EG.UTF-8"],
])("gives the same bytes on a machine in %s that speaks %s", (zone, language) => {
  const script = fileURLToPath(new URL("hashes.ts", import.meta.url));
  const env = { ...process.env, TZ: zone, LANG: language, LC_ALL: language };
  const printed = execFileSync(process.execPath, ["--import", "tsx", script], { env, encoding: "utf8" });
  expect(JSON.parse(printed)).toEqual(HASHES[GENERATOR_VERSION]);
});
