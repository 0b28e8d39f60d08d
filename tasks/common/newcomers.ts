// People who first come to a living company while it runs. Those who are there from the start are a setup's to add.
import { NameDirectory } from "@smb/generator";
import { type Contact, type Customer, addressKey, fullName, phoneKey } from "@smb/records";
import { type Index, type Scene, type View, byAddress } from "@smb/sandbox";
import type { Rng } from "@smb/support";

const byName: Index<Contact> = fullName;

/** For when the company's own area code has few numbers left. */
const OTHER_AREA_CODES = [602, 603, 605, 606, 607, 608, 609, 610, 612, 614, 615, 616, 617, 618, 619, 620];

const directoryOf = ({ company: { timezone, address } }: View, random: Rng): NameDirectory =>
  new NameDirectory(
    random,
    { timezone, state: address.region, cities: [[address.city, address.postalCode.slice(0, 3)]], areaCodes: [] },
    0,
  );

const isStaffs = (view: View, text: string): boolean =>
  [view.company, ...view.table("employees").all()].some(
    ({ name, email, phone }) => name === text || [email, phone].map(addressKey).includes(addressKey(text)),
  );

export const isNobodys = (view: View, address: string): boolean =>
  view.table("contacts").where(byAddress, addressKey(address)).length === 0 && !isStaffs(view, address);

export const firstThat = <A>(make: (attempt: number) => A, fits: (made: A) => boolean): A => {
  for (let attempt = 0; ; attempt++) {
    const made = make(attempt);
    if (fits(made)) return made;
  }
};

export const phoneNumberIn = (random: Rng, areaCode: number | string): string =>
  `(${areaCode}) 555-01${String(random.int(0, 99)).padStart(2, "0")}`;

const newPhone = (view: View, random: Rng): string => {
  const own = /^[2-7]\d\d(?=\d{7}$)/.exec(phoneKey(view.company.phone))?.[0];
  return firstThat(
    (attempt) => phoneNumberIn(random, (attempt < 2 && own) || random.pick(OTHER_AREA_CODES)),
    (phone) => isNobodys(view, phone),
  );
};

/** Nobody's namesake, and at nobody's address, unless those are given. */
export const newContact = (scene: Scene, random: Rng, fields: Partial<Contact> = {}): Contact => {
  const directory = directoryOf(scene, random);
  const name = firstThat(
    () => ({ ...directory.name(), ...fields }),
    (one) =>
      fields.firstName !== undefined ||
      (scene.table("contacts").where(byName, fullName(one)).length === 0 && !isStaffs(scene, fullName(one))),
  );
  const email = firstThat(
    () => directory.email(name, null),
    (address) => isNobodys(scene, address),
  );
  const details = { customerId: null, email, phone: newPhone(scene, random), title: null, createdAt: scene.now };
  return scene.create("contacts", { ...details, ...name });
};

export const newCustomer = (
  scene: Scene,
  random: Rng,
  { kind = "household", subjects }: Partial<Customer>,
  person?: Partial<Contact>,
): { customer: Customer; contact: Contact } => {
  const directory = directoryOf(scene, random);
  const contact = newContact(scene, random, person);
  const customer = scene.create("customers", {
    kind,
    name:
      kind === "business" ? `${contact.lastName} ${random.pick(["Group", "Company", "Partners"])}` : fullName(contact),
    address: directory.address(),
    createdAt: scene.now,
    source: "phone",
    status: "active",
    ownerId: null,
    tags: [],
    ...(subjects && { subjects }),
  });
  return { customer, contact: scene.put("contacts", { ...contact, customerId: customer.id }) };
};
