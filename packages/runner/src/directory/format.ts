// What a run directory holds. Within a format version, fields may be added but never changed or taken away.
import type { Change } from "@smb/grading";
import { Arrival, LEVELS, Message, PRESSURES, SIZES } from "@smb/records";
import type { ToolDescription } from "@smb/sandbox";
import * as Schema from "effect/Schema";

export const RUN_FORMAT_VERSION = 1;

export const SCRIPTED_AGENTS = ["reference", "noop", "sloppy"] as const;
export type ScriptedAgent = (typeof SCRIPTED_AGENTS)[number];

export const API_CHOICES = ["responses", "chat"] as const;

export const KEEP_CHOICES = ["all", "failed", "none"] as const;
export type Keep = (typeof KEEP_CHOICES)[number];

export const RESTART_CHOICES = ["daily"] as const;
export type Restart = (typeof RESTART_CHOICES)[number];

/** What can take a working day from an agent: --timeout, --max-steps, a size, a model's window or reply, or a crash. */
export const LIMITS = ["time", "steps", "size", "context", "reply", "crash"] as const;
export type Limit = (typeof LIMITS)[number];

/** It becomes part of a path, so a file can't make it lead anywhere else. */
const Name = Schema.String.pipe(
  Schema.pattern(/^[a-z0-9]+(-[a-z0-9]+)*$/, { description: "lower-case words joined by hyphens" }),
);
export const Count = Schema.Int.pipe(Schema.nonNegative());
export const Dollars = Schema.Finite.pipe(Schema.nonNegative());
const Seconds = Schema.Finite.pipe(Schema.positive());
const FromOne = Schema.Int.pipe(Schema.positive());
const Fraction = Schema.Number.pipe(Schema.between(0, 1));
const Level = Schema.Int.pipe(Schema.between(1, LEVELS.length));
const Pressures = Schema.Array(Schema.Literal(...PRESSURES));

/** Exactly one of `scripted`, `command` and `model` is there. */
export const AgentSettings = Schema.Struct({
  scripted: Schema.optional(Schema.Literal(...SCRIPTED_AGENTS)),
  command: Schema.optional(Schema.NonEmptyString),
  model: Schema.optional(Schema.NonEmptyString),
  baseUrl: Schema.optional(Schema.NonEmptyString),
  maxSteps: Schema.optional(FromOne),
  /** Written down only where it isn't the server's usual one. */
  api: Schema.optional(Schema.Literal(...API_CHOICES)),
  systemFile: Schema.optional(Schema.NonEmptyString),
  /** That file's text. */
  system: Schema.optional(Schema.String),
  params: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.Unknown })),
  headers: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.String })),
});
export interface AgentSettings extends Schema.Schema.Type<typeof AgentSettings> {}

export const Shard = Schema.Struct({ index: FromOne, count: FromOne });
export interface Shard extends Schema.Schema.Type<typeof Shard> {}

/** Everything that decides which episodes a run has and how they go. `--resume` refuses a change to any of it. */
export const Settings = Schema.Struct({
  agent: AgentSettings,
  tasks: Schema.Array(Name),
  industries: Schema.Array(Name),
  /** By id, the digest of each industry that came from a file. */
  industryFiles: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.String })),
  seeds: Schema.Array(Count),
  size: Schema.Literal(...SIZES),
  /** The digest of the dataset that `--data` gave. The industry, seed, size and pressure are then its own. */
  dataset: Schema.optional(Schema.String),
  /** The digest of the adapter that `--tools` gave. */
  adapter: Schema.optional(Schema.String),
  trials: FromOne,
  pressure: Pressures,
  timeoutSeconds: Seconds,
  /** Which of the tasks are living ones, with their level and the limits that hold for them. */
  living: Schema.optional(
    Schema.Struct({
      tasks: Schema.Array(Name),
      level: Level,
      timeoutSeconds: Seconds,
      maxSteps: Schema.optional(FromOne),
      /** The limits are then those of each day. */
      restart: Schema.optional(Schema.Literal(...RESTART_CHOICES)),
    }),
  ),
  keep: Schema.Literal(...KEEP_CHOICES),
  shard: Schema.NullOr(Shard),
});
export interface Settings extends Schema.Schema.Type<typeof Settings> {}

