// The HTML file. Data enters it only as base64, so no text of a run can end an element or open a comment.
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { chunksOf } from "effect/Iterable";
import { SCRIPT, STYLE } from "./assets.ts";
import { BLOCK_IDS, type Contents, type Detail, type EpisodeRow } from "./model.ts";

const ROWS_IN_A_BLOCK = 1000;

export const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const block = (id: string, value: unknown): string =>
  `<script type="application/gzip" id="${id}">${gzipSync(JSON.stringify(value)).toString("base64")}</script>\n`;

export const opening = (): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>smb-sandbox report</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<main><p class="empty">Opening the report, which needs JavaScript. If this line stays, the file may be cut short.</p></main>
`;

export const detailBlock = (place: number, detail: Detail): string => block(BLOCK_IDS.detail(place), detail);

export function* closing(contents: Omit<Contents, "rowBlocks">, rows: Iterable<EpisodeRow>): Generator<string> {
  let rowBlocks = 0;
  for (const chunk of chunksOf(rows, ROWS_IN_A_BLOCK)) yield block(BLOCK_IDS.rows(rowBlocks++), chunk);
  yield block(BLOCK_IDS.contents, { ...contents, rowBlocks } satisfies Contents);
  yield `<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}
