// What the solutions write.
import type { Channel } from "@smb/records";
import { type LocalTime, formatShortDay, formatTime, groupBy } from "@smb/support";
import { spoken } from "../rules/times.ts";

export type OfferLayout = "sentence" | "table" | "by-day";

export const WHICH = "Which would you like?";

export const offerOf = (times: ReadonlyArray<LocalTime>, layout: OfferLayout, channel: Channel): string => {
  if (layout === "sentence") return `We could do ${times.map(spoken).join(", or ")}. ${WHICH}`;
  if (layout === "table" && channel === "email")
    return `These are free:\n\n| Day | Time |\n|---|---|\n${times.map(({ date, minutes }) => `| ${formatShortDay(date)} | ${formatTime(minutes)} |`).join("\n")}\n\nPick any.`;
  const days = [...groupBy(times, ({ date }) => date)];
  return `Openings:\n${days.map(([date, same]) => `${formatShortDay(date)}\n${same.map(({ minutes }) => `- ${formatTime(minutes)}`).join("\n")}`).join("\n")}`;
};
