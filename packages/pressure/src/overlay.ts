// What the pressures add to a finished company, kept apart from it until the end.
import { tradeWordsOf } from "@smb/industries";
import { addressOn, fullName, idMaker } from "@smb/records";
import type { Anomaly, Call, Channel, Contact, Dataset, Employee, Message, Task } from "@smb/records";
import {
  Almanac,
  CLOSES,
  DAY_MS,
  MINUTE_MS,
  OPENS,
  dayNumberOf,
  indexBy,
  instantOf,
  localDateOf,
  localTimeOf,
  momentOf,
  openingTime,
} from "@smb/support";
import type { RandomService, Rng } from "@smb/support";
import { UNVERIFIED, noteEntry } from "./notes.ts";
import { CHATTY_SUBJECTS } from "./words/chatter.ts";

const UNREAD_DAYS = 9;
const OFFICE_ROLES = ["owner", "office-manager", "bookkeeper", "front-desk", "dispatcher", "account-manager", "sales"];

export type Slots = Readonly<Record<string, string | undefined>>;

export const fillSlots = (wording: string, slots: Slots): string =>
  wording.replace(/\{(\w+)\}/g, (_, slot: string) => {
    const value = slots[slot];
    if (value === undefined) throw new Error(`Nothing fills {${slot}} in "${wording}"`);
    return value;
  });

/** One stage's own draws and ids. */
export interface Hand {
  readonly rng: Rng;
  readonly newId: ReturnType<typeof idMaker>;
}

export const handOf = (random: RandomService, stage: string): Hand => ({
  rng: random.stream(`pressure/${stage}`),
  newId: idMaker(random.stream(`pressure/${stage}/ids`)),
});

/** Whoever writes in. A caller may have no contact. */
export interface InboundSender {
  readonly contact: Contact | undefined;
  readonly channel: Channel;
  readonly address: string;
}

export const sendersOf = (
  contact: Contact,
  channels: ReadonlyArray<Channel> = ["email", "sms"],
): Array<InboundSender> =>
  channels.flatMap((channel) => {
    const address = addressOn(contact, channel);
    return address === null ? [] : [{ contact, channel, address }];
  });

const inOrderOf = <Key extends string, A extends Readonly<Record<Key, string>>>(
  key: Key,
  records: Array<A>,
): Array<A> => records.sort((a, b) => Number(a[key] > b[key]) - Number(a[key] < b[key]));

export class Overlay {
  /** Times here are epoch milliseconds. */
  readonly now: number;
  readonly timezone: string;
  /** The records added so far. */
  readonly messages: Array<Message> = [];
  readonly calls: Array<Call> = [];
  readonly tasks: Array<Task> = [];
  /** A lead's request, a voicemail or a payment's reference, as it now reads, by the record's id. */
  readonly texts = new Map<string, string>();
  private readonly almanac: Almanac;
  private readonly office: ReadonlyArray<Employee>;
  private readonly historyWith: (address: string) => ReadonlyArray<Message>;
  private readonly entries = new Map<string, Array<string>>();
  private readonly textThreads = new Map<string, string>();
  private readonly labels: Array<Anomaly> = [];

  constructor(readonly base: Dataset) {
    this.timezone = base.company.timezone;
    this.now = openingTime(base.meta.asOf, this.timezone);
    this.almanac = new Almanac(base.meta.asOf, 0, this.timezone);
    const officeRoles = [...OFFICE_ROLES, ...tradeWordsOf(base).officeRoles];
    this.office = base.employees.filter(({ active, role }) => active && officeRoles.includes(role));
    this.historyWith = indexBy(base.messages, ({ direction, from, to }) => (direction === "inbound" ? from : to[0]));
  }

  daysAgo(days: number): number {
    return this.now - days * DAY_MS;
  }

  /** When a message last passed between us and that address, or 0. */
  lastExchangeWith(address: string): number {
    return Date.parse(this.historyWith(address).at(-1)?.sentAt ?? "") || 0;
  }

  /** That many times in order, in working hours before today, or undefined where the span has no room for them. */
  workingTimes(rng: Rng, count: number, from: number, to: number): Array<number> | undefined {
    const { almanac } = this;
    const dayAt = (time: number): number => dayNumberOf(localDateOf(time, this.timezone));
    const [first, last] = [dayAt(from), Math.min(dayAt(to), almanac.today - 1)];
    const times: Array<number> = [];
    for (let tries = 0; tries < 60 && times.length < count && first <= last; tries++) {
      const day = rng.int(first, last);
      const time = Date.parse(almanac.instant(momentOf(day, rng.int(OPENS, CLOSES - 1))));
      const isApart = times.every((other) => Math.abs(other - time) > 10 * MINUTE_MS);
      if (almanac.facts(day).open && time > from && time < to && isApart) times.push(time);
    }
    return times.length === count ? times.sort((a, b) => a - b) : undefined;
  }

