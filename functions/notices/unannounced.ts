import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { FORMAT, type Item } from "../storage/item.ts";
import { DAY, epochSeconds } from "../time.ts";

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
  return sure(id.split("/")[1]);
}

export function readUnannounced({ store }: Office, call: string): Promise<Unannounced | undefined> {
  return store.outbox.get({ id: PREFIX + call });
}

/** Only a letter that brings the player news of the turn can stop a clock. A reminder only keeps it stopped. */
export async function noteFailure(
  office: Office,
  call: string,
  failure: { notice: string; at: number; isNews: boolean },
): Promise<void> {
  const { notice, at, isNews } = failure;
  if ((await update(office, call, "#notice = :notice", IS_OPEN, { notice })) || !isNews) return;
  const change = `#notice = :notice, #failedAt = :at, ${MARK_DUE} REMOVE #endedAt`;
  await update(office, call, change, "attribute_not_exists(#reachedAt)", { notice, at });
}

/** The notice that failed has now gone, or is held back by nothing but the player's own settings or mailbox. */
export async function noteFailureOver(office: Office, call: string, notice: string): Promise<void> {
  await update(office, call, `#endedAt = :now, ${MARK_DUE}`, `#notice = :notice AND ${IS_OPEN}`, { notice });
}

export async function noteReached(office: Office, call: string): Promise<void> {
  const noted = await update(office, call, "#reachedAt = :now");
  if (noted?.failedAt !== undefined) await update(office, call, `#endedAt = :now, ${MARK_DUE}`, IS_OPEN);
}

function update(
  { store, now }: Office,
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
