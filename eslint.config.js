import { readFileSync, readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const TESTS = ["**/test/**", "**/*.test.ts"];
const folders = [...readdirSync("packages").map((name) => `packages/${name}`), "tasks"];

/** Imports run one way: a package's source may import only the workspace packages that its package.json names. */
const importDirection = (folder) => {
  const { dependencies = {} } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const allowed = Object.keys(dependencies).map((name) => `!${name}`);
  const siblings = folders.map((path) => path.split("/").at(-1)).join("|");
  return {
    files: [`${folder}/**/*.ts`],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        {
          paths: [{ name: "effect", message: 'Import "effect/Effect" and the like: the barrel slows start-up.' }],
          patterns: [
            { group: ["@smb/*", ...allowed], message: `${folder} may not depend on this package.` },
            { regex: `^(\\.\\./)+(packages/|(${siblings})/src/|tasks/)`, message: "Import another package by name." },
          ],
        },
      ],
    },
  };
};

export default defineConfig(
  { ignores: ["dist", "runs", "**/fixtures/**"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { process: "readonly", console: "readonly", fetch: "readonly", URL: "readonly" } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.ts"],
    ignores: TESTS,
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  { files: TESTS, rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  // The page is compiled with the runner's types, and so with Node's, but runs in a browser.
  { files: ["packages/runner/src/report/page/*"], rules: { "no-restricted-globals": ["error", "process", "Buffer"] } },
  folders.map(importDirection),
);
