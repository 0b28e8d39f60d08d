import type { DutyWorld } from "@smb/grading";
import type { Invoice, Job } from "@smb/records";
import type { Scene } from "@smb/sandbox";
import { type Rng, countOf, localTimeOf } from "@smb/support";
import { minutesOf } from "../common/instants.ts";
import { SHOP, WORKERS, type Options } from "./facts.ts";
import { rates } from "./rules.ts";
import { ownerKnows } from "./world/answers.ts";
import { WRONG_SHARE, fileDraft } from "./world/drafts.ts";
import { ordinary, storyAt } from "./world/stories.ts";
import { callersFor, clockOf, jobOfStint, itemsFor, renew, shopOf, stintsFor } from "./world/tickets.ts";

const FIRST_RISE_ON_DAY = 2;
const DAYS_BETWEEN_RISES = 120;
/** A rise needs a day to take hold, and another for that day's work to be drafted. */
const DAYS_LEFT_FOR_A_RISE = 3;
/** A morning with so many drafts always has a wrong one, so that approving them all never pays. */
const NEVER_ALL_RIGHT = 3;

const raiseRates = (scene: Scene, random: Rng): void => {
  const percent = random.int(4, 8);
  const raised = rates
    .figures(scene)
    .map(({ cents, ...grade }) => ({ ...grade, cents: Math.ceil((cents * (100 + percent)) / 10_000) * 100 }));
  rates.memo(scene, raised, { why: "Our costs have gone up, so our rates must too. Contracts keep their own." });
};

const draftMorning = (scene: Scene, random: Rng, count: number): Array<Invoice> => {
  const shop = shopOf(scene);
  const wrong = Array.from({ length: count }, () => random.chance(WRONG_SHARE));
  if (count >= NEVER_ALL_RIGHT && !wrong.includes(true)) wrong[random.int(0, count - 1)] = true;
  const drafts: Array<Invoice> = [];
  for (const [date, stints] of stintsFor(scene, random, count)) {
    const nextCaller = callersFor(scene, random);
    for (const stint of stints) {
      // A story stays off a contract, where it would change the hours that are left for later tickets.
      const story = storyAt(scene, shop.dealt + drafts.length);
      const customerId = nextCaller(story === undefined);
      if (customerId === undefined)
        throw new Error(`billingDuty has too few accounts for ${count} drafts in a morning`);
      renew(scene, random, customerId, date);
      const job = jobOfStint(scene, random, customerId, stint);
      const ticket = { id: job.id, ...stint.worked };
      const told = (story ?? ordinary)(scene, random, ticket, customerId);
      drafts.push(fileDraft(scene, job, ticket, told, wrong[drafts.length] === true));
    }
  }
  scene.remember(SHOP, { ...shop, dealt: shop.dealt + count });
  return drafts;
};

export const worldOf = ({ drafts }: Options): DutyWorld => ({
  ownerKnows,
  morning: (scene) => {
    const { day, days } = scene;
    const random = scene.random(`billing/morning/${day}`);
    const [first, ...rest] = draftMorning(scene, random, drafts(scene));
    if (first) scene.announce("drafts", first.id, `${countOf(rest.length + 1, "draft invoice")} to check and issue`);
    if (day % DAYS_BETWEEN_RISES === FIRST_RISE_ON_DAY && days.length - day >= DAYS_LEFT_FOR_A_RISE)
      raiseRates(scene, random);
  },
});

/** For a job that another duty has just finished, for a customer of its own: files a plain ticket, and its draft. */
export const billJob = (scene: Scene, job: Job): Invoice => {
  const random = scene.random(`billing/job/${job.id}`);
  const [grades, { work }] = [rates.figures(scene), shopOf(scene).trade];
  const { id = "", name: by, role } = scene.table("employees").get(job.assigneeIds[0] ?? "") ?? scene.owner;
  const grade = scene.table(WORKERS).get(id)?.grade ?? (grades.find((one) => one.role === role) ?? grades[0])?.grade;
  const { date, minutes: booked } = localTimeOf(job.scheduledStart, scene.company.timezone);
  const from = Math.min(booked + random.int(0, 9), 24 * 60 - 2);
  const to = Math.min(from + Math.ceil((minutesOf(job) * random.int(70, 110)) / 100), 24 * 60 - 1);
  const ticket = {
    ...{ id: job.id, work: job.title, date, from: clockOf(from), to: clockOf(to), by, grade: grade ?? "" },
    ...itemsFor(random, work.find(({ title }) => title === job.title)?.items),
  };
  const told = ordinary(scene, random, ticket, job.customerId);
  const draft = fileDraft(scene, job, ticket, told, random.chance(WRONG_SHARE));
  scene.announce("drafts", draft.id, `Draft invoice ${draft.number} to check and issue`);
  return draft;
};
