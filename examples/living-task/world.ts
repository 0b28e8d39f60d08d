import type { DutyWorld, Scene } from "smb-sandbox/smb-workflows";
import { happening, meaning, secret, slotsIn, textOf } from "smb-sandbox/smb-workflows";
import { confirming } from "./rules.ts";

export interface Visit {
  /** The job's. */
  readonly id: string;
  readonly contactId: string;
  readonly on: string;
  readonly intent: "comes" | "calls-off" | "told-the-owner";
  /** How far it has got. The world records this, and the verdict rests on it. */
  readonly state: "booked" | "asked" | "confirmed" | "with-the-owner" | "called-off";
}

export const VISITS = secret<Visit>("visits");

// An index finds facts without a scan, so day 200 costs no more than day 1.
const byContact = ({ contactId }: Visit) => contactId;
export const byState = ({ state }: Visit): string => state;

/** What a reply was written to say, so that the solution needs no parser. */
export const WORD = meaning<{ readonly jobId: string; readonly state: Visit["state"] }>("visit-word");

const REPLIES = {
  comes: ["Yes, see you then.", "We'll be there. Is there parking nearby? Never mind, found it on the map.", "yep"],
  "calls-off": ["So sorry, I can't make it after all. Please take me off.", "Please cancel, we've gone another way."],
  "told-the-owner": ["I talked this over with your boss last week, so whatever we settled then."],
};

const NEXT = { comes: "confirmed", "calls-off": "called-off", "told-the-owner": "with-the-owner" } as const;

const visitOf = (scene: Scene, id: string): Visit => scene.table(VISITS).get(id) as Visit;

const reply = happening<{ threadId: string }>("visit-reply", (scene, { threadId }, jobId) => {
  const visit = visitOf(scene, jobId);
  const body = scene.random(`reply/${jobId}`).pick(REPLIES[visit.intent]);
  const { state } = scene.remember(VISITS, { ...visit, state: NEXT[visit.intent] });
  WORD.give(scene, scene.receive({ contactId: visit.contactId, threadId, body }), { jobId, state });
});

export const earlierNotice = happening("earlier-notice", (scene) => {
  const daysAhead = confirming.figures(scene).daysAhead + 1;
  confirming.memo(scene, { daysAhead }, { why: "We need longer to fill the gaps." });
});

export const world: DutyWorld = {
  happenings: [reply, earlierNotice],

  // Draws are keyed by the case, so every agent meets the same people, in whatever order it works.
  react: (backstage, { sent }) => {
    for (const message of sent) {
      for (const visit of backstage.table(VISITS).where(byContact, message.contactId ?? "")) {
        const namesTheDay = slotsIn(textOf(message), backstage.today).some(({ date }) => date === visit.on);
        if (visit.state !== "booked" || message.channel !== "email" || !namesTheDay) continue;
        backstage.remember(VISITS, { ...visit, state: "asked" });
        const at = backstage.after(backstage.random(`delay/${visit.id}`).int(10, 400));
        backstage.schedule(reply, { at, key: visit.id, data: { threadId: message.threadId } });
      }
    }
  },

  ownerKnows: (scene, { ids }) => {
    const isMeant = ({ id, contactId }: Visit) =>
      ids.some((one) => one === id || one === contactId || scene.table("messages").get(one)?.contactId === contactId);
    const [visit] = scene.table(VISITS).where(byState, "with-the-owner").filter(isMeant);
    if (visit === undefined) return undefined;
    scene.remember(VISITS, { ...visit, state: "called-off" });
    const { firstName, lastName } = scene.table("contacts").get(visit.contactId) ?? {};
    const answer = `${firstName} ${lastName} is moving away. Cancel that visit.`;
    return WORD.give(scene, answer, { jobId: visit.id, state: "called-off" });
  },
};
