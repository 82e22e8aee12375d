import { describe, expect, it } from "vitest";
import {
  afterIdling,
  NEW_DUEL_RATING,
  provenDuelRating,
  rateDuel,
  ratePeriod,
} from "../../functions/ratings/glicko.ts";
import { NEW_TABLE_RATING, provenTableRating, rateTable } from "../../functions/ratings/openskill.ts";
import { placesIn } from "../../functions/ratings/rate-match.ts";

const rated = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

describe("Glicko-2", () => {
  it("gives the figures of Glickman's example", () => {
    const { rating, deviation, volatility } = ratePeriod(rated(1500, 200), [
      { opponent: rated(1400, 30), score: 1 },
      { opponent: rated(1550, 100), score: 0 },
      { opponent: rated(1700, 300), score: 0 },
    ]);
    expect(Math.abs(rating - 1464.06)).toBeLessThan(0.02);
    expect(Math.abs(deviation - 151.52)).toBeLessThan(0.02);
    expect(Math.abs(volatility - 0.05999)).toBeLessThan(0.00001);
  });

  it("moves two equals apart by the same amount", () => {
    const [loser, winner] = rateDuel([NEW_DUEL_RATING, NEW_DUEL_RATING], [2, 1]);
    expect(winner.rating).toBeGreaterThan(1600);
    expect(winner.rating + loser.rating).toBeCloseTo(3000);
  });

  it("draws unequals together on a tie", () => {
    const [strong, weak] = rateDuel([rated(1800, 80), rated(1400, 80)], [1, 1]);
    expect(strong.rating).toBeLessThan(1800);
    expect(weak.rating).toBeGreaterThan(1400);
  });

  it("grows unsure of an idle player as an empty period does, but never more than of a newcomer", () => {
    expect(afterIdling(rated(1600, 50), 1).deviation).toBeCloseTo(ratePeriod(rated(1600, 50), []).deviation);
    expect(afterIdling(rated(1600, 50), 10_000)).toEqual(rated(1600, 350));
  });

  it("ranks a proven player above a newcomer with one win", () => {
    const [lucky] = rateDuel([NEW_DUEL_RATING, NEW_DUEL_RATING], [1, 2]);
    expect(provenDuelRating(rated(1500, 60))).toBeGreaterThan(provenDuelRating(lucky));
  });
});

describe("OpenSkill", () => {
  const newcomers = Array(4).fill(Object.freeze({ ...NEW_TABLE_RATING }));

  it("puts the winner above those who tie, and them above a leaver, whatever their seats", () => {
    const [second, leaver, winner, alsoSecond] = rateTable(newcomers, [2, 4, 1, 2]).map(provenTableRating);
    expect(winner).toBeGreaterThan(second);
    expect(second).toBeCloseTo(alsoSecond);
    expect(second).toBeGreaterThan(leaver);
  });

  it("starts a newcomer at zero, and is surer of them after a match", () => {
    expect(provenTableRating(NEW_TABLE_RATING)).toBeCloseTo(0);
    for (const { sigma } of rateTable(newcomers, [1, 2, 2, 2])) expect(sigma).toBeLessThan(NEW_TABLE_RATING.sigma);
  });

  it("refuses places that do not match the players", () => {
    expect(() => rateTable(newcomers, [1, 2])).toThrow("a place for each");
  });
});

it.each([
  ["a win", [null, null], { winners: [0] }, "0:1 1:2"],
  ["a draw", [null, null], { winners: [] }, "0:2 1:2"],
  ["a shared win", [null, null], { winners: [0, 1] }, "0:1 1:1"],
  ["a resignation", [null, "RESIGNED"], { winners: [0] }, "0:1 1:3"],
  ["a forfeit", [null, "FORFEITED"], { winners: [0] }, "0:1 1:3"],
  ["a wrong guess", [null, null], { winners: [], eliminated: [0] }, "0:2.5 1:2"],
  ["a wrong guess that the survivor resigns after", [null, "RESIGNED"], { winners: [], eliminated: [0] }, "0:4 1:3"],
  ["a table that two have left", ["FORFEITED", "RESIGNED", null, null, null], { winners: [4] }, "0:3 1:3 2:2 3:2 4:1"],
])("places %s", (_, departures, outcome, expected) => {
  const seats = departures.map((left, seat) => ({ player: `${seat}`, left }));
  const places = placesIn({ rated: true, outcome, seats });
  expect(places.map((place, seat) => `${seat}:${place}`).join(" ")).toBe(expected);
  expect(placesIn({ rated: false, outcome, seats })).toEqual([]);
});
