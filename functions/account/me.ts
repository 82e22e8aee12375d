import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { type MailStatus, mailStatus } from "../notifications/suppression.ts";
import { getAccount, type Player, parseName, playerOf, saveAccountName } from "../players/accounts.ts";
import { handleOf, setHandle } from "../players/handles.ts";
import type { Caller } from "../players/tokens/authenticate.ts";
import type { Scope } from "../players/tokens/scopes.ts";
import { verifyToken } from "../players/tokens/token-claims.ts";

export interface Me extends Player {
  handle: string | null;
  email: string | null;
  mailStatus: MailStatus | null;
  scopes: Scope[];
}

export async function getMe(context: Context, caller: Caller, token: string | undefined): Promise<Me> {
  const player = await caller;
  const { scopes } = assertDefined(verifyToken(context, token));
  const [account, handle] = await Promise.all([getAccount(context, player), handleOf(context, player)]);
  const mail = scopes.includes("notifications")
    ? { email: account.address, mailStatus: await mailStatus(context, account) }
    : { email: null, mailStatus: null };
  return { ...playerOf(account), handle, ...mail, scopes: [...scopes] };
}

export async function updateMe(
  context: Context,
  caller: Caller,
  changes: { name?: string; handle?: string },
): Promise<void> {
  const player = await caller;
  // Validate the name first, so that a bad name does not leave the handle changed.
  const name = changes.name === undefined ? undefined : parseName(changes.name);
  if (changes.handle !== undefined) await setHandle(context, player, changes.handle);
  if (name !== undefined) await saveAccountName(context, { ...(await getAccount(context, player)), name });
}
