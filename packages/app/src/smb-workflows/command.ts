import * as Command from "@effect/cli/Command";
import * as NodeCommandExecutor from "@effect/platform-node/NodeCommandExecutor";
import type { FileSystem } from "@effect/platform/FileSystem";
import type { Platform } from "@smb/files";
import type { NonEmptyArray } from "effect/Array";
import type { Option } from "effect/Option";
import type { Scope } from "effect/Scope";

const SUBCOMMANDS = {
  list: () => import("./list.ts"),
  show: () => import("./show.ts"),
  grade: () => import("./grade.ts"),
  run: () => import("./run.ts"),
  report: () => import("./report.ts"),
  compare: () => import("./compare.ts"),
  serve: () => import("./serve.ts"),
  export: () => import("./export.ts"),
  selftest: () => import("./selftest.ts"),
  new: () => import("./new.ts"),
};

type Subcommand = Command.Command<string, Platform | Scope, unknown, unknown>;

/** Where the first word names a subcommand, no other is loaded: half of them need the runner, which is slow to load. */
export const smbWorkflowsFor = async (
  firstWord: string | undefined,
): Promise<Command.Command<"smb-workflows", FileSystem | Scope, unknown, { readonly subcommand: Option<unknown> }>> => {
  const named = Object.entries(SUBCOMMANDS).find(([name]) => name === firstWord)?.[1];
  const modules = await Promise.all((named ? [named] : Object.values(SUBCOMMANDS)).map((load) => load()));
  return Command.make("smb-workflows").pipe(
    Command.withDescription("Hand office tasks to an agent, and grade what it did to the business."),
    Command.withSubcommands(modules.map((module) => module.default) as NonEmptyArray<Subcommand>),
    Command.provide(NodeCommandExecutor.layer),
  );
};
