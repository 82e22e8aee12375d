import type { Context } from "../../context/context.ts";
import { isSameSecret } from "./token-claims.ts";

/** Each is also the first step of its page's path. */
type LinkPurpose = "unsubscribe" | "refuse-invitations" | "confirm-address" | "calendar";

/** What a link lets its holder do, and for whom. It works for as long as `binding` stays the same. */
export interface SignedLink {
  purpose: LinkPurpose;
  player: string;
  binding: string;
}

export function linkToken({ store }: Context, { purpose, player, binding }: SignedLink): string {
  return `${player}-${store.keys.digest("link", purpose, player, binding).toString("hex", 0, 16)}`;
}

export function linkUrl(context: Context, grant: SignedLink): string {
  return `${context.publicUrl}/${grant.purpose}/${linkToken(context, grant)}`;
}

/** Whose a token claims to be. Only `grants` says whether it is. */
export function playerInLinkToken(token: string): string {
  return /^[\da-f]{24}(?=-)/.exec(token)?.[0] ?? "";
}

export function verifyLinkToken(context: Context, token: string, grant: SignedLink): boolean {
  return isSameSecret(context, token, linkToken(context, grant));
}
