import { OR_LATER } from "../../clocks/clock-text.ts";
import type { Pause } from "../../clocks/running-time.ts";
import { assertDefined } from "../../lib/lists.ts";
import { DAY } from "../../lib/time.ts";
import { TOURNAMENT_LIMITS } from "../limits.ts";
import { type TournamentChange, withChanges, withLogLine, withNoticeToEntered, withOrganiserNotice } from "./change.ts";
import { assertStatus } from "./guards.ts";
import { runningDeadlines, withStops, withTablesSynced } from "./round-deadlines.ts";
import { parseNote } from "./settings.ts";
import { formatTournamentTime } from "./timetable.ts";
import type { Tournament } from "./tournament.ts";

const LONGEST_PAUSE = TOURNAMENT_LIMITS.pauseDays * DAY;
const WARNING_PERIOD = 3 * DAY;

export function pauseEndsAt({ pausedAt, pause }: Tournament): number | undefined {
  return pausedAt === undefined ? undefined : (pause?.endsAt ?? pausedAt + LONGEST_PAUSE);
}

/** Pausing again renews the pause, unless it is within a day, which is taken for a repeat of the same request. */
export function pause(
  change: TournamentChange,
  now: number,
  outages: readonly Pause[],
  reason?: string,
): TournamentChange {
  const { tournament } = change;
  assertStatus(tournament, "RUNNING");
  const note = parseNote("reason", reason);
  const [was, endsAt] = [pauseEndsAt(tournament), now + LONGEST_PAUSE];
  const until = `until ${formatTournamentTime(tournament, endsAt)} at the latest`;
  if (was !== undefined && endsAt - was < DAY) return change;
  if (was !== undefined) {
    const renewed = withChanges(change, { pause: { endsAt, isWarnedOf: false } });
    const notified = withNoticeToEntered(renewed, "still paused", `The pause lasts ${until}.`, note);
    return withLogLine(notified, "PAUSE_RENEWED", [`Renewed the pause, ${until}.`], note);
  }

  const paused = withTablesSynced(
    withChanges(withStops(change, outages), { pausedAt: now, pause: { endsAt, isWarnedOf: false } }),
  );
  const notified = withNoticeToEntered(paused, "paused", `All clocks and deadlines have stopped, ${until}.`, note);
  return withLogLine(notified, "PAUSED", ["Paused the tournament."], note);
}

export function resume(change: TournamentChange, now: number, line = "Resumed the tournament."): TournamentChange {
  const { pausedAt } = change.tournament;
  assertStatus(change.tournament, "RUNNING");
  if (pausedAt === undefined) return change;
  const moved = withStops(change, [{ from: pausedAt, to: now }]);
  const resumed = withTablesSynced(withChanges(moved, { pausedAt: undefined, pause: undefined }));
  const { tournament } = resumed;
  const text = "The clocks are running again. Each match that waits for you sends you its new deadline.";
  const deadlines = runningDeadlines(tournament).map(
    ({ round, deadline }) => `Round ${round + 1} now ends on ${formatTournamentTime(tournament, deadline)}${OR_LATER}.`,
  );
  return withLogLine(withNoticeToEntered(resumed, "resumed", text, ...deadlines), "RESUMED", [line]);
}

/** When the referee must next look at a paused tournament. */
export function pauseAlarm(tournament: Tournament): number {
  return assertDefined(pauseEndsAt(tournament)) - (tournament.pause?.isWarnedOf ? 0 : WARNING_PERIOD);
}

/** Warns the organisers that the pause is about to end, or ends it. */
export function handlePauseAlarm(change: TournamentChange, now: number): TournamentChange {
  const { tournament } = change;
  const endsAt = assertDefined(pauseEndsAt(tournament));
  if (now < pauseAlarm(tournament)) return change;
  if (now >= endsAt)
    return resume(change, now, `The pause ended by itself, after ${TOURNAMENT_LIMITS.pauseDays} days.`);
  const text = `The clocks start again on ${formatTournamentTime(tournament, endsAt)}. To keep them stopped, pause the tournament again.`;
  const warned = withChanges(change, { pause: { endsAt, isWarnedOf: true } });
  return withOrganiserNotice(warned, [], "the pause is about to end", text);
}
