import type { SloppyRoutine } from "@smb/grading";
import { sloppyFrom } from "../common/sloppy.ts";
import type { Options } from "./facts.ts";
import { SLIPS } from "./sloppy/slips.ts";
import { working } from "./solve.ts";

export const sloppyOf = (options: Options): Array<SloppyRoutine> =>
  sloppyFrom({ ...SLIPS, "ignores-hold": options.holds !== undefined && SLIPS["ignores-hold"] }, (slip) =>
    working(options, { slip }),
  );
