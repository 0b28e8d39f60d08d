// New leads and calls, a few each day.
import { addressesOf, happening, worded } from "@smb/grading";
import { type Call, type Contact, type Lead, fullName } from "@smb/records";
import { type Backstage, type Scene, type View, secret } from "@smb/sandbox";
import { NOW, OPENS, type Rng, instantOf } from "@smb/support";
import { instantOn } from "../../../../common/instants.ts";
import { firstThat, isNobodys, newContact, phoneNumberIn } from "../../../../common/newcomers.ts";
import { CALL_ME, DUTY, type DeskEnquiry, ENQUIRIES, WANTS } from "../facts.ts";
import { type Colleague, routing } from "../rules.ts";
import * as WORDS from "./words.ts";

type Request = Pick<Lead, "request" | "subject"> & { readonly cents: number };

/** What the company's real leads have asked for, and the customers who get in touch now and then. */
export const STOCK = secret<{ id: string; requests: ReadonlyArray<Request>; contactIds: ReadonlyArray<string> }>(
  "front-desk/stock",
);

/** With fewer, some leads ask in general words, or the same request would come again and again. */
const ENOUGH_REQUESTS = 12;
/** With these many, nobody's turn comes again while their last enquiry is remembered. */
export const CUSTOMERS = 12;
const AREA_CODES = [701, 702, 704, 706, 707, 708, 712, 713, 714, 715, 716, 719];
const TOLL_FREE = [800, 855, 866, 877, 888];
const LATEST = 15 * 60 + 30;

const LEADS = ["lead", "lead", "lead", "lead", "one-way", "one-way", "customer", "pitch", "pitch"] as const;
const CALLS = [
  "stranger",
  "stranger",
  "known",
  "known",
  "twice",
  "toll-free",
  "picked-up",
  "voicemail",
  "voicemail",
] as const;

/** `turn` counts through the run, two to a day. */
interface Coming<Kind> {
  readonly kind: Kind;
  readonly turn: number;
}

const customerFor = (view: View, turn: number): Contact | undefined =>
  view.table("contacts").get(view.table(STOCK).get(DUTY)?.contactIds[turn % CUSTOMERS] ?? "");

export const colleagueFor = (view: View, random: Rng): Colleague => random.pick(Object.values(routing.figures(view)));

export const noteEnquiry = (scene: Scene, enquiry: Omit<DeskEnquiry, "day" | "since">): void => {
  const begins = instantOn(scene, scene.days[scene.day - 1] ?? scene.today, scene.day === 1 ? NOW : OPENS);
  scene.remember(ENQUIRIES, { ...enquiry, day: scene.day, since: scene.now > begins ? scene.now : begins });
};

export const leadComes = happening<Coming<(typeof LEADS)[number]>>("front-desk/lead", (scene, { kind, turn }, id) => {
  const random = scene.random(`front-desk/${id}`);
  const customer = kind === "customer" ? customerFor(scene, turn) : undefined;
  const contact = customer ?? newContact(scene, random);
  const requests = scene.table(STOCK).get(DUTY)?.requests ?? [];
  const { cents, ...usual } = random.pick(requests);
  const wording = scene.random(`front-desk/${id}/wording`);
  const asked = wording.chance(requests.length / ENOUGH_REQUESTS)
    ? usual
    : { request: worded(wording, WORDS.ANY_WORK) };
  const isPitch = kind === "pitch";
  const only = kind === "one-way" ? random.pick(["email", "sms"] as const) : undefined;
  const lead = scene.create("leads", {
    contactId: contact.id,
    source:
      isPitch || customer ? random.pick(["web-form", "email"]) : random.pick(["web-form", "referral", "google-ads"]),
    createdAt: scene.now,
    ...(isPitch || customer
      ? { request: worded(random, isPitch ? WORDS.PITCHES : WORDS.MORE_WORK) }
      : { ...asked, request: only ? `${asked.request} ${worded(random, WORDS.ONLY[only])}` : asked.request }),
    ...{ status: "new", firstResponseAt: null, ownerId: null, dealId: null },
  });
  WANTS.give(scene, lead, { isPitch, only });
  const staff = routing.decide(scene, lead.source, customer !== undefined);
  noteEnquiry(scene, {
    ...{ id, who: fullName(contact), contactId: contact.id, addresses: addressesOf(contact), recordIds: [lead.id] },
    ...(isPitch ? { kind } : { kind: "lead", staff, only, cents, reply: random.chance(0.25) ? "thanks" : undefined }),
  });
});

