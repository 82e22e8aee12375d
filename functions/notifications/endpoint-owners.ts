import type { Context } from "../context/context.ts";
import { appsTrustedBy } from "../players/tokens/token-usage.ts";

/** The name under which an app owns its webhook. */
export function appOwnerId(app: string): string {
  return `app/${app}`;
}

/** Whose endpoints may receive a player's notices. Ask again before each attempt, so that revoking stops retries too. */
export async function endpointOwnersFor(context: Context, player: string): Promise<string[]> {
  return [player, ...(await appsTrustedBy(context, player)).map(appOwnerId)];
}
