import fc from "fast-check";
import { chanceFrom } from "../../functions/games/core/chance.ts";
import { systemOf } from "../../functions/tournaments/pairing/formats.ts";
import { nextRound, withLateEntrant, withRound } from "../../functions/tournaments/pairing/next-round.ts";
import { newProgress, remaining } from "../../functions/tournaments/scoring/progress.ts";
import { tableResultOf } from "../../functions/tournaments/scoring/results.ts";

export const chance = (seed = 0) => chanceFrom("tournaments")(`${seed}`);

export const WIN = tableResultOf(2, { winners: [0] });
export const LOSS = tableResultOf(2, { winners: [1] });
export const DRAW = tableResultOf(2, { winners: [] });
export const WALKOVER = tableResultOf(2, { winners: [0], forfeited: [1] });
export const NO_SHOW = tableResultOf(2, { winners: [], forfeited: [0, 1] });

export const favourite = (seats) => tableResultOf(seats.length, { winners: [seats.indexOf(Math.min(...seats))] });
const anyWinner = (seats, random) => tableResultOf(seats.length, { winners: [random.below(seats.length)] });

export function anything(seats, random) {
  const some = (odds) => [...seats.keys()].filter(() => random.below(odds) === 0);
  const scores = seats.map(() => random.below(20));
  return tableResultOf(seats.length, { winners: some(2), left: some(12), forfeited: some(10), scores });
}

export const round = (games, byes = []) => ({
  tables: games.map(([one, other, result]) => ({ seats: [one, other], result })),
  byes,
});

/** Plays an event out. `churn` is the percentage chance, each round, that an entrant leaves. Others enter late too. */
export function playOut(format, start, { seed = 0, decide = anyWinner, churn = 0, onRound } = {}) {
  const random = chance(seed);
  let progress = typeof start === "number" ? newProgress(start) : start;
  for (;;) {
    if (churn) progress = withChurn(format, progress, churn, random);
    const next = nextRound(format, progress, random);
    if (next.kind === "OVER") return progress;
    onRound?.(next.round, progress);
    const tables = next.round.tables.map(({ seats }) => ({ seats, result: decide(seats, random, progress) }));
    progress = withRound(progress, { ...next.round, tables });
  }
}

function withChurn(format, progress, churn, random) {
  const leaving = remaining(progress).filter(() => random.below(100) < churn);
  const how = random.below(4) === 0 ? "disqualified" : "withdrawn";
  const fewer = { ...progress, [how]: [...progress[how], ...leaving] };
  return systemOf(format).admitsLate && random.below(100) < 2 * churn ? withLateEntrant(format, fewer) : fewer;
}

export const seatings = ({ rounds }) => rounds.flatMap(({ tables }) => tables.map(({ seats }) => seats));
export const written = ({ tables }) => tables.map(({ seats }) => seats.map((seat) => seat + 1).join("-")).join(" ");
export const places = (format, progress) =>
  systemOf(format)
    .standings(progress)
    .map(({ entrant, place }) => `${place}:${entrant}`)
    .join(" ");

export function repeatMeetings(progress) {
  const pairs = seatings(progress).flatMap((seats) =>
    seats.flatMap((a) => seats.filter((b) => a < b).map((b) => `${a}-${b}`)),
  );
  return pairs.length - new Set(pairs).size;
}

/** First moves less second moves. */
export const balance = (progress, entrant) =>
  seatings(progress).reduce((total, [first, second]) => total + (first === entrant) - (second === entrant), 0);

export const from = (least, most) => Array.from({ length: most - least + 1 }, (_, index) => least + index);

export function forAll(runs, ...parts) {
  fc.assert(fc.property(...parts), { seed: 6, numRuns: runs });
}

/** The least that a perfect matching can cost, by trying them all. */
export function cheapestByForce([first, ...rest], cost) {
  if (rest.length === 0) return 0;
  return Math.min(
    ...rest.map(
      (mate) =>
        cost(first, mate) +
        cheapestByForce(
          rest.filter((other) => other !== mate),
          cost,
        ),
    ),
  );
}
