// Puts a person's points into a message, and notes what it means.
import {
  type Medium,
  availabilityInWords,
  briefingAt,
  dayInWords,
  inLowerCase,
  mannerOf,
  speak,
  timeInWords,
  worded,
} from "@smb/grading";
import type { Scene } from "@smb/sandbox";
import type { LocalTime } from "@smb/support";
import { type CalendarWish, type Case, type Need, SAID } from "../facts.ts";
import { isEveryday } from "../rules.ts";
import { jobOf, startOf } from "../rules/times.ts";
import { answerDue, keep } from "./turns.ts";
import { ASKED, ASKED_AGAIN, PASSING_ON, SUBJECTS } from "./words.ts";

/** Fills one of the templates with what this person would say. `{time}` is the time given. */
export type Voice = (templates: ReadonlyArray<string>, time?: LocalTime) => string;

export const voiceOf = (scene: Scene, one: Case): Voice => {
  const random = scene.random(`words/${one.id}/${one.turn}`);
  const { style } = mannerOf(scene, one.contactId);
  const job = jobOf(scene, one);
  const { job: noun } = briefingAt(scene).words;
  const customer = scene.table("customers").get(one.customerId);
  const subject = (job?.subject ?? customer?.subjects?.[0])?.name;
  const whose = customer?.kind === "business" ? "our" : "my";
  const forSubject = subject === undefined ? "" : ` for ${/^\d{4} /.test(subject) ? "the " : ""}${subject}`;
  const isPlain = isEveryday(one.title);
  const service = isPlain ? inLowerCase(one.title) : noun;
  const fields = {
    noun,
    job: `${subject === undefined ? whose : "the"} ${random.pick([noun, noun, service])}${forSubject}`,
    service: `${/^(?!one\b|u[nst]i|use)[aeiou]/i.test(service) ? "an" : "a"} ${service}${forSubject}${isPlain ? "" : ` (${one.title})`}`,
    staff: scene.table("employees").get(one.staffId)?.name ?? "",
    old: job ? timeInWords(random, style, startOf(scene, job)) : "",
    oldDay: job ? dayInWords(random, style, startOf(scene, job).date) : "",
    when: availabilityInWords(random, style, one.availability),
    first: scene.table("contacts").get(one.contactId)?.firstName ?? "",
    puzzle: one.puzzle ?? "",
  };
  return (templates, time) =>
    worded(random, templates, { ...fields, time: time ? timeInWords(random, style, time) : "" });
};

/** They get in touch, with any question that is still open. Unless it needs no answer, the next move is the office's. */
export const getInTouch = (
  scene: Scene,
  one: Case,
  said: CalendarWish,
  points: (voice: Voice) => ReadonlyArray<string | false | undefined>,
): Case => {
  const voice = voiceOf(scene, one);
  const answering = scene.table("messages").get(one.lastId ?? "");
  const usesHabit =
    answering !== undefined &&
    one.phase === "arranging" &&
    (one.habit === "through-helper" || one.habit === "other-channel");
  const helperId = usesHabit ? one.helperId : undefined;
  const other: Medium = scene
    .random(`channel/${one.id}`)
    .pick(["voicemail", answering?.channel === "sms" ? "email" : "sms"]);
  const by = answering === undefined ? one.by : usesHabit && helperId === undefined ? other : answering.channel;
  const isAsked = (need: Need): need is keyof typeof ASKED =>
    need !== "time" && (need !== "charge" || one.phase === "changed");
  const questions = one.needs.filter(isAsked);
  const [first, ...rest] = [
    ...points(voice),
    ...questions.map((need) => voice((one.turn === 0 ? ASKED : ASKED_AGAIN)[need])),
  ].filter((point) => typeof point === "string");
  const record = speak(scene, {
    key: `${one.id}/${one.turn}`,
    contactId: helperId ?? one.contactId,
    by,
    points: [[helperId && voice(PASSING_ON), first].filter(Boolean).join(" "), ...rest],
    subject: voice(SUBJECTS[one.kind]),
    answering: helperId === undefined && answering?.contactId !== one.helperId ? answering : undefined,
  });
  SAID.give(scene, record, { ...said, questions });
  const needsAnswer = said.wants !== "no-thanks" && said.wants !== "wait";
  return keep(scene, {
    ...one,
    turn: one.turn + 1,
    habit: usesHabit ? undefined : one.habit,
    hasSaidWhen: one.hasSaidWhen || said.availability !== undefined,
    due: needsAnswer ? (one.due ?? answerDue(scene)) : null,
    hasNewOffers: false,
    puzzle: null,
  });
};
