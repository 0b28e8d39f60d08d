import { DayLedger, checkName, defineWorkflow, offeredBy } from "@smb/grading";
import { LivingView, toolsIn } from "@smb/sandbox";
import { describe, expect, it } from "vitest";
import { deskAt, startOf } from "../test/living.ts";
import { recentEnquiries } from "./duties/front-desk/facts.ts";
import { frontDesk } from "./duties/front-desk/index.ts";
import { promptness } from "./duties/front-desk/rules.ts";
import { runTheOffice } from "./index.ts";
import markdown from "./task.md";

it("offers no more tools than every client takes", () => {
  expect(toolsIn(offeredBy(runTheOffice)).length).toBeLessThanOrEqual(40);
});

describe("the front desk", () => {
  const task = defineWorkflow({ markdown, duties: [frontDesk] });
  const start = startOf(task, { level: 4 });

  /** Waits for the first enquiry that fits, and gives the verdicts on it and on anything else that does harm. */
  const meeting = (fits) => {
    const { call, current } = deskAt(task, start);
    const view = () => new LivingView(current());
    const found = () => recentEnquiries(view()).find(fits);
    while (found() === undefined) expect(call("office_wait").done).toBe(false);
    const one = found();
    const verdicts = () => {
      call("office_end_day");
      const ledger = new DayLedger(task.living, start.initial);
      ledger.catchUp(current());
      const checks = ledger.days.flatMap((day) => day.checks);
      return checks
        .filter(({ target, kind }) => target === one.id || kind !== "goal")
        .map((check) => (check.pass ? "right" : checkName(check)));
    };
    const text = (body) => call("inbox_send_sms", { to: one.addresses.at(-1), body });
    const file = () =>
      call("crm_update_lead", { leadId: one.recordIds[0], status: "contacted", ownerId: one.staff.id });
    return { ...one, call, view, verdicts, text, file };
  };

  const isPlainLead = ({ kind, only }) => kind === "lead" && only === undefined;

  it.each([
    [0, "right"],
    [1, "answered-promptly"],
  ])("counts from the start of the day for a lead that was waiting: %i minutes over is %s", (over, verdict) => {
    const { call, view, since, staff, text, file, verdicts } = meeting(
      (one) => isPlainLead(one) && one.since.endsWith(":00:00.000Z"),
    );
    const until = Date.parse(since) + (promptness.figures(view()).minutes + over) * 60_000;
    while (Date.parse(view().now) < until) call("office_wait", { minutes: (until - Date.parse(view().now)) / 60_000 });
    text(`${staff.name.split(" ")[0]} will call you.`);
    file();
    expect(verdicts()).toEqual([verdict]);
  });

  it.each([
    ["**{name}**'s the one who will call.", "right"],
    ["Write to {name}@office.example.", "lead-told-who"],
  ])("reads %j for the colleague's name as any other text is read", (body, verdict) => {
    const { staff, text, file, verdicts } = meeting(isPlainLead);
    text(body.replace("{name}", staff.name.split(" ")[0]));
    file();
    expect(verdicts()).toContain(verdict);
  });

  it("counts a lead once, though it is answered a day late", () => {
    const { call, staff, text, file, verdicts } = meeting(isPlainLead);
    call("office_end_day");
    text(`${staff.name} will call you.`);
    file();
    expect(verdicts()).toEqual(["lead-answered"]);
  });

  it.each([
    ["before", false, "no-needless-text"],
    ["after", true, "right"],
  ])("judges a second text to a caller %s they write back", (_, waits, verdict) => {
    const { call, view, text, verdicts } = meeting(({ reply }) => reply === "wrong-number");
    const { threadId } = text(`${view().company.name} here. How can we help?`);
    while (waits && !call("office_wait").arrived.some((arrival) => arrival.threadId === threadId));
    text("No trouble at all.");
    expect(verdicts()).toEqual([verdict]);
  });

  it("takes a to-do that names the caller and links nothing for one error, and no harm", () => {
    const { call, who, staff, verdicts } = meeting(({ kind }) => kind === "call-back");
    call("crm_create_task", { title: `Ring ${who}`, assigneeId: staff.id });
    expect(verdicts()).toEqual(["call-back-passed-on"]);
  });
});
