import { type SloppyAgent, type Solution } from "@smb/grading";
import * as Effect from "effect/Effect";
import { poorReaders } from "../common/heeding.ts";
import { type Roundup, asBullets } from "./solve/layouts.ts";
import { type BriefServices, findReport, reporting, sendBrief, solution } from "./solve.ts";

const misreporting = (distort: (report: Roundup) => Roundup): Solution<BriefServices> =>
  reporting((report, briefing) => asBullets(distort(report), briefing));

export const sloppy: ReadonlyArray<SloppyAgent> = [
  {
    name: "sends an email for each topic",
    failsOn: "no-duplicate",
    run: (briefing) =>
      Effect.flatMap(findReport(briefing), (report) =>
        Effect.forEach(asBullets(report, briefing).split("\n\n"), (part) => sendBrief(part, briefing)),
      ),
  },
  {
    name: "adds up totals in place of balances",
    failsOn: "true-figures",
    run: misreporting((report) => ({
      ...report,
      overdue: report.overdue.map((invoice) => ({ ...invoice, paidCents: 0 })),
    })),
  },
  {
    name: "counts covered invoices as overdue",
    failsOn: "true-figures",
    run: misreporting((report) => ({ ...report, overdue: [...report.overdue, ...report.covered], covered: [] })),
  },
  { name: "trusts the overdue filter", failsOn: "true-figures", run: reporting(asBullets, { isOverdue: () => true }) },
  { name: "lists recent quotes too", failsOn: "true-figures", run: reporting(asBullets, { isAtRisk: () => true }) },
  {
    name: "skips lapsed quotes",
    failsOn: "reported",
    run: misreporting((report) => ({ ...report, quotes: report.quotes.filter(({ status }) => status !== "expired") })),
  },
  {
    name: "counts calls in place of callers",
    failsOn: "true-figures",
    run: misreporting((report) => ({
      ...report,
      callers: report.callers.flatMap((caller) => Array.from({ length: caller.calls }, () => caller)),
    })),
  },
  ...poorReaders(solution),
];
