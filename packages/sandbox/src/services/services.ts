import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type { SandboxError } from "../errors.ts";
import { type ToolIn, type Toolset, toolsIn } from "../tools/toolsets.ts";
import { type ArgumentsOf, type MethodName, type OutputOf, methodNameOf } from "../tools/tool.ts";

/** A method for each tool of the toolset. */
export type ServiceOf<T extends Toolset> = {
  readonly [Tool in ToolIn<T> as MethodName<Tool["name"]>]: (
    ...input: ArgumentsOf<Tool>
  ) => Effect.Effect<OutputOf<Tool>, SandboxError>;
};

export class Crm extends Context.Tag("smb-sandbox/Crm")<Crm, ServiceOf<"crm">>() {}
export class Inbox extends Context.Tag("smb-sandbox/Inbox")<Inbox, ServiceOf<"inbox">>() {}
export class Calendar extends Context.Tag("smb-sandbox/Calendar")<Calendar, ServiceOf<"calendar">>() {}
export class Invoicing extends Context.Tag("smb-sandbox/Invoicing")<Invoicing, ServiceOf<"invoicing">>() {}
export class Phone extends Context.Tag("smb-sandbox/Phone")<Phone, ServiceOf<"phone">>() {}
export class Admin extends Context.Tag("smb-sandbox/Admin")<Admin, ServiceOf<"admin">>() {}
export class Office extends Context.Tag("smb-sandbox/Office")<Office, ServiceOf<"office">>() {}
export class Billing extends Context.Tag("smb-sandbox/Billing")<Billing, ServiceOf<"billing">>() {}
export class Booking extends Context.Tag("smb-sandbox/Booking")<Booking, ServiceOf<"booking">>() {}
export class Receivables extends Context.Tag("smb-sandbox/Receivables")<Receivables, ServiceOf<"receivables">>() {}

export interface ClockService {
  /** An ISO instant in UTC. */
  readonly now: () => Effect.Effect<string>;
  /** `YYYY-MM-DD` in company time. */
  readonly today: () => Effect.Effect<string>;
}

/** The business's simulated time. */
export class Clock extends Context.Tag("smb-sandbox/Clock")<Clock, ClockService>() {}

export const TAGS = {
  crm: Crm,
  inbox: Inbox,
  calendar: Calendar,
  invoicing: Invoicing,
  phone: Phone,
  admin: Admin,
  office: Office,
  booking: Booking,
  receivables: Receivables,
  billing: Billing,
};

/** The services that those toolsets give. */
export type ServicesFor<T extends Toolset> = Context.Tag.Identifier<(typeof TAGS)[T]>;

/** Calls a tool by name, wherever it runs: in this process, or across MCP. */
export type CallTool = (tool: string, input: unknown) => Effect.Effect<unknown, SandboxError>;

export interface Method {
  (input: unknown): ReturnType<CallTool>;
  /** It leads to an engine, so it can be given anything. */
  readonly checksItsInput?: true;
}

export const serviceOver = <T extends Toolset>(toolset: T, call: CallTool): ServiceOf<T> => {
  const methodFor = (tool: string): Method =>
    Object.assign((input: unknown) => call(tool, input), { checksItsInput: true } as const);
  return Object.fromEntries(
    toolsIn([toolset]).map(({ name }) => [methodNameOf(name), methodFor(name)]),
  ) as ServiceOf<T>;
};

export const servicesOver = <T extends Toolset>(
  toolsets: ReadonlyArray<T>,
  call: CallTool,
): Context.Context<ServicesFor<T>> =>
  Context.unsafeMake(new Map(toolsets.map((toolset) => [TAGS[toolset].key, serviceOver(toolset, call)])));
