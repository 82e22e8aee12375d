import type { Context } from "../context/context.ts";
import { MINUTE } from "../lib/time.ts";
import { singleKey } from "../storage/store.ts";
import type { Pause } from "./running-time.ts";

/** `beat` is in real time, so that advancing a sandbox's clock leaves no gap. */
type Heartbeat = { beat: number; outages: string; clockRules?: number };

const REFEREE = singleKey("heartbeat");
const COURIER = { id: "heartbeat" };
export const MAX_GAP = 5 * MINUTE;
const OUTAGES_KEPT = 200;
/** Raise it when deadlines are computed differently, so that every running clock is rechecked once. */
const CLOCK_RULES_VERSION = 2;

/**
 * Each of the referee's sweeps leaves a heartbeat. A gap between two is an outage, during which no clock runs.
 * `recheckAll` is called before the gap is recorded, so a crash between the two only repeats it, with the same `mark`.
 */
export async function refereeHeartbeat(context: Context, recheckAll: (mark: number) => Promise<void>): Promise<void> {
  const { directory, outbox } = context.store;
  const [last, courier] = await Promise.all([directory.get<Heartbeat>(REFEREE), outbox.get<{ beat: number }>(COURIER)]);
  // Nobody hears of their turn while the courier is down, so that is an outage too.
  if (last && courier && last.beat - courier.beat > MAX_GAP) return;
  // Nor can anybody move by mail while the mailbox goes unread.
  if (last && context.mailbox && context.mailbox.readTo() < last.beat) return;

  const time = realTime(context);
  const all = JSON.stringify(outagesUpToNow(context, last).slice(-OUTAGES_KEPT));
  if (last && (all !== last.outages || last.clockRules !== CLOCK_RULES_VERSION)) await recheckAll(last.beat);
  await directory.put(
    REFEREE,
    { beat: time, outages: all, clockRules: CLOCK_RULES_VERSION },
    { when: "attribute_not_exists(#id) OR #beat = :last", values: { last: last?.beat ?? 0 } },
  );
}

export async function courierHeartbeat(context: Context): Promise<void> {
  await context.store.outbox.put(COURIER, { beat: realTime(context) });
}

/** In order. */
export async function listOutages(context: Context): Promise<Pause[]> {
  return outagesUpToNow(context, await context.store.directory.get<Heartbeat>(REFEREE));
}

/** Counts the gap since the last beat too: a move or a stream may come before the first sweep does. */
function outagesUpToNow(context: Context, last: Heartbeat | undefined): Pause[] {
  if (!last) return [];
  const recorded: Pause[] = JSON.parse(last.outages);
  const [from, to] = [last.beat + context.skippedTime(), context.now()];
  return to - from > MAX_GAP ? [...recorded, { from, to }] : recorded;
}

function realTime({ now, skippedTime }: Context): number {
  return now() - skippedTime();
}
