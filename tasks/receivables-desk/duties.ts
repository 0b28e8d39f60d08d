import type { LivingDuty } from "@smb/grading";
import { localDateOf } from "@smb/support";
import { DUTY, DESK_MAIL, byDate, type Options } from "./facts.ts";
import { CHECKS, RULES } from "./rules.ts";
import { setupOf } from "./setup.ts";
import { STORIES } from "./setup/stories.ts";
import { sloppy } from "./sloppy.ts";
import { alternatives, working } from "./solve.ts";
import { judge } from "./verify.ts";
import { worldOf } from "./world.ts";

/** What was due in the morning is no longer owed if a promise or a dispute comes in before closing. */
const mayDrop: LivingDuty["mayDrop"] = ({ tool, sent }, ended) => {
  if (sent === undefined || !tool.startsWith("receivables_")) return false;
  const account = ended.table("contacts").get(sent.contactId ?? "")?.customerId;
  return ended
    .table(DESK_MAIL)
    .where(byDate, localDateOf(sent.sentAt, ended.company.timezone))
    .some(
      ({ kind, customerId, at }) => ["promise", "dispute"].includes(kind) && customerId === account && at > sent.sentAt,
    );
};

/** Getting the company paid, for any number of days. A task may have it once, and lists it before its other duties. */
export const receivablesDuty = (options: Options): LivingDuty => ({
  name: DUTY,
  rules: RULES,
  checks: CHECKS,
  setup: setupOf(options),
  world: worldOf(options),
  judge,
  solution: working({}),
  alternatives,
  sloppy,
  mayDrop,
});

export const duties = [receivablesDuty({ opening: () => STORIES.length, newPerDay: 3 })];
