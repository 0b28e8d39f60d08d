import type { Dataset } from "@smb/records";

const MOST_COMPANIES = 8;

/** The companies last used, by the digest of their JSON. Each thread has its own. */
export class RecentCompanies {
  /** Least recently used first. */
  private readonly companies = new Map<string, Dataset>();

  get(digest: string): Dataset | undefined {
    const company = this.companies.get(digest);
    return company && this.put(digest, company);
  }

  put(digest: string, company: Dataset): Dataset {
    this.companies.delete(digest);
    this.companies.set(digest, company);
    for (const stale of [...this.companies.keys()].slice(0, -MOST_COMPANIES)) this.companies.delete(stale);
    return company;
  }
}
