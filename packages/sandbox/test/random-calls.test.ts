import { expect, it } from "@effect/vitest";
import { decodeDataset } from "@smb/files";
import { generate } from "@smb/generator";
import { INDUSTRY_IDS } from "@smb/industries";
import { PROBLEM_KINDS, totalOf } from "@smb/records";
import { SandboxStore, DEFAULT_TOOLSETS, datasetOfRun, engineOf, toolsIn } from "@smb/sandbox";
import { Rng, runPlain } from "@smb/support";
import * as Effect from "effect/Effect";
import * as fc from "effect/FastCheck";
import * as Schema from "effect/Schema";
import { smallCompany } from "./support/company.ts";
import { randomCall } from "./support/random-calls.ts";

const CALLS = 250;
/** `PROPERTY_RUNS=500` makes a longer search. */
const RUNS = Number(process.env["PROPERTY_RUNS"] ?? 6);

const TOOLS = new Map(toolsIn(DEFAULT_TOOLSETS).map((tool) => [tool.name, tool]));
const LABEL_WORDS = new RegExp(["anm_", "anomal", ...PROBLEM_KINDS].join("|"));

const runOf = (store) => engineOf(store).current();
const stateOf = (store) => JSON.stringify([store.snapshot(), store.audit(), store.outbox(), store.now()]);

const attempt = (store, { tool, input }) => {
  try {
    return { output: store.call(tool, input) };
  } catch (error) {
    expect(`${tool}: ${error.code}: ${error.message}`).toMatch(
      /^\w+: (not_found|invalid_argument|failed_precondition|conflict): .+$/,
    );
    return { error: error.message };
  }
};

/** Paid cents that no payment explains: none, but for a planted contradiction, which must stay as it is. */
const unexplained = ({ invoices, payments }) =>
  invoices.flatMap(({ id, paidCents }) => {
    const gap = payments.reduce(
      (left, payment) => left - (payment.invoiceId === id ? payment.amountCents : 0),
      paidCents,
    );
    return gap === 0 ? [] : [[id, gap]];
  });

const expectWhole = (initial, store) => {
  const dataset = store.snapshot();
  // Reading it as a file checks every type, id and reference.
  expect(runPlain(decodeDataset(dataset, "the end state"))).toEqual(dataset);
  expect(unexplained(dataset)).toEqual(unexplained(initial));
  for (const { status, paidCents, totalCents, lineItems } of dataset.invoices) {
    expect(totalCents).toBe(totalOf(lineItems));
    expect(paidCents).toBeLessThanOrEqual(totalCents);
    if (paidCents > 0) expect(status).toBe(paidCents === totalCents ? "paid" : "partially-paid");
  }
  expect(new Set(dataset.invoices.map(({ number }) => number)).size).toBe(dataset.invoices.length);
  for (const { invoiceId, customerId } of dataset.payments.filter((payment) => payment.invoiceId !== null)) {
    expect(dataset.invoices.find(({ id }) => id === invoiceId).customerId).toBe(customerId);
  }
  expect(store.outbox().map(({ id }) => id)).toEqual(
    dataset.messages.slice(initial.messages.length).map(({ id }) => id),
  );
};

/** Makes random calls, checking the rules that hold after any, and returns the tools that succeeded. */
const exercise = (initial, seed) => {
  const rng = new Rng(seed, "calls");
  const store = new SandboxStore(initial);
  const [calls, audited, succeeded] = [[], [], new Set()];
  let middle;
  for (let n = 0; n < CALLS; n++) {
    if (n === CALLS / 2) middle = { store: store.fork(), state: stateOf(store) };
    const before = runOf(store);
    const call = randomCall(rng, datasetOfRun(before));
    const tool = TOOLS.get(call.tool);
    const answer = attempt(store, call);
    calls.push({ call, answer });
    if (tool.changes) audited.push({ seq: audited.length + 1, tool: call.tool, result: answer.error ? "error" : "ok" });
    if (answer.error || !tool.changes) expect(runOf(store).business).toBe(before.business);
    if (!answer.error) {
      succeeded.add(call.tool);
      Schema.validateSync(tool.output())(answer.output);
    }
    const text = JSON.stringify(answer);
    expect(text).not.toMatch(LABEL_WORDS);
    expect(initial.anomalies.filter(({ description }) => text.includes(description))).toEqual([]);
  }
  expectWhole(initial, store);
  expect(store.audit()).toMatchObject(audited);

  const end = stateOf(store);
  expect(stateOf(middle.store)).toBe(middle.state);
  expectWhole(initial, middle.store);
  for (let n = 0; n < 30; n++) attempt(middle.store, randomCall(rng, initial));
  expect(stateOf(store)).toBe(end);

  const again = new SandboxStore(initial);
  for (const { call, answer } of calls) expect(attempt(again, call)).toEqual(answer);
  expect(stateOf(again)).toBe(end);
  return succeeded;
};

it.live.prop(
  "random calls keep a generated company whole",
  [fc.constantFrom(...INDUSTRY_IDS), fc.noShrink(fc.nat())],
  // The pause lets the test runner be heard during a long search.
  ([industry, seed]) =>
    Effect.delay(
      Effect.sync(() => void exercise(generate({ industry, seed, size: "small" }), seed)),
      1,
    ),
  { fastCheck: { seed: 4, numRuns: RUNS }, timeout: RUNS * 30_000 },
);

it("random calls keep the small company whole, and get through to every tool", () => {
  const succeeded = new Set([1, 2, 3, 4, 5, 6].flatMap((seed) => [...exercise(smallCompany(), seed)]));
  expect([...TOOLS.keys()].filter((name) => !succeeded.has(name))).toEqual(["admin_save_state"]);
});
