import * as Schema from "effect/Schema";
import { Address, CalendarDate, Cents, Id, Instant, LineItem, Notes, Source, Subject } from "./primitives.ts";

export const CUSTOMER_KINDS = ["household", "business"] as const;
export type CustomerKind = (typeof CUSTOMER_KINDS)[number];

export const CustomerStatus = Schema.Literal("active", "inactive", "churned");

export const Customer = Schema.Struct({
  id: Id,
  kind: Schema.Literal(...CUSTOMER_KINDS),
  name: Schema.String,
  address: Address,
  createdAt: Instant,
  source: Source,
  status: CustomerStatus,
  ownerId: Schema.NullOr(Id),
  tags: Schema.Array(Schema.String),
  subjects: Schema.optional(Schema.Array(Subject)),
});
export interface Customer extends Schema.Schema.Type<typeof Customer> {}

export const Contact = Schema.Struct({
  id: Id,
  customerId: Schema.NullOr(Id),
  firstName: Schema.String,
  lastName: Schema.String,
  email: Schema.NullOr(Schema.String),
  phone: Schema.NullOr(Schema.String),
  title: Schema.NullOr(Schema.String),
  createdAt: Instant,
  notes: Notes,
});
export interface Contact extends Schema.Schema.Type<typeof Contact> {}

export const LeadStatus = Schema.Literal("new", "contacted", "qualified", "disqualified", "converted");

export const Lead = Schema.Struct({
  id: Id,
  contactId: Id,
  source: Source,
  createdAt: Instant,
  request: Schema.String,
  subject: Schema.optional(Subject),
  status: LeadStatus,
  firstResponseAt: Schema.NullOr(Instant),
  ownerId: Schema.NullOr(Id),
  dealId: Schema.NullOr(Id),
});
export interface Lead extends Schema.Schema.Type<typeof Lead> {}

export const DealStage = Schema.Literal("new", "qualified", "quote-sent", "negotiation", "won", "lost");
export type DealStage = typeof DealStage.Type;

export const Deal = Schema.Struct({
  id: Id,
  customerId: Id,
  contactId: Id,
  title: Schema.String,
  subject: Schema.optional(Subject),
  stage: DealStage,
  amountCents: Cents,
  ownerId: Schema.NullOr(Id),
  createdAt: Instant,
  updatedAt: Instant,
  closedAt: Schema.NullOr(Instant),
  lostReason: Schema.NullOr(Schema.String),
  nextAction: Schema.NullOr(Schema.Struct({ summary: Schema.String, dueOn: CalendarDate })),
  notes: Notes,
});
export interface Deal extends Schema.Schema.Type<typeof Deal> {}

export const QuoteStatus = Schema.Literal("draft", "sent", "viewed", "accepted", "declined", "expired");

export const Quote = Schema.Struct({
  id: Id,
  dealId: Id,
  customerId: Id,
  number: Schema.String,
  status: QuoteStatus,
  lineItems: Schema.Array(LineItem),
  totalCents: Cents,
  createdAt: Instant,
  sentAt: Schema.NullOr(Instant),
  expiresOn: Schema.NullOr(CalendarDate),
  followUps: Schema.Array(Instant),
});
export interface Quote extends Schema.Schema.Type<typeof Quote> {}

export const TaskStatus = Schema.Literal("open", "done", "canceled");

export const Task = Schema.Struct({
  id: Id,
  title: Schema.String,
  assigneeId: Schema.NullOr(Id),
  dueOn: Schema.NullOr(CalendarDate),
  status: TaskStatus,
  createdAt: Instant,
  completedAt: Schema.NullOr(Instant),
  relatedIds: Schema.Array(Id),
});
export interface Task extends Schema.Schema.Type<typeof Task> {}
