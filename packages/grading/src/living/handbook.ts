// A rule is one value, so that what the agent reads and what it is held to can't drift apart.
import type { Dataset, Message } from "@smb/records";
import { HANDBOOK, type Scene, type View, secret } from "@smb/sandbox";
import { type Rng, addWorkdays, formatFullDay } from "@smb/support";
import { type Briefing, briefingOf } from "../task/briefing.ts";
import { meaning } from "./meanings.ts";

export interface RuleSpec<Figures, Args extends ReadonlyArray<unknown>, Decision> {
  /** Unique within a task. */
  readonly name: string;
  readonly section: string;
  readonly title: string;
  /** Its figures in one company, as plain JSON. The company is as it was before any setup. A rule may have none. */
  draw?(random: Rng, company: Dataset): Figures;
  /** Its prose. Undefined leaves it out of this company's handbook. */
  says(figures: Figures, briefing: Briefing): string | undefined;
  /** The decision that it makes, for the world and the judge. A solution works its own out from `desk.figures`. */
  decide?(figures: Figures, ...args: Args): Decision;
}

export interface HandbookRule<Figures, Args extends ReadonlyArray<unknown>, Decision> {
  readonly name: string;
  /** Those in force on a date: today, unless given. */
  figures(view: View, date?: string): Figures;
  /** By the figures in force today. */
  decide(view: View, ...args: Args): Decision;
  /** By those in force on a date. */
  decideOn(view: View, date: string, ...args: Args): Decision;
  /** The owner emails a dated memo, which also goes in the handbook. It holds from the next working day unless told. */
  memo(scene: Scene, figures: Figures, options?: { readonly from?: string; readonly why?: string }): Message;
  /** Draws it for a company, and writes it in the handbook. */
  adopt(scene: Scene, company: Dataset): void;
}

export type AnyRule = Pick<HandbookRule<unknown, never, unknown>, "name" | "adopt">;

/** A rule's figures from one date on. The first has no date, and so holds for all earlier ones. */
export interface Edition {
  readonly rule: string;
  readonly from: string;
  readonly figures: unknown;
}

const RULES = secret<{ readonly id: string; readonly editions: ReadonlyArray<Edition> }>("rules");

export const EDITION = meaning<Edition>("rule");

export const figuresAmong = <Figures>(editions: ReadonlyArray<Edition>, name: string, date: string): Figures => {
  const edition = editions.findLast(({ rule, from }) => rule === name && from <= date);
  if (edition === undefined) throw new Error(`the handbook has no rule ${name}: list it in a duty's rules`);
  return edition.figures as Figures;
};

const entryIdOf = (name: string, edition: number): string => (edition === 0 ? name : `${name}/memo-${edition}`);

/** The id of the handbook's entry for that rule today: the latest memo that has taken effect, or else the rule itself. */
export const entryInForce = (view: View, { name }: AnyRule): string =>
  entryIdOf(
    name,
    view
      .table(RULES)
      .get(name)
      ?.editions.findLastIndex(({ from }) => from <= view.today) ?? 0,
  );

const BRIEFING = secret<Briefing & { readonly id: string }>("briefing");

/** The company's name, staff, words and policies, as the prompt has them. */
export const briefingAt = (view: View): Briefing => view.table(BRIEFING).get(BRIEFING.name) as Briefing;

export const openHandbook = (scene: Scene, company: Dataset): void =>
  void scene.remember(BRIEFING, { ...briefingOf(company), id: BRIEFING.name });

/** A rule of the handbook, from how its figures are drawn, its prose, and the decision that it makes. */
export const handbookRule = <Figures, Args extends ReadonlyArray<unknown> = [], Decision = undefined>(
  spec: RuleSpec<Figures, Args, Decision>,
): HandbookRule<Figures, Args, Decision> => {
  const { name, section, title } = spec;
  const editionsIn = (view: View): ReadonlyArray<Edition> => view.table(RULES).get(name)?.editions ?? [];
  const figures = (view: View, date = view.today): Figures => figuresAmong(editionsIn(view), name, date);
  const decideOn = (view: View, date: string, ...args: Args): Decision =>
    spec.decide?.(figures(view, date), ...args) as Decision;
  const publish = (scene: Scene, edition: Edition, heading: string, text: string | undefined): void => {
    const editions = [...editionsIn(scene), edition];
    scene.remember(RULES, { id: name, editions });
    const id = entryIdOf(name, editions.length - 1);
    if (text !== undefined) EDITION.give(scene, scene.put(HANDBOOK, { id, section, title: heading, text }), edition);
  };
  return {
    name,
    figures,
    decideOn,
    decide: (view, ...args) => decideOn(view, view.today, ...args),
    adopt: (scene, company) => {
      const drawn = (spec.draw?.(scene.random(`rule/${name}`), company) ?? null) as Figures;
      publish(scene, { rule: name, from: "", figures: drawn }, title, spec.says(drawn, briefingAt(scene)));
    },
    memo: (scene, changed, { from = addWorkdays(scene.today, 1), why } = {}) => {
      const text = `From ${formatFullDay(from)}, this replaces the earlier rule on "${title}": ${spec.says(changed, briefingAt(scene)) ?? "it no longer applies."}`;
      publish(scene, { rule: name, from, figures: changed }, `Memo of ${formatFullDay(scene.today)}: ${title}`, text);
      const body = [why, text, scene.owner.name].filter(Boolean).join("\n\n");
      const message = scene.receive({ employeeId: scene.owner.id, subject: `Memo: ${title}`, body });
      scene.announce("memo", message.id, `From ${message.from}: ${message.subject}`);
      return message;
    },
  };
};
