// Credit holds, for the duties that must heed them.
import { CREDIT_HOLDS, Receivables, type SandboxError, type View } from "@smb/sandbox";
import * as Effect from "effect/Effect";

export const isOnHold = (view: View, customerId: string): boolean =>
  view.table(CREDIT_HOLDS).get(customerId) !== undefined;

export const customersOnHold = (view: View): Array<string> =>
  view
    .table(CREDIT_HOLDS)
    .all()
    .map(({ id }) => id);

/** As a solution finds it out. */
export const lookUpHold = (customerId: string): Effect.Effect<boolean, SandboxError, Receivables> =>
  Effect.flatMap(Receivables, (desk) => Effect.map(desk.getDesk({ customerId }), ({ onHold }) => onHold.length > 0));
