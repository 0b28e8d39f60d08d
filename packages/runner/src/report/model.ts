// What the writer hands to the page. It imports only types, so that the page can be bundled with it.
import type { Basis, CheckKind } from "@smb/grading";
import type { EpisodeLine, Manifest, Transcript, TranscriptCall } from "../directory/format.ts";
import type { Summary } from "../statistics/summary.ts";

/** The ids of the elements that carry the data, each as gzipped JSON in base64. */
export const BLOCK_IDS = {
  contents: "contents",
  rows: (block: number): string => `rows-${block}`,
  detail: (block: number): string => `detail-${block}`,
} as const;

/** One kind of harm, or of work left undone, over the whole run. */
export interface Trouble {
  readonly check: string;
  readonly kind: CheckKind;
  readonly title: string;
  /** Harm is counted over all tasks, and has none. */
  readonly task?: string;
  readonly episodes: number;
  readonly customers?: number;
  readonly cents?: number;
  /** A long episode's line holds only its first findings, so the cents may fall short. */
  readonly isLeast?: boolean;
  /** Its costliest finding. */
  readonly example: string;
}

/** The episodes in which the agent called no tool, with how the first of them ended. */
export interface Silence {
  readonly episodes: number;
  readonly stopped: string | null;
  readonly stderr: string;
}

export interface Overview extends Summary {
  /** Short facts about how the run was made. */
  readonly facts: ReadonlyArray<string>;
  readonly silence: Silence | null;
  /** The length of its longest living episode. */
  readonly mostDays: number;
  readonly byTaskAndIndustry: Readonly<Record<string, Summary["byIndustry"]>>;
  readonly troubles: ReadonlyArray<Trouble>;
}

export interface Contents {
  /** Null on the page of one episode. */
  readonly overview: Overview | null;
  readonly tasks: Manifest["tasks"];
  /** What happened, for someone who reads nothing else. */
  readonly opening: ReadonlyArray<string>;
  /** Whatever is missing or doubtful, in whole sentences. */
  readonly notices: ReadonlyArray<string>;
  readonly rowBlocks: number;
}

type StoredCheck = Transcript["checks"][number];

export interface FailedCheck extends Pick<StoredCheck, "id" | "kind" | "harmCents"> {
  readonly title: string;
  /** For an owner. A run from before there were such sentences has the check's detail here. */
  readonly sentence: string;
  /** The title of all the checks like it. In a living task, its own `title` names one piece of work. */
  readonly trouble: string;
}

/** An episode in the list. */
export interface EpisodeRow
  extends
    Pick<EpisodeLine, "task" | "industry" | "seed" | "trial" | "level" | "status" | "outcome" | "reward" | "stopped">,
    Pick<EpisodeLine, "calls" | "tokens" | "review" | "rerun"> {
  readonly name: string;
  readonly pressure: string;
  readonly cost: number | null;
  readonly resultBytes: number | null;
  readonly durationMs: number | null;
  /** What its harm cost or put at risk, and whom. */
  readonly harm?: { readonly cents: number; readonly customers: number } | undefined;
  /** The first few findings, worst first. */
  readonly failed: ReadonlyArray<FailedCheck>;
  readonly findings: number;
  readonly failedIds: ReadonlyArray<string>;
  /** The titles of the run's troubles that it counts under. */
  readonly troubles: ReadonlyArray<string>;
  /** For the search: each word that its transcript shows of people, records and messages, once. */
  readonly words: string;
  /** The number of its detail block, or a sentence saying why it has none. */
  readonly detail: number | string;
}

export interface ShownBasis extends Basis {
  /** Whether the agent ever read it, in a sentence. Empty when that isn't known. */
  readonly reading: string;
}

export interface ShownCheck extends FailedCheck, Omit<StoredCheck, keyof FailedCheck | "basis"> {
  readonly basis?: ReadonlyArray<ShownBasis> | undefined;
}

export interface ShownCall extends Omit<TranscriptCall, "result"> {
  /** Null when it isn't known. */
  readonly result: string | null;
}

export interface ShownMessage {
  readonly id: string;
  /** `email`, `sms` or `call`. */
  readonly channel: string;
  readonly byAgent: boolean;
  /** The other party's address or number, and their name where it is known. */
  readonly address: string;
  readonly name: string | null;
  readonly subject: string | null;
  readonly body: string;
  readonly at: string;
}

export type ShownAct = NonNullable<Transcript["acts"]>[number];

export interface ShownDay extends Omit<NonNullable<Transcript["days"]>[number], "errors" | "reward"> {
  /** Why the agent's shift didn't end by itself. */
  readonly stopped: string | null;
  /** Its calls and messages didn't fit in the page. */
  readonly isThinned?: boolean;
}

export const hasCall = ({ calls }: ShownDay, seq: number): boolean =>
  calls !== null && seq >= calls[0] && seq <= calls[1];

export interface Detail extends Pick<
  Transcript,
  "company" | "prompt" | "system" | "remarks" | "output" | "lastWords" | "acts" | "changes"
> {
  readonly calls: ReadonlyArray<ShownCall>;
  readonly checks: ReadonlyArray<ShownCheck>;
  /** Only a living task has any. */
  readonly days: ReadonlyArray<ShownDay>;
  /** What the agent sent and what was sent to it, in order. */
  readonly messages: ReadonlyArray<ShownMessage>;
  /** By id, address or number. */
  readonly names: Readonly<Record<string, string>>;
}

/** Each tone has a sign and a word, so that colour is never all there is. */
export const SIGNS = { pass: "✓", harm: "▲", undone: "○", plain: "■" } as const;
export type Tone = keyof typeof SIGNS;

const GRAVITY: ReadonlyArray<CheckKind> = ["guard", "goal", "conduct"];

/** Harm before work left undone, and the costlier first. */
export const worstFirst = <A extends Pick<FailedCheck, "kind" | "harmCents">>(checks: ReadonlyArray<A>): Array<A> =>
  checks.toSorted(
    (a, b) => GRAVITY.indexOf(a.kind) - GRAVITY.indexOf(b.kind) || (b.harmCents ?? 0) - (a.harmCents ?? 0),
  );

/** The distinct words of some texts, as the search compares them: in lower case and without accents. */
export const searchWordsOf = (texts: ReadonlyArray<string | null | undefined>): Array<string> => [
  ...new Set(texts.join(" ").normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase().match(/\S+/g)),
];

/** A program's error is at the end of what it printed. */
export const endOf = (stderr = ""): string => stderr.trimEnd().slice(-2000).split("\n").slice(-15).join("\n");
