import { defineWorkflow } from "@smb/grading";
import { duties } from "./duties.ts";
import markdown from "./task.md";

export const receivablesDesk = defineWorkflow({ markdown, duties });
