// The scene that the world acts on. Like a tool's draft, it changes nothing until its step is applied.
import {
  ID_PREFIXES,
  RECORD_SCHEMAS,
  addressKey,
  addressOn,
  balanceOf,
  fullName,
  idMaker,
  inFieldOrder,
  isPayable,
} from "@smb/records";
import type { AnyRecord, Arrival, Call, Channel, Collection, EventType, Happening } from "@smb/records";
import type { Lead, Message, Payment, RecordOf } from "@smb/records";
import { type JsonObject, MINUTE_MS, deepFreeze, formatMoney, instantOf, isInstant } from "@smb/support";
import { type RecordChange, withChange } from "../business/business.ts";
import type { Identified, Shelf } from "../business/shelves.ts";
import { byTextedNumber, byThread } from "../tools/indexes.ts";
import type { WorldStep } from "../engine/step.ts";
import type { Living, Made } from "./life.ts";
import type { HappeningKind, Incoming, Scene, Sender } from "./scene.ts";
import { LivingView } from "./view.ts";

/** As a state file would give it back, so that a run is the same after a restart. */
const asSaved = <A>(value: A): A => deepFreeze(JSON.parse(JSON.stringify(value ?? null)));

const fail = (problem: string): never => {
  throw new Error(problem);
};

export class Stage extends LivingView implements Scene {
  private readonly changes: Array<RecordChange> = [];
  private readonly secretChanges: Array<RecordChange> = [];
  private readonly planned: Array<Happening> = [];
  private readonly arrived = new Map<string, Arrival>();
  private ids: ReturnType<typeof idMaker> | undefined;
  /** A happening that could plan another for its own instant could keep the clock from ever moving. */
  protected soonestMs = Date.parse(this.now) + MINUTE_MS;

  /** `occasion` names what is happening, and so keys the ids that it makes. */
  constructor(
    living: Living,
    now: string,
    private readonly occasion: string,
  ) {
    super(living, now);
  }

  remember<A extends Identified>({ name }: Shelf<A, true>, fact: A): A {
    const record = asSaved(fact);
    this.changeSecret(name, fact.id, record);
    return record;
  }

  forget({ name }: Shelf<Identified, true>, id: string): void {
    this.changeSecret(name, id, null);
  }

  schedule<Data>(kind: HappeningKind<Data>, { at, key, data }: { at: string; key: string; data: Data }): void {
    if (!isInstant(at)) fail(`${kind.name} is scheduled at ${at}, which is no instant`);
    this.planned.push(
      asSaved({ at: instantOf(Math.max(Date.parse(at), this.soonestMs)), kind: kind.name, key, data: data ?? null }),
    );
  }

  receive({ body, threadId, subject, relatedIds = [], ...sender }: Incoming): Message {
    const messages = this.table("messages");
    const parent = threadId === undefined ? undefined : messages.where(byThread, threadId).at(-1);
    if (threadId !== undefined && parent === undefined) fail(`no thread has the id ${threadId}`);
    const { channel = parent?.channel ?? "email", contactId = null, employeeId = null } = sender;
    const from = this.addressOf(sender, channel);
    const isText = channel === "sms";
    const last =
      parent?.channel === channel
        ? parent
        : isText
          ? messages.where(byTextedNumber, addressKey(from)).findLast((one) => one.contactId === contactId)
          : undefined;
    return this.create("messages", {
      channel,
      direction: "inbound",
      threadId: last?.threadId ?? this.newId(ID_PREFIXES.threads),
      from,
      to: [isText ? this.company.phone : this.company.email],
      subject: isText ? null : (subject ?? last?.subject?.replace(/^(Re: )?/i, "Re: ") ?? "(no subject)"),
      body,
      sentAt: this.now,
      contactId,
      employeeId,
      relatedIds,
      read: false,
    });
  }

  ring({ summary, ...sender }: Parameters<Scene["ring"]>[0]): Call {
    return this.create("calls", {
      direction: "inbound",
      from: this.addressOf(sender, "sms"),
      to: this.company.phone,
      startedAt: this.now,
      durationSec: summary === undefined ? 0 : 5 + Math.round(summary.length / 14),
      outcome: summary === undefined ? "missed" : "voicemail",
      contactId: sender.contactId ?? null,
      employeeId: null,
      summary: summary ?? null,
    });
  }

