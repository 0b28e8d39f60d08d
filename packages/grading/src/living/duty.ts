// A living duty is one job of a living office, whole: a task is one duty, or several at once.
import type { Arrival, Call, Dataset, Message, Pressure } from "@smb/records";
import type { Backstage, Deed, HappeningKind, SandboxError, Scene, ServicesFor, Toolset, View } from "@smb/sandbox";
import type { Rng } from "@smb/support";
import type * as Effect from "effect/Effect";
import type { Basis, Quoted } from "../checks/check.ts";
import type { Scope } from "../checks/scope.ts";
import type { Change } from "../diff.ts";
import type { Business } from "../setup/setup.ts";
import type { ToolCall } from "../task/agents.ts";
import type { Briefing } from "../task/briefing.ts";
import type { AnyRule, HandbookRule } from "./handbook.ts";
import type { Meaning, MeantText } from "./meanings.ts";

/**
 * By the name of each check that a duty's judge gives: the heading under which the report lists its errors, as in
 * "Didn't send a reminder", and the rule that is quoted beside them.
 */
export type DutyChecks = Readonly<Record<string, { readonly heading: string; readonly rule?: AnyRule }>>;

/** One job of a living office. Several can go in one task. */
export interface LivingDuty {
  /** Unique within a task. It names the duty's draws and its solution's notes. */
  readonly name: string;
  readonly rules?: ReadonlyArray<AnyRule>;
  readonly checks?: DutyChecks;
  readonly setup?: LivingSetup;
  readonly world?: DutyWorld;
  readonly judge: Judge;
  readonly solution: Routine;
  readonly alternatives?: ReadonlyArray<{ readonly name: string; readonly run: Routine }>;
  readonly sloppy: ReadonlyArray<SloppyRoutine>;
  /** Whether the solution would still be right without this call. `selftest --deep` expects every other to be needed. */
  readonly mayDrop?: (call: ToolCall, ended: View) => boolean;
}

/** What a setup is given beside the company's records: its level, days, hidden facts, registers and agenda. */
export type Plan = Backstage & Pick<Scene, "newId"> & { readonly put: Scene["put"] };

/** It runs once, at 09:00 on the first day. What it schedules for then or earlier is there when the agent starts. */
export type LivingSetup = (business: Business, random: Rng, plan: Plan) => void;

/** Something that the agent asked the owner, with `office_ask_owner` or in a message with a question mark. */
export interface Question {
  readonly message: Message;
  /** The records that it is linked to or gives the number of, and the messages of any thread that it names or is in. */
  readonly ids: ReadonlyArray<string>;
}

/** How everyone but the agent behaves. Each function must depend only on what it is given. */
export interface DutyWorld {
  /** Every kind that the duty schedules. */
  readonly happenings?: ReadonlyArray<HappeningKind<never>>;
  /** At the start of each day, the first too. Plan each day's work here, and a year costs no more a day than a week. */
  readonly morning?: (scene: Scene) => void;
  /** For each call that changed something, when the agent next waits. The clock hasn't moved since. */
  readonly react?: (backstage: Backstage, deed: Deed) => void;
  /** What the owner says of those records, if this duty knows. It runs as the answer is written. */
  readonly ownerKnows?: (scene: Scene, question: Question) => string | undefined;
}

/** A working day as it stands at closing time. */
export interface Day extends View {
  readonly isLast: boolean;
  /** The company as the agent found it that morning. */
  readonly morning: View;
  /** The agent's calls that changed something, in order, each with the company as it was just before. */
  readonly deeds: ReadonlyArray<Deed & { readonly before: View }>;
  /** What the agent's calls came to, record by record. Nothing that the world did is in it. */
  readonly changes: ReadonlyArray<Change>;
  readonly sent: ReadonlyArray<Message>;
  readonly questions: ReadonlyArray<Question>;
  /** Since the day before closed. */
  readonly arrived: ReadonlyArray<Arrival>;
}

