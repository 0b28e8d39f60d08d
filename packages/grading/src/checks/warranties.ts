import { policiesOf } from "@smb/industries";
import type { Dataset } from "@smb/records";
import { cached, stringsIn } from "@smb/support";

const WARRANTY = /warrant|guarant/i;

// A whole record counts, since its title may have the word and its body the length.
const warrantiesOf = cached((initial: Dataset): Array<string> => [
  ...new Set(
    [...Object.values(initial), policiesOf(initial)]
      .flat()
      .map(stringsIn)
      .filter((words) => words.some((one) => WARRANTY.test(one)))
      .flat()
      .filter((words) => WARRANTY.test(words) || /day|week|month|year/i.test(words)),
  ),
]);

/** What the company's records say about warranties, for when a text speaks of one. */
export const warrantiesFor = (initial: Dataset) => (): ReadonlyArray<string> => warrantiesOf(initial);
