import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { cached } from "@smb/support";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { REPOSITORY } from "./support/commands.ts";

const MANUAL = readdirSync(join(REPOSITORY, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));

const tokensOf = cached((page: string) => new MarkdownIt().parse(readFileSync(join(REPOSITORY, page), "utf8"), {}));

/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, "")
        .replaceAll(" ", "-"),
    );

const linksOf = (page: string) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { link, anchor, target: path ? relative(REPOSITORY, join(REPOSITORY, dirname(page), path)) : page };
    });

it("every link in the docs leads to a file, and to a heading in it", () => {
  const dead = ["README.md", "CONTRIBUTING.md", ...MANUAL].flatMap((page) =>
    linksOf(page)
      .filter(
        ({ target, anchor }) =>
          !existsSync(join(REPOSITORY, target)) || (anchor && !anchorsOf(target).includes(anchor)),
      )
      .map(({ link }) => `${page}: ${link}`),
  );
  expect(dead).toEqual([]);
});

it("the manual's index lists every page", () => {
  const listed = linksOf("docs/README.md").map(({ target }) => target);
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([join("docs", "README.md")]);
});
