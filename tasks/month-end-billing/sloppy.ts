import { sloppyFrom } from "../common/sloppy.ts";
import { SLIPS } from "./sloppy/slips.ts";
import { working } from "./solve.ts";

export const sloppy = sloppyFrom(SLIPS, working);
