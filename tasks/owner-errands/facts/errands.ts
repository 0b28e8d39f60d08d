import type { Errand, ErrandName } from "./errand.ts";
import { balance, bill, payment, voidInvoice } from "./money.ts";
import { addPerson, email, merge, phone } from "./people.ts";
import { cancel, closeTodo, handOver, lose, sendQuote, todo, win } from "./work.ts";

export const ERRANDS: Readonly<Record<ErrandName, Errand>> = {
  phone,
  email,
  "add-person": addPerson,
  merge,
  cancel,
  todo,
  "close-todo": closeTodo,
  void: voidInvoice,
  bill,
  payment,
  balance,
  "send-quote": sendQuote,
  win,
  lose,
  "hand-over": handOver,
};
