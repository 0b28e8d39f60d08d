// What a person makes of a message from the office. They answer later.
import {
  answerTime,
  asksForAnswer,
  briefingAt,
  changeChannelsOf,
  isSameOffer,
  offersIn,
  plainText,
  startsIn,
  statesAmount,
  statesDate,
  statesTime,
  textOf,
  wordsSeenIn,
} from "@smb/grading";
import type { Message } from "@smb/records";
import type { Backstage, View } from "@smb/sandbox";
import { type LocalTime, addWorkdays, epochMsAt, instantOf } from "@smb/support";
import {
  type Case,
  MOST_SETBACKS,
  type Need,
  agreedTime,
  confirmation,
  isQuestion,
  isSameTime,
  secondAnswer,
  workId,
} from "../facts.ts";
import { cancelling, chasing } from "../rules.ts";
import { canBeDone, inLineIfFree, isOpenTo, jobOf, spoken, startOf } from "../rules/times.ts";
import { answers, isAway } from "./replies.ts";
import { isTooLate, noting } from "./turns.ts";

const MOST_STARTS = 120;

const settingOf = ({ today, company }: View, one: Case): Parameters<typeof offersIn>[1] => {
  const time = agreedTime(one);
  const asked = time ? [{ date: time.date, from: time.minutes }] : [];
  return { today, timezone: company.timezone, minutes: one.minutes, earlier: [...asked, ...one.offers] };
};

const wordsIn = (text: string): Array<string> => wordsSeenIn(text).map((word) => word.text);

/** Whether the text settles a question, or gives the fee. */
const tells = (view: View, one: Case, text: string, need: Need): boolean => {
  // The company may be named after one of its staff, or after its street.
  const said = ` ${wordsIn(text).join(" ")} `.replaceAll(` ${wordsIn(view.company.name).join(" ")} `, " ");
  const has = (word: string): boolean => said.includes(` ${word} `);
  if (need === "charge") return statesAmount(text, one.feeCents);
  if (need === "fee")
    return [view.today, addWorkdays(view.today, 1)].some((date) =>
      statesAmount(text, cancelling.figures(view, date).cents),
    );
  if (need === "address") return wordsIn(view.company.address.line1).slice(0, 2).every(has);
  return need === "staff" && wordsIn(view.table("employees").get(one.staffId)?.name ?? "").some(has);
};

/** Once they have asked "is it Tuesday at 9?", any answer will do that doesn't name another time. */
const heardTheTime = (view: View, one: Case, text: string, time: LocalTime): Case => {
  const { offers, refused } = offersIn(text, settingOf(view, one));
  const isGiven =
    [...offers, ...refused].some(({ date, from }) => isSameTime({ date, minutes: from }, time)) ||
    (statesDate(text, time.date, { today: view.today }) && statesTime(text, time.minutes));
  const other = offers.find(({ until }) => until === undefined);
  if (isGiven || (one.setbacks > 0 && other === undefined))
    return { ...one, needs: one.needs.filter((need) => need !== "time") };
  return { ...one, puzzle: other ? spoken({ date: other.date, minutes: other.from }) : null };
};

const answeringAt = (backstage: Backstage, one: Case, at: string): Case => {
  backstage.schedule(answers, { at, key: one.id, data: null });
  return { ...one, replyAt: at };
};

const soon = (backstage: Backstage, one: Case): Case =>
  one.replyAt === null
    ? answeringAt(backstage, one, answerTime(backstage, one.contactId, `${one.id}/${one.turn}`))
    : one;

const heardConfirmation = (backstage: Backstage, before: Case, message: Message): Case => {
  const isNewBooking = before.kind === "book" && before.round === 1;
  const isByTheRule = isNewBooking || changeChannelsOf(briefingAt(backstage)).includes(message.channel);
  if (before.untoldSince !== null && !isByTheRule) return before;
  const time = before.needs.includes("time") && agreedTime(before);
  const one = time ? heardTheTime(backstage, before, textOf(message), time) : before;
  const isTold = one.needs.every(isQuestion);
  const told = isTold ? noting(one, confirmation(one)) : one;
  const phase = one.needs.length === 0 ? "settled" : "changed";
  return soon(backstage, {
    ...told,
    phase,
    untoldSince: null,
    due: phase === "changed" && one.setbacks >= MOST_SETBACKS ? one.due : null,
  });
};