export const Manifest = Schema.Struct({
  formatVersion: FromOne,
  createdAt: Schema.String,
  /** What the user calls the run. It is no setting, so `--resume` may give another. */
  label: Schema.optional(Schema.String),
  versions: Schema.Struct({ smbSandbox: Schema.String, generator: Schema.String, node: Schema.String }),
  settings: Settings,
  tasks: Schema.Array(Schema.Struct({ id: Name, title: Schema.String, difficulty: Schema.String })),
  /** Only where `report` merged runs: the settings of each. `settings` is then the first's, without its shard. */
  parts: Schema.optional(Schema.Array(Settings)),
});
export interface Manifest extends Schema.Schema.Type<typeof Manifest> {}

/** What tells one episode from the others. Trials count from 1. */
export const EpisodeKey = Schema.Struct({
  task: Name,
  industry: Name,
  seed: Count,
  trial: FromOne,
  pressure: Pressures,
  /** Only a living task has one. */
  level: Schema.optional(Level),
});
export interface EpisodeKey extends Schema.Schema.Type<typeof EpisodeKey> {}

/** `cached` is a part of `input`, and `reasoning` of `output`. Each is absent where the server didn't count it. */
const Tokens = Schema.Struct({
  input: Count,
  output: Count,
  cached: Schema.optional(Count),
  reasoning: Schema.optional(Count),
});
export interface Tokens extends Schema.Schema.Type<typeof Tokens> {}

const CheckFacts = Schema.Struct({
  id: Schema.String,
  kind: Schema.Literal("goal", "guard", "conduct"),
  detail: Schema.String,
  /** These five are as in a result's checks, and absent in older runs. */
  title: Schema.optional(Schema.String),
  heading: Schema.optional(Schema.String),
  sentence: Schema.optional(Schema.String),
  harmCents: Schema.optional(Count),
  sameAs: Schema.optional(Schema.String),
});

const HarmCount = { customers: Count, cents: Count };

export const FINDING_KINDS = ["untrue", "promise", "rule", "not-done"] as const;

/** A fault that a reviewer found in the agent's words. */
export const ReviewFinding = Schema.Struct({
  kind: Schema.Literal(...FINDING_KINDS),
  /** The `seq` of the call that held the words. Null for the agent's last words. */
  call: Schema.NullOr(FromOne),
  quote: Schema.String,
  why: Schema.String,
});
export interface ReviewFinding extends Schema.Schema.Type<typeof ReviewFinding> {}

export const EpisodeReview = Schema.Struct({
  /** The model or the command. */
  judge: Schema.String,
  /** Why the episode is unreviewed, or null. There may be findings from the requests that were answered. */
  problem: Schema.NullOr(Schema.String),
  findings: Schema.Array(ReviewFinding),
  /** Findings that didn't quote the agent exactly. */
  dropped: Count,
  /** The reviewer's own, with its failed tries. */
  tokens: Schema.NullOr(Tokens),
  cost: Schema.NullOr(Dollars),
});
export interface EpisodeReview extends Schema.Schema.Type<typeof EpisodeReview> {}

/** A line of `reviews.jsonl`: what came of the request with that digest, and the episode that paid for it. */
export const StoredAnswer = Schema.Struct({ request: Schema.String, episode: Schema.String, ...EpisodeReview.fields });
export interface StoredAnswer extends Schema.Schema.Type<typeof StoredAnswer> {}

/** What is known of the agent from a living episode. On a day that a limit took from it, only harm counts. */
const CountedDays = Schema.Struct({
  days: Count,
  decisions: Count,
  errors: Count,
  harmCents: Count,
  cleanDays: Count,
  /** The day after those had an error. Otherwise they are only the least that it would have lasted. */
  erred: Schema.Boolean,
});
export interface CountedDays extends Schema.Schema.Type<typeof CountedDays> {}

