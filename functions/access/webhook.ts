import { type Endpoint, endpointsOf, liveEndpoints } from "../notices/endpoint.ts";
import { addEndpoint, type EndpointPicture } from "../notices/endpoints.ts";
import { forgetHealth } from "../notices/health.ts";
import type { Office } from "../office.ts";
import type { SourceToken } from "../players/source-token.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { getApp } from "./apps.ts";
import { ownerFor } from "./listeners.ts";

/** The old one goes only once the new one stands, and of several that are set at once the last stays. */
export async function setAppWebhook(
  office: Office,
  caller: Caller,
  { id: app, url }: { id: string; url: string },
  source: SourceToken | undefined,
  requestKey?: string,
): Promise<EndpointPicture> {
  const { name } = await getApp(office, caller, app);
  const owner = ownerFor(app);
  const request = { url, kind: "WEBHOOK", label: name } as const;
  const webhook = await addEndpoint(office, { owner, keeper: await caller, source }, request, requestKey);
  await keepNewest(office, owner);
  return webhook;
}

/** The owner and id by which the operations on endpoints know the webhook of one of the caller's apps. */
export async function appWebhook(office: Office, caller: Caller, app: string): Promise<[owner: string, id: string]> {
  const owner = ownerFor((await getApp(office, caller, app)).id);
  const webhook = (await liveEndpoints(office, owner)).at(-1);
  if (webhook) return [owner, webhook.id];
  throw new Problem("NOT_FOUND", "That app has no webhook.");
}

async function keepNewest(office: Office, owner: string): Promise<void> {
  let replaced: Endpoint[] = [];
  await endpointsOf(office, owner).amend((endpoints) => {
    replaced = endpoints.slice(0, -1);
    return replaced.length > 0 ? endpoints.slice(-1) : endpoints;
  });
  await forgetHealth(office, replaced);
}
