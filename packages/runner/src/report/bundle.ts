// For the build and the tests only: makes the module that takes the place of assets.ts.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const ASSETS_MODULE = /runner[\\/]src[\\/]report[\\/]assets\.ts$/;

const bundled = async (file: string): Promise<string> => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`page/${file}`, import.meta.url))],
    // An install from git links no workspace, so the paths in this file are the only way to the other packages.
    tsconfig: fileURLToPath(new URL("../../../../tsconfig.json", import.meta.url)),
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2023",
  });
  return JSON.stringify(outputFiles.map(({ text }) => text).join(""));
};

export const assetsModule = async (): Promise<string> =>
  `export const SCRIPT = ${await bundled("main.ts")};
  export const STYLE = ${await bundled("styles/index.css")};
  export const RANKING_STYLE = ${await bundled("styles/ranking.css")};
`;
