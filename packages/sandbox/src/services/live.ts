import type { Dataset } from "@smb/records";
import { instantOf, localDateOf } from "@smb/support";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { makeEngine } from "../engine/assemble.ts";
import type { CallOptions, Engine } from "../engine/engine.ts";
import { startRun, stateOfRun } from "../engine/run.ts";
import { usableDataset } from "../engine/usable.ts";
import { DEFAULT_TOOLSETS, type DefaultToolset, type Toolset, toolsIn } from "../tools/toolsets.ts";
import { Admin, Billing, Booking, Calendar, Clock, Crm, Inbox, Invoicing } from "./services.ts";
import { Office, Phone, Receivables, type ServiceOf, type ServicesFor, serviceOver } from "./services.ts";
import { NO_SINK, StateSink } from "./state-sink.ts";

/** The run that the live services share. */
export class Sandbox extends Context.Tag("smb-sandbox/Sandbox")<Sandbox, Engine>() {}

const liveService = <T extends Toolset>(
  toolset: T,
  options?: CallOptions,
): Effect.Effect<ServiceOf<T>, never, Sandbox | Clock> =>
  Effect.map(Effect.all([Sandbox, Clock]), ([sandbox, clock]) => {
    const tools = toolsIn([toolset]);
    return serviceOver(toolset, (tool, input) => sandbox.call(tool, input, { tools, ...options, now: clock.now() }));
  });

export const CrmLive: Layer.Layer<Crm, never, Sandbox | Clock> = Layer.effect(Crm, liveService("crm"));
export const InboxLive: Layer.Layer<Inbox, never, Sandbox | Clock> = Layer.effect(Inbox, liveService("inbox"));
export const CalendarLive: Layer.Layer<Calendar, never, Sandbox | Clock> = Layer.effect(
  Calendar,
  liveService("calendar"),
);
export const InvoicingLive: Layer.Layer<Invoicing, never, Sandbox | Clock> = Layer.effect(
  Invoicing,
  liveService("invoicing"),
);
export const PhoneLive: Layer.Layer<Phone, never, Sandbox | Clock> = Layer.effect(Phone, liveService("phone"));

export const AdminLive: Layer.Layer<Admin, never, Sandbox | Clock | StateSink> = Layer.effect(
  Admin,
  Effect.flatMap(StateSink, (sink) => liveService("admin", { sink: { save: (run) => sink.save(stateOfRun(run)) } })),
);

export const ClockLive: Layer.Layer<Clock, never, Sandbox> = Layer.effect(
  Clock,
  Effect.map(Sandbox, ({ current }) => ({
    now: () => Effect.sync(() => instantOf(current().business.nowMs)),
    today: () => Effect.sync(() => localDateOf(current().business.nowMs, current().business.company.timezone)),
  })),
);

/** A new run over the dataset, each time the layer is built. */
export const SandboxLive = (dataset: Dataset): Layer.Layer<Sandbox> =>
  Layer.effect(
    Sandbox,
    Effect.suspend(() => usableDataset(dataset)).pipe(
      Effect.orDie,
      Effect.map((usable) => makeEngine(startRun(usable))),
    ),
  );

const LIVE_LAYERS: { readonly [T in Toolset]: Layer.Layer<ServicesFor<T>, never, Sandbox | Clock> } = {
  crm: CrmLive,
  inbox: InboxLive,
  calendar: CalendarLive,
  invoicing: InvoicingLive,
  phone: PhoneLive,
  admin: Layer.provide(AdminLive, Layer.succeed(StateSink, NO_SINK)),
  office: Layer.effect(Office, liveService("office")),
  booking: Layer.effect(Booking, liveService("booking")),
  receivables: Layer.effect(Receivables, liveService("receivables")),
  billing: Layer.effect(Billing, liveService("billing")),
};

/** The clock and those toolsets' services over an engine. It is fresh, so two in one program never share state. */
export const liveLayer = <T extends Toolset = DefaultToolset>(
  engine: Engine,
  toolsets: ReadonlyArray<T> = DEFAULT_TOOLSETS as ReadonlyArray<Toolset> as ReadonlyArray<T>,
): Layer.Layer<ServicesFor<T> | Clock | Sandbox> =>
  Layer.fresh(
    toolsets.reduce<Layer.Layer<Clock | Sandbox>>(
      (below, toolset) => Layer.provideMerge(LIVE_LAYERS[toolset], below),
      Layer.provideMerge(ClockLive, Layer.succeed(Sandbox, engine)),
    ),
  ) as Layer.Layer<ServicesFor<T> | Clock | Sandbox>;

/** Every service over one new run. Each use of it is a run of its own. */
export const sandboxLayer = (dataset: Dataset): Layer.Layer<ServicesFor<DefaultToolset> | Clock | Sandbox> =>
  Layer.fresh(Layer.flatMap(SandboxLive(dataset), (built) => liveLayer(Context.get(built, Sandbox))));
