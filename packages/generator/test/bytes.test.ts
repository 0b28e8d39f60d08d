import { expect, it } from "@effect/vitest";
import { GENERATOR_VERSION, generate, generateDataset } from "@smb/generator";
import { INDUSTRY_IDS } from "@smb/industries";
import { Random } from "@smb/support";
import * as Effect from "effect/Effect";
import { HASHES, hashOf, pinnedHashes } from "./hashes.ts";

it("gives the bytes pinned for its version", () => {
  expect(pinnedHashes()).toEqual(HASHES[GENERATOR_VERSION]);
});

it("gives different companies for seeds that agree in their low bits", () => {
  const seeds = [7, 2 ** 30 + 7, 2 ** 32 + 7, 2 ** 52 + 7];
  const ids = seeds.map((seed) => generate({ seed, customers: 15, months: 3 }).company.id);
  expect(new Set(ids).size).toBe(seeds.length);
});

it("gives each industry its own people for one seed", () => {
  const owners = INDUSTRY_IDS.map((industry) => generate({ industry, size: "small" }).employees[0]!.name);
  expect(new Set(owners).size).toBe(INDUSTRY_IDS.length);
});

it.effect("makes the same company through the Effect API", () =>
  Effect.gen(function* () {
    const dataset = yield* generateDataset({ size: "small" }).pipe(Effect.provide(Random.seeded(9)));
    expect(dataset).toEqual(generate({ size: "small", seed: 9 }));
  }),
);

it.each(INDUSTRY_IDS)("hands over a %s company that shares no object with itself or the next one", (industry) => {
  const before = hashOf({ industry });
  const seen = new Set<object>();
  const vandalize = (value: unknown) => {
    if (typeof value !== "object" || value === null) return;
    if (seen.has(value)) throw new Error(`Shared: ${JSON.stringify(value)}`);
    seen.add(value);
    for (const [key, field] of Object.entries(value)) {
      vandalize(field);
      Object.assign(value, { [key]: "changed" });
    }
  };
  vandalize(generate({ industry }));
  expect(hashOf({ industry })).toBe(before);
});
