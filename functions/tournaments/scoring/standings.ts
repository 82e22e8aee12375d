import { assertDefined, count, range } from "../../lib/lists.ts";
import type { Entrant, Mark, Progress } from "./progress.ts";
import type { Scoring } from "./results.ts";
import { type ScoreCard, scoreCardsOf } from "./score-cards.ts";
import { measure, type Tiebreak } from "./tiebreaks.ts";

export interface Standing {
  entrant: Entrant;
  /** From 1. Those whom nothing separates share a place, and are listed by seed. */
  place: number;
  /** The division or group, from 0. */
  division: number;
  status: "ENTERED" | "WITHDRAWN" | "DISQUALIFIED";
  points: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  byes: number;
  /** In the order chosen. */
  tiebreaks: number[];
}

/** A card, with the values of the tie-breaks that have been applied so far. */
type Ranked = ScoreCard & { tiebreaks: number[] };

/** Division by division, each with places of its own. */
export function rankByPoints(
  progress: Progress,
  scoring: Scoring,
  order: readonly Tiebreak[],
  divisions: readonly Entrant[][] = [range(progress.entrants)],
): Standing[] {
  const cards = scoreCardsOf(progress, scoring);
  const statusOf = statuses(progress);

  function breakTie(level: Ranked[], tiebreak: Tiebreak): Ranked[][] {
    const values = measure(tiebreak, level, cards);
    const measured = level.map((card, at) => ({ ...card, tiebreaks: [...card.tiebreaks, assertDefined(values[at])] }));
    return tiers(measured, ({ tiebreaks }) => assertDefined(tiebreaks.at(-1)));
  }

  return divisions.flatMap((members, division) => {
    const field = members.map((entrant): Ranked => ({ ...assertDefined(cards[entrant]), tiebreaks: [] }));
    let levels = tiers(field, ({ entrant, points }) => (statusOf(entrant) === "DISQUALIFIED" ? -Infinity : points));
    for (const tiebreak of order) levels = levels.flatMap((level) => breakTie(level, tiebreak));
    return placed(levels).map(({ entrant, points, byes, games, tiebreaks, place }) => {
      const marked = (...marks: Mark[]) => count(games, ({ mark }) => marks.includes(mark));
      return {
        entrant,
        place,
        division,
        status: statusOf(entrant),
        points,
        wins: marked("WON"),
        draws: marked("DREW"),
        losses: marked("LOST", "ELIMINATED", "LEFT"),
        forfeits: marked("FORFEITED"),
        byes,
        tiebreaks,
      };
    });
  });
}

/** Places the same entrants afresh, by a merit of the format's own. The disqualified stay last. */
export function rankBy(standings: readonly Standing[], merit: (standing: Standing) => number): Standing[] {
  const bySeed = standings.toSorted((a, b) => a.entrant - b.entrant);
  return placed(tiers(bySeed, (standing) => (standing.status === "DISQUALIFIED" ? -Infinity : merit(standing))));
}

/** Groups of equal merit, the best first, each in the order given. */
export function tiers<T>(items: readonly T[], merit: (item: T) => number): T[][] {
  const groups = new Map<number, T[]>();
  for (const item of items) {
    const value = merit(item);
    const group = groups.get(value) ?? [];
    group.push(item);
    groups.set(value, group);
  }
  return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
}

function placed<T>(levels: readonly T[][]): (T & { place: number })[] {
  let above = 0;
  return levels.flatMap((level) => {
    const place = above + 1;
    above += level.length;
    return level.map((item) => ({ ...item, place }));
  });
}

export function statuses(progress: Progress): (entrant: Entrant) => Standing["status"] {
  const withdrawn = new Set(progress.withdrawn);
  const disqualified = new Set(progress.disqualified);
  return (entrant) => {
    if (disqualified.has(entrant)) return "DISQUALIFIED";
    return withdrawn.has(entrant) ? "WITHDRAWN" : "ENTERED";
  };
}
