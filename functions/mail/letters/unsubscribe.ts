import type { Context } from "../../context/context.ts";
import type { Account } from "../../players/accounts.ts";
import { linkUrl } from "../../players/tokens/signed-links.ts";
import type { Letter, Mail } from "../letter.ts";
import { layOut } from "./layout.ts";

/** Whom a letter is for, and what they might want no more of. */
export interface UnsubscribeTarget {
  account: Account;
  match?: string | undefined;
  invitedBy?: string | undefined;
}

/** Lays a letter out with the way to stop its like: a link at its foot, and one click in the mail client (RFC 8058). */
export function withUnsubscribe(
  context: Context,
  letter: Letter,
  { account, match, invitedBy }: UnsubscribeTarget,
): Mail {
  const purpose = invitedBy ? "refuse-invitations" : "unsubscribe";
  // Bound to the address, so that a mailbox which the player has left has no more say.
  const link = linkUrl(context, { purpose, player: account.id, binding: account.address });
  const footer = invitedBy
    ? { label: "Refuse all invitations", link }
    : { label: "Get less mail, or none", link: match ? `${link}?match=${match}` : link };
  const mail = layOut({ ...letter, blocks: [...letter.blocks, footer] });
  const oneClick = { "List-Unsubscribe": `<${link}>`, "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" };
  return { ...mail, headers: { ...mail.headers, ...oneClick } };
}
