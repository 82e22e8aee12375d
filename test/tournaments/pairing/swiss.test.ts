import fc from "fast-check";
import { expect, it } from "vitest";
import { sum } from "../../../functions/lib/lists.ts";
import { pairOff } from "../../../functions/tournaments/pairing/matching.ts";
import { nextRound, withLateEntrant } from "../../../functions/tournaments/pairing/next-round.ts";
import { newProgress, remaining } from "../../../functions/tournaments/scoring/progress.ts";
import {
  anything,
  balance,
  chance,
  cheapestByForce,
  favourite,
  forAll,
  from,
  playOut,
  repeatMeetings,
  seatings,
} from "../play.ts";

const swiss = (rounds) => ({ kind: "SWISS", rounds });
const boards = ({ tables }) => tables.map(({ seats }) => seats.toSorted((a, b) => a - b).join("-")).join(" ");
const byesOf = ({ rounds }) => rounds.flatMap(({ byes }) => byes);

it("finds the same least cost as trying every matching", () => {
  forAll(150, fc.integer({ min: 1, max: 5 }), fc.nat(), (pairs, seed) => {
    const random = chance(seed);
    const line = from(0, 2 * pairs - 1);
    const costs = line.map(() => line.map(() => random.below(20) + random.pick([0, 0, 1e5, 1e11, 1e13])));
    const cost = (a, b) => costs[a][b];
    expect(sum(pairOff(line, cost, Infinity).map(([a, b]) => cost(a, b)))).toBe(cheapestByForce(line, cost));
  });
});

it("pairs top half against bottom half within each score group", () => {
  const { rounds } = playOut(swiss(), 8, { decide: favourite });
  expect(rounds.slice(0, 2).map(boards)).toEqual(["0-4 1-5 2-6 3-7", "0-3 1-2 4-7 5-6"]);
  expect(boards(rounds[2])).toMatch(/^0-1 /);
});

it("gives the first bye to the bottom seed", () => {
  expect(playOut(swiss(1), 9).rounds[0].byes).toEqual([8]);
});

it.each(from(3, 33))("gives a field of %i no rematch and no second bye", (size) => {
  const progress = playOut(swiss(Math.min(size - 1 + (size % 2), 9)), size, { seed: size, decide: anything });
  expect(repeatMeetings(progress)).toBe(0);
  expect(byesOf(progress)).toHaveLength(progress.rounds.length * (size % 2));
  expect(new Set(byesOf(progress)).size).toBe(byesOf(progress).length);
});

it("does not pair six into a corner from which only a rematch leads", () => {
  forAll(40, fc.nat(), (seed) => repeatMeetings(playOut(swiss(5), 6, { seed })) === 0);
});

it("repeats as little as any pairing could, as entrants come and go", () => {
  forAll(40, fc.integer({ min: 3, max: 8 }), fc.nat(), (size, seed) => {
    const onRound = ({ tables, byes }, before) => {
      const repeats = (one, other) =>
        other === "bye"
          ? byesOf(before).filter((entrant) => entrant === one).length
          : seatings(before).filter((seats) => seats.includes(one) && seats.includes(other)).length;
      const field = remaining(before);
      const made = sum(tables.map(({ seats }) => repeats(...seats))) + sum(byes.map((one) => repeats(one, "bye")));
      expect(made).toBe(cheapestByForce(field.length % 2 ? [...field, "bye"] : field, repeats));
    };
    playOut(swiss(8), size, { seed, churn: 6, decide: anything, onRound });
  });
});

it.each([20, 33, 151])("keeps everyone of %i within two of an equal share of first moves", (size) => {
  const progress = playOut(swiss(7), size);
  expect(repeatMeetings(progress)).toBe(0);
  for (const entrant of from(0, size - 1)) expect(Math.abs(balance(progress, entrant))).toBeLessThanOrEqual(2);
});

it("keeps forbidden pairs apart, even if the only opponents left are far down a long line", () => {
  const forbidden = from(1, 120).map((other) => [0, other]);
  const [{ tables, byes }] = playOut(swiss(1), { ...newProgress(128), forbidden }).rounds;
  expect(byes).toEqual([]);
  expect(Math.max(...tables.find(({ seats }) => seats.includes(0)).seats)).toBeGreaterThan(120);
});

it("gives byes to two who have only each other and may not meet", () => {
  const progress = { ...newProgress(2), forbidden: [[0, 1]] };
  expect(nextRound(swiss(1), progress, chance()).round).toEqual({ tables: [], byes: [0, 1] });
});

it("gives a late entrant a game rather than the bye", () => {
  const progress = withLateEntrant(swiss(2), playOut(swiss(1), 8));
  expect(nextRound(swiss(2), progress, chance()).round.tables.flatMap(({ seats }) => seats)).toContain(8);
});