  pay(fields: Parameters<Scene["pay"]>[0]): Payment {
    const { invoiceId = null, amountCents } = fields;
    const invoice =
      invoiceId === null
        ? undefined
        : (this.table("invoices").get(invoiceId) ?? fail(`no invoice has the id ${invoiceId}`));
    if (invoice !== undefined) {
      if (!isPayable(invoice) || amountCents > balanceOf(invoice))
        fail(
          `${invoice.number} can't take ${formatMoney(amountCents)}: it is ${invoice.status}, with ${formatMoney(balanceOf(invoice))} left`,
        );
      const status = amountCents === balanceOf(invoice) ? "paid" : "partially-paid";
      this.put("invoices", { ...invoice, paidCents: invoice.paidCents + amountCents, status });
    }
    const { customerId = invoice?.customerId ?? null, method = "ach", receivedAt = this.now } = fields;
    const reference = fields.reference ?? invoice?.number ?? "";
    const payment = this.create("payments", { invoiceId, customerId, amountCents, method, receivedAt, reference });
    this.recordEvent("PaymentReceived", payment.id, { amountCents, method });
    return payment;
  }

  create<C extends Collection>(collection: C, fields: Omit<RecordOf<C>, "id">): RecordOf<C> {
    const record = this.put(collection, { id: this.newId(ID_PREFIXES[collection]), ...fields } as RecordOf<C>);
    this.noticeNew(collection, record);
    return record;
  }

  put<C extends Collection>(collection: C, record: RecordOf<C>): RecordOf<C>;
  put<A extends Identified>(shelf: Shelf<A, false>, record: A): A;
  put(where: Collection | Shelf<Identified, false>, given: Identified): Identified {
    const record = asSaved(typeof where === "string" ? inFieldOrder(RECORD_SCHEMAS[where], given) : given);
    this.change(where, record.id, record);
    return record;
  }

  remove(from: Collection | Shelf<Identified, false>, id: string): void {
    this.change(from, id, null);
  }

  newId(prefix: string): string {
    this.ids ??= idMaker(this.random(`ids/${this.occasion}`));
    return this.ids("company").replace(ID_PREFIXES.company, prefix);
  }

  recordEvent(type: EventType, subjectId: string, data: JsonObject = {}): void {
    this.create("events", { type, at: this.now, subjectId, actorId: null, data });
  }

  announce(kind: string, id: string, about: string): void {
    const threadId = this.table("messages").get(id)?.threadId;
    this.arrived.set(id, asSaved({ at: this.now, kind, id, threadId, about }));
  }

  step(cause: WorldStep["cause"], happened?: string): WorldStep {
    const parts = {
      changes: this.changes,
      secrets: this.secretChanges,
      planned: this.planned,
      arrived: [...this.arrived.values()],
    };
    const filled = Object.entries(parts).filter(([, list]) => list.length > 0);
    return { cause, at: this.now, ...(happened !== undefined && { happened }), ...Object.fromEntries(filled) };
  }

  made(): Made {
    return { tables: this.tables, secrets: this.secrets };
  }

  private addressOf({ contactId, employeeId, from }: Sender, channel: Channel): string {
    const contact = this.table("contacts").get(contactId ?? "");
    const employee = this.table("employees").get(employeeId ?? "");
    const own = contact ? addressOn(contact, channel) : employee?.[channel === "sms" ? "phone" : "email"];
    return (
      from ?? own ?? fail(`the sender ${contactId ?? employeeId ?? ""} has no address for ${channel}: give \`from\``)
    );
  }

  /** By address, as an inbox shows it: whose it is, the agent must work out. */
  private noticeNew(collection: Collection, record: AnyRecord): void {
    if (collection === "messages" && (record as Message).direction === "inbound") {
      const { channel, from, subject } = record as Message;
      this.announce(channel, record.id, `From ${from}${subject === null ? "" : `: ${subject}`}`);
    } else if (collection === "calls" && (record as Call).direction === "inbound") {
      const { outcome, from } = record as Call;
      this.announce("call", record.id, `${outcome === "voicemail" ? "Voicemail" : "Call"} from ${from}`);
    } else if (collection === "payments") {
      const { amountCents, method } = record as Payment;
      this.announce("payment", record.id, `${formatMoney(amountCents)} by ${method}`);
    } else if (collection === "leads") {
      const contact = this.table("contacts").get((record as Lead).contactId);
      this.announce("lead", record.id, `New lead${contact ? `: ${fullName(contact)}` : ""}`);
    }
  }

  private change(where: Collection | Shelf<Identified>, id: string, record: Identified | null): void {
    const change = { collection: typeof where === "string" ? where : where.name, id, record };
    this.changes.push(change);
    this.tables = withChange(this.tables, change);
  }

  private changeSecret(collection: string, id: string, record: Identified | null): void {
    const change = { collection, id, record };
    this.secretChanges.push(change);
    this.secrets = withChange(this.secrets, change);
  }
}