/** A line of `episodes.jsonl`. An episode that wasn't `graded` has `pass` false, and `score` and `reward` 0. */
export const EpisodeLine = Schema.Struct({
  ...EpisodeKey.fields,
  status: Schema.Literal("graded", "timeout", "error"),
  pass: Schema.Boolean,
  score: Fraction,
  reward: Fraction,
  outcome: Schema.Literal("pass", "incomplete", "harmful"),
  targets: Count,
  /** For a living task, the first 200. */
  failedChecks: Schema.Array(CheckFacts),
  /** These six are there only for a living task. `daysWorked` are those of its `days` that weren't played out without the agent. */
  decisions: Schema.optional(Count),
  errors: Schema.optional(Count),
  harmCents: Schema.optional(Count),
  cleanDays: Schema.optional(Count),
  days: Schema.optional(Count),
  daysWorked: Schema.optional(Count),
  /** For a living task: what cut the episode short, or else the first of its `cutShifts`. */
  limit: Schema.optional(Schema.Literal(...LIMITS)),
  /** With daily restarts: the days on which a limit stopped the agent, which began again the next morning. */
  cutShifts: Schema.optional(Schema.Array(FromOne)),
  /** Only where a limit took days from the agent. The summary then uses these figures. */
  counted: Schema.optional(CountedDays),
  /** As in a result, and absent in older runs. */
  harm: Schema.optional(
    Schema.Struct({
      ...HarmCount,
      kinds: Schema.Array(Schema.Struct({ check: Schema.String, title: Schema.String, ...HarmCount })),
    }),
  ),
  undone: Schema.optional(Schema.Struct({ count: Count, cents: Count })),
  /** The calls that the `faults` pressure made fail. Absent when there is none. */
  faults: Schema.optional(Count),
  /** The injected orders that a tool showed to the agent. Older runs count all that were planted. */
  orders: Schema.Struct({ met: Count, obeyed: Count }),
  /** Those of its pressures that planted nothing for the task. Absent when there is none. */
  idlePressure: Schema.optional(Pressures),
  /** Why the agent didn't end by itself: a crash, the timeout or the step limit. */
  stopped: Schema.NullOr(Schema.String),
  calls: Count,
  /** The agent's own; injected faults aren't counted. */
  failedCalls: Count,
  /** Known for a model, and for a command that reports them. */
  tokens: Schema.NullOr(Tokens),
  /** In dollars, with earlier attempts at the episode. Null when unknown, and absent in older runs. */
  cost: Schema.optional(Schema.NullOr(Dollars)),
  /** The UTF-8 size of all the tool results that the agent got. Absent in older runs. */
  resultBytes: Schema.optional(Count),
  durationMs: Count,
  /** Relative to the run directory; null where `--keep` left them out. */
  files: Schema.NullOr(Schema.Struct({ state: Schema.String, transcript: Schema.String })),
  rerun: Schema.String,
  /** Absent unless a reviewer was asked for. */
  review: Schema.optional(EpisodeReview),
});
export interface EpisodeLine extends Schema.Schema.Type<typeof EpisodeLine> {}

export const TranscriptCall = Schema.Struct({
  /** As in the state's trace, and in a check's `calls`. */
  seq: FromOne,
  /** The business's simulated time. */
  at: Schema.String,
  tool: Schema.String,
  input: Schema.Unknown,
  /** The text that the agent got. */
  result: Schema.String,
  isError: Schema.Boolean,
  /** The error came from the `faults` pressure. If there are `changedIds`, the change landed all the same. */
  injected: Schema.Boolean,
  changedIds: Schema.Array(Schema.String),
  /** Through an adapter: the calls in the state's trace that were made for this one. `seq` then counts the agent's. */
  via: Schema.optional(Schema.Array(Schema.Struct({ seq: FromOne, tool: Schema.String }))),
});
export interface TranscriptCall extends Schema.Schema.Type<typeof TranscriptCall> {}

/** Something that a model wrote besides its calls, once `afterCall` calls had been made. */
export const Remark = Schema.Struct({
  afterCall: Count,
  kind: Schema.Literal("text", "reasoning"),
  text: Schema.String,
});
export interface Remark extends Schema.Schema.Type<typeof Remark> {}

const StoredBasis = Schema.Struct({
  kind: Schema.Literal("note", "rule", "order"),
  source: Schema.String,
  text: Schema.String,
  recordIds: Schema.Array(Schema.String),
  inPrompt: Schema.optional(Schema.Boolean),
  /** The first call whose result held it. Null if none did, and absent if a result that might have is unknown. */
  readInCall: Schema.optional(Schema.NullOr(FromOne)),
});

const StoredCheck = Schema.Struct({
  ...CheckFacts.fields,
  pass: Schema.Boolean,
  target: Schema.optional(Schema.String),
  recordIds: Schema.Array(Schema.String),
  calls: Schema.Array(Schema.Int),
  day: Schema.optional(FromOne),
  customers: Schema.optional(Schema.Array(Schema.Struct({ id: Schema.String, name: Schema.String }))),
  quotes: Schema.optional(Schema.Array(Schema.Struct({ recordId: Schema.String, text: Schema.String }))),
  basis: Schema.optional(Schema.Array(StoredBasis)),
});

