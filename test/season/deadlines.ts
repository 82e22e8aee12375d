// Nobody loses on time before the last deadline that they were shown, unwarned, or to someone who never moved.
import { expect } from "vitest";
import { DAY, MINUTE } from "../../functions/lib/time.ts";

const iso = (time) => new Date(time).toISOString();

/** Keeps, for each seat, the turn that it is in. A turn's `told` is the deadline in its newest letter. */
export function noteDeadlines({ seen, seats }, now) {
  for (const { seat, waiting } of seen.seats) {
    const known = seats[seat];
    if (!waiting) known.turn = undefined;
    else known.turn ??= {};
    if (waiting) known.firstWantedAt ??= now;
  }
}

/** Compares a match as it is now with how it was last seen. */
export async function checkLosses(club, match, now, { cause, before }) {
  // What a member does to themselves, or an organiser to them, is no loss on time.
  if (cause && cause !== "claim") return;
  const was = match.seen;
  if (was.status !== "ACTIVE") return;

  const late = now.seats.filter(({ seat, status, outOfTime }) => {
    const earlier = was.seats[seat];
    const forfeits = status === "FORFEITED" && earlier.status === "JOINED";
    return forfeits ? !isTakenOut(club, match, seat, before) : outOfTime && !earlier.outOfTime;
  });
  for (const { seat } of late) checkTold(club, match, seat);
  for (const { seat } of late.filter(({ status }) => status === "FORFEITED")) checkWinners(club, match, seat, now);
}

/** Whether the seat went because its player was withdrawn for forfeits elsewhere, before this match's own time was up. */
function isTakenOut(club, match, seat, before) {
  const { seen } = match;
  const isOut = (standings) =>
    standings.some(
      ({ competitor, status }) => competitor.players.includes(seen.seats[seat].player.id) && status !== "ENTERED",
    );
  if (!seen.tournament || !isOut(club.standings)) return false;
  const forfeitsElsewhere = club.pairings.flatMap(({ match: id, sides }) =>
    sides.filter(
      ({ competitor, mark }) =>
        id !== seen.id && mark === "FORFEITED" && competitor.players.includes(seen.seats[seat].player.id),
    ),
  );
  return isOut(before) || forfeitsElsewhere.length >= 2;
}

function checkTold(club, match, seat) {
  const { world } = club;
  const [now, { seen }, { turn, roundEndTold }] = [world.now(), match, match.seats[seat]];
  const { deadline, waiting, outOfTime } = seen.seats[seat];
  const who = `${club.memberAt(match, seat)?.name} lost on time at ${iso(now)} in ${seen.id}`;

  const shown = waiting ? deadline : seen.roundEndsAt;
  expect(shown, `${who}, and the API had shown no deadline`).not.toBeNull();
  expect(Date.parse(shown), `${who}, before ${shown}, which the API had shown`).toBeLessThanOrEqual(now);
  if (!waiting) {
    expect(roundEndTold, `${who}, at a round's end that no letter had named`).toBeLessThanOrEqual(now);
    return;
  }

  expect(turn.told ?? turn.answered, `${who}, and had not been told of that turn`).toBeDefined();
  expect(turn.told ?? 0, `${who}, before the deadline in their last letter`).toBeLessThanOrEqual(now);
  // A reminder is due within a day of the deadline. Only our being down can have kept it from them.
  if (!outOfTime && world.troubledAt < now - DAY) {
    expect(now - turn.told, `${who}, and no letter had named that time`).toBeLessThan(MINUTE);
  }
}

function checkWinners(club, match, loser, { outcome }) {
  if (!match.seats[loser].hasFinishedTurn) return;
  for (const winner of outcome?.winners ?? []) {
    const { hasMoved, firstWantedAt = Infinity } = match.seats[winner];
    const [lost, won] = [loser, winner].map((seat) => club.memberAt(match, seat)?.name);
    const stayedAway = !hasMoved && firstWantedAt < club.world.now();
    expect(stayedAway, `${lost} moved, and lost on time to ${won}, who never did, in ${match.seen.id}`).toBe(false);
  }
}
