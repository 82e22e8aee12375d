import { setImmediate as nextTurn } from "node:timers/promises";

/** A request takes several turns of the event loop. A turn with nothing to do costs microseconds. */
const TURNS = 16;

/** Lets the other requests in this process run. Long work calls it between its steps. */
export async function yieldToEventLoop(): Promise<void> {
  for (let turn = 0; turn < TURNS; turn++) await nextTurn();
}
