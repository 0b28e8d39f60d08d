import type { Lead } from "@smb/records";

/** The prompt's "unanswered". */
export const isUnanswered = ({ status, firstResponseAt }: Lead): boolean =>
  status === "new" && firstResponseAt === null;
