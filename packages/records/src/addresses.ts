import { cached } from "@smb/support";
import type { Channel } from "./company.ts";
import type { Contact } from "./crm.ts";

const EMAIL = /^[\w.!#$%&'*+/=?^`{|}~-]{1,64}@(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.){1,8}[a-z]{2,63}$/i;
const PHONE = /^\+?[\d\s().-]{10,24}$/;

export const isValidEmail = (text: string | null): text is string => text !== null && EMAIL.test(text.trim());

/** A number's digits without the US country code, so that every way of writing it compares equal. */
export const phoneKey = cached((text: string): string => text.replace(/\D/g, "").replace(/^1(?=\d{10}$)/, ""));

export const isValidPhone = (text: string | null): text is string => {
  if (text === null || !PHONE.test(text.trim())) return false;
  const digits = phoneKey(text).length;
  return digits === 10 || (text.trim().startsWith("+") && digits > 10 && digits <= 15);
};

/** An email address or phone number in the one form under which it is compared. */
export const addressKey = cached((text: string): string =>
  /[@a-z]/i.test(text) ? text.trim().toLowerCase() : phoneKey(text),
);

/** Where that channel reaches the contact, or null if it can't. */
export const addressOn = ({ email, phone }: Contact, channel: Channel): string | null => {
  if (channel === "email") return isValidEmail(email) ? email : null;
  return isValidPhone(phone) ? phone : null;
};

export const fullName = (contact: Pick<Contact, "firstName" | "lastName">): string =>
  `${contact.firstName} ${contact.lastName}`.trim();

/** Lower case without accents. */
export const foldText = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** A name as it goes into an email or web address: a to z only. */
export const lettersOf = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");
