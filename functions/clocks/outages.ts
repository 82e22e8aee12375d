import type { Office } from "../office.ts";
import { sole } from "../storage/store.ts";
import { MINUTE } from "../time.ts";
import type { Pause } from "./calendar.ts";

/** `beat` is in real time, so that a sandbox's leap leaves no gap. */
type Heartbeat = { beat: number; outages: string; clockRules?: number };

const REFEREE = sole("heartbeat");
const COURIER = { id: "heartbeat" };
const LONGEST_SILENCE = 5 * MINUTE;
const OUTAGES_KEPT = 200;
/** Raised when a release works out deadlines differently, so that every running clock is looked at once more. */
const CLOCK_RULES = 2;

/**
 * Each of the referee's sweeps leaves a heartbeat. A gap between two is an outage, during which no clock runs.
 * `recheckAll` is called before the gap is recorded, so a crash between the two only repeats it, with the same `mark`.
 */
export async function beat(office: Office, recheckAll: (mark: number) => Promise<void>): Promise<void> {
  const { directory, outbox } = office.store;
  const [last, courier] = await Promise.all([directory.get<Heartbeat>(REFEREE), outbox.get<{ beat: number }>(COURIER)]);
  // Nobody hears of their turn while the courier is down, so that is an outage too.
  if (last && courier && last.beat - courier.beat > LONGEST_SILENCE) return;

  const time = realTime(office);
  const all = JSON.stringify(outagesBy(office, last).slice(-OUTAGES_KEPT));
  if (last && (all !== last.outages || last.clockRules !== CLOCK_RULES)) await recheckAll(last.beat);
  await directory.put(
    REFEREE,
    { beat: time, outages: all, clockRules: CLOCK_RULES },
    { when: "attribute_not_exists(#id) OR #beat = :last", values: { last: last?.beat ?? 0 } },
  );
}

export async function courierBeat(office: Office): Promise<void> {
  await office.store.outbox.put(COURIER, { beat: realTime(office) });
}

/** In order. */
export async function outages(office: Office): Promise<Pause[]> {
  return outagesBy(office, await office.store.directory.get<Heartbeat>(REFEREE));
}

/** Counts the silence since the last beat too: a move or a stream may come before the first sweep does. */
function outagesBy(office: Office, last: Heartbeat | undefined): Pause[] {
  if (!last) return [];
  const recorded: Pause[] = JSON.parse(last.outages);
  const [from, to] = [last.beat + office.skipped(), office.now()];
  return to - from > LONGEST_SILENCE ? [...recorded, { from, to }] : recorded;
}

function realTime({ now, skipped }: Office): number {
  return now() - skipped();
}
