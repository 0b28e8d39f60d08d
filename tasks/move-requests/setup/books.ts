// Where a story's people and jobs are entered: by the setup, or by a colleague while the company runs.
import type { Business } from "@smb/grading";
import type { Contact, Customer, Job } from "@smb/records";
import { type Index, type Rows, type Scene, Table, secret } from "@smb/sandbox";
import { type Rng, addWorkdays } from "@smb/support";
import { newContact, newCustomer } from "../../common/newcomers.ts";
import { isClaimed } from "../../common/office.ts";
import { DUTY, casesOf } from "../facts.ts";

export interface AccountHolder {
  readonly customer: Customer;
  readonly contact: Contact;
}

type Name = Pick<Contact, "firstName" | "lastName">;
type Booked = Pick<Job, "customerId" | "title" | "subject" | "scheduledStart" | "scheduledEnd" | "assigneeIds">;

export interface StoryBooks {
  readonly jobs: () => Rows<Job>;
  /** Of the same kind as someone who has had that work done, and with such a pet or vehicle. */
  readonly accountFor: (title: string, namesake?: Name) => AccountHolder;
  readonly addContact: (fields: Partial<Contact>) => Contact;
  readonly addJob: (fields: Booked) => Job;
}

type Likeness = Partial<Pick<Customer, "kind" | "subjects">>;

export const booksOfSetup = (business: Business, random: Rng): StoryBooks => {
  const earlier = business.jobs;
  let jobs = Table.of([...earlier]);
  return {
    jobs: () => jobs,
    accountFor: (title, namesake) => {
      const like = earlier.filter((job) => job.title === title);
      const job = like.length > 0 ? random.pick(like) : undefined;
      const kind = job && business.get("customers", job.customerId).kind;
      return business.addCustomer({ kind, subjects: job?.subject && [job.subject] }, namesake);
    },
    addContact: (fields) => business.addContact(fields),
    addJob: (fields) => {
      const job = business.addJob(fields);
      jobs = jobs.set(job.id, job);
      return job;
    },
  };
};

/** Under the account's id. */
const REGULARS = secret<{ id: string; contactId: string; title: string; backOn: string }>("calendar-regulars");
const LIKENESSES = secret<{ id: string; of: ReadonlyArray<Likeness> }>("calendar-likenesses");

const byTitle: Index<{ readonly title: string }> = ({ title }) => title;

const DAYS_BETWEEN_VISITS = 60;
const MOST_LIKENESSES = 20;

const likenessesOf = (scene: Scene, title: string): ReadonlyArray<Likeness> => {
  const found = (): Array<Likeness> =>
    scene
      .table("jobs")
      .where(byTitle, title)
      .slice(0, MOST_LIKENESSES)
      .map((job) => ({
        kind: scene.table("customers").get(job.customerId)?.kind,
        subjects: job.subject && [job.subject],
      }));
  return (scene.table(LIKENESSES).get(title) ?? scene.remember(LIKENESSES, { id: title, of: found() })).of;
};

/** Someone who had that work done a while ago comes again, so that the list of customers doesn't grow for ever. */
const regularFor = (scene: Scene, title: string): AccountHolder | undefined => {
  const regular = scene
    .table(REGULARS)
    .where(byTitle, title)
    .find(({ id, backOn }) => backOn <= scene.today && !isClaimed(scene, id, DUTY) && casesOf(scene, id).length === 0);
  const [customer, contact] = [
    scene.table("customers").get(regular?.id ?? ""),
    scene.table("contacts").get(regular?.contactId ?? ""),
  ];
  return customer && contact?.email && contact.phone ? { customer, contact } : undefined;
};

export const booksOfScene = (scene: Scene, random: Rng): StoryBooks => ({
  jobs: () => scene.table("jobs"),
  accountFor: (title, namesake) => {
    const like = likenessesOf(scene, title);
    const account =
      (namesake ? undefined : regularFor(scene, title)) ??
      newCustomer(scene, random, like.length > 0 ? random.pick(like) : {}, namesake);
    const backOn = addWorkdays(scene.today, DAYS_BETWEEN_VISITS);
    scene.remember(REGULARS, { id: account.customer.id, contactId: account.contact.id, title, backOn });
    return account;
  },
  addContact: (fields) => newContact(scene, random, fields),
  addJob: (fields) =>
    scene.create("jobs", { ...fields, quoteId: null, status: "scheduled", completedAt: null, notes: null }),
});
