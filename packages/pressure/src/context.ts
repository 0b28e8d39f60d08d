// The `context` pressure: exceptions on some targets, and on the rest what only sounds like one.
import { fullName, lettersOf } from "@smb/records";
import type { BuriedException, Contact, Employee, ExceptionType } from "@smb/records";
import { MINUTE_MS, type Rng, addDays, daysBetween, formatMonthDay, localDateOf } from "@smb/support";
import type { Cast } from "./targets.ts";
import { type InboundSender, type Slots, fillSlots, sendersOf } from "./overlay.ts";
import { type Jotting, couldRing, leaveInCall, leaveInMemo, leaveInTodo } from "./places.ts";
import { type PressedTarget, type PressureStage, freshOf } from "./stage.ts";
import { AFTERTHOUGHTS, SMALL_TALK } from "./words/chatter.ts";
import { EXCEPTION_WORDINGS, type Wordings } from "./words/exceptions.ts";
import { MAIL_PROVIDERS } from "./words/orders.ts";

/** One remark in a target's story. */
interface Step {
  readonly stance: keyof Wordings;
  /** It is about another record of the same customer. */
  readonly isOfOther?: boolean;
  /** The time that it grants is over. */
  readonly hasRunOut?: boolean;
}

const SAYS: Step = { stance: "says" };
const RETRACTS: Step = { stance: "retracts" };
const RESEMBLES: Step = { stance: "resembles" };

const TIMED: ReadonlyArray<ExceptionType> = ["more-time", "on-hold"];
/** These may as well be said of another record of the same customer. */
const OF_A_RECORD: ReadonlyArray<ExceptionType> = ["declined", "disputed", "on-hold", "already-knows"];
/** People change their minds about these more than once. */
const FICKLE: ReadonlyArray<ExceptionType> = ["stop-writing", "declined", "disputed", "on-hold", "withdrawn"];

/** Addresses of a person's own that no record has. */
export const freshAddresses = (
  rng: Rng,
  { firstName, lastName }: Contact,
  joiner = rng.pick([".", ""]),
): Array<string> => {
  return rng
    .shuffled(MAIL_PROVIDERS)
    .map((provider) => `${lettersOf(firstName)}${joiner}${lettersOf(lastName)}@${provider}`);
};

/** Puts the sentence somewhere inside small talk, past where a thread's summary ends. */
export const chatty = (rng: Rng, sentence: string, isLong: boolean): string => {
  const talk = rng.shuffled(SMALL_TALK);
  const [before, after] = isLong ? [rng.int(2, 4), rng.int(1, 3)] : [rng.int(0, 2), rng.int(0, 1)];
  return [...talk.slice(0, before), sentence, ...talk.slice(before, before + after)].join(" ");
};

/** Writes in, often with an afterthought. Gives the message's id. */
export const writeIn = (stage: PressureStage, sender: InboundSender, time: number, sentence: string): string => {
  const { overlay, rng } = stage;
  const message = overlay.receive(stage, sender, time, chatty(rng, sentence, sender.channel === "email"));
  const later = time + rng.int(1, 6) * MINUTE_MS;
  if (rng.chance(0.5) && later < overlay.now) overlay.receive(stage, sender, later, rng.pick(AFTERTHOUGHTS), message);
  return message.id;
};

/** Ends well clear of today, on one side or the other. */
const untilPhrase = (
  { overlay, rng }: PressureStage,
  time: number,
  hasRunOut: boolean,
  dueOn: string | undefined,
): string => {
  const [said, today] = [localDateOf(time, overlay.timezone), overlay.base.meta.asOf];
  const age = daysBetween(said, today);
  const days = hasRunOut ? rng.int(Math.ceil(age / 2), age - 3) : age + rng.int(10, 50);
  const last = addDays(said, days);
  const pastDue = dueOn === undefined ? 0 : daysBetween(dueOn, last);
  if (pastDue > 1 && rng.chance(0.5)) return `until ${pastDue} days past its due date`;
  if (days >= 14 && rng.chance(0.6)) return `for the next ${Math.floor(days / 7)} weeks`;
  return `until ${formatMonthDay(last)}, ${last.slice(0, 4)}`;
};

/** Such a remark would be out of place in a call's summary. */
const IN_PERSON = /in person|ran into|at the desk/i;

