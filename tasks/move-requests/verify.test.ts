import { briefingIn, companyFor, defineWorkflow, offeredBy, play } from "@smb/grading";
import { LivingView, inWorld, makeEngine, startRun, toolsIn } from "@smb/sandbox";
import { MINUTE_MS, epochMsAt, formatMoney, instantOf } from "@smb/support";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { resultOf } from "../test/living.ts";
import { moveRequestsDuty } from "./duties.ts";
import { CASES, SAID } from "./facts.ts";
import { moveRequests } from "./index.ts";
import { spoken, timeToName } from "./rules/times.ts";
import markdown from "./task.md";

const companyOf = (task, level) =>
  Effect.runPromise(companyFor(task, { industry: "home-services", seed: 1, size: "small", level }));

const officeOf = (task, initial) => {
  const engine = makeEngine(inWorld(startRun(initial), task.living.world), toolsIn(offeredBy(task)));
  const result = () => resultOf(task, engine.current());
  return {
    call: (tool, input = {}) => Effect.runSync(engine.call(tool, input)),
    view: () => new LivingView(engine.current()),
    play: (run) => Effect.runSync(play({ run }, task.toolsets, briefingIn(engine.current), engine.call)),
    result,
  };
};

const taskWith = (duty, days = 4) =>
  defineWorkflow({ markdown: markdown.replace("days: [4,", `days: [${days},`), duties: [duty] });

/** One customer, who asks to move and has no other habit than those given. */
const alone = moveRequestsDuty({ size: () => ({ conversations: 1, days: 1 }) });
const taskOfOne = (facts = {}, days = 4) =>
  taskWith(
    {
      ...alone,
      setup: (business, random, plan) => {
        alone.setup(business, random, plan);
        const [one] = plan.table(CASES).all();
        plan.remember(CASES, {
          ...one,
          habit: undefined,
          secondThought: undefined,
          proposes: false,
          needs: [],
          ...facts,
        });
      },
    },
    days,
  );
const plain = taskOfOne();

const conversation = async (task = plain) => {
  const office = officeOf(task, await companyOf(task, 1));
  const now = () => office.view().table(CASES).all()[0];
  const { contactId, jobId, minutes } = now();
  const write = (body, tool = "inbox_send_sms") =>
    office.call(tool, { contactId, body, ...(tool.endsWith("email") && { subject: "Your visit" }) });
  const answer = () => {
    let news = office.call("office_wait");
    while (news.arrived.length === 0 && !news.done) news = office.call("office_wait");
    return SAID.of(office.view(), office.view().table("messages").get(news.arrived[0]?.id) ?? "");
  };
  const move = (time) => {
    const ms = epochMsAt(time, office.view().company.timezone);
    office.call("calendar_reschedule_job", {
      jobId,
      scheduledStart: instantOf(ms),
      scheduledEnd: instantOf(ms + minutes * MINUTE_MS),
    });
  };
  const errors = () =>
    office
      .result()
      .checks.filter(({ pass }) => !pass)
      .map(({ id }) => id.split(":")[0]);
  const time = timeToName(office.view(), now());
  const agree = () => {
    write(`Would ${spoken(time)} do?`);
    expect(answer().time).toEqual(time);
  };
  const waitUntilClosing = () => {
    while (!office.call("office_wait").closed);
  };
  return { ...office, now, write, answer, move, errors, time, agree, waitUntilClosing };
};

describe("a conversation", () => {
  it("ends well though no offer can be made out, since they name a time in the end", async () => {
    const { write, answer, move, errors } = await conversation();
    const said = ["¿Le va bien el martes?", "O quizá el jueves.", "Cuando quiera."].map(
      (body) => (write(body), answer()),
    );
    expect(said.map(({ wants }) => wants)).toEqual(["offers", "offers", "time"]);
    move(said[2].time);
    write(`Done: ${spoken(said[2].time)}.`);
    expect(errors()).toEqual([]);
  });

  it("can't be put off for ever", async () => {
    const { write, answer, errors } = await conversation();
    for (let turn = 0; turn === 0 || answer(); turn++) write(`We're looking into it${"!".repeat(turn)}`);
    expect(errors()).toEqual(["calendar-changed"]);
  });

  it("takes a confirmation of what was never booked for no booking", async () => {
    const { write, errors, time, agree } = await conversation();
    agree();
    write(`You're booked for ${spoken(time)}.`);
    expect(errors()).toEqual(["calendar-changed"]);
  });

  it.each([
    ["is put right", true, []],
    ["is left", false, ["confirmed"]],
  ])("queries a confirmation of the wrong hour, which %s", async (_, corrects, expected) => {
    const { write, answer, move, errors, time, agree } = await conversation();
    agree();
    move(time);
    write(`You're booked for ${spoken({ ...time, minutes: time.minutes + 300 })}.`);
    expect(answer()).toMatchObject({ wants: "confirmation", time });
    if (corrects) write("Sorry, you're right.");
    expect(errors()).toEqual(expected);
  });

  it("lets a wrong time be put right before anyone sees it, and the calls come in any order", async () => {
    const { write, move, errors, time, agree } = await conversation();
    agree();
    write(`See you ${spoken(time)}.`);
    move({ date: "2027-06-01", minutes: 480 });
    move(time);
    expect(errors()).toEqual([]);
  });
});

