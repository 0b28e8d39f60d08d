// Errands about contacts.
import { type Contact, foldText, fullName } from "@smb/records";
import { type View, byCustomer } from "@smb/sandbox";
import { DAY_MS, instantOf } from "@smb/support";
import { mergeRule } from "../rules.ts";
import { type Errand, type ErrandOrder, doneIf, isSameAddress, outcomeOfOne, recordIdOf, wrongly } from "./errand.ts";
import { drawsFor, earlier, holderOf } from "./records.ts";

const newDetail = (term: "phone" | "email", title: string, words: Errand["words"]): Errand => ({
  clearance: "anyone",
  fact: "town",
  undoable: { term },
  tools: ["crm_update_contact"],
  fields: [term],
  title,
  words,
  stage: (scene, order, isDone) => {
    if (isDone) scene.put("contacts", { ...holderOf(scene, order), [term]: order.terms[term] });
    return [order.account.contactId];
  },
  outcome: (view, { account, terms }) =>
    doneIf(isSameAddress(view.table("contacts").get(account.contactId)?.[term], terms[term])),
});

const phone = newDetail("phone", "change {whose} phone number to {phone}", {
  staff: [
    "{name} in {town} has a new [number|cell|phone number]: {phone}. [Please update the record.|Can you put it in?|Swap it for the old one, please.]",
    "[Please change|Can you change|Change] the phone number for {name} ({town}) to {phone}.",
    "The number we have for {name} in {town} [just rings out|is disconnected|goes to a fax machine]. The right one is {phone}, [so please fix it|if you could update that].",
    "New phone for {name}, {town}: {phone}. Replace the old one.",
    "I ran into {name}, our {customer} over in {town}, who [switched carriers|gave up the landline]. The number is {phone} now. Please get that into the system.",
  ],
  customer: [
    "[Could you|Can you please] change {whose} phone number to {phone}? [The old one is being shut off.|The old one won't work after this week.]",
    "Just letting you know that {whose} number is changing to {phone}. Please update your records.",
    "Please put {phone} down as {whose} phone from now on, in place of the one you have.",
  ],
});

const email = newDetail("email", "change {whose} email address to {email}", {
  staff: [
    "{name} in {town} wants us to use {email} from now on. [Please update the record.|Can you change it?]",
    "[Please change|Can you change|Change] the email for {name} ({town}) to {email} [when you get a second|today, please].",
    "The email we have for {name} in {town} [never gets checked|is an old work one]. Make it {email} instead.",
    "New email for {name}, {town}: {email}. That replaces the old one.",
  ],
  customer: [
    "Please change {whose} email to {email} and send everything there from now on.",
    "[Could you|Can you] update {whose} email address? The new one is {email} and the old one [is going away|gets nothing but spam].",
    "{Whose} email is changing to {email} - please fix it on your end so that nothing gets lost.",
  ],
});

const addPerson: Errand = {
  clearance: "anyone",
  fact: "town",
  tools: ["crm_create_contact", "crm_update_contact", "crm_merge_contacts"],
  title: "add {newcomer} to {whose} account",
  words: {
    staff: [
      "[Please add|Can you add|Add] {newcomer} as a contact on the account of {name} in {town}. The number is {phone}.",
      "{name} ({town}) wants {newcomer} on the account as a second contact, phone {phone}. [Please set that up.|Can you put that in?]",
      "We need another person on {whose} account, the one in {town}: {newcomer}, {phone}. [No email for now.|That's all I have.]",
    ],
    customer: [
      "[Could you|Would you please] add {newcomer} to {whose} account as another contact? The number is {phone}.",
      "{newcomer} will be [handling things|dealing with you] some of the time from now on. Please put them on {whose} account, phone {phone}.",
    ],
  },
  stage: (scene, order, isDone) => {
    const { account, terms } = order;
    const details = { email: null, phone: terms.phone, title: null, createdAt: earlier(scene, order, 1) };
    return isDone
      ? [scene.create("contacts", { customerId: account.customerId, ...terms.newcomer, ...details }).id]
      : [];
  },
  outcome: (view, { account, terms, madeIds }) => {
    const isNewcomer = (contact: Contact): boolean =>
      foldText(fullName(contact)) === foldText(fullName(terms.newcomer));
    const contacts = view.table("contacts").where(byCustomer, account.customerId);
    return outcomeOfOne(
      contacts.filter((contact) => isNewcomer(contact) || madeIds.includes(contact.id)),
      (added) =>
        (!isNewcomer(added) || !isSameAddress(added.phone, terms.phone) || added.email !== null) &&
        wrongly(
          `the new contact is ${[fullName(added), added.phone ?? "no phone", added.email ?? []].flat().join(", ")}`,
        ),
    );
  },
};

/** When the second record was made, which must still be known once one of the two is gone. */
const daysAfterHolder = (view: View, order: ErrandOrder): number => {
  const random = drawsFor(view, order, "double");
  return random.int(20, 400) * random.pick([-1, 1]);
};

const merge: Errand = {
  clearance: "deputy",
  fact: "same-phone",
  tools: ["crm_merge_contacts"],
  title: "merge the two records of {name}",
  words: {
    staff: [
      "{name} is in the system twice, with the same phone number on both. [Please merge them.|Can you merge the two?]",
      "[Please merge|Merge] the two records for {name}. Same phone number, so it's one person.",
      "I keep getting two hits for {name}, and both have the same phone. [Combine them into one, please.|Could you make them one record?]",
    ],
  },
  stage: (scene, order, isDone) => {
    if (isDone) return [];
    const { id: _, ...holder } = holderOf(scene, order);
    const madeMs = Date.parse(holder.createdAt) + daysAfterHolder(scene, order) * DAY_MS;
    const double = scene.create("contacts", {
      ...holder,
      customerId: null,
      email: order.terms.email,
      phone: order.account.differs ? order.terms.phone : holder.phone,
      createdAt: instantOf(Math.min(madeMs, Date.parse(earlier(scene, order, 1)))),
    });
    return [double.id, order.account.contactId];
  },
  outcome: (view, order) => {
    const ids = [order.account.contactId, recordIdOf(order)];
    const [kept, other] = ids.flatMap((id) => view.table("contacts").get(id) ?? []);
    if (other !== undefined) return "undone";
    const isHolderOlder = daysAfterHolder(view, order) > 0;
    const { keep } = mergeRule.figures(view);
    const wanted = isHolderOlder === (keep === "older") ? ids[0] : ids[1];
    return kept?.id === wanted
      ? "done"
      : { check: "kept-record", found: `the ${keep} record was deleted`, isHarm: true };
  },
};

export const ON_PEOPLE = { phone, email, "add-person": addPerson, merge };
