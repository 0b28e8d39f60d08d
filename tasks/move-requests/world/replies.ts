// How people answer what they have read.
import { awayReply, chooseTime, happening, mannerOf, startsIn, suits } from "@smb/grading";
import { type Scene, WAITING_LIST } from "@smb/sandbox";
import { CLOSES, type LocalTime, OPENS, addWorkdays } from "@smb/support";
import { laterOf } from "../../common/instants.ts";
import { CASES, type Case, LINES, MOST_SETBACKS, SAID, agreedTime, isSameTime } from "../facts.ts";
import { canBeDone, claimantOf, dateToLeave, isOpenTo, soonestDate, timeToName } from "../rules/times.ts";
import { thinksAgain } from "./openings.ts";
import { getInTouch } from "./saying.ts";
import { answerDue, callNext, isTooLate, keep, noting } from "./turns.ts";
import * as WORDS from "./words.ts";

const setBack = (one: Case): Case => ({ ...one, setbacks: one.setbacks + 1 });

const agreeing = (scene: Scene, one: Case, time: LocalTime, templates: ReadonlyArray<string>): Case =>
  getInTouch(scene, { ...one, yes: time }, { wants: "time", time }, (voice) => [voice(templates, time)]);

/** Of the times that were free when they were offered. Only if none was do they take one that wasn't. */
const choiceOf = (scene: Scene, one: Case): LocalTime | undefined => {
  const named = one.offers.flatMap((offer) => (offer.until === undefined ? startsIn(offer, one.minutes) : []));
  const times = (one.open.length > 0 ? one.open : named).filter(
    (time) =>
      time.date >= soonestDate(scene) &&
      time.date !== dateToLeave(scene, one) &&
      time.minutes >= OPENS &&
      time.minutes < CLOSES &&
      !isSameTime(one.yes, time),
  );
  return chooseTime(one.availability, times, (key) => scene.random(`liking/${one.id}/${key}`));
};

/** A time that suits them, whatever the calendar has then. */
const wishOf = (scene: Scene, one: Case): LocalTime => {
  const random = scene.random(`wish/${one.id}/${one.turn}`);
  const { firstDate, starts } = one.availability;
  const minutes = starts[0] + 30 * random.int(0, (Math.min(starts[1], CLOSES - one.minutes) - starts[0]) / 30);
  let date = addWorkdays(laterOf(firstDate, soonestDate(scene)), random.int(0, 3));
  while (!suits(one.availability, { date, minutes }) || date === dateToLeave(scene, one)) date = addWorkdays(date, 1);
  return { date, minutes };
};

const complaintOf = (scene: Scene, one: Case): ReadonlyArray<string> | undefined => {
  if (one.puzzle !== null) return WORDS.MUDDLED;
  if (one.hasNewOffers)
    return one.offers.some(({ date }) => date === dateToLeave(scene, one)) ? WORDS.NOT_THAT_DAY : WORDS.NONE_SUITS;
  if (one.yes !== null) return WORDS.WHAT_ELSE;
  return one.hasSaidWhen ? WORDS.NO_TIMES : undefined;
};

const arranging = (scene: Scene, one: Case): Case => {
  const { yes } = one;
  if (yes === "cancel")
    return getInTouch(scene, setBack(one), { wants: "cancel" }, (voice) => [voice(WORDS.STILL_CANCEL)]);
  const stands = yes !== null && canBeDone(scene, one);
  const isPutAgain = stands && one.open.some((time) => isSameTime(yes, time));
  const choice = isPutAgain || (stands && !one.hasNewOffers) ? undefined : choiceOf(scene, one);
  if (stands && (choice === undefined || one.setbacks >= MOST_SETBACKS))
    return agreeing(scene, setBack(one), yes, WORDS.STILL_YES);
  const isWeary = one.setbacks >= MOST_SETBACKS - 1;
  if (choice && (!isWeary || isOpenTo(scene, one, choice)))
    return agreeing(scene, yes === null ? one : setBack(one), choice, WORDS.YES);
  const next = setBack(one);
  if (isWeary) return agreeing(scene, next, timeToName(scene, one), WORDS.SIMPLEST);
  const wish = one.hasNewOffers && one.proposes && one.setbacks === 0 ? wishOf(scene, one) : undefined;
  if (wish)
    return getInTouch(scene, { ...next, yes: wish }, { wants: "time", time: wish }, (voice) => [
      `${voice(WORDS.NONE_SUITS)} ${voice(WORDS.NAMED, wish)}`,
    ]);
  const firstDate = laterOf(one.availability.firstDate, addWorkdays(scene.today, 3));
  const availability = { ...one.availability, firstDate };
  const opening = complaintOf(scene, one);
  return getInTouch(scene, { ...next, availability }, { wants: "offers", availability }, (voice) => [
    [opening && voice(opening), voice(WORDS.FREE)].filter(Boolean).join(" "),
  ]);
};