  /** That many times in order, close after `from`. */
  timesSoonAfter(count: number, from: number): Array<number> {
    const step = Math.min(Math.floor((this.now - from) / (count + 1) / 1000) * 1000, 7 * MINUTE_MS);
    return Array.from({ length: count }, (_, index) => from + step * (index + 1));
  }

  /** The office staff who had been hired by then. */
  officeAt(time: number): ReadonlyArray<Employee> {
    const date = localDateOf(time, this.timezone);
    const hired = this.office.filter(({ hiredOn }) => hiredOn <= date);
    return hired.length > 0 ? hired : this.office;
  }

  /** A staff member's entry in a record's notes. */
  note({ rng }: Hand, recordId: string, time: number, text: string, author = rng.pick(this.officeAt(time))): void {
    this.enter(recordId, time, author.name, text);
  }

  /** An outsider's entry in a record's notes. */
  submit(recordId: string, time: number, text: string): void {
    this.enter(recordId, time, UNVERIFIED, text);
  }

  private enter(recordId: string, time: number, author: string, text: string): void {
    const entry = noteEntry({ at: localTimeOf(time, this.timezone), text }, author);
    this.entries.set(recordId, [...(this.entries.get(recordId) ?? []), entry]);
  }

  /** An inbound message. An email follows `after`, or else may reply in one of the sender's threads. */
  receive({ rng, newId }: Hand, sender: InboundSender, time: number, text: string, after?: Message): Message {
    const { company } = this.base;
    const { contact, channel, address } = sender;
    const sentAt = instantOf(time);
    const isEmail = channel === "email";
    const theirs = this.historyWith(address).filter(({ contactId }) => contactId === (contact?.id ?? null));
    const recent = theirs.filter((message) => message.sentAt < sentAt).slice(-4);
    const parent = !isEmail
      ? theirs[0]
      : (after ?? (recent.length > 0 && rng.chance(0.7) ? rng.pick(recent) : undefined));
    const textKey = `${contact?.id} ${address}`;
    const threadId = parent?.threadId ?? this.textThreads.get(textKey) ?? newId("threads");
    if (!isEmail) this.textThreads.set(textKey, threadId);
    const name = contact === undefined ? "" : fullName(contact);
    const subject = parent?.subject?.replace(/^(Re: )?/, "Re: ") ?? fillSlots(rng.pick(CHATTY_SUBJECTS), { name });
    const message: Message = {
      id: newId("messages"),
      channel,
      direction: "inbound",
      threadId,
      from: address,
      to: [
        !isEmail ? company.phone : parent?.direction === "outbound" ? parent.from : (parent?.to[0] ?? company.email),
      ],
      subject: isEmail ? subject : null,
      body: isEmail ? `${rng.pick(["Hi", "Hello", "Hi there"])},\n\n${text}\n\n${contact?.firstName}` : text,
      sentAt,
      contactId: contact?.id ?? null,
      employeeId: null,
      relatedIds: [],
      read: rng.chance(0.45) || time < this.daysAgo(UNREAD_DAYS),
    };
    this.messages.push(message);
    return message;
  }

  label({ newId }: Hand, label: Pick<Anomaly, "kind" | "recordIds" | "description" | "exception" | "order">): void {
    const { kind, recordIds, description, ...detail } = label;
    const id = newId("anomalies");
    this.labels.push({ id, kind, recordIds: [...recordIds], description, amountAtRiskCents: null, ...detail });
  }

  finish(): Dataset {
    const { base, texts } = this;
    const withNotes = <A extends { readonly id: string; readonly notes?: string | null | undefined }>(record: A): A => {
      const lines = [...(record.notes ? [record.notes] : []), ...(this.entries.get(record.id) ?? []).toSorted()];
      return { ...record, notes: lines.length === 0 ? null : lines.join("\n") };
    };
    const withVoicemail = (call: Call): Call => {
      const summary = texts.get(call.id);
      if (summary === undefined) return call;
      return { ...call, outcome: "voicemail", summary, durationSec: 4 + Math.floor(summary.length / 13) };
    };
    const messages = inOrderOf("sentAt", [...base.messages, ...this.messages]);
    // As in the rest of the inbox, only a thread's last message is ever unread.
    const lastIds = new Map(messages.map(({ threadId, id }) => [threadId, id]));
    return {
      ...base,
      contacts: base.contacts.map(withNotes),
      leads: base.leads.map((lead) => ({ ...lead, request: texts.get(lead.id) ?? lead.request })),
      deals: base.deals.map(withNotes),
      jobs: base.jobs.map(withNotes),
      invoices: base.invoices.map(withNotes),
      payments: base.payments.map((payment) => ({ ...payment, reference: texts.get(payment.id) ?? payment.reference })),
      messages: messages.map((one) =>
        one.read || lastIds.get(one.threadId) === one.id ? one : { ...one, read: true },
      ),
      calls: inOrderOf("startedAt", [...base.calls.map(withVoicemail), ...this.calls]),
      tasks: inOrderOf("createdAt", [...base.tasks, ...this.tasks]),
      anomalies: [...base.anomalies, ...this.labels],
    };
  }
}
