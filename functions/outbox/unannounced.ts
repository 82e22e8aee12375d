import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { DAY, epochSeconds } from "../lib/time.ts";
import { FORMAT, type Item } from "../storage/item.ts";

export const UNANNOUNCED_SHARD = -1;

/** `reachedAt` is when a channel other than mail got through. */
export type Unannounced = { failedAt?: number; endedAt?: number; reachedAt?: number };

const PREFIX = "unannounced/";
const KEPT_FOR = 400 * DAY;
const MARK_DUE = "#dueShard = :shard, #dueAt = :zero";
const IS_OPEN = "attribute_exists(#failedAt) AND attribute_not_exists(#endedAt)";

export function isUnannounced(id: string): boolean {
  return id.startsWith(PREFIX);
}

export function matchInUnannounced(id: string): string {
  return assertDefined(id.split("/")[1]);
}

export function readUnannounced({ store }: Context, call: string): Promise<Unannounced | undefined> {
  return store.outbox.get({ id: PREFIX + call });
}

/** Only a letter that brings the player news of the turn can stop a clock. A reminder only keeps it stopped. */
export async function recordSendFailure(
  context: Context,
  call: string,
  failure: { notice: string; at: number; isNews: boolean },
): Promise<void> {
  const { notice, at, isNews } = failure;
  if ((await update(context, call, "#notice = :notice", IS_OPEN, { notice })) || !isNews) return;
  const change = `#notice = :notice, #failedAt = :at, ${MARK_DUE} REMOVE #endedAt`;
  await update(context, call, change, "attribute_not_exists(#reachedAt)", { notice, at });
}

/** The notice that failed has now gone, or is held back by nothing but the player's own settings or mailbox. */
export async function clearSendFailure(context: Context, call: string, notice: string): Promise<void> {
  await update(context, call, `#endedAt = :now, ${MARK_DUE}`, `#notice = :notice AND ${IS_OPEN}`, { notice });
}

export async function recordPlayerReached(context: Context, call: string): Promise<void> {
  const noted = await update(context, call, "#reachedAt = :now");
  if (noted?.failedAt !== undefined) await update(context, call, `#endedAt = :now, ${MARK_DUE}`, IS_OPEN);
}

function update(
  { store, now }: Context,
  call: string,
  settings: string,
  when?: string,
  values: Item = {},
): Promise<Unannounced | undefined> {
  const expiry = epochSeconds(now() + KEPT_FOR);
  return store.outbox.update(
    { id: PREFIX + call },
    {
      change: `SET #expiresAt = :expiry, #format = :format, ${settings}`,
      when,
      values: { ...values, expiry, format: FORMAT, now: now(), shard: UNANNOUNCED_SHARD, zero: 0 },
    },
  );
}
