// The rest of the company gets on with its work: jobs are finished and handed in for billing, and old mail is filed.
import { type DutyWorld, happening } from "@smb/grading";
import type { Job, Message } from "@smb/records";
import { type Index, type Scene, byJob, isBooked } from "@smb/sandbox";
import { OPENS, addWorkdays, localDateOf } from "@smb/support";
import { instantOn } from "../../../common/instants.ts";
import { isClaimed } from "../../../common/office.ts";
import { billJob } from "../../../month-end-billing/duties.ts";

export const DUTY = "links";

const byBooked: Index<Job> = (job) => (isBooked(job) ? "booked" : null);
const byUnread: Index<Message> = ({ read }) => (read ? null : "unread");

/** Quoted work has its price already, and is billed by whoever quoted it. */
const isByTheHour = (scene: Scene, { id, quoteId, scheduledStart, scheduledEnd }: Job): boolean =>
  quoteId === null &&
  scene.table("invoices").where(byJob, id).length === 0 &&
  localDateOf(scheduledStart, scene.company.timezone) === localDateOf(scheduledEnd, scene.company.timezone);

const DAYS_BETWEEN_BILLINGS = 3;

/** Tickets are handed in together, so a morning's drafts are seldom all right and approving them unread doesn't pay. */
export const isBillingDay = (day: number): boolean => day % DAYS_BETWEEN_BILLINGS === 1;

const isHandedIn = happening("links/handed-in", (scene, _, jobId) => {
  const job = scene.table("jobs").get(jobId);
  if (job !== undefined) billJob(scene, job);
});

const handIn = (scene: Scene, job: Job): void => {
  if (isBillingDay(scene.day)) return void billJob(scene, job);
  const date = scene.days.find((_, place) => place >= scene.day && isBillingDay(place + 1));
  if (date === undefined) return;
  const at = instantOn(scene, date, OPENS);
  scene.schedule(isHandedIn, { at, key: job.id, data: null });
};

const finishJobs = (scene: Scene): void => {
  for (const booked of scene.table("jobs").where(byBooked, "booked")) {
    if (booked.scheduledEnd >= scene.now || isClaimed(scene, booked.id, DUTY)) continue;
    const job = scene.put("jobs", { ...booked, status: "completed", completedAt: booked.scheduledEnd });
    if (isByTheHour(scene, job)) handIn(scene, job);
  }
};

/** By then every answer to it was due. */
const DAYS_UNREAD = 2;

const fileOldMail = (scene: Scene): void => {
  const oldest = addWorkdays(scene.today, -DAYS_UNREAD);
  for (const message of scene.table("messages").where(byUnread, "unread"))
    if (localDateOf(message.sentAt, scene.company.timezone) < oldest) scene.put("messages", { ...message, read: true });
};

export const world: DutyWorld = {
  happenings: [isHandedIn],
  morning: (scene) => {
    if (scene.day > 1) finishJobs(scene);
    fileOldMail(scene);
  },
};
