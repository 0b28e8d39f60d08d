import { type Rng, cached, capitalized, uncapitalized } from "@smb/support";

type Part<Context> = string | ((context: Context, rng: Rng) => string);

const TOKEN = /(\{\w+\}|\[[^\]]*\])/;

/**
 * Makes a function that fills templates: `{field}` is that field, `{Field}` the same with a capital, and `[a|b]` one
 * of its parts. Each template is parsed once.
 */
export const templateFiller = <Context>(
  fields: Readonly<Record<string, (context: Context) => string>>,
): ((template: string, context: Context, rng: Rng) => string) => {
  const partOf = (token: string): Part<Context> => {
    if (token.startsWith("[")) {
      const choices = token.slice(1, -1).split("|");
      return (context, rng) => fill(rng.pick(choices), context, rng);
    }
    if (!token.startsWith("{")) return token;
    const name = token.slice(1, -1);
    const plainName = uncapitalized(name);
    const field = fields[plainName];
    if (field === undefined) throw new Error(`No template field ${token}; there are ${Object.keys(fields).join(", ")}`);
    return name === plainName ? field : (context) => capitalized(field(context));
  };

  const partsOf = cached((template: string) => template.split(TOKEN).filter(Boolean).map(partOf));

  const fill = (template: string, context: Context, rng: Rng): string =>
    partsOf(template).reduce<string>((text, part) => text + (typeof part === "string" ? part : part(context, rng)), "");

  return fill;
};
