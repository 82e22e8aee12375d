import type { Context } from "../../context/context.ts";
import { count, distinct } from "../../lib/lists.ts";
import { memoise } from "../../lib/memoise.ts";
import { invalidInput, Problem } from "../../lib/problem.ts";
import { leaveHint } from "../../live/announce.ts";
import { LIVE_LIMITS } from "../../live/limits.ts";
import { verifyToken } from "../../players/tokens/token-claims.ts";
import { type Call, requireScope, type SubscriptionRequest } from "../operations/call.ts";
import {
  addListener,
  forgetSocket,
  type Listener,
  listenerKey,
  listOwned,
  type OwnedRow,
  removeOwned,
  removeSubscription,
} from "./socket-store.ts";
import { snapshots, subscriptionNamed } from "./subscriptions.ts";
import type { Transport } from "./transport.ts";

/** Stores a subscription, and sends nothing: even a first message is the broadcaster's, so that all come in order. */
export async function subscribe(
  call: Call,
  transport: Transport,
  { owner, ...operation }: Pick<Listener, "socket" | "id" | "payload"> & { owner: string },
  { name, args }: SubscriptionRequest,
): Promise<[]> {
  const { context, token } = call;
  const { scope, open, catchUp } = subscriptionNamed(name);
  if (scope !== "anyone") await requireScope(call, scope);
  const claims = verifyToken(context, token);
  const reader = { context, player: claims?.player, snapshot: snapshots(context) };
  const { topic, progress } = await open(args, reader);

  const listener = { ...operation, name, args, topic, claims };
  const kind = claims?.kind ?? "NONE";
  if (!(await addListener(context, owner, kind, listener, progress)))
    throw invalidInput("A subscription with that id exists already.");
  const refusal = await limitPassed(context, transport, owner, kind, operation.socket);
  if (refusal) {
    await removeSubscription(context, operation.socket, operation.id);
    throw new Problem("FORBIDDEN", `The limit is ${refusal}. End one first.`);
  }

  const audience = { only: listenerKey(context, listener) };
  await Promise.all((await catchUp(args, reader)).map((subject) => leaveHint(context, { subject, audience })));
  return [];
}

async function limitPassed(
  context: Context,
  transport: Transport,
  owner: string,
  kind: string,
  socket: string,
): Promise<string | undefined> {
  const { subscriptions, subscriptionsOnASocket } = LIVE_LIMITS;
  const rows = (await listOwned(context, owner)).filter((row) => row.kind === kind && row.topic);
  if (count(rows, (row) => row.socket === socket) > subscriptionsOnASocket)
    return `${subscriptionsOnASocket} subscriptions on a socket`;
  const isOver = await isOverLimit(context, transport, rows, subscriptions);
  return isOver ? `${subscriptions} subscriptions on all your sockets` : undefined;
}

/** A socket can go without a word, and must not hold a place, so at the limit each one is looked for. */
export async function isOverLimit(
  context: Context,
  transport: Transport,
  rows: OwnedRow[],
  limit: number,
): Promise<boolean> {
  if (rows.length <= limit) return false;
  const isOpen = memoise((socket: string) => transport.isOpen(socket));
  const open = await Promise.all(rows.map(({ socket }) => isOpen(socket)));
  const gone = rows.filter((_, index) => !open[index]);
  await Promise.all(gone.map((row) => removeOwned(context, row)));
  await Promise.all(distinct(gone.map(({ socket }) => socket)).map((socket) => forgetSocket(context, socket)));
  return rows.length - gone.length > limit;
}
