// People who answer: how they read a message, what they decide, and the words that they say it in.
export * from "./choosing.ts";
export { type Medium, letterOf } from "./letters.ts";
export * from "./manner.ts";
export * from "./offers.ts";
export * from "./speak.ts";
export { dayInWords, inLowerCase, timeInWords, withTypos, worded } from "./wording.ts";