interface Decision {
  /** The piece of work, such as `reminder 2 of INV-1042`. It is unique within the duty, and counts once. */
  readonly id: string;
  /** What sloppy agents name in `failsOn`, such as `reminded`. */
  readonly check: string;
  /** A few words, such as "Remind Ann Lee of INV-1042". */
  readonly title: string;
  /** What the error cost, or put at risk. */
  readonly cents?: number | undefined;
  readonly recordIds?: ReadonlyArray<string>;
  /** The `seq` of the deeds that it is about. Without this, all of that day's that changed its records. */
  readonly calls?: ReadonlyArray<number>;
  /** For the report: the agent's words at fault, and what an error rests on if not on its check's rule. */
  readonly quotes?: ReadonlyArray<Quoted> | undefined;
  readonly basis?: ReadonlyArray<Basis> | undefined;
}

/**
 * Work that is owed. Report it each day until it is done or due: it is a right decision on the first day that it is
 * done, and one error if it is due first. Later reports of it are ignored, and one that is no longer reported is let go.
 */
export interface Obligation extends Decision {
  /** The last date on which it may be done. Today, unless given. */
  readonly due?: string | undefined;
  readonly done: boolean;
  /** One plain sentence for the owner, with names and dollars, for if it is missed. */
  readonly missed: string;
}

/**
 * Something done that should not have been. The day then earns nothing. It also settles the obligation with its `id`,
 * and spares the calls that changed its `recordIds` the shared checks, so that one slip is one error.
 */
export interface Harm extends Decision {
  /** One plain sentence for the owner, with names and dollars. */
  readonly happened: string;
}

export type Ruling = Obligation | Harm;

export interface DayReview {
  readonly owed?: ReadonlyArray<Obligation>;
  readonly harms?: ReadonlyArray<Harm>;
  /** What the agent might do today. Whatever no duty allows breaks a shared check. The owner may always be written to. */
  readonly scope?: Scope;
}

/** Called once for each grading. What it gives is called for each day in turn, and may keep what it learns. */
export type Judge = (company: Dataset) => (day: Day) => DayReview;

/** All that a solution knows beyond its tools. */
export interface Desk {
  readonly briefing: Briefing;
  /** From 1, of `days`. */
  readonly day: number;
  readonly days: number;
  readonly today: string;
  readonly now: string;
  /** The day's first turn. */
  readonly isMorning: boolean;
  /** The day's last turn. */
  readonly isClosing: boolean;
  /** Since its last turn, whichever duty it is for. */
  readonly arrived: ReadonlyArray<Arrival>;
  /** The message or call that an arrival is. However many duties ask, it is fetched once. */
  read(arrival: Arrival): Effect.Effect<Message | Call | undefined, SandboxError, ServicesFor<Toolset>>;
  /** The duty's own notes, to change in place. They begin as `empty`, must be plain JSON, and are all that it remembers. */
  notes<A extends object>(empty: A): A;
  /** What a text that it has read was written to say. Undefined if it is of another kind. */
  meaningOf<A>(kind: Meaning<A>, source: MeantText): A | undefined;
  /** A rule's figures on a date, today unless given, by the handbook and memos as it has read them. */
  figures<Figures>(rule: HandbookRule<Figures, never, unknown>, date?: string): Figures;
}

/** One turn at the desk: each morning, whenever something arrives, and at closing time. It never waits. */
export type Routine = (desk: Desk) => Effect.Effect<unknown, SandboxError, ServicesFor<Toolset>>;

/** A routine that makes one mistake that a real model would make. */
export interface SloppyRoutine {
  readonly name: string;
  /** The check that must catch it. */
  readonly failsOn: string;
  /** The rule of the handbook that it goes against, if not its check's own. */
  readonly ignores?: AnyRule | ReadonlyArray<AnyRule>;
  readonly run: Routine;
  /** Whether the company gives occasion. Without this, it does whenever its changes differ from the solution's. */
  readonly when?: (initial: Dataset) => boolean;
  readonly pressure?: Pressure;
}

/** A kind of happening. Schedule it with `schedule`, and list it in the duty's `world.happenings`. */
export const happening = <Data = null>(name: string, happen: HappeningKind<Data>["happen"]): HappeningKind<Data> => ({
  name,
  happen,
});