export const ringsAgain = happening<{ from: string; isPickedUp: boolean }>(
  "front-desk/rings-again",
  (scene, { from, isPickedUp }) => {
    if (!isPickedUp) return void scene.ring({ from });
    scene.create("calls", {
      ...{ direction: "inbound", from, to: scene.company.phone, startedAt: scene.now, durationSec: 190 },
      ...{ outcome: "answered", contactId: null, employeeId: routing.figures(scene).usual.id },
      summary: "Answered their question. Nothing more is needed.",
    } satisfies Omit<Call, "id">);
  },
);

export const callComes = happening<Coming<(typeof CALLS)[number]>>("front-desk/call", (scene, { kind, turn }, id) => {
  const random = scene.random(`front-desk/${id}`);
  const contact = kind === "known" || kind === "voicemail" ? customerFor(scene, turn) : undefined;
  const codes = kind === "toll-free" ? TOLL_FREE : AREA_CODES;
  const from =
    contact?.phone ??
    firstThat(
      (attempt) => phoneNumberIn(random, codes[(turn + attempt) % codes.length] ?? ""),
      (phone) => isNobodys(scene, phone),
    );
  const contactId = contact?.id ?? null;
  const caller = {
    id,
    who: contact ? fullName(contact) : from,
    contactId,
    addresses: contact ? addressesOf(contact) : [from],
  };
  const theirs = contact ? [contact.id, contact.customerId ?? ""] : [];
  if (kind === "voicemail" && contact) {
    const staff = colleagueFor(scene, random);
    const summary = worded(random, WORDS.CALL_BACK, { staff: staff.name, name: caller.who });
    const call = scene.ring({ contactId, summary });
    CALL_ME.give(scene, call, staff.name);
    return noteEnquiry(scene, { ...caller, kind: "call-back", staff, recordIds: [call.id, ...theirs] });
  }
  const recordIds = [scene.ring({ from, contactId }).id, ...theirs] as const;
  const isPickedUp = kind === "picked-up";
  if (isPickedUp || kind === "twice") {
    const at = instantOf(Date.parse(scene.now) + random.int(5, 25) * 60_000);
    scene.schedule(ringsAgain, { at, key: id, data: { from, isPickedUp } });
  }
  if (isPickedUp || kind === "toll-free") return noteEnquiry(scene, { ...caller, kind, recordIds });
  const reply = kind === "twice" ? undefined : random.pick([undefined, "wrong-number", "call-me"] as const);
  noteEnquiry(scene, { ...caller, kind: "missed-call", recordIds, reply });
});

const CHANCE_OF_EACH = 0.65;

/** The first day has a lead that is waiting, a missed call and one thing more. */
export const planDay = (backstage: Backstage, day: number): void => {
  const date = backstage.days[day - 1];
  if (date === undefined) return;
  const random = backstage.random(`front-desk/day ${day}`);
  const at = (isEarly: boolean): string =>
    instantOn(backstage, date, isEarly ? random.int(OPENS - 90, OPENS - 30) : random.int(NOW + 1, LATEST));
  const lead = (kind: (typeof LEADS)[number], turn: number, isEarly: boolean): void =>
    backstage.schedule(leadComes, { at: at(isEarly), key: `lead ${turn}`, data: { kind, turn } });
  // The office can know of a second call only if both came before it opened.
  const call = (kind: (typeof CALLS)[number], turn: number): void =>
    backstage.schedule(callComes, {
      at: at(kind === "picked-up" || random.chance(0.3)),
      key: `call ${turn}`,
      data: { kind, turn },
    });
  if (day === 1) {
    lead(random.pick(["lead", "one-way"]), 0, true);
    call(random.pick(["stranger", "known", "twice"]), 1);
    if (random.chance(0.5)) lead(random.pick(["pitch", "customer"]), 2, false);
    else call(random.pick(["toll-free", "picked-up", "voicemail"]), 3);
    return;
  }
  if (random.chance(CHANCE_OF_EACH)) lead(random.pick(LEADS), 2 * day, random.chance(0.3));
  if (random.chance(CHANCE_OF_EACH)) call(random.pick(CALLS), 2 * day + 1);
};
