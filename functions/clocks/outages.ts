import type { Context } from "../context/context.ts";
import { MINUTE } from "../lib/time.ts";
import { singleKey } from "../storage/store.ts";
import type { Pause } from "./running-time.ts";

/** `beat` is in real time, so that a sandbox's leap leaves no gap. */
type Heartbeat = { beat: number; outages: string; clockRules?: number };

const REFEREE = singleKey("heartbeat");
const COURIER = { id: "heartbeat" };
const LONGEST_SILENCE = 5 * MINUTE;
const OUTAGES_KEPT = 200;
/** Raised when a release works out deadlines differently, so that every running clock is looked at once more. */
const CLOCK_RULES = 2;

/**
 * Each of the referee's sweeps leaves a heartbeat. A gap between two is an outage, during which no clock runs.
 * `recheckAll` is called before the gap is recorded, so a crash between the two only repeats it, with the same `mark`.
 */
export async function refereeHeartbeat(context: Context, recheckAll: (mark: number) => Promise<void>): Promise<void> {
  const { directory, outbox } = context.store;
  const [last, courier] = await Promise.all([directory.get<Heartbeat>(REFEREE), outbox.get<{ beat: number }>(COURIER)]);
  // Nobody hears of their turn while the courier is down, so that is an outage too.
  if (last && courier && last.beat - courier.beat > LONGEST_SILENCE) return;

  const time = realTime(context);
  const all = JSON.stringify(outagesBy(context, last).slice(-OUTAGES_KEPT));
  if (last && (all !== last.outages || last.clockRules !== CLOCK_RULES)) await recheckAll(last.beat);
  await directory.put(
    REFEREE,
    { beat: time, outages: all, clockRules: CLOCK_RULES },
    { when: "attribute_not_exists(#id) OR #beat = :last", values: { last: last?.beat ?? 0 } },
  );
}

export async function courierHeartbeat(context: Context): Promise<void> {
  await context.store.outbox.put(COURIER, { beat: realTime(context) });
}

/** In order. */
export async function listOutages(context: Context): Promise<Pause[]> {
  return outagesBy(context, await context.store.directory.get<Heartbeat>(REFEREE));
}

/** Counts the silence since the last beat too: a move or a stream may come before the first sweep does. */
function outagesBy(context: Context, last: Heartbeat | undefined): Pause[] {
  if (!last) return [];
  const recorded: Pause[] = JSON.parse(last.outages);
  const [from, to] = [last.beat + context.skippedTime(), context.now()];
  return to - from > LONGEST_SILENCE ? [...recorded, { from, to }] : recorded;
}

function realTime({ now, skippedTime }: Context): number {
  return now() - skippedTime();
}