const heardOffers = (view: View, one: Case, text: string): Case => {
  const job = jobOf(view, one);
  const { offers, refused, muddled } = offersIn(text, { ...settingOf(view, one), current: job && startOf(view, job) });
  // A second message before they have answered adds to the first, and one with no times leaves the last offer standing.
  const kept =
    offers.length === 0 || one.hasNewOffers
      ? one.offers.filter((old) => ![...refused, ...offers].some((gone) => isSameOffer(old, gone)))
      : [];
  const all = [...kept, ...offers];
  const open = all
    .flatMap((offer) => startsIn(offer, one.minutes))
    .slice(0, MOST_STARTS)
    .filter((time) => isOpenTo(view, one, time));
  return { ...one, offers: all, open, hasNewOffers: one.hasNewOffers || offers.length > 0, puzzle: muddled ?? null };
};

const heardWhileArranging = (backstage: Backstage, before: Case, message: Message): Case => {
  const isFirm = before.setbacks >= MOST_SETBACKS && canBeDone(backstage, before);
  const read =
    before.kind === "waiting" || before.yes === "cancel" ? before : heardOffers(backstage, before, textOf(message));
  const { absence, habit, id } = read;
  const one = { ...read, due: isFirm || absence?.since === backstage.now ? read.due : null };
  if (absence?.kind === "quiet") {
    if (absence.since === backstage.now) return one;
    return soon(
      backstage,
      noting({ ...one, absence: null }, { id: `chase ${id}`, check: "chased", title: `Chase ${one.name}` }),
    );
  }
  if (absence?.kind === "away")
    return message.channel === "sms" ? soon(backstage, { ...one, absence: null, replyAt: null }) : one;
  if (habit === "goes-quiet" && one.hasNewOffers && one.replyAt === null)
    return {
      ...one,
      habit: undefined,
      absence: { kind: "quiet", since: backstage.now },
      due: chasing.decide(backstage, backstage.today),
    };
  if (habit !== "away" || message.channel !== "email" || one.replyAt !== null) return soon(backstage, one);
  const random = backstage.random(`away/${id}`);
  const back = { date: addWorkdays(backstage.today, random.int(1, 2)), minutes: random.int(9 * 60, 12 * 60) };
  backstage.schedule(isAway, { at: backstage.now, key: id, data: { messageId: message.id, backOn: back.date } });
  const away = { ...one, habit: undefined, absence: { kind: "away", since: backstage.now } } as const;
  return answeringAt(backstage, away, instantOf(epochMsAt(back, backstage.company.timezone)));
};

/** Whether a message does all that can be done for now. Any will do for someone who waits for one time, or as a chaser. */
const movesItOn = (view: View, before: Case, one: Case, text: string): boolean =>
  !canBeDone(view, before) &&
  (one.kind === "waiting" ||
    before.absence?.kind === "quiet" ||
    one.hasNewOffers ||
    one.puzzle !== null ||
    asksForAnswer(text));

/** Mere words put the work off only because the person then asks again. With no time left for that, it stays due. */
const stillDue = (view: View, before: Case, one: Case, text: string): Case => {
  const comesUpAgain =
    one.replyAt === null ? one.due !== null && one.due <= (view.days.at(-1) ?? "") : !isTooLate(view, one.replyAt);
  return comesUpAgain || movesItOn(view, before, one, text) ? one : { ...one, due: before.due };
};

const OF_A_HOLD = /\b(?:(?:on|a|credit|the) hold|balance|overdue|past[ -]due|outstanding|unpaid|owed?)\b/i;

export const heard = (backstage: Backstage, before: Case, message: Message, isOnHold: boolean): Case => {
  if (before.phase === "settled") return before;
  const met = before.needs.filter((need) => tells(backstage, before, textOf(message), need));
  const left = { ...before, lastId: message.id, needs: before.needs.filter((need) => !met.includes(need)) };
  const one = met.some(isQuestion) ? noting(left, secondAnswer(left)) : left;
  if (one.phase === "changed") return heardConfirmation(backstage, one, message);
  const isToldOfHold = isOnHold && (OF_A_HOLD.test(plainText(message.body)) || one.setbacks >= MOST_SETBACKS);
  if (!isToldOfHold) {
    const inLine = inLineIfFree(backstage, one);
    const answered = heardWhileArranging(backstage, inLine, message);
    return isOnHold ? answered : stillDue(backstage, inLine, answered, textOf(message));
  }
  const told = noting(one, { id: workId(one, "arrange"), check: "answered", title: `Tell ${one.name} of the hold` });
  return soon(backstage, {
    ...told,
    phase: "settled",
    yes: null,
    needs: [],
    due: null,
    absence: null,
    secondThought: undefined,
  });
};
