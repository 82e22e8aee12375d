import { linkFor } from "../notices/links.ts";
import type { Office } from "../office.ts";
import type { Account } from "../players/accounts.ts";
import { layOut } from "./layout.ts";
import type { Letter, Mail } from "./letter.ts";

/** Whom a letter is for, and what they might want no more of. */
export interface Reader {
  account: Account;
  match?: string | undefined;
  invitedBy?: string | undefined;
}

/** Lays a letter out with the way to stop its like: a link at its foot, and one click in the mail client (RFC 8058). */
export function withWayOut(office: Office, letter: Letter, { account, match, invitedBy }: Reader): Mail {
  const purpose = invitedBy ? "refuse-invitations" : "unsubscribe";
  // Bound to the address, so that a mailbox which the player has left has no more say.
  const link = linkFor(office, { purpose, player: account.id, binding: account.address });
  const footer = invitedBy
    ? { label: "Refuse all invitations", link }
    : { label: "Get less mail, or none", link: match ? `${link}?match=${match}` : link };
  const mail = layOut({ ...letter, blocks: [...letter.blocks, footer] });
  const oneClick = { "List-Unsubscribe": `<${link}>`, "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" };
  return { ...mail, headers: { ...mail.headers, ...oneClick } };
}
