import type { Office } from "../office.ts";
import { isSameSecret } from "../players/pass.ts";

/** Each is also the first step of its page's path. */
export type LinkPurpose = "unsubscribe" | "refuse-invitations" | "confirm-address" | "calendar";

/** What a link lets its holder do, and for whom. It works for as long as `binding` stays the same. */
export interface Grant {
  purpose: LinkPurpose;
  player: string;
  binding: string;
}

export function tokenFor({ store }: Office, { purpose, player, binding }: Grant): string {
  return `${player}-${store.keys.digest("link", purpose, player, binding).toString("hex", 0, 16)}`;
}

export function linkFor(office: Office, grant: Grant): string {
  return `${office.publicUrl}/${grant.purpose}/${tokenFor(office, grant)}`;
}

/** Whose a token claims to be. Only `grants` says whether it is. */
export function claimant(token: string): string {
  return /^[\da-f]{24}(?=-)/.exec(token)?.[0] ?? "";
}

export function grants(office: Office, token: string, grant: Grant): boolean {
  return isSameSecret(office, token, tokenFor(office, grant));
}
