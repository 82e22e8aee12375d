import { assertDefined, range } from "../../lib/lists.ts";
import type { Entrant, Mark, Progress, TableResult } from "./progress.ts";
import { pointShare, type Scoring } from "./results.ts";

export interface ScoreCard {
  entrant: Entrant;
  points: number;
  byes: number;
  /** Rounds that passed without them, before they entered or after they went. */
  missed: number;
  /** Only those with a result. */
  games: PlayedGame[];
}

interface PlayedGame {
  mark: Mark;
  /** Whether it was won or lost because one side never came. */
  walkover: boolean;
  opponents: { entrant: Entrant; share: number }[];
}

/** Indexed by entrant. */
export function scoreCardsOf({ entrants, rounds }: Progress, scoring: Scoring): ScoreCard[] {
  const cards = range(entrants).map(
    (entrant): ScoreCard => ({ entrant, points: 0, byes: 0, missed: rounds.length, games: [] }),
  );
  const markPresent = (entrant: Entrant): ScoreCard => {
    const card = assertDefined(cards[entrant]);
    card.missed--;
    return card;
  };
  for (const { tables, byes, resting = [] } of rounds) {
    resting.forEach(markPresent);
    for (const card of byes.map(markPresent)) {
      card.byes++;
      card.points += scoring.bye;
    }
    for (const { seats, result } of tables) {
      for (const [seat, card] of seats.map(markPresent).entries()) {
        if (!result || result.sealed) continue;
        card.points += scoring.points(result, seat);
        card.games.push(gameOf(seats, result, seat));
      }
    }
  }
  return cards;
}

function gameOf(seats: readonly Entrant[], { marks }: TableResult, seat: number): PlayedGame {
  const mark = assertDefined(marks[seat]);
  const others = range(seats.length).filter((other) => other !== seat);
  return {
    mark,
    walkover: mark === "FORFEITED" || (others.length > 0 && others.every((other) => marks[other] === "FORFEITED")),
    opponents: others.map((other) => ({
      entrant: assertDefined(seats[other]),
      share: pointShare(mark, assertDefined(marks[other])),
    })),
  };
}