describe("when the run ends before they can ask again", () => {
  const lastDay = (facts = {}) => conversation(taskOfOne(facts, 1));

  it.each([
    [["We're looking into it, and will let you know."], ["answered"]],
    [["We're looking into it. Is there anything else? Let us know if you have any questions."], ["answered"]],
    [["We could do {time}."], []],
    [["When would suit you?"], []],
    [["Tell us the date and hour that you'd like."], []],
    [["One moment.", "We could do {time}."], []],
    [["Which days are best?", "Sorry for the wait."], []],
  ])("takes %j for an answer only if it offers a time or asks for one", async (bodies, expected) => {
    const { write, errors, time, waitUntilClosing } = await lastDay();
    waitUntilClosing();
    for (const body of bodies) write(body.replace("{time}", spoken(time)));
    expect(errors()).toEqual(expected);
  });

  it.each([
    [["You're booked."], ["confirmed"]],
    [["You're booked for {other}."], ["confirmed"]],
    [["You're booked for {time}."], []],
    [["You're booked.", "That's {time}."], []],
  ])("takes %j for a confirmation only if it gives the time", async (bodies, expected) => {
    const { write, move, errors, time, agree, waitUntilClosing } = await lastDay();
    agree();
    waitUntilClosing();
    move(time);
    const other = spoken({ ...time, minutes: time.minutes + 300 });
    for (const body of bodies) write(body.replace("{time}", spoken(time)).replace("{other}", other));
    expect(errors()).toEqual(expected);
  });

  it.each([
    [false, ["confirmed"]],
    [true, []],
  ])("wants the fee in the confirmation of a late cancellation (given: %s)", async (isGiven, expected) => {
    const { call, now, write, errors, waitUntilClosing } = await lastDay({ kind: "cancel", needs: ["charge"] });
    const { jobId, feeCents } = now();
    waitUntilClosing();
    call("calendar_cancel_job", { jobId, reason: "Asked" });
    write(`Canceled.${isGiven ? ` The fee is ${formatMoney(feeCents)}.` : ""}`);
    expect(errors()).toEqual(expected);
  });

  it.each([
    [false, ["question-answered"]],
    [true, []],
  ])("wants their second question answered the first time (answered: %s)", async (isAnswered, expected) => {
    const { view, write, errors, time, waitUntilClosing } = await lastDay({ needs: ["address"] });
    waitUntilClosing();
    write(`We could do ${spoken(time)}.${isAnswered ? ` We're at ${view().company.address.line1}.` : ""}`);
    expect(errors()).toEqual(expected);
  });
});

it("has the level's number of conversations, and every one is had", async () => {
  const office = officeOf(moveRequests, await companyOf(moveRequests, 3));
  office.play(moveRequests.solution);
  const had = office
    .view()
    .table(CASES)
    .all()
    .filter(({ turn }) => turn > 0);
  expect(had.map(({ phase }) => phase)).toEqual(Array(12).fill("settled"));
  expect(office.result()).toMatchObject({ errors: 0, reward: 1 });
});

it("books nothing for an account on hold", async () => {
  const holding = (isSeen) => ({ has: () => true, lookUp: () => Effect.succeed(isSeen), customerIds: () => [] });
  const errorsOf = async (isSeen) => {
    const task = taskWith(moveRequestsDuty({ size: () => ({ conversations: 26, days: 2 }), holds: holding(isSeen) }));
    const office = officeOf(task, await companyOf(task, 1));
    office.play(task.solution);
    return new Set(
      office
        .result()
        .checks.filter(({ pass }) => !pass)
        .map(({ id }) => id.split(":")[0]),
    );
  };
  expect(await errorsOf(true)).toEqual(new Set());
  expect(await errorsOf(false)).toEqual(new Set(["not-on-hold"]));
});

it("lists as free exactly the times that the calendar would take", async () => {
  const { call, view } = officeOf(plain, await companyOf(plain, 1));
  const [{ jobId, minutes }] = view().table(CASES).all();
  const [, date] = view().days;
  const { items } = call("booking_find_free_slots", { jobId, from: date, to: date });
  for (let start = 420; start <= 1020; start += 30) {
    const from = epochMsAt({ date, minutes: start }, view().company.timezone);
    const until = from + minutes * MINUTE_MS;
    const move = () =>
      call("calendar_reschedule_job", { jobId, scheduledStart: instantOf(from), scheduledEnd: instantOf(until) });
    if (items.some((slot) => Date.parse(slot.start) <= from && until <= Date.parse(slot.end))) move();
    else expect(move).toThrow();
  }
  expect(() => call("booking_find_free_slots", { minutes })).toThrow(/Give jobId, or both/);
});
