import type { Context } from "../context/context.ts";
import { appOwnerId } from "../notifications/endpoint-owners.ts";
import { liveEndpoints } from "../notifications/endpoint-store.ts";
import { type App, appsOf } from "../oauth/apps.ts";
import { type Token, tokensOf } from "../players/tokens/manage-tokens.ts";

export interface AccessData {
  /** Sessions, personal tokens and the apps that the player has allowed. */
  tokens: Token[];
  /** The apps that the player has registered. */
  apps: (App & { webhookUrl: string | null })[];
}

/** All that is kept about a player's access, without its secrets. */
export async function accessDataOf(context: Context, player: string): Promise<AccessData> {
  const [tokens, apps] = await Promise.all([tokensOf(context, player), appsOf(context, player)]);
  const withWebhook = async (app: App): Promise<AccessData["apps"][number]> => {
    const webhook = (await liveEndpoints(context, appOwnerId(app.id))).at(-1);
    return { ...app, webhookUrl: webhook?.url ?? null };
  };
  return { tokens, apps: await Promise.all(apps.map(withWebhook)) };
}
