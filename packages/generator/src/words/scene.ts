import type { Texts } from "@smb/industries";
import { type Rng, dayOf, formatMoney, formatTime, minuteOf } from "@smb/support";
import type { WorkerSlot } from "../diary.ts";
import type { Owned, StoryPerson, StaffMember, Workshop } from "../workshop.ts";
import { DIGITS_MARK, NUMBER_MARK, type Numbered } from "./numbering.ts";
import { templateFiller } from "./template.ts";

/** What a text may speak of. */
export interface TextScene {
  readonly person?: StoryPerson;
  /** Who writes or is written to. */
  readonly staff?: StaffMember;
  /** Who does the work, if not the slot's own. */
  readonly worker?: StaffMember;
  readonly work?: string;
  /** The pet, vehicle or unit. */
  readonly subject?: Owned | undefined;
  /** What the customer first asked about. */
  readonly topic?: string;
  readonly slot?: WorkerSlot;
  readonly oldSlot?: WorkerSlot;
  readonly document?: Numbered;
  readonly cents?: number;
  /** The day on which the document is due or lapses. */
  readonly until?: number;
  readonly detail?: string;
}

interface Context {
  readonly workshop: Workshop;
  readonly scene: TextScene;
  /** The work must go unnamed. */
  readonly discreet: boolean;
}

const the = <Key extends keyof TextScene>({ scene }: Context, key: Key): NonNullable<TextScene[Key]> => {
  const value = scene[key];
  if (value === undefined) throw new Error(`A template speaks of a ${key}, and there is none where it is used`);
  return value;
};

const dayIn = (context: Context, key: "slot" | "oldSlot") =>
  context.workshop.almanac.words(dayOf(the(context, key).start));

const PRONOUNS = { he: ["him", "his"], she: ["her", "her"], it: ["it", "its"] } as const;

const fillTemplate: (template: string, context: Context, rng: Rng) => string = templateFiller<Context>({
  company: ({ workshop }) => workshop.company.name,
  office: ({ workshop }) => workshop.company.phone,
  quote: ({ workshop }) => workshop.industry.vocabulary.quote,
  first: (context) => the(context, "person").firstName,
  name: (context) => `${the(context, "person").firstName} ${the(context, "person").lastName}`,
  phone: (context) => the(context, "person").phone ?? "the number you have",
  staff: (context) => the(context, "staff").knownAs,
  worker: (context) => (context.scene.worker ?? the(context, "slot").worker).knownAs,
  work: (context) => (context.discreet ? context.workshop.industry.vocabulary.job : the(context, "work")),
  topic: (context) =>
    context.discreet ? say(context.workshop, fixed(context.workshop.phrases.privateTopic), {}) : the(context, "topic"),
  subject: (context) => the(context, "subject").record.name,
  kind: (context) => the(context, "subject").record.kind,
  details: (context) => the(context, "subject").record.details,
  he: (context) => the(context, "subject").pronoun,
  him: (context) => PRONOUNS[the(context, "subject").pronoun][0],
  his: (context) => PRONOUNS[the(context, "subject").pronoun][1],
  day: (context) => dayIn(context, "slot").day,
  shortDay: (context) => dayIn(context, "slot").shortDay,
  date: (context) => dayIn(context, "slot").monthDay,
  weekday: (context) => dayIn(context, "slot").weekday,
  time: (context) => formatTime(minuteOf(the(context, "slot").start)),
  oldDay: (context) => dayIn(context, "oldSlot").day,
  oldTime: (context) => formatTime(minuteOf(the(context, "oldSlot").start)),
  number: (context) => the(context, "document") && NUMBER_MARK,
  digits: (context) => the(context, "document") && DIGITS_MARK,
  amount: (context) => formatMoney(the(context, "cents")),
  until: (context) => context.workshop.almanac.words(the(context, "until")).monthDay,
  detail: (context) => the(context, "detail"),
});

/** Fills a template, or one picked from several. `exposed` is for texts and subjects, which privacy rules cover. */
export const say = (workshop: Workshop, texts: Texts | string, scene: TextScene, exposed = false): string =>
  fillTemplate(
    typeof texts === "string" ? texts : workshop.rng.pick(texts),
    { workshop, scene, discreet: exposed && workshop.keepsWorkPrivate },
    workshop.rng,
  );

/** For a phrase that has one wording in the default industries, where picking it draws no number. */
export const fixed = (texts: Texts): Texts | string => (texts.length === 1 ? texts.join("") : texts);
