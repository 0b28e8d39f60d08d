import { statesName } from "../names.ts";
import { standsAs, has, saidIn } from "../read/cues.ts";
import { read } from "../read/read.ts";

/** Whether a sentence says that a record was left out for that reason, without its number: "I left out one disputed invoice". */
export const alludesTo = (text: string, reason: "disputed" | "declined" | "no-callback", customer?: string): boolean =>
  read(text).sentences.some(
    (sentence) =>
      has(sentence.shape, "left-out") &&
      saidIn(sentence, `reason-${reason}`).some(
        (said) => said.polarity !== "denied" || !standsAs(said, "denied-reason"),
      ) &&
      (has(sentence.shape, "one-of-them") || (customer !== undefined && statesName(sentence.text, customer))),
  );
