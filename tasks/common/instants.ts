import type { Job } from "@smb/records";
import type { View } from "@smb/sandbox";
import { MINUTE_MS, compareInstants, epochMsAt, instantOf } from "@smb/support";

/** The instant that many minutes after midnight on a date, by the company's clock. */
export const instantOn = ({ company }: Pick<View, "company">, date: string, minutes: number): string =>
  instantOf(epochMsAt({ date, minutes }, company.timezone));

export const laterOf = (date: string, other: string): string => (date > other ? date : other);

export const minutesOf = (job: Job): number => compareInstants(job.scheduledEnd, job.scheduledStart) / MINUTE_MS;
