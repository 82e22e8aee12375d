import { webhookSecret } from "../channels/webhook.ts";
import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../page.ts";
import { type Allowance, spend } from "../players/allowance.ts";
import { bytesFor } from "../players/idempotency.ts";
import { Problem } from "../problem.ts";
import { HOUR, timestamp } from "../time.ts";
import { type Endpoint, endpointsOf, isLive, liveEndpoints } from "./endpoint.ts";
import { type EndpointRequest, parseEndpoint } from "./endpoint-request.ts";
import { type Attempt, forgetHealth, healthOf, troubleOf, withLogged } from "./health.ts";
import { NOTICE_LIMITS } from "./limits.ts";
import { messageId, send } from "./requests.ts";

/** An endpoint as its owner sees it. Whoever calls the functions here has checked the right to act for that owner. */
export interface EndpointPicture {
  id: string;
  kind: Endpoint["kind"];
  url: string;
  label: string | null;
  status: "ACTIVE" | "FAILING" | "SWITCHED_OFF" | "PAUSED";
  failingSince: string | null;
  createdAt: string;
  secret: string | null;
}

const ID_BYTES = 10;
const ID = /^[\da-f]{20}$/;
const PINGS: Allowance = { most: NOTICE_LIMITS.pingsAnHour, window: HOUR, what: "pings an hour" };

export async function addEndpoint(
  office: Office,
  { owner, keeper, source }: { owner: string } & Pick<Endpoint, "keeper" | "source">,
  request: EndpointRequest,
  requestKey?: string,
): Promise<EndpointPicture> {
  const id = bytesFor(office, requestKey, "endpoint", owner).toString("hex", 0, ID_BYTES);
  const parsed = parseEndpoint(office, request, webhookSecret(bytesFor(office, requestKey, "secret", id)));
  const added: Endpoint = { ...parsed, id, keeper, source, createdAt: office.now(), paused: false, run: 0 };

  await dropEndpoints(office, owner, async (endpoint) => !(await isLive(office, endpoint)));

  let replaced: Endpoint[] = [];
  const endpoints = await endpointsOf(office, owner).amend((before) => {
    if (before.some((each) => each.id === id)) return before;
    // A browser that subscribes again is the same device, and must not be told twice.
    replaced = before.filter(({ kind, url }) => kind === "PUSH" && url === added.url);
    const kept = before.filter((each) => !replaced.includes(each));
    if (kept.length < NOTICE_LIMITS.endpointsAnOwner) return [...kept, added];
    throw new Problem("INVALID_INPUT", `The limit is ${NOTICE_LIMITS.endpointsAnOwner} endpoints. Delete one first.`);
  });
  await forgetHealth(office, replaced);

  const stored = among(endpoints, id);
  if (stored.url === added.url && stored.kind === added.kind) return pictureWithSecret(office, stored);
  throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key added a different endpoint. Use a new key.");
}

export async function listEndpoints(office: Office, owner: string, paging: Paging): Promise<Page<EndpointPicture>> {
  checkPaging(paging, ID);
  const endpoints = await liveEndpoints(office, owner);
  const rest = endpoints.slice(endpoints.findIndex(({ id }) => id === paging.after) + 1);
  const { items, next } = pageOf(rest, paging, ({ id }) => id);
  return { items: await Promise.all(items.map((endpoint) => picture(office, endpoint))), next };
}

export async function getEndpoint(office: Office, owner: string, id: string): Promise<EndpointPicture> {
  return picture(office, await own(office, owner, id));
}

/** Enabling also forgives its failures, so it brings back one that was switched off. */
export async function enableEndpoint(
  office: Office,
  owner: string,
  id: string,
  enabled: boolean,
): Promise<EndpointPicture> {
  const amended = await amend(office, owner, id, (each) => ({ ...each, paused: !enabled, run: each.run + 1 }));
  return picture(office, amended);
}

export async function rotateSecret(
  office: Office,
  owner: string,
  id: string,
  requestKey?: string,
): Promise<EndpointPicture> {
  const secret = webhookSecret(bytesFor(office, requestKey, "rotated secret", id));
  const until = office.now() + NOTICE_LIMITS.oldSecretHours * HOUR;
  const amended = await amend(office, owner, id, (endpoint) => {
    if (endpoint.kind !== "WEBHOOK") throw new Problem("INVALID_INPUT", "Only a WEBHOOK endpoint has a secret.");
    return endpoint.secret === secret ? endpoint : { ...endpoint, secret, former: { secret: endpoint.secret, until } };
  });
  return pictureWithSecret(office, amended);
}