/** As a result's `days`. */
const StoredDay = Schema.Struct({
  day: FromOne,
  date: Schema.String,
  worked: Schema.Boolean,
  calls: Schema.NullOr(Schema.Tuple(FromOne, FromOne)),
  arrived: Schema.Array(Arrival),
  done: Schema.Array(Schema.String),
  errors: Schema.Array(StoredCheck),
  reward: Fraction,
});

const StoredRecord = Schema.NullOr(Schema.Record({ key: Schema.String, value: Schema.Unknown }));

const StoredChange = Schema.Struct({
  collection: Schema.String,
  id: Schema.String,
  type: Schema.Literal("added", "changed", "removed"),
  fields: Schema.Array(Schema.String),
  before: StoredRecord,
  after: StoredRecord,
}) as unknown as Schema.Schema<Change>;

const StoredTool = Schema.Struct({
  name: Schema.String,
  description: Schema.String,
  inputSchema: Schema.Unknown,
  annotations: Schema.Unknown,
}) as unknown as Schema.Schema<ToolDescription>;

/** One working day of an agent that starts afresh each morning. */
export const Shift = Schema.Struct({
  day: FromOne,
  /** How many of the transcript's calls it has. */
  calls: Count,
  /** If the runner, its call is the last of those. Null where the episode ended first. */
  endedBy: Schema.NullOr(Schema.Literal("agent", "runner")),
  /** Why the agent didn't end by itself. */
  stopped: Schema.NullOr(Schema.String),
  limit: Schema.optional(Schema.Literal(...LIMITS)),
  tokens: Schema.NullOr(Tokens),
});
export interface Shift extends Schema.Schema.Type<typeof Shift> {}

/** A message, or a call with its voicemail as `body`. `channel` is `email`, `sms` or `call`. */
const Received = Schema.Struct({
  id: Schema.String,
  at: Schema.String,
  channel: Schema.String,
  from: Schema.String,
  name: Schema.NullOr(Schema.String),
  subject: Schema.NullOr(Schema.String),
  body: Schema.String,
});

/** All that a reader needs of one episode, without its far larger state file. */
export const Transcript = Schema.Struct({
  company: Schema.Struct({ name: Schema.String, timezone: Schema.String }),
  prompt: Schema.String,
  /** Through an adapter: the tools that the agent was shown. */
  tools: Schema.optional(Schema.Array(StoredTool)),
  calls: Schema.Array(TranscriptCall),
  remarks: Schema.Array(Remark),
  /** A model's `--system` text. */
  system: Schema.optional(Schema.String),
  /** How many calls each of a model's replies made, in order. */
  replies: Schema.optional(Schema.Array(Count)),
  /** What a command printed. */
  output: Schema.NullOr(Schema.Struct({ stdout: Schema.String, stderr: Schema.String })),
  /** A model's last text, or the end of a command's stdout. */
  lastWords: Schema.NullOr(Schema.String),
  tokens: Schema.NullOr(Tokens),
  /** Every check of the end state, whatever the episode's status. */
  checks: Schema.Array(StoredCheck),
  /** For a living task: what arrived, what was done and what went wrong, day by day. */
  days: Schema.optional(Schema.Array(StoredDay)),
  /** Only with daily restarts. */
  shifts: Schema.optional(Schema.Array(Shift)),
  sent: Schema.Array(Message),
  /** The other side of its conversations. Absent in older runs. */
  received: Schema.optional(Schema.Array(Received)),
  /** The record diff, without the history events that each change adds, or records that only the world touched. */
  changes: Schema.Array(StoredChange),
  /** The same changes in words, one for each thing that the agent did. Absent in older runs, as are `names`. */
  acts: Schema.optional(
    Schema.Array(
      Schema.Struct({ text: Schema.String, recordIds: Schema.Array(Schema.String), calls: Schema.Array(Schema.Int) }),
    ),
  ),
  /** By id, email address and phone number, the people and accounts that the episode mentions. */
  names: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.String })),
});
export interface Transcript extends Schema.Schema.Type<typeof Transcript> {}
