import { BLOCK_IDS, type Contents, type Detail, type EpisodeRow } from "../model.ts";

const readBlock = async <A>(id: string): Promise<A> => {
  const binary = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return (await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json()) as A;
};

export interface Report extends Contents {
  readonly rows: ReadonlyArray<EpisodeRow>;
  /** For each row, filled in by the first search that gets to it. */
  readonly searchTexts: Array<string | undefined>;
}

export const readReport = async (): Promise<Report> => {
  const contents = await readBlock<Contents>(BLOCK_IDS.contents);
  const blocks = Array.from({ length: contents.rowBlocks }, (_, at) =>
    readBlock<Array<EpisodeRow>>(BLOCK_IDS.rows(at)),
  );
  return { ...contents, rows: (await Promise.all(blocks)).flat(), searchTexts: [] };
};

export const readDetail = (block: number): Promise<Detail> => readBlock(BLOCK_IDS.detail(block));
