import fc from "fast-check";
import { expect, it } from "vitest";
import { systemOf } from "../../../functions/tournaments/pairing/formats.ts";
import { withResult } from "../../../functions/tournaments/pairing/next-round.ts";
import { newProgress } from "../../../functions/tournaments/scoring/progress.ts";
import { tableResultOf } from "../../../functions/tournaments/scoring/results.ts";
import { forAll, places, playOut, repeatMeetings, seatings } from "../play.ts";

const tables = (rounds, ideal, most = 8) => ({ kind: "TABLES", rounds, seats: { fewest: 3, ideal, most } });

it("seats everyone at tables of 3 to 8 that differ by one seat at most", () => {
  forAll(150, fc.integer({ min: 3, max: 70 }), fc.integer({ min: 3, max: 8 }), (size, ideal) => {
    const seats = seatings(playOut(tables(1, ideal), size));
    const sizes = seats.map(({ length }) => length);
    expect(seats.flat()).toHaveLength(size);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(3, Math.max(...sizes) - 1));
    expect(Math.max(...sizes)).toBeLessThanOrEqual(8);
  });
});

it.each([
  [9, 3, 4],
  [13, 4, 3],
  [16, 4, 5],
  [25, 5, 3],
  [200, 8, 5],
])("has no two of %i at tables of %i meet twice in %i rounds", (size, ideal, rounds) => {
  forAll(5, fc.nat(), (seed) => repeatMeetings(playOut(tables(rounds, ideal), size, { seed })) === 0);
});

it("has the fewest repeats that there can be when eight play twice at tables of four", () => {
  expect(repeatMeetings(playOut(tables(2, 4), 8))).toBe(4);
});

it("keeps a forbidden pair apart at the price of repeats", () => {
  const progress = playOut(tables(6, 4), { ...newProgress(8), forbidden: [[0, 1]] });
  expect(seatings(progress).filter((seats) => seats.includes(0) && seats.includes(1))).toEqual([]);
});

it("shares out the byes, and the first seat", () => {
  expect(
    playOut(tables(5, 4, 4), 5)
      .rounds.flatMap(({ byes }) => byes)
      .sort(),
  ).toEqual([0, 1, 2, 3, 4]);
  expect(
    seatings(playOut(tables(4, 4), 4))
      .map(([first]) => first)
      .sort(),
  ).toEqual([0, 1, 2, 3]);
});

it("ties those who did not win, above those who left", () => {
  const decide = (seats) => tableResultOf(4, { winners: [seats.indexOf(3)], left: [seats.indexOf(0)] });
  expect(places(tables(1, 4), playOut(tables(1, 4), 4, { decide }))).toBe("1:3 2:1 2:2 4:0");
});

it("ranks teams on a shared case by their total score", () => {
  const format = { kind: "SHARED_CASE", rounds: 2 };
  const decide = ([team]) =>
    tableResultOf(1, { winners: [0], scores: [[4, 9, 4, 20][team]], left: team === 3 ? [0] : [] });
  const progress = playOut(format, 4, { decide });
  expect(places(format, progress)).toBe("1:1 2:0 2:2 4:3");
  expect(systemOf(format).standings(progress)[0].points).toBe(18);
  expect(() => withResult(format, progress, { round: 0, table: 0 }, { marks: ["WON"] })).toThrow("score");
});
