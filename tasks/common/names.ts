import type { View } from "@smb/sandbox";

export const accountNameOf = (view: View, customerId: string | null): string =>
  view.table("customers").get(customerId ?? "")?.name ?? "someone unknown";
