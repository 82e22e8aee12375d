import type { Office } from "../office.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { lastUse, ledgerKey } from "./ledger.ts";
import { type Pass, readPass } from "./pass.ts";

/** The token with which something lasting, such as a webhook, was set up. It is stored with that thing. */
export type SourceToken = Pick<Pass, "id" | "kind" | "expiresAt">;

export function sourceTokenOf(office: Office, text: string | undefined): SourceToken | undefined {
  const pass = readPass(office, text);
  // An app's access token lasts an hour, but it acts for a grant, which lasts until it is revoked.
  return pass && { id: pass.id, kind: pass.kind, expiresAt: pass.kind === "APP" ? null : pass.expiresAt };
}

/**
 * Whether what a token set up still works. It stops with the token, except that a player who signs out of a browser
 * keeps the settings that they made in it: those stop only if the session is revoked, or if they are `forDevice`.
 * What has no source on record is the player's own.
 */
export async function stillStands(
  office: Office,
  player: string,
  source: SourceToken | undefined,
  { forDevice = false } = {},
): Promise<boolean> {
  if (!source) return true;
  const { directory } = office.store;
  if (source.kind === "SESSION" && !forDevice)
    return (await directory.get(revokedKey(player, source.id))) === undefined;
  if (source.expiresAt !== null && source.expiresAt <= office.now()) return false;
  return lastUse(office, (await directory.get(ledgerKey(player))) ?? {}, source.id) !== undefined;
}

/** The ledger does not tell revoking from signing out, and forgets both, so a revoked session leaves this mark. */
export async function markSessionRevoked({ store }: Office, player: string, id: string): Promise<void> {
  await store.directory.put(revokedKey(player, id), {});
}

export async function forgetRevokedSessions({ store: { directory } }: Office, player: string): Promise<void> {
  const rows = directory.query<DirectoryKey>({ where: "#id = :id", values: revokedKey(player, "") });
  for await (const { id, part } of rows) await directory.remove({ id, part });
}

function revokedKey(player: string, id: string): DirectoryKey {
  return { id: `revoked-sessions/${player}`, part: id };
}
