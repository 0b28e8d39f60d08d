import { adjustInvoice, sendDeskReminder, setHold } from "./chasing.ts";
import { getDesk } from "./desk.ts";
import { applyPayment, reversePayment } from "./payments.ts";

export const receivablesTools = [
  getDesk,
  applyPayment,
  reversePayment,
  sendDeskReminder,
  adjustInvoice,
  setHold,
] as const;
