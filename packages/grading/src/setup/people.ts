import { NameDirectory } from "@smb/generator";
import { type Contact, type Customer, fullName, phoneKey } from "@smb/records";
import { addressesInHistory, addressesOf } from "../records.ts";
import type { Business, Fields } from "./setup.ts";
import type { Sheet } from "./sheet.ts";

/** It hands out nothing that the company has, so a new person is nobody's duplicate or caller by chance. */
const directoryOf = ({ base, rng }: Sheet): NameDirectory => {
  const { company, customers, contacts, employees } = base;
  const people = [company, ...employees, ...contacts];
  const areaCodes = people.flatMap(({ phone }) => /^[2-9]\d\d(?=\d{7}$)/.exec(phoneKey(phone ?? "")) ?? []).map(Number);
  const directory = new NameDirectory(
    rng,
    {
      timezone: company.timezone,
      state: company.address.region,
      cities: [company, ...customers].map(({ address }) => [address.city, address.postalCode.slice(0, 3)]),
      areaCodes: [...new Set(areaCodes)],
    },
    0,
  );
  const names = [...contacts.map(fullName), ...employees.map(({ name }) => name)];
  for (const taken of [...names, ...people.flatMap(addressesOf), ...addressesInHistory(base)]) directory.claim(taken);
  return directory;
};

export const peopleHelpers = (sheet: Sheet): Pick<Business, "addCustomer" | "addContact" | "addEmployee"> => {
  const directory = directoryOf(sheet);
  const newPhone = (): string => {
    const phone = directory.phone();
    return directory.claim(phoneKey(phone)) ? phone : newPhone();
  };
  const nameOf = (fields: Fields<Contact>): Pick<Contact, "firstName" | "lastName"> => {
    const { firstName, lastName } = { ...directory.name(), ...fields };
    return { firstName, lastName };
  };
  const splitName = (name: string | undefined): Fields<Contact> => {
    const [, firstName, lastName] = /^(\S+) (.+)$/.exec(name ?? "") ?? [];
    return firstName === undefined ? {} : { firstName, lastName };
  };

  /** Like one of another customer of that kind, where the trade has subjects. */
  const subjectsFor = (kind: Customer["kind"]): Fields<Customer> => {
    const known = sheet.base.customers.flatMap((other) => (other.kind === kind && other.subjects) || []);
    return known.length === 0 ? {} : { subjects: [sheet.subjectRng.pick(known)] };
  };

  const addContact: Business["addContact"] = (fields = {}) => {
    const customer = fields.customerId ? sheet.get("customers", fields.customerId) : undefined;
    const name = nameOf(fields);
    const contact = sheet.add("contacts", {
      customerId: null,
      ...name,
      email: directory.email(name, null),
      phone: newPhone(),
      title: null,
      createdAt: customer?.createdAt ?? sheet.longAgo(),
      // Where the others have notes, a record without the field would stand out.
      ...(sheet.base.contacts[0]?.notes !== undefined && { notes: null }),
      ...fields,
    });
    for (const taken of [fullName(contact), ...addressesOf(contact)]) directory.claim(taken);
    sheet.log("ContactCreated", contact.id, contact.createdAt);
    return contact;
  };

  return {
    addContact,
    addCustomer: (fields = {}, person = {}) => {
      const isBusiness = fields.kind === "business";
      const name = nameOf({ ...(isBusiness ? {} : splitName(fields.name)), ...person });
      const customer = sheet.add("customers", {
        kind: "household",
        name: isBusiness ? directory.businessName(["Group", "Company", "Partners"], name.lastName) : fullName(name),
        address: directory.address(),
        createdAt: sheet.longAgo(),
        source: sheet.rng.pick(["referral", "phone", "web-form"]),
        status: "active",
        ownerId: null,
        tags: [],
        ...subjectsFor(fields.kind ?? "household"),
        ...fields,
      });
      sheet.log("CustomerCreated", customer.id, customer.createdAt);
      return { customer, contact: addContact({ ...person, ...name, customerId: customer.id }) };
    },
    addEmployee: (fields) => {
      const name = nameOf(splitName(fields.name));
      return sheet.add("employees", {
        name: fullName(name),
        email: directory.email(name, sheet.base.company.email.split("@")[1] ?? null),
        phone: newPhone(),
        hiredOn: sheet.longAgo().slice(0, 10),
        active: true,
        ...fields,
      });
    },
  };
};
