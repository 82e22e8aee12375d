import type { Context } from "../context/context.ts";
import type { ActivityTopic } from "../outbox/outbox.ts";
import { isSourceTokenLive, type SourceToken } from "../players/tokens/source-token.ts";
import { namedLayout, type VersionedRecord, versionedRecord } from "../storage/versioned-record.ts";
import type { PushSubscription } from "./channels/push-keys.ts";

export type Channel =
  | { kind: "WEBHOOK"; secret: string; former?: { secret: string; until: number } }
  | { kind: "PUSH"; keys: PushSubscription["keys"] }
  | { kind: "DISCORD" | "SLACK" };

/** A webhook, chat or push subscription to which notices go. */
export type Endpoint = Channel & {
  id: string;
  url: string;
  label: string | null;
  /** For a webhook. */
  include?: ActivityTopic[];
  /** The player who added it, and is told when it is switched off. */
  keeper: string;
  /** The keeper's token that added it. */
  source?: SourceToken;
  createdAt: number;
  paused: boolean;
  /** Rises each time it is enabled or paused, which discards the failures of earlier runs. */
  run: number;
};

/** An owner is a player's id, or a name such as `tournament/ID`. */
export function endpointsOf(context: Context, owner: string): VersionedRecord<Endpoint[]> {
  return versionedRecord<Endpoint[]>(context.store, namedLayout("directory", `endpoints/${owner}`), []);
}

/** The owner's endpoints, without those that have stopped with their token. Everything that shows or sends uses these. */
export async function liveEndpoints(context: Context, owner: string): Promise<Endpoint[]> {
  const endpoints = await endpointsOf(context, owner).read();
  const live = await Promise.all(endpoints.map((endpoint) => isLive(context, endpoint)));
  return endpoints.filter((_, index) => live[index]);
}

export function isLive(context: Context, { keeper, source, kind }: Endpoint): Promise<boolean> {
  return isSourceTokenLive(context, keeper, source, { forDevice: kind === "PUSH" });
}
