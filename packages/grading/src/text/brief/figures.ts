// What each amount or number in a brief is put forward as.
import { type Mention, ofKind } from "../read/mention.ts";
import type { BriefTopic } from "./facts.ts";
import { type Line, plainUntil, topicsIn } from "./outline.ts";

export interface Figure<K extends "amount" | "number"> {
  readonly mention: Mention<K>;
  readonly line: Line;
  /** The topic that its own words give it. */
  readonly named: BriefTopic | undefined;
  /** Whether its words say no more than that it is the topic's total or count. */
  readonly isPlain: boolean;
  readonly before: string;
  readonly after: string;
}

const REACH = 90;
const CLAUSE_END = /[,;:|()·•/=]|\. | - | (?:and|but|while|with|plus) |[ARPW]|$/;

export const figuresIn = <K extends "amount" | "number">(lines: ReadonlyArray<Line>, kind: K): Array<Figure<K>> =>
  lines.flatMap((line) =>
    line.sentences.flatMap(({ shape, mentions }) => {
      const own = ofKind(mentions, kind);
      const plain = own.length > 0 && !line.block.isApart ? plainUntil(shape) : 0;
      return own.map((mention) => {
        const { at, column } = mention as Mention;
        const [lead, rest] = [shape.slice(Math.max(at - REACH, 0), at), shape.slice(at + 1, at + REACH)];
        const end = rest.search(CLAUSE_END);
        // In "$800 Quotes: $5,000" the words label the next figure.
        const after =
          /^:? ?A/.test(rest.slice(end)) && kind === "amount" && !/^ (?:in|is|of) /.test(rest)
            ? ""
            : rest.slice(0, end);
        const before = lead.replace(
          kind === "amount" ? /^.*A(?: [a-z ]{1,30}(?:[,;]| and))?/ : /^.*[AN](?: [a-z ]{1,30}(?:[,;]| and))?/,
          "",
        );
        const fitting = (words: string): Array<BriefTopic> =>
          topicsIn(words).filter((one) => kind === "number" || one !== "callers");
        const named = [after, before.replace(/^.*(?:[,;/]| and )/, ""), before, column]
          .map(fitting)
          .find(({ length }) => length > 0);
        return {
          mention,
          line,
          before,
          after,
          named: named?.length === 1 ? named[0] : undefined,
          isPlain: plain > at + end && !before.includes(", not "),
        };
      });
    }),
  );
