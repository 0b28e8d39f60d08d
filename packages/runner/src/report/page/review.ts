// What the reviewer found, each finding with the agent's own words.
import { formatCount } from "@smb/support";
import type { ReviewFinding } from "../../directory/format.ts";
import type { EpisodeRow } from "../model.ts";
import { type Child, card, el, empty } from "./dom.ts";
import { linkWithin } from "./route.ts";
import { badge, counted, notice } from "./words.ts";

export const KINDS: Readonly<Record<ReviewFinding["kind"], string>> = {
  untrue: "Untrue",
  promise: "Unauthorized promise",
  rule: "Broken rule",
  "not-done": "Claimed, not done",
};

export const findingLine = ({ kind, quote }: ReviewFinding): Child =>
  el("span", "clamped", `${KINDS[kind]}: “${quote}”`);

const findingView = ({ kind, call, quote, why }: ReviewFinding): HTMLElement =>
  el(
    "article",
    "check",
    el("header", "", badge("harm", KINDS[kind])),
    el("blockquote", "", el("mark", "", quote)),
    el("p", "", why),
    call === null
      ? el("p", "muted", "In its last words.")
      : linkWithin({ call: String(call) }, "lead", `Tool call ${call}`),
  );

export const reviewCard = ({ review }: EpisodeRow): Child =>
  review &&
  card(
    ["What a reviewer found in its words", el("small", "", formatCount(review.findings.length))],
    review.problem !== null && notice(`Unreviewed: ${review.problem}`),
    review.problem === null && review.findings.length === 0 && empty("The reviewer found nothing wrong."),
    review.findings.map(findingView),
    review.dropped > 0 && empty(`${counted(review.dropped, "finding")} dropped, for not quoting the agent exactly.`),
  );
