import type { Context } from "../../context/context.ts";
import type { Account } from "../../players/accounts.ts";
import { linkUrl } from "../../players/tokens/signed-links.ts";
import type { Letter, Mail } from "../letter.ts";
import { layOut } from "./layout.ts";

/** The letter's recipient, and the match or inviter that they might unsubscribe from. */
export interface UnsubscribeTarget {
  account: Account;
  match?: string | undefined;
  invitedBy?: string | undefined;
}

/** Lays a letter out with an unsubscribe link in its footer, and with one-click unsubscribe headers (RFC 8058). */
export function withUnsubscribe(
  context: Context,
  letter: Letter,
  { account, match, invitedBy }: UnsubscribeTarget,
): Mail {
  const purpose = invitedBy ? "refuse-invitations" : "unsubscribe";
  // Bound to the address, so that links in a player's old mailbox stop working when they change address.
  const link = linkUrl(context, { purpose, player: account.id, binding: account.address });
  const footer = invitedBy
    ? { label: "Refuse all invitations", link }
    : { label: "Get less mail, or none", link: match ? `${link}?match=${match}` : link };
  const mail = layOut({ ...letter, blocks: [...letter.blocks, { smallPrint: [footer] }] });
  const oneClick = { "List-Unsubscribe": `<${link}>`, "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" };
  return { ...mail, headers: { ...mail.headers, ...oneClick } };
}
