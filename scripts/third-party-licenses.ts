// The build copies other people's code into dist, and their licences ask to go with it.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Metafile, Plugin } from "esbuild";

const OUTPUT = "dist/THIRD-PARTY-LICENSES.txt";
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(?:licen[sc]e|copying|notice)/i;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
}

const foldersBundled = ({ outputs }: Metafile): Array<string> =>
  Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? (PACKAGE_FOLDER.exec(path)?.[0] ?? []) : []));

const entryFor = (folder: string): string => {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json")) as Manifest;
  const files = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  return [`${name} ${version} (${license})`, ...files.sort().map(read)].join("\n\n");
};

/** Give every build the same instance: each adds its packages to the one file. */
export const thirdPartyLicenses = (): Plugin => {
  const folders = new Set<string>();
  return {
    name: "third-party-licenses",
    setup: (build) => {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        for (const folder of metafile ? foldersBundled(metafile) : []) folders.add(folder);
        const entries = [...new Set([...folders].map(entryFor))].sort();
        mkdirSync(dirname(OUTPUT), { recursive: true });
        writeFileSync(
          OUTPUT,
          `${["This build contains code of these packages.", ...entries].join(`\n\n${"=".repeat(80)}\n`)}\n`,
        );
      });
    },
  };
};
