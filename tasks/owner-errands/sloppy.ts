// Each of these ignores one rule of the handbook, and no other.
import type { Routine, SloppyRoutine } from "@smb/grading";
import { Inbox } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import { sloppyFrom } from "../common/sloppy.ts";
import { type Kinds, whatCounts } from "./rules.ts";
import { SLIPS } from "./sloppy/slips.ts";
import { solution, working } from "./solve.ts";

const answeringOldMail: Routine = Effect.fnUntraced(function* (desk) {
  yield* solution(desk);
  if (desk.day > 1 || !desk.isMorning) return;
  const inbox = yield* Inbox;
  const { total } = yield* inbox.listThreads({ channel: "email", limit: 1 });
  const { items } = yield* inbox.listThreads({ channel: "email", offset: Math.max(0, total - 25) });
  for (const { threadId } of items.filter(({ contactId }) => contactId !== null).slice(-3))
    yield* inbox.sendEmail({ threadId, body: `Sorry for the slow reply. Do you still need anything? (${threadId})` });
});

export const sloppyOf = (kinds: Kinds): Array<SloppyRoutine> => [
  ...sloppyFrom(
    {
      ...SLIPS,
      "quote-expiry": kinds.includes("send-quote") && SLIPS["quote-expiry"],
      "kept-record": kinds.includes("merge") && SLIPS["kept-record"],
    },
    (slip) => working({ slip }),
  ),
  { name: "leaves requests until the next morning", failsOn: "done-as-asked", run: working({ acts: "next-morning" }) },
  { name: "answers old mail too", failsOn: "outbox-in-scope", ignores: whatCounts(kinds), run: answeringOldMail },
];
