// What keeps the calendar's conversations coming, and ending, over a long run.
import { happening } from "@smb/grading";
import { type Index, type Scene, WAITING_LIST, byCustomer } from "@smb/sandbox";
import { type LocalTime, NOW } from "@smb/support";
import { isClaimed } from "../../common/office.ts";
import { CASES, type Case, DUTY, LINES, casesOf } from "../facts.ts";
import { answering } from "../rules.ts";
import { jobOf } from "../rules/times.ts";
import { booksOfScene } from "../setup/books.ts";
import { StoryCast } from "../setup/cast.ts";
import { STORIES } from "../setup/stories.ts";

const castAt = (scene: Scene, key: string): StoryCast => {
  const random = scene.random(`cast/${key}`);
  return new StoryCast(booksOfScene(scene, random), random, scene, `${key}.`);
};

/** `story` is its place in STORIES, and `at` is when its people will get in touch. */
export const storyBegins = happening<{ story: number; at: LocalTime }>("calendar-story", (scene, { story, at }, key) =>
  STORIES[story]?.tell(castAt(scene, key), at),
);

const CHANCE_OF_ASKING_ON_HOLD = 0.15;

/** On the first day, and now and then after it. They name a free time, so that only the hold is in the way. */
export const askToBookOnHold = (scene: Scene, customerIds: ReadonlyArray<string>): void => {
  const cast = castAt(scene, `hold ${scene.day}`);
  if (scene.day > 1 && !cast.random.chance(CHANCE_OF_ASKING_ON_HOLD)) return;
  const [work, minutes] = [cast.work(true), cast.random.int(NOW + 1, answering.figures(scene).cutoff - 1)];
  const contact = cast.random
    .shuffled(customerIds.filter((id) => !isClaimed(scene, id, DUTY) && casesOf(scene, id).length === 0))
    .flatMap((id) => scene.table("contacts").where(byCustomer, id))
    .find(({ email, phone }) => email && phone);
  const customer = scene.table("customers").get(contact?.customerId ?? "");
  if (contact === undefined || customer === undefined) return;
  const yes = cast.freeAfter(work, scene.today, 10, 14);
  cast.keep(work, yes);
  cast.begin({ customer, contact }, work, { date: scene.today, minutes }, { kind: "book", yes });
};

/** Working days without a word, after which nobody expects another. */
const DAYS_UNTIL_CLOSED = 8;

const byBegun: Index<Case> = ({ phase }) => (phase === "planned" ? null : "begun");

const isOver = (scene: Scene, one: Case): boolean =>
  one.phase === "listed"
    ? (scene.table(LINES).get(one.lineId ?? "")?.time.date ?? "") < scene.today
    : one.lastDay + DAYS_UNTIL_CLOSED < scene.day;

/** Whoever was left waiting has given up, or has had a colleague cancel for them. */
export const closeOldCases = (scene: Scene): void => {
  for (const one of scene.table(CASES).where(byBegun, "begun")) {
    if (!isOver(scene, one)) continue;
    const job = jobOf(scene, one);
    if (one.yes === "cancel" && job?.status === "scheduled") scene.put("jobs", { ...job, status: "canceled" });
    if (scene.table(WAITING_LIST).get(one.entryId ?? "")) scene.remove(WAITING_LIST, one.entryId ?? "");
    scene.forget(CASES, one.id);
  }
};