export async function deleteEndpoint(office: Office, owner: string, id: string): Promise<void> {
  await own(office, owner, id);
  await dropEndpoints(office, owner, (each) => each.id === id);
}

/** Deletes those that pass the test, and spares any that is added meanwhile. */
export async function dropEndpoints(
  office: Office,
  owner: string,
  isUnwanted: (endpoint: Endpoint) => boolean | Promise<boolean>,
): Promise<void> {
  const record = endpointsOf(office, owner);
  const unwanted: Endpoint[] = [];
  for (const endpoint of await record.read()) if (await isUnwanted(endpoint)) unwanted.push(endpoint);
  if (unwanted.length === 0) return;
  await record.amend((before) => before.filter(({ id }) => !unwanted.some((each) => each.id === id)));
  await forgetHealth(office, unwanted);
}

/** Sent at once and never again, whatever the endpoint's status, which it leaves as it is. */
export async function pingEndpoint(office: Office, owner: string, id: string, requestKey?: string): Promise<Attempt> {
  const endpoint = await own(office, owner, id);
  const health = healthOf(office, endpoint);
  const message = messageId(office, bytesFor(office, requestKey, "ping", id).toString("hex"));
  const earlier = (await health.read()).log.find((attempt) => attempt.message === message);
  if (earlier) return earlier;

  await spend(office, PINGS, owner);
  const [type, at] = ["ping", office.now()];
  const bulletin = { title: "Poisonpen", text: "This is a test. Notices will arrive here.", url: office.publicUrl };
  const outcome = await send(
    office,
    endpoint,
    { type, data: { endpoint: id }, bulletin },
    { id: message, postedAt: at },
  );
  return sure((await health.amend((before) => withLogged(before, { message, type, at, outcome }))).log[0]);
}

export async function listDeliveries(
  office: Office,
  owner: string,
  id: string,
  paging: Paging,
): Promise<Page<Attempt>> {
  checkPaging(paging, /^\d{1,15}$/);
  const { log } = await healthOf(office, await own(office, owner, id)).read();
  const older = log.filter((attempt) => Number(attempt.id) < Number(paging.after ?? Infinity));
  return pageOf(older, paging, (attempt) => attempt.id);
}

export async function forgetEndpoints(office: Office, owner: string): Promise<void> {
  const endpoints = endpointsOf(office, owner);
  await forgetHealth(office, await endpoints.read());
  await endpoints.erase();
}

async function own(office: Office, owner: string, id: string): Promise<Endpoint> {
  return among(await liveEndpoints(office, owner), id);
}

async function amend(
  office: Office,
  owner: string,
  id: string,
  change: (endpoint: Endpoint) => Endpoint,
): Promise<Endpoint> {
  await own(office, owner, id);
  const amended = await endpointsOf(office, owner).amend((before) => {
    const endpoint = among(before, id);
    return before.with(before.indexOf(endpoint), change(endpoint));
  });
  return among(amended, id);
}

function among(endpoints: Endpoint[], id: string): Endpoint {
  const endpoint = endpoints.find((each) => each.id === id);
  if (!endpoint) throw new Problem("NOT_FOUND", `You have no endpoint with the id ${JSON.stringify(id)}.`);
  return endpoint;
}

async function picture(office: Office, endpoint: Endpoint): Promise<EndpointPicture> {
  const { id, kind, url, label, paused, createdAt } = endpoint;
  const trouble = troubleOf(await healthOf(office, endpoint).read(), endpoint);
  const ailment = trouble && (trouble.off ? "SWITCHED_OFF" : "FAILING");
  return {
    id,
    kind,
    // Whoever has a chat's URL can post in it.
    url: kind === "DISCORD" || kind === "SLACK" ? `${new URL(url).origin}/…` : url,
    label,
    status: paused ? "PAUSED" : (ailment ?? "ACTIVE"),
    failingSince: trouble && timestamp(trouble.since),
    createdAt: timestamp(createdAt),
    secret: null,
  };
}

async function pictureWithSecret(office: Office, endpoint: Endpoint): Promise<EndpointPicture> {
  return { ...(await picture(office, endpoint)), secret: endpoint.kind === "WEBHOOK" ? endpoint.secret : null };
}
