// What the generator needs of an industry, beyond the shape of each field.
import type { JsonPath } from "@smb/files";
import { CUSTOMER_KINDS, type CustomerKind, plainAmong } from "@smb/records";
import { MONTH_NAMES, isJsonObject } from "@smb/support";
import type { Industry } from "./format/industry.ts";
import type { Service, WorkSession } from "./format/service.ts";
import { SUBJECT, fieldsIn } from "./format/templates.ts";
import { needsNoQuote, isFor, isMovable, isQuoted } from "./kinds.ts";

export interface Mistake {
  readonly path: JsonPath;
  readonly problem: string;
}

type Need = (industry: Industry, demand: (holds: boolean, path: JsonPath, problem: string) => void) => void;

const oneOf = (values: ReadonlyArray<string>): string =>
  values.length === 0 ? "there are none" : `use one of ${[...new Set(values)].join(", ")}`;

const sessionsOf = ({ consultation, services }: Industry): Array<readonly [JsonPath, WorkSession]> => [
  [["consultation"], consultation],
  ...services.flatMap(
    (service, at): Array<readonly [JsonPath, WorkSession]> =>
      service.sessions?.map((session, step) => [["services", at, "sessions", step], session]) ?? [
        [["services", at], service],
      ],
  ),
];

const staffed: Need = (industry, demand) => {
  const { roles, ownerWorksAs, desk, seller, former, manager, doctors = [] } = industry.staff;
  const listed = [ownerWorksAs, ...roles.map(({ role }) => role)];
  const held = [ownerWorksAs, "bookkeeper", ...roles.filter(({ min }) => min > 0).map(({ role }) => role)];
  const among = (known: ReadonlyArray<string>, role: string | undefined, ...path: JsonPath): void =>
    demand(
      role === undefined || known.includes(role),
      path,
      `nobody is sure to have the role "${role}"; ${oneOf(known)}, or put it in staff.roles with a min of 1`,
    );
  for (const [key, role] of Object.entries({ desk, seller, former })) among(held, role, "staff", key);
  among(listed, manager, "staff", "manager");
  industry.fullSize?.staff?.forEach(({ role }, at) => {
    const teams = roles.map((team) => team.role);
    demand(teams.includes(role), ["fullSize", "staff", at, "role"], `staff.roles has no "${role}"; ${oneOf(teams)}`);
  });
  doctors.forEach((role, at) => among(listed, role, "staff", "doctors", at));
  roles.forEach(({ role }, at) =>
    demand(role !== "owner", ["staff", "roles", at, "role"], "there is one owner already; see staff.ownerWorksAs"),
  );
  demand(former !== desk && former !== seller, ["staff", "former"], "must differ from staff.desk and staff.seller");
  for (const [path, { role, helper, notes }] of sessionsOf(industry)) {
    among(held, role, ...path, "role");
    among(listed, helper, ...path, "helper");
    demand(notes.length > 0, [...path, "notes"], "needs at least one note for staff to write on the finished job");
  }
};

const linked: Need = ({ services, routines, firstVisit, customers, subjects }, demand) => {
  const refersTo = (sale: Service["sale"], sku: string | undefined, ...path: JsonPath): void => {
    const skus = services.filter((service) => service.sale === sale).map((service) => service.sku);
    demand(sku === undefined || skus.includes(sku), path, `no ${sale} service has the SKU "${sku}"; ${oneOf(skus)}`);
  };
  const [tags, kinds] = [customers.tags.map(({ tag }) => tag), subjects?.kinds.map(({ kind }) => kind) ?? []];
  refersTo("booked", firstVisit, "firstVisit");
  routines.forEach(({ sku, tag, everySubject }, at) => {
    refersTo("booked", sku, "routines", at, "sku");
    const noTag = `customers.tags has no "${tag}"; ${oneOf(tags)}`;
    demand(tag === undefined || tags.includes(tag), ["routines", at, "tag"], noTag);
    demand(!everySubject || subjects !== undefined, ["routines", at, "everySubject"], "the industry has no subjects");
    demand(
      !services.some((service) => service.sku === sku && service.demand > 0),
      ["routines", at, "sku"],
      `"${sku}" needs a demand of 0, or a job could not be told from the routine's; add another service for one-off requests`,
    );
  });
  services.forEach((service, at) => {
    for (const key of ["sku", "title"] as const) {
      const first = services.findIndex((other) => other[key] === service[key]);
      demand(first === at, ["services", at, key], `services[${first}] has the same ${key}; each needs its own`);
    }
    service.findings?.forEach(({ sku }, step) => refersTo("quoted", sku, "services", at, "findings", step, "sku"));
    service.onlyFor?.forEach((kind, step) =>
      demand(
        kinds.includes(kind),
        ["services", at, "onlyFor", step],
        `subjects.kinds has no "${kind}"; ${oneOf(kinds)}`,
      ),
    );
  });
};

