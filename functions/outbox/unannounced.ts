import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { DAY, epochSeconds } from "../lib/time.ts";
import type { Item } from "../storage/item.ts";

export const UNANNOUNCED_SHARD = -1;

/**
 * A failure to mail a player about a prompt. Their clock is held from `failedAt` to `endedAt`. `reachedAt` is when a
 * channel other than mail got through.
 */
export type Unannounced = { failedAt?: number; endedAt?: number; reachedAt?: number };

const PREFIX = "unannounced/";
const RETENTION = 400 * DAY;
const MARK_DUE = "#dueShard = :shard, #dueAt = :zero";
const IS_OPEN = "attribute_exists(#failedAt) AND attribute_not_exists(#endedAt)";

export function isUnannounced(id: string): boolean {
  return id.startsWith(PREFIX);
}

export function matchInUnannounced(id: string): string {
  return assertDefined(id.split("/")[1]);
}

export function readUnannounced({ store }: Context, promptKey: string): Promise<Unannounced | undefined> {
  return store.outbox.get({ id: PREFIX + promptKey });
}

/** Only the first letter about a turn (`isNews`) can stop a clock. A failed reminder only keeps it stopped. */
export async function recordSendFailure(
  context: Context,
  promptKey: string,
  failure: { notice: string; at: number; isNews: boolean },
): Promise<void> {
  const { notice, at, isNews } = failure;
  if ((await update(context, promptKey, "#notice = :notice", IS_OPEN, { notice })) || !isNews) return;
  const change = `#notice = :notice, #failedAt = :at, ${MARK_DUE} REMOVE #endedAt`;
  await update(context, promptKey, change, "attribute_not_exists(#reachedAt)", { notice, at });
}

/** The notice that failed has now gone, or is held back by nothing but the player's own settings or mailbox. */
export async function clearSendFailure(context: Context, promptKey: string, notice: string): Promise<void> {
  await update(context, promptKey, `#endedAt = :now, ${MARK_DUE}`, `#notice = :notice AND ${IS_OPEN}`, { notice });
}

export async function recordPlayerReached(context: Context, promptKey: string): Promise<void> {
  const updated = await update(context, promptKey, "#reachedAt = :now");
  if (updated?.failedAt !== undefined) await update(context, promptKey, `#endedAt = :now, ${MARK_DUE}`, IS_OPEN);
}

function update(
  { store, now }: Context,
  promptKey: string,
  assignments: string,
  when?: string,
  values: Item = {},
): Promise<Unannounced | undefined> {
  const expiry = epochSeconds(now() + RETENTION);
  return store.outbox.update(
    { id: PREFIX + promptKey },
    {
      change: `SET #expiresAt = :expiry, #format = :format, ${assignments}`,
      when,
      values: { ...values, expiry, now: now(), shard: UNANNOUNCED_SHARD, zero: 0 },
    },
  );
}
