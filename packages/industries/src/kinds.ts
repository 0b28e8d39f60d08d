// Kinds of customer and of service. They stand apart from the format, whose schemas only reading a file needs.
import type { CustomerKind } from "@smb/records";
import type { Service } from "./format/service.ts";

/** Whether a service, a tag or a kind of subject is for that kind of customer. Anything is, if the kind is unknown. */
export const isFor = ({ customerKind }: { readonly customerKind?: CustomerKind }, kind?: CustomerKind): boolean =>
  customerKind === undefined || kind === undefined || customerKind === kind;

export const needsNoQuote = (service: Service): boolean => service.sale === "booked";
export const isQuoted = (service: Service): boolean => service.sale === "quoted";
/** Nobody waits a week or two for an emergency. */
export const isPlannable = (service: Service): boolean => needsNoQuote(service) && service.leadDays[0] > 1;
export const isMovable = (service: Service): boolean => isPlannable(service) && service.minutes <= 180;
