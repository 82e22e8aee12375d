import { LIMITS } from "../limits.ts";
import type { Office } from "../office.ts";
import { findAccount } from "../players/accounts.ts";
import { addressChangeOf } from "../players/address-change.ts";
import { type EndpointPicture, forgetEndpoints, listDeliveries, listEndpoints } from "./endpoints.ts";
import type { Attempt } from "./health.ts";
import { dropDigest } from "./outbox.ts";
import { digestDue, preferencesOf } from "./preferences.ts";
import { getSettings, type Settings } from "./settings.ts";
import { forgetAcquaintances } from "./strangers.ts";
import { forgetMailbox } from "./suppression.ts";

export interface NoticeHoldings {
  settings: Settings;
  endpoints: (EndpointPicture & { deliveries: Attempt[] })[];
  /** An address that has been asked for and not confirmed. */
  pendingAddress: string | null;
}

const ALL = { limit: LIMITS.pageSize };

/** All that is kept about how to reach a player, but for secrets and keyed hashes. */
export async function noticesOf(office: Office, player: string): Promise<NoticeHoldings> {
  const { items } = await listEndpoints(office, player, ALL);
  const withLog = async (endpoint: EndpointPicture) => ({
    ...endpoint,
    deliveries: (await listDeliveries(office, player, endpoint.id, ALL)).items,
  });
  return {
    settings: await getSettings(office, Promise.resolve(player)),
    endpoints: await Promise.all(items.map(withLog)),
    pendingAddress: (await addressChangeOf(office, player).read())?.to ?? null,
  };
}

/** To be called before the account itself goes. Notices still on their way are dropped once it has. */
export async function forgetNotices(office: Office, player: string): Promise<void> {
  const [account, preferences] = await Promise.all([findAccount(office, player), preferencesOf(office, player).read()]);
  const digest = digestDue(preferences, office.now());
  if (digest !== undefined) await dropDigest(office, player, digest);
  await Promise.all([
    forgetEndpoints(office, player),
    forgetAcquaintances(office, player),
    preferencesOf(office, player).erase(),
    addressChangeOf(office, player).erase(),
    account && forgetMailbox(office, account),
  ]);
}
