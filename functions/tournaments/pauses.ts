import type { Pause } from "../clocks/calendar.ts";
import { OR_LATER } from "../clocks/words.ts";
import { sure } from "../games/lists.ts";
import { DAY } from "../time.ts";
import { type Change, changed, logged, reported, told } from "./change.ts";
import { mustBe } from "./guards.ts";
import { TOURNAMENT_LIMITS } from "./limits.ts";
import { deadlines, withStops, withTablesTold } from "./round-deadlines.ts";
import { parseNote } from "./settings.ts";
import { having, type Tournament } from "./state.ts";
import { inWords } from "./timetable.ts";

const LONGEST_PAUSE = TOURNAMENT_LIMITS.pauseDays * DAY;
const WARNING = 3 * DAY;

export function pauseEndsAt({ pausedAt, pause }: Tournament): number | undefined {
  return pausedAt === undefined ? undefined : (pause?.endsAt ?? pausedAt + LONGEST_PAUSE);
}

/** Pausing again renews the pause, unless it is within a day, which is taken for a repeat of the same request. */
export function pause(change: Change, now: number, outages: readonly Pause[], reason?: string): Change {
  const { tournament } = change;
  mustBe(tournament, "RUNNING");
  const note = parseNote("reason", reason);
  const [was, endsAt] = [pauseEndsAt(tournament), now + LONGEST_PAUSE];
  const until = `until ${inWords(tournament, endsAt)} at the latest`;
  if (was !== undefined && endsAt - was < DAY) return change;
  if (was !== undefined) {
    const renewed = changed(change, { pause: { endsAt, isWarnedOf: false } });
    const informed = told(renewed, having(tournament, "ENTERED"), "still paused", `The pause lasts ${until}.`, note);
    return logged(informed, "PAUSE_RENEWED", [`Renewed the pause, ${until}.`], note);
  }

  const paused = withTablesTold(
    changed(withStops(change, outages), { pausedAt: now, pause: { endsAt, isWarnedOf: false } }),
  );
  const text = `All clocks and deadlines have stopped, ${until}.`;
  const informed = told(paused, having(tournament, "ENTERED"), "paused", text, note);
  return logged(informed, "PAUSED", ["Paused the tournament."], note);
}

export function resume(change: Change, now: number, line = "Resumed the tournament."): Change {
  const { pausedAt } = change.tournament;
  mustBe(change.tournament, "RUNNING");
  if (pausedAt === undefined) return change;
  const moved = withStops(change, [{ from: pausedAt, to: now }]);
  const resumed = withTablesTold(changed(moved, { pausedAt: undefined, pause: undefined }));
  const { tournament } = resumed;
  const informed = told(
    resumed,
    having(tournament, "ENTERED"),
    "resumed",
    "The clocks are running again. Each match that waits for you sends you its new deadline.",
    ...deadlines(tournament).map(
      ({ round, deadline }) => `Round ${round + 1} now ends on ${inWords(tournament, deadline)}${OR_LATER}.`,
    ),
  );
  return logged(informed, "RESUMED", [line]);
}

/** When the referee must next look at a paused tournament. */
export function pauseAlarm(tournament: Tournament): number {
  return sure(pauseEndsAt(tournament)) - (tournament.pause?.isWarnedOf ? 0 : WARNING);
}

/** Warns the organisers that the pause is about to end, or ends it. */
export function attendPause(change: Change, now: number): Change {
  const { tournament } = change;
  const endsAt = sure(pauseEndsAt(tournament));
  if (now < pauseAlarm(tournament)) return change;
  if (now >= endsAt)
    return resume(change, now, `The pause ended by itself, after ${TOURNAMENT_LIMITS.pauseDays} days.`);
  const text = `The clocks start again on ${inWords(tournament, endsAt)}. To keep them stopped, pause the tournament again.`;
  return reported(changed(change, { pause: { endsAt, isWarnedOf: true } }), [], "the pause is about to end", text);
}
