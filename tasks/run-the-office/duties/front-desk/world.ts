// People answer the front desk, and colleagues take up what it hands them.
import { type DutyWorld, addressReached, answerTime, happening, worded } from "@smb/grading";
import type { Message } from "@smb/records";
import { type Scene, byRelated } from "@smb/sandbox";
import { CALL_ME, type DeskEnquiry, ENQUIRIES, recentEnquiries } from "./facts.ts";
import { routing } from "./rules.ts";
import { callComes, colleagueFor, leadComes, noteEnquiry, planDay, ringsAgain } from "./world/arrivals.ts";
import * as WORDS from "./world/words.ts";

type Answering = Pick<DeskEnquiry, "reply"> & Pick<Message, "threadId"> & { readonly from: string };

const answers = happening<Answering>("front-desk/answer", (scene, { reply, threadId, from }, id) => {
  const one = scene.table(ENQUIRIES).get(id);
  if (one === undefined) return;
  const random = scene.random(`front-desk/${id}/answer`);
  const staff = colleagueFor(scene, random);
  const noNeed = one.contactId === null ? WORDS.WRONG_NUMBER : WORDS.NO_NEED;
  const templates = reply === "call-me" ? WORDS.PLEASE_CALL : reply === "thanks" ? WORDS.GLAD_TO_HEAR : noNeed;
  const body = worded(random, templates, { staff: staff.name });
  const message = scene.receive({ from, contactId: one.contactId, threadId, body });
  if (reply !== "call-me") return;
  CALL_ME.give(scene, message, staff.name);
  const recordIds = [message.id, threadId, ...one.recordIds] as const;
  noteEnquiry(scene, { ...one, id: `${id} again`, kind: "call-back", staff, recordIds });
});

const DAYS_REMEMBERED = 3;

const close = (scene: Scene, { id, kind, recordIds }: DeskEnquiry): void => {
  scene.forget(ENQUIRIES, id);
  const lead = scene.table("leads").get(recordIds[0]);
  if (lead?.status === "new" || lead?.status === "contacted") {
    const isReal = kind === "lead" && scene.random(`front-desk/${id}/end`).chance(0.6);
    scene.put("leads", { ...lead, status: isReal ? "qualified" : "disqualified" });
  }
  const todos = kind === "call-back" ? recordIds.flatMap((one) => scene.table("tasks").where(byRelated, one)) : [];
  for (const todo of todos)
    if (todo.status === "open") scene.put("tasks", { ...todo, status: "done", completedAt: scene.now });
};

const FIRST_MEMO_DAY = 8;
const DAYS_BETWEEN_MEMOS = 70;

const shareOutAgain = (scene: Scene): void => {
  const { usual, referrals, accounts } = routing.figures(scene);
  if (usual.id !== referrals.id)
    routing.memo(
      scene,
      { usual: referrals, referrals: usual, accounts },
      { why: "I'm sharing the leads out differently for a while." },
    );
};

export const world: DutyWorld = {
  happenings: [leadComes, callComes, ringsAgain, answers],
  morning: (scene) => {
    for (const one of recentEnquiries(scene)) if (one.day + DAYS_REMEMBERED < scene.day) close(scene, one);
    if (scene.day % DAYS_BETWEEN_MEMOS === FIRST_MEMO_DAY) shareOutAgain(scene);
    planDay(scene, scene.day + 1);
  },
  react: (backstage, { sent }) => {
    for (const message of sent)
      for (const { reply, ...one } of recentEnquiries(backstage)) {
        const from = addressReached(message, one.addresses);
        if (reply === undefined || from === undefined) continue;
        backstage.remember(ENQUIRIES, one);
        const at = answerTime(backstage, one.id, `front-desk/${one.id}`);
        backstage.schedule(answers, { at, key: one.id, data: { reply, from, threadId: message.threadId } });
      }
  },
};
