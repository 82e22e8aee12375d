import { liveEndpoints } from "../notices/endpoint.ts";
import type { Office } from "../office.ts";
import { type App, appsOf } from "./apps.ts";
import { ownerFor } from "./listeners.ts";
import { type Token, tokensOf } from "./tokens.ts";

export interface AccessRecords {
  /** Sessions, personal tokens and the apps that the player has allowed. */
  tokens: Token[];
  /** The apps that the player has registered. */
  apps: (App & { webhookUrl: string | null })[];
}

/** All that is kept about a player's access, without its secrets. */
export async function accessOf(office: Office, player: string): Promise<AccessRecords> {
  const [tokens, apps] = await Promise.all([tokensOf(office, player), appsOf(office, player)]);
  const withWebhook = async (app: App): Promise<AccessRecords["apps"][number]> => {
    const webhook = (await liveEndpoints(office, ownerFor(app.id))).at(-1);
    return { ...app, webhookUrl: webhook?.url ?? null };
  };
  return { tokens, apps: await Promise.all(apps.map(withWebhook)) };
}