const ONLY_WITH = {
  findings: ["booked"],
  sessions: ["quoted", "retainer"],
  depositPercent: ["quoted"],
  repeatEveryMonths: ["retainer"],
} as const satisfies Partial<Record<keyof Service, ReadonlyArray<Service["sale"]>>>;

/** Gives a word and its plural one form. Graders join these too, and more. */
const singular = (word: string): string =>
  word.length <= 3
    ? word
    : word
        .replace(/ies$/, "y")
        .replace(/(?<![su])s$/, "")
        .replace(/(?<=.{3})e$/, "");

const spaced = (text: string): string =>
  ` ${(text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map(singular).join(" ")} `;

const sellable: Need = ({ services, firstVisit, salesTaxPercent }, demand) => {
  services.forEach((service, at) => {
    for (const [key, sales] of Object.entries<ReadonlyArray<string>>(ONLY_WITH))
      demand(
        !(key in service) || sales.includes(service.sale),
        ["services", at, key],
        `only a service whose sale is ${sales.join(" or ")} can have this`,
      );
    const isAskedFor = service.demand > 0 || service.sku === firstVisit;
    demand(!isAskedFor || service.requests.length > 0, ["services", at, "requests"], "needs at least one request");
    for (const key of ["requests", "longRequests"] as const)
      service[key]?.forEach((request, step) =>
        demand(
          service.topicWords.some((word) => spaced(request.replace(/\[[^\]]*\]|\{\w+\}/g, "0")).includes(spaced(word))),
          ["services", at, key, step],
          `has none of the service's topicWords (${service.topicWords.join(", ")}) outside a [choice]; use one, or add its word to them`,
        ),
      );
  });
  const isTaxed = services.some(({ taxable, extras }) => taxable || extras?.some((extra) => extra.taxable));
  demand(!isTaxed || salesTaxPercent !== undefined, ["salesTaxPercent"], "missing, though something is taxable");
  demand(isTaxed || salesTaxPercent === undefined, ["salesTaxPercent"], "no service or extra has taxable: true");
};

/** One account may need that many different services for its problem and its look-alikes. */
const ENOUGH = [
  [4, needsNoQuote, "booked services"],
  [4, isQuoted, "quoted services"],
  [2, isMovable, "booked services that can be moved (180 minutes or less, leadDays from 2 up)"],
] as const;

const kindsServed = ({ customers: { businessShare } }: Industry): Array<CustomerKind> =>
  CUSTOMER_KINDS.filter((kind) => businessShare !== (kind === "business" ? 0 : 1));

const plantable: Need = (industry, demand) => {
  const isSplit = industry.services.some(({ customerKind }) => customerKind !== undefined);
  for (const kind of isSplit ? kindsServed(industry) : [undefined]) plantableFor(industry, kind, demand);
};

const plantableFor = ({ services }: Industry, kind: CustomerKind | undefined, demand: Parameters<Need>[1]): void => {
  for (const [count, fits, what] of ENOUGH) {
    const wanted = services.filter((service) => service.demand > 0 && fits(service) && isFor(service, kind));
    const short = MONTH_NAMES.filter(
      (_, month) => wanted.filter(({ season }) => season?.includes(month + 1) ?? true).length < count,
    );
    const when = short.length === 12 ? "" : ` in ${short.join(", ")}`;
    const problem = `too few ${what} are in demand${kind === undefined ? "" : ` from a ${kind}`}${when}; planting every problem takes ${count} with a demand above 0`;
    demand(short.length === 0, ["services"], problem);
  }
};

