// The world notes what each text that it writes means. A solution that has read the text can look that up, so it needs
// no parser, and still knows nothing that it hasn't read.
import { createHash } from "node:crypto";
import { type Backstage, type Shelf, type View, secret } from "@smb/sandbox";
import { cached } from "@smb/support";
import { sameJson } from "@smb/support";

type Worded = Partial<
  Record<"body" | "summary" | "text" | "request" | "reference" | "notes", string | null | undefined>
>;

/** A text, or a record that has one, such as a message or a voicemail. Two records may say the same and mean otherwise. */
export type MeantText = string | (Worded & { readonly id: string });

export interface Meaning<A> {
  readonly shelf: Shelf<{ readonly id: string; readonly value: A }, true>;
  /** Notes what the text means, as plain JSON, and gives the text back. */
  give<S extends MeantText>(backstage: Backstage, source: S, value: A): S;
  /** For the world and the judge. A solution has `desk.meaningOf`. */
  of(view: View, source: MeantText): A | undefined;
}

const wordsOf = (source: MeantText): string =>
  typeof source === "string"
    ? source
    : `${source.id}\n${source.body ?? source.summary ?? source.text ?? source.request ?? source.reference ?? source.notes}`;

export const keyOfSource: (source: MeantText) => string = cached((source: MeantText) =>
  createHash("sha256").update(wordsOf(source)).digest("base64url").slice(0, 16),
);

/** A kind of meaning, such as a request to move a visit. */
export const meaning = <A>(name: string): Meaning<A> => {
  const shelf: Meaning<A>["shelf"] = secret(`meanings/${name}`);
  const of: Meaning<A>["of"] = (view, source) => view.table(shelf).get(keyOfSource(source))?.value;
  return {
    shelf,
    of,
    give: (backstage, source, value) => {
      const earlier = of(backstage, source);
      if (earlier !== undefined && !sameJson(earlier, value))
        throw new Error(`one text can't have two meanings as ${name}: ${JSON.stringify(wordsOf(source))}`);
      backstage.remember(shelf, { id: keyOfSource(source), value });
      return source;
    },
  };
};