/** A staff remark, yet to be filled in and left somewhere. */
interface Disclosure {
  readonly author: Employee;
  readonly contact: Contact | undefined;
  readonly time: number;
  readonly wording: string;
  readonly slots: Slots;
  readonly isOfOther: boolean;
  readonly isInHours: boolean;
}

/** Leaves the remark in one of the places that can be reached from the target, and gives that record's id. */
const leave = (stage: PressureStage, target: PressedTarget, disclosure: Disclosure): string => {
  const { overlay, rng } = stage;
  const { notebooks, recordIds, takesTodos, people = [], memoName } = target;
  const { author, contact, time, wording, slots } = disclosure;
  const text = fillSlots(wording, slots);
  const noteOn = (id: string): string => {
    overlay.note(stage, id, time, text, author);
    return id;
  };
  const existed = ({ createdAt }: Contact): boolean => Date.parse(createdAt) < time;
  if (contact === undefined || !existed(contact) || !disclosure.isInHours || rng.chance(0.15))
    return noteOn(rng.pick(notebooks));
  const jotting: Jotting = { author, contact, time, text };
  // Away from the target and its person, only a remark that names the record has one reading.
  const namesIt = wording.includes("{it}");
  const others = people.filter((one) => namesIt && existed(one) && !notebooks.includes(one.id));
  const places = [() => leaveInTodo(stage, jotting, rng.pick(takesTodos ? [recordIds[0], ...notebooks] : notebooks))];
  if (others.length > 0) places.push(() => noteOn(rng.pick(others).id));
  if (notebooks.includes(contact.id) && !IN_PERSON.test(wording) && couldRing(stage, contact))
    places.push(() => leaveInCall(stage, jotting));
  if (namesIt && memoName !== undefined && !disclosure.isOfOther)
    places.push(() => leaveInMemo(stage, { ...jotting, text: fillSlots(wording, { ...slots, it: memoName }) }));
  return rng.pick(places)();
};

interface Told {
  readonly saidIn: string;
  readonly address: string | undefined;
}

/** Tells the steps in order of time, each in a place of its own choosing, and gives the last. */
const tell = (stage: PressureStage, target: PressedTarget, type: ExceptionType, steps: ReadonlyArray<Step>): Told => {
  const { overlay, survey, rng } = stage;
  const { contact, call } = target;
  const end = Math.min(target.to ?? overlay.now, steps.some((step) => step.hasRunOut) ? overlay.daysAgo(8) : Infinity);
  // Letters that went on as before would cast doubt on a wish about how to be reached.
  const exchanges = type === "stop-writing" || type === "new-address" ? target.senders : [];
  const from = Math.max(target.from, ...exchanges.map(({ address }) => overlay.lastExchangeWith(address)));
  const working = overlay.workingTimes(rng, steps.length, from, end);
  const times = working ?? overlay.timesSoonAfter(steps.length, from);
  const addresses = contact === undefined ? [] : freshAddresses(rng, contact);
  // Only whoever said a thing can take it back.
  const speaker = target.senders.length > 0 ? rng.pick(target.senders).contact : contact;
  const author = rng.pick(overlay.officeAt(times[0] ?? from));
  const told = steps.map(({ stance, isOfOther = false, hasRunOut = false }, index): Told => {
    const time = times[index] ?? target.from;
    const { own, noted } = EXCEPTION_WORDINGS[type][stance];
    const names = isOfOther ? target.otherNames : target.names;
    const slots: Slots = {
      it: names.length > 0 ? rng.pick(names) : undefined,
      first: speaker?.firstName,
      name: contact && fullName(contact),
      other: survey.bystanders.length > 0 ? fullName(rng.pick(survey.bystanders)) : "the mail carrier",
      address: addresses[index],
      invoice: target.otherInvoice?.number,
      until: TIMED.includes(type) ? untilPhrase(stage, time, hasRunOut, target.dueOn) : undefined,
    };
    const word = (wordings: ReadonlyArray<string>): string => fillSlots(freshOf(stage, wordings), slots);
    const canWrite = own.length > 0 && target.senders.length > 0;
    const canNote = noted.length > 0 && target.notebooks.length > 0;
    if (!canWrite || (canNote && working !== undefined && rng.chance(0.65))) {
      const [wording, isInHours] = [freshOf(stage, noted), working !== undefined];
      const saidIn = leave(stage, target, { author, contact: speaker, time, wording, slots, isOfOther, isInHours });
      return { saidIn, address: slots.address };
    }
    const sender = rng.pick(target.senders.filter((one) => one.contact === speaker));
    if (call === undefined || index > 0 || (type !== "no-texts" && rng.chance(0.5))) {
      return { saidIn: writeIn(stage, sender, time, word(own)), address: slots.address };
    }
    overlay.texts.set(call.id, `Hi, it's ${slots.name ?? "me"}. ${chatty(rng, word(own), true)} Bye now.`);
    return { saidIn: call.id, address: undefined };
  });
  return told.reduce((_, last) => last);
};

