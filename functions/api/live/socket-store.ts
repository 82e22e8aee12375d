// Sockets and subscriptions are rows of the directory, so an idle one needs no process. A row can outlive its socket,
// and is removed when the socket is next found to have gone, or by its time to live.

import { randomUUID } from "node:crypto";
import type { SubscribePayload } from "graphql-ws";
import type { Context } from "../../context/context.ts";
import { epochSeconds, MINUTE } from "../../lib/time.ts";
import { LIVE_PREFIX, ownerListId, type Topic, topicKey } from "../../live/announce.ts";
import { LIVE_LIMITS } from "../../live/limits.ts";
import type { Cursors } from "../../matches/queries/updates.ts";
import type { TokenClaims } from "../../players/tokens/token-claims.ts";
import { bindingOf, type DirectoryKey, readRows, singleKey } from "../../storage/store.ts";
import type { SubscriptionRequest } from "../operations/call.ts";

export interface Socket {
  id: string;
  clientAddress: string;
  /** Whose limits it counts against, once it has been initialised. */
  owner?: string;
  token?: string;
}

/** A subscription, with all that is needed to answer it again. */
export interface Listener extends Pick<SubscriptionRequest, "name" | "args"> {
  socket: string;
  /** The client's id for it. */
  id: string;
  topic: Topic;
  payload: SubscribePayload;
  claims?: TokenClaims;
}

/** What a subscription has been sent. */
export type Progress = Pick<Cursors, "afterEvent" | "afterRemark"> & { version?: string };

export interface StoredListener extends Listener {
  progress: Progress;
}

/** One of an owner's sockets, or with a `topic` one of its subscriptions. Each `kind` of token is counted apart. */
export type OwnedRow = DirectoryKey & { socket: string; kind: string; topic?: Topic };

type ListenerRow = DirectoryKey & Progress & { listener?: Uint8Array; stamp?: string };

/** False if it has an owner already. */
export function saveSocket(context: Context, socket: Socket): Promise<boolean> {
  const key = socketKey(socket.id);
  const row = { owner: socket.owner, socket: context.store.keys.seal(bindingOf(key), socket), ...expiry(context) };
  return context.store.directory.put(key, row, { when: "attribute_not_exists(#owner)" });
}

export async function loadSocket({ store }: Context, id: string): Promise<Socket | undefined> {
  const row = await store.directory.get<DirectoryKey & { socket: Uint8Array }>(socketKey(id));
  return row && store.keys.unseal(bindingOf(row), row.socket);
}

/** Removes a socket and its subscriptions. It may be run again. */
export async function forgetSocket(context: Context, id: string): Promise<void> {
  const { owner } = (await loadSocket(context, id)) ?? {};
  const rows = owner === undefined ? [] : await listOwned(context, owner);
  await Promise.all(rows.filter(({ socket }) => socket === id).map((row) => removeOwned(context, row)));
  await context.store.directory.remove(socketKey(id));
}

export function listOwned({ store }: Context, owner: string): Promise<OwnedRow[]> {
  return readRows<OwnedRow>(store, ownerListId(owner));
}

export async function addOwnedSocket(context: Context, owner: string, kind: string, socket: string): Promise<void> {
  await context.store.directory.put({ id: ownerListId(owner), part: socket }, { socket, kind, ...expiry(context) });
}

/** False if the socket has a subscription with that id already. */
export async function addListener(
  context: Context,
  owner: string,
  kind: string,
  listener: Listener,
  progress: Progress,
): Promise<boolean> {
  const { directory, keys } = context.store;
  const { socket, topic } = listener;
  const key = listenerKey(context, listener);
  // Its owner's row comes second, so that a `complete` which overtakes this cannot leave a listener that is not counted.
  const isNew =
    (await directory.insert(key, { ...progress, listener: keys.seal(bindingOf(key), listener), ...expiry(context) })) &&
    (await directory.insert({ id: ownerListId(owner), part: key.part }, { socket, kind, topic, ...expiry(context) }));
  if (isNew) await directory.put(topicKey(topic), { stamp: randomUUID(), ...expiry(context) });
  return isNew;
}

export function findSubscription(
  context: Context,
  owner: string,
  socket: string,
  id: string,
): Promise<OwnedRow | undefined> {
  return context.store.directory.get<OwnedRow>({ id: ownerListId(owner), part: partOf(context, socket, id) });
}

export async function removeSubscription(context: Context, socket: string, id: string): Promise<void> {
  const { owner } = (await loadSocket(context, socket)) ?? {};
  const row = owner === undefined ? undefined : await findSubscription(context, owner, socket, id);
  if (row) await removeOwned(context, row);
}

/** Also takes the mark off a topic that nobody listens to, unless a subscriber has stamped it meanwhile. */
export async function listenersOf(context: Context, topic: Topic): Promise<StoredListener[]> {
  const [first, ...rest] = await readRows<ListenerRow>(context.store, topicKey(topic).id);
  if (first?.stamp !== undefined && rest.length === 0) {
    await context.store.directory.remove(topicKey(topic), { when: "#stamp = :stamp", values: { stamp: first.stamp } });
  }
  return openListeners(context, [first, ...rest]);
}

export async function listenerAt(context: Context, key: DirectoryKey): Promise<StoredListener[]> {
  return openListeners(context, [await context.store.directory.get<ListenerRow>(key)]);
}

/** False if the subscription has ended. */
export async function saveProgress(context: Context, listener: Listener, progress: Progress): Promise<boolean> {
  const names = Object.entries(progress).flatMap(([name, value]) => (value === undefined ? [] : name));
  const saved = await context.store.directory.update(listenerKey(context, listener), {
    change: `SET ${names.map((name) => `#${name} = :${name}`).join(", ")}`,
    when: "attribute_exists(#id)",
    values: progress,
  });
  return saved !== undefined;
}

export function removeListener(context: Context, listener: Listener): Promise<void> {
  return context.store.directory.remove(listenerKey(context, listener));
}

export function listenerKey(context: Context, { topic, socket, id }: Listener): DirectoryKey {
  return { id: topicKey(topic).id, part: partOf(context, socket, id) };
}

async function openListeners({ store }: Context, rows: (ListenerRow | undefined)[]): Promise<StoredListener[]> {
  const listeners: StoredListener[] = [];
  for (const row of rows) {
    if (!row?.listener) continue;
    const { version, afterEvent, afterRemark } = row;
    const listener = await store.keys.unseal<Listener>(bindingOf(row), row.listener);
    listeners.push({ ...listener, progress: { version, afterEvent, afterRemark } });
  }
  return listeners;
}

export async function removeOwned({ store: { directory } }: Context, { id, part, topic }: OwnedRow): Promise<void> {
  if (topic) await directory.remove({ id: topicKey(topic).id, part });
  await directory.remove({ id, part });
}

/** In hex, so that it sorts after a topic's own row. */
function partOf({ store }: Context, socket: string, id: string): string {
  return store.keys.digest("subscription", socket, id).toString("hex", 0, 12);
}

function socketKey(id: string): DirectoryKey {
  return singleKey(`${LIVE_PREFIX}socket`, id);
}

function expiry({ now }: Context): { expiresAt: number } {
  return { expiresAt: epochSeconds(now() + LIVE_LIMITS.socketMinutes * MINUTE) };
}
