import type { Routine, SloppyRoutine } from "@smb/grading";

/** A sloppy routine, less the routine. It needs `ignores` only if that isn't its check's own rule. */
export type SlipRow = readonly [
  name: string,
  failsOn: string,
  ignores?: SloppyRoutine["ignores"],
  when?: SloppyRoutine["when"],
];

/** A sloppy routine for each slip that a solution can be told to make. One that is `false` is left out. */
export const sloppyFrom = <Slips extends Readonly<Record<string, SlipRow | false>>>(
  slips: Slips,
  making: (slip: keyof Slips) => Routine,
): Array<SloppyRoutine> =>
  Object.entries(slips).flatMap(([slip, row]) => {
    if (row === false) return [];
    const [name, failsOn, ignores, when] = row;
    return { name, failsOn, run: making(slip), ...(ignores && { ignores }), ...(when && { when }) };
  });
