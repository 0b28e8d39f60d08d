// What the solution keeps in its notes, and the ways in which it can be told to work.
import type { Desk } from "@smb/grading";
import { Receivables, type SandboxError, type UnpaidInvoice } from "@smb/sandbox";
import { MAX_PAGE_SIZE } from "@smb/sandbox";
import * as Effect from "effect/Effect";
import type { Stated } from "../facts.ts";
import type { Slip } from "../sloppy/slips.ts";

export interface Ways {
  readonly slip?: Slip;
  /** It lets the mail wait, does everything at closing time, and chases in the opposite order. */
  readonly atClosing?: boolean;
  readonly ownWords?: boolean;
}

/** What has been said of one invoice. */
export interface InvoiceNote {
  /** When last, so that the note can be thrown away. */
  on: string;
  /** The first day on which it may be chased again. */
  promiseUntil?: string;
  disputeUntil?: string;
  isUndecided?: boolean;
  isExcused?: boolean;
}

export interface ClerksNotes {
  /** By invoice number. */
  heard: Record<string, InvoiceNote>;
  /** What has been read, and still needs something done. */
  tray: Array<Stated & { readonly contactId: string | null }>;
  /** The payments that the owner has been asked about. */
  asked: Array<string>;
}

export interface Clerk extends Ways {
  readonly desk: Desk;
  readonly notes: ClerksNotes;
}

type Shown = Effect.Effect.Success<ReturnType<Receivables["Type"]["getDesk"]>>;

export type ShownBooks = Omit<Shown, "invoices"> & { readonly invoices: ReadonlyArray<UnpaidInvoice> };

/** The desk, or one account, with every page of its invoices. */
export const readBooks = (customerId?: string): Effect.Effect<ShownBooks, SandboxError, Receivables> =>
  Effect.gen(function* () {
    const { getDesk } = yield* Receivables;
    const request = { ...(customerId && { customerId }), limit: MAX_PAGE_SIZE };
    const first = yield* getDesk(request);
    const invoices = [...first.invoices.items];
    while (invoices.length < first.invoices.total)
      invoices.push(...(yield* getDesk({ ...request, offset: invoices.length })).invoices.items);
    return { ...first, invoices };
  });

/** The `body` of a call, for a clerk who doesn't use the standard wording. */
export const saying = ({ ownWords }: Ways, body: string): { body?: string } => (ownWords ? { body } : {});
