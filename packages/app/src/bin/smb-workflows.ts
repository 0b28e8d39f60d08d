#!/usr/bin/env node
import { runCommand } from "../cli/index.ts";
import { smbWorkflowsFor } from "../smb-workflows/command.ts";

runCommand(await smbWorkflowsFor(process.argv[2]));
