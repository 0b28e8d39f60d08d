import type { Texts } from "@smb/industries";
import { type Address, lettersOf } from "@smb/records";
import type { Rng } from "@smb/support";
import { FIRST_NAMES, LANDMARKS, LAST_NAMES, MAIL_HOSTS, type Region, STREET_KINDS } from "./words/names.ts";

export interface Name {
  readonly firstName: string;
  readonly lastName: string;
}

export const domainOf = (businessName: string): string => `${lettersOf(businessName)}.example`;

const lettersOnlyIn = (name: string, other: string): number =>
  new Set([...name.toLowerCase()].filter((letter) => !other.toLowerCase().includes(letter))).size;

/** Neither is part of the other, and no typo or two turns one into the other. */
const areUnlike = (a: string, b: string): boolean =>
  a[0] !== b[0] && lettersOnlyIn(a, b) >= 3 && lettersOnlyIn(b, a) >= 1;

/** The region's own, then the other well-formed ones: no service code such as 411, 800 or 555, and no reserved range. */
function* areaCodesOf({ areaCodes }: Region): Generator<number, undefined> {
  yield* areaCodes;
  for (let code = 200; code < 1000; code++)
    if (!/^(.9.|.(.)\2|37.|96.)$/.test(String(code)) && !areaCodes.includes(code)) yield code;
}

/** Hands out names, addresses and numbers, none of them twice. */
export class NameDirectory {
  private readonly taken = new Set<string>();
  private readonly areaCodes: Generator<number, undefined>;
  private readonly lines: Array<number> = [];

  constructor(
    private readonly rng: Rng,
    private readonly region: Region,
    expectedPhones: number,
  ) {
    this.areaCodes = areaCodesOf(region);
    // Opened together, or an area code would tell whose number was handed out first.
    while (this.lines.length < expectedPhones) this.openAreaCode();
  }

  private openAreaCode(): void {
    const code = this.areaCodes.next().value;
    if (code === undefined) throw new RangeError("Every fictional phone number is taken");
    for (let line = 0; line < 100; line++) this.lines.push(code * 100 + line);
  }

  private unique(make: (attempt: number) => string): string {
    for (let attempt = 0; ; attempt++) {
      const value = make(attempt);
      if (this.claim(value)) return value;
    }
  }

  /** False if it was taken already. */
  claim(value: string): boolean {
    return this.taken.size < this.taken.add(value).size;
  }

  /** A relative shares the surname while it has first names left, and has a first name that is plainly another. */
  name({ relative, among = FIRST_NAMES }: { readonly relative?: Name; readonly among?: Texts } = {}): Name {
    for (let attempt = 0; ; attempt++) {
      const firstName = this.rng.pick(attempt < 200 ? among : FIRST_NAMES);
      const lastName = relative !== undefined && attempt < 400 ? relative.lastName : this.rng.pick(LAST_NAMES);
      if (
        (relative === undefined || areUnlike(firstName, relative.firstName)) &&
        this.claim(`${firstName} ${lastName}`)
      )
        return { firstName, lastName };
    }
  }

  businessName(trades: Texts, surname: string): string {
    const { rng } = this;
    return this.unique((attempt) => {
      if (attempt > 3 || rng.chance(0.1)) return `${surname} & ${rng.pick(LAST_NAMES)} ${rng.pick(trades)}`;
      return `${rng.chance(0.35) ? surname : rng.pick(LANDMARKS)} ${rng.pick(trades)}`;
    });
  }

  phone(): string {
    if (this.lines.length === 0) this.openAreaCode();
    const index = this.rng.int(0, this.lines.length - 1);
    const line = this.lines[index] as number;
    this.lines[index] = this.lines.at(-1) as number;
    this.lines.pop();
    return `(${Math.floor(line / 100)}) 555-01${String(line % 100).padStart(2, "0")}`;
  }

  /** At that domain, or else a personal address. */
  email(name: Name, domain: string | null): string {
    const { rng } = this;
    const first = lettersOf(name.firstName);
    const last = lettersOf(name.lastName);
    if (domain !== null)
      return this.unique(
        (attempt) => `${attempt === 0 ? first : `${first}.${last}`}${attempt > 1 ? attempt : ""}@${domain}`,
      );
    return this.unique(() => {
      const style = rng.int(0, 3);
      const user = style < 2 ? `${first}.${last}` : style === 2 ? first.charAt(0) + last : first + last.charAt(0);
      return `${user}${rng.chance(0.3) ? rng.int(2, 98) : ""}@${rng.pick(MAIL_HOSTS)}.example`;
    });
  }

  address([city, zip] = this.rng.pick(this.region.cities)): Address {
    const { rng } = this;
    const line1 = `${rng.int(12, 989)} ${rng.pick(LANDMARKS)} ${rng.pick(STREET_KINDS)}`;
    return { line1, city, region: this.region.state, postalCode: `${zip}${rng.int(10, 49)}`, country: "US" };
  }
}