const peopled: Need = (industry, demand) => {
  const { customers, fullSize, services, companyNames, subjects } = industry;
  for (const kind of kindsServed(industry))
    demand(
      subjects?.kinds.some((subject) => isFor(subject, kind)) ?? true,
      ["subjects", "kinds"],
      `none is for a ${kind}; add one, or leave out a customerKind`,
    );
  const { businessShare, trades = [], titles = [[], []], insurers, tags } = customers;
  const forBusinesses = "can't be missing or empty while customers.businessShare is above 0";
  demand(businessShare === 0 || trades.length > 0, ["customers", "trades"], forBusinesses);
  titles.forEach((list, at) =>
    demand(businessShare === 0 || list.length > 0, ["customers", "titles", at], forBusinesses),
  );
  demand(
    insurers === undefined || tags.some(({ tag }) => tag === "insured"),
    ["customers", "insurers"],
    'these pay only for customers tagged "insured"; add that to customers.tags',
  );
  for (const [section, { retainedShare = 0 } = {}] of Object.entries({ customers, fullSize }))
    demand(
      retainedShare === 0 || services.some((service) => service.sale === "retainer" && service.demand > 0),
      [section, "retainedShare"],
      "needs a service whose sale is retainer, with a demand above 0",
    );
  companyNames.forEach((name, at) =>
    demand(/[a-z]/i.test(name), ["companyNames", at], "needs a letter from a to z, for its web address"),
  );
};

const gradable: Need = ({ policies, graders }, demand) =>
  policies.forEach(({ kind, channels }, at) => {
    const first = policies.findIndex((other) => other.kind === kind);
    demand(kind === "guidance" || first === at, ["policies", at, "kind"], `policies[${first}] has this kind already`);
    demand(
      (kind === "appointment-change-channel") === (channels !== undefined),
      ["policies", at, "channels"],
      "an appointment-change-channel policy needs these, such as [sms], and no other kind has them",
    );
    demand(
      kind !== "no-treatment-details" || plainAmong(graders?.privateWords ?? []).length > 0,
      ["policies", at, "kind"],
      "this policy needs graders.privateWords, with at least one plain word, which it keeps out of texts and subject lines",
    );
  });

const billable: Need = ({ billing: { grades, work } = {}, staff }, demand) => {
  const roles = [staff.ownerWorksAs, ...staff.roles.map(({ role }) => role)];
  grades?.forEach(({ name, role }, at) => {
    demand(roles.includes(role), ["billing", "grades", at, "role"], `staff has no role "${role}"; ${oneOf(roles)}`);
    const first = grades.findIndex((other) => other.name === name);
    demand(first === at, ["billing", "grades", at, "name"], `grades[${first}] has the same name; each needs its own`);
  });
  const graded = grades?.map(({ role }) => role) ?? roles;
  work?.forEach(({ role }, at) =>
    demand(
      role === undefined || graded.includes(role),
      ["billing", "work", at, "role"],
      `no grade has the role "${role}"; ${oneOf(graded)}`,
    ),
  );
};

const textsIn = (value: unknown, path: JsonPath): Array<readonly [JsonPath, string]> => {
  if (typeof value === "string") return [[path, value]];
  if (Array.isArray(value)) return value.flatMap((item, at) => textsIn(item, [...path, at]));
  return isJsonObject(value) ? Object.entries(value).flatMap(([key, item]) => textsIn(item, [...path, key])) : [];
};

const withSubjects: Need = (industry, demand) => {
  for (const [path, text] of industry.subjects === undefined ? textsIn(industry, []) : []) {
    const field = fieldsIn(text).find((one) => SUBJECT.includes(one));
    demand(field === undefined, path, `{${field}} needs the industry to have subjects; add them, or reword this`);
  }
};

/** Where the value `isMisshapen`, each need is followed as far as its fields can be read. */
export const unmetNeeds = (industry: Industry, isMisshapen = false): Array<Mistake> => {
  const mistakes: Array<Mistake> = [];
  for (const need of [staffed, linked, sellable, plantable, peopled, gradable, billable, withSubjects])
    try {
      need(industry, (holds, path, problem) => void (holds || mistakes.push({ path, problem })));
    } catch (error) {
      if (!isMisshapen) throw error;
    }
  return mistakes;
};
