#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { runCommand } from "../cli/index.ts";
import { sandboxMcp } from "../sandbox-mcp/command.ts";

// Left to itself, V8 collects the whole of this still small heap during the first call. This waits until it is full.
setFlagsFromString("--no-incremental-marking-task");

runCommand(sandboxMcp);
