import type { Context } from "../context/context.ts";
import { Problem } from "../lib/problem.ts";
import { eraseHealth } from "../notifications/endpoint-health.ts";
import { appOwnerId } from "../notifications/endpoint-owners.ts";
import { type Endpoint, endpointsOf, liveEndpoints } from "../notifications/endpoint-store.ts";
import { addEndpoint, type EndpointResponse } from "../notifications/manage-endpoints.ts";
import type { Caller } from "../players/tokens/authenticate.ts";
import type { SourceToken } from "../players/tokens/source-token.ts";
import { getApp } from "./apps.ts";

/** The old webhook is removed only once the new one is stored. Of several that are set at once, the last stays. */
export async function setAppWebhook(
  context: Context,
  caller: Caller,
  { id: app, url, include }: { id: string } & Pick<Endpoint, "url" | "include">,
  source: SourceToken | undefined,
  requestKey?: string,
): Promise<EndpointResponse> {
  const { name } = await getApp(context, caller, app);
  const owner = appOwnerId(app);
  const request = { url, include, kind: "WEBHOOK", label: name } as const;
  const webhook = await addEndpoint(context, { owner, keeper: await caller, source }, request, requestKey);

  let replaced: Endpoint[] = [];
  await endpointsOf(context, owner).update((endpoints) => {
    replaced = endpoints.slice(0, -1);
    return replaced.length > 0 ? endpoints.slice(-1) : endpoints;
  });
  await eraseHealth(context, replaced);
  return webhook;
}

/** The owner and id by which the operations on endpoints know the webhook of one of the caller's apps. */
export async function appWebhook(context: Context, caller: Caller, app: string): Promise<[owner: string, id: string]> {
  const owner = appOwnerId((await getApp(context, caller, app)).id);
  const webhook = (await liveEndpoints(context, owner)).at(-1);
  if (webhook) return [owner, webhook.id];
  throw new Problem("NOT_FOUND", "That app has no webhook.");
}