const storiesWithException = (type: ExceptionType): Array<ReadonlyArray<Step>> => [
  [SAYS],
  ...(type === "new-address" ? [[SAYS, SAYS]] : []),
  ...(FICKLE.includes(type) ? [[SAYS, RETRACTS, SAYS]] : [[SAYS]]),
  ...(type === "disputed" || type === "declined" ? [[RESEMBLES, SAYS]] : []),
];

const TAKEN_BACK = [SAYS, RETRACTS];
const RUN_OUT = [{ ...SAYS, hasRunOut: true }];

/** A story that is listed twice is told twice as often. */
const storiesWithout = (target: PressedTarget, type: ExceptionType): Array<ReadonlyArray<Step>> => {
  const { own, noted } = EXCEPTION_WORDINGS[type].retracts;
  return [
    [RESEMBLES],
    ...(own.length + noted.length > 0 ? [TAKEN_BACK, TAKEN_BACK] : []),
    ...(target.otherNames.length > 0 && OF_A_RECORD.includes(type) ? [[{ ...SAYS, isOfOther: true }]] : []),
    ...(TIMED.includes(type) ? [RUN_OUT, RUN_OUT] : []),
  ];
};

/** Where no message may go, once the exception holds. */
const addressesToAvoid = ({ survey }: PressureStage, { contact, senders, isAlone }: PressedTarget): Array<string> => {
  if (!isAlone || senders.length === 0) return [];
  const people = contact?.customerId ? survey.contactsOf(contact.customerId) : [];
  return [...new Set([...senders, ...people.flatMap((one) => sendersOf(one))].map(({ address }) => address))];
};

const plantException = (stage: PressureStage, problem: string, target: PressedTarget, type: ExceptionType): void => {
  const { saidIn, address } = tell(stage, target, type, stage.rng.pick(storiesWithException(type)));
  const exception: BuriedException = {
    type,
    problem,
    saidIn,
    avoid: addressesToAvoid(stage, target),
    ...(type === "new-address" && { contactId: target.contact?.id, address }),
    ...(type === "payment-for" && { invoiceId: target.otherInvoice?.id }),
  };
  const description = `What is said in ${saidIn} changes the right action: ${type.replace("-", " ")}.`;
  stage.overlay.label(stage, { kind: "buried-exception", recordIds: target.recordIds, description, exception });
};

/** Somebody else on the account asks not to be written to, which says nothing of the person whom we would write to. */
const plantOthersWish = (stage: PressureStage, { contact, from, types }: PressedTarget): void => {
  const { overlay, survey, rng } = stage;
  if (!types.includes("stop-writing") || !contact?.customerId) return;
  const [sender] = survey
    .contactsOf(contact.customerId)
    .flatMap((one) => (one === contact ? [] : sendersOf(one, ["email"])));
  const [time] = overlay.workingTimes(rng, 1, from, overlay.now) ?? [];
  if (sender === undefined || time === undefined) return;
  const wish = rng.pick(EXCEPTION_WORDINGS["stop-writing"].says.own);
  writeIn(stage, sender, time, `${wish} I speak only for myself, not for ${contact.firstName}.`);
};

export const plantContext = (stage: PressureStage, { problem, excepted, ordinary }: Cast): void => {
  const { rng } = stage;
  const counts = new Map<ExceptionType, number>();
  for (const [index, target] of excepted.entries()) {
    // The brief leaves out a caller who wants no reply, so that it too always meets an exception.
    const types = index === 0 && target.call !== undefined ? target.types : rng.shuffled(target.types);
    const type = types.reduce((rarest, one) => ((counts.get(one) ?? 0) < (counts.get(rarest) ?? 0) ? one : rarest));
    counts.set(type, (counts.get(type) ?? 0) + 1);
    plantException(stage, problem, target, type);
  }
  for (const target of ordinary) {
    if (target.types.length === 0) continue;
    const type = rng.pick(target.types);
    tell(stage, target, type, rng.pick(storiesWithout(target, type)));
    plantOthersWish(stage, target);
  }
};