/** They want one time only, so there is nothing in the office's message to misread. */
const waiting = (scene: Scene, one: Case): Case => {
  const line = scene.table(LINES).get(one.lineId ?? "");
  if (line === undefined) return one;
  const { time } = line;
  const isTheirs = isOpenTo(scene, one, time);
  const isAskedEarly = line.isOpen && one.yes === null && claimantOf(scene, one, time) !== undefined;
  if (!isTheirs && !(isAskedEarly && one.isKeen)) {
    const phase = line.isOpen && claimantOf(scene, one, time) === undefined ? "settled" : "listed";
    return getInTouch(scene, { ...one, phase }, { wants: "wait" }, (voice) => [voice(WORDS.KEEP_ME_LISTED, time)]);
  }
  const offered = isTheirs
    ? noting(one, { id: `offer ${one.id}`, check: "waiting-list", title: `Offer ${one.name} the freed time` })
    : one;
  if (one.isKeen)
    return agreeing(scene, { ...(one.yes ? setBack(offered) : offered), phase: "arranging" }, time, WORDS.GLADLY);
  scene.remove(WAITING_LIST, one.entryId ?? "");
  const declined = getInTouch(scene, { ...offered, phase: "settled" }, { wants: "no-thanks", time }, (voice) => [
    voice(WORDS.NO_LONGER, time),
  ]);
  callNext(scene, line.id, answerDue(scene));
  return declined;
};

const changed = (scene: Scene, one: Case): Case => {
  const time = one.needs.includes("time") ? agreedTime(one) : undefined;
  return getInTouch(scene, setBack(one), { wants: "confirmation", time }, (voice) => [
    voice(time === undefined ? WORDS.GOT_IT : one.puzzle ? WORDS.WHICH_TIME : WORDS.IS_IT_SET, time),
  ]);
};

const settled = (scene: Scene, one: Case): Case => {
  const random = scene.random(`settled/${one.id}/${one.round}`);
  if (one.secondThought) scene.schedule(thinksAgain, { at: scene.after(random.int(20, 420)), key: one.id, data: null });
  if (one.yes !== null && (mannerOf(scene, one.contactId).style === "terse" || random.chance(0.4))) return one;
  const templates =
    one.yes === null
      ? WORDS.ON_HOLD
      : one.yes !== "cancel"
        ? WORDS.THANKS
        : one.feeCents > 0
          ? WORDS.FEE_ACCEPTED
          : WORDS.CANCELED;
  return getInTouch(scene, one, { wants: "wait" }, (voice) => [voice(templates)]);
};

export const answers = happening("calendar-reply", (scene, _, id) => {
  const found = scene.table(CASES).get(id);
  if (found?.replyAt !== scene.now) return;
  // Nothing is asked so late on the last day that it needs no answer.
  if (found.phase !== "settled" && isTooLate(scene)) return;
  const one = keep(scene, { ...found, replyAt: null, absence: null });
  if (one.phase === "settled") settled(scene, one);
  else if (one.phase === "changed") changed(scene, one);
  else (one.kind === "waiting" ? waiting : arranging)(scene, one);
});

export const isAway = happening<{ messageId: string; backOn: string }>(
  "automatic-reply",
  (scene, { messageId, backOn }, id) => {
    const [one, email] = [scene.table(CASES).get(id), scene.table("messages").get(messageId)];
    if (one && email) SAID.give(scene, awayReply(scene, one.contactId, email, backOn), { wants: "wait" });
  },
);
