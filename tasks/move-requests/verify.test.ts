import { briefingIn, companyFor, defineWorkflow, offeredBy, play } from "@smb/grading";
import { LivingView, inWorld, makeEngine, startRun, toolsIn } from "@smb/sandbox";
import { MINUTE_MS, epochMsAt, instantOf } from "@smb/support";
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

const taskWith = (duty) => defineWorkflow({ markdown, duties: [duty] });

/** One customer, who asks to move and has no other habit. */
const alone = moveRequestsDuty({ size: () => ({ conversations: 1, days: 1 }) });
const plain = taskWith({
  ...alone,
  setup: (business, random, plan) => {
    alone.setup(business, random, plan);
    const [one] = plan.table(CASES).all();
    plan.remember(CASES, { ...one, habit: undefined, secondThought: undefined, proposes: false, needs: [] });
  },
});

const conversation = async () => {
  const office = officeOf(plain, await companyOf(plain, 1));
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
  return { write, answer, move, errors, time, agree };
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
