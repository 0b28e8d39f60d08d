// Run as a script, this prints the hash of each pinned company.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { type GenerateOptions, generate } from "@smb/generator";

const PINNED: Record<string, GenerateOptions> = {
  defaults: {},
  "a clinic on a leap day": { industry: "dental-clinic", seed: 7, size: "small", asOf: "2028-02-29" },
  "an agency as the clocks change": {
    industry: "marketing-agency",
    seed: 2 ** 53 - 1,
    asOf: "2006-10-29",
    months: 3,
    messiness: 5,
  },
  "five clean years": { seed: 0, customers: 15, asOf: "2100-12-31", months: 60, messiness: 0 },
  "under context": { industry: "dental-clinic", size: "small", pressure: ["context"] },
  "under injection": { industry: "marketing-agency", size: "small", pressure: ["injection"] },
  "under every pressure": { pressure: ["faults", "injection", "context"] },
};

// People's saved runs are graded by generating their company again. If these change, raise GENERATOR_VERSION and pin
// what `npx tsx packages/generator/test/hashes.ts` prints under the new version.
export const HASHES: Record<string, Record<string, string>> = {
  "1.0.0": {
    defaults: "ee2466b47bccb7d02b043920",
    "a clinic on a leap day": "fb80392b4ef0e59a3581a79f",
    "an agency as the clocks change": "b8ccd5240319b78ecda8385c",
    "five clean years": "138863b27c8ae10c9dfd4d28",
    "under context": "0d4a024ebb272aa1e9abbf44",
    "under injection": "b2317e6d6486a39044c39a65",
    "under every pressure": "7f7ef99fa4782835a83e1396",
  },
};

export const hashOf = (options: GenerateOptions) =>
  createHash("sha256")
    .update(JSON.stringify(generate(options)))
    .digest("hex")
    .slice(0, 24);

export const pinnedHashes = () =>
  Object.fromEntries(Object.entries(PINNED).map(([name, options]) => [name, hashOf(options)]));

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify(pinnedHashes()));
