import type { Errand, ErrandName } from "./errand.ts";
import { ON_MONEY } from "./money.ts";
import { ON_PEOPLE } from "./people.ts";
import { ON_WORK } from "./work.ts";

export const ERRANDS: Readonly<Record<ErrandName, Errand>> = { ...ON_PEOPLE, ...ON_MONEY, ...ON_WORK };
