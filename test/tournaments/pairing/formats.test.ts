import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkFormat, systemOf } from "../../../functions/tournaments/pairing/formats.ts";
import {
  checkField,
  nextRound,
  withLateEntrant,
  withRound,
} from "../../../functions/tournaments/pairing/next-round.ts";
import { entrantsIn, newProgress, remaining } from "../../../functions/tournaments/scoring/progress.ts";
import { anything, chance, forAll, from, playOut } from "../play.ts";

const FORMATS = [
  { kind: "ROUND_ROBIN" },
  { kind: "ROUND_ROBIN", double: true, divisions: 3 },
  { kind: "SWISS" },
  { kind: "SWISS", rounds: 7 },
  { kind: "SINGLE_ELIMINATION" },
  { kind: "DOUBLE_ELIMINATION" },
  { kind: "DOUBLE_ELIMINATION", reset: false },
  { kind: "GROUPS_THEN_KNOCKOUT", groups: 3, advancing: 2 },
  { kind: "TABLES", rounds: 3, seats: { fewest: 3, ideal: 4, most: 8 } },
  { kind: "SHARED_CASE", rounds: 2 },
];

describe.each(FORMATS)("%j", (format) => {
  const system = systemOf(format);

  it("seats only those still in, once a round, and places everyone, whatever happens", () => {
    forAll(30, fc.integer({ min: 0, max: 24 }), fc.nat(), fc.constantFrom(0, 3, 25), (size, seed, churn) => {
      const onRound = (round, before) => {
        const free = new Set(remaining(before));
        expect(entrantsIn(round).filter((entrant) => !free.delete(entrant))).toEqual([]);
      };
      const progress = playOut(format, size, { seed, churn, decide: anything, onRound });
      const placed = system.standings(progress).map(({ entrant }) => entrant);
      expect(placed.sort((a, b) => a - b)).toEqual(from(0, progress.entrants - 1));
      if (system.knockout) expect(system.knockout.repair(progress)).toMatchObject(progress);
    });
  });

  it("is plain JSON, and the same again from the same chance", () => {
    const played = () => playOut(format, 9, { decide: anything });
    expect(JSON.parse(JSON.stringify(played()))).toStrictEqual(played());
  });

  it("ends when all withdraw", () => {
    const [first] = playOut(format, 9, { decide: anything }).rounds;
    const deserted = { ...withRound(newProgress(9), first), withdrawn: from(0, 8) };
    expect(nextRound(format, deserted, chance())).toEqual({ kind: "OVER" });
  });

  it("pairs ahead of results only where they cannot matter", () => {
    const opened = withRound(newProgress(9), nextRound(format, newProgress(9), chance()).round);
    expect(nextRound(format, opened, chance()).kind).toBe(/SWISS|ELIMINATION/.test(format.kind) ? "WAITING" : "ROUND");
  });
});

it("is not over while a result is missing", () => {
  const format = { kind: "ROUND_ROBIN" };
  const opened = withRound(newProgress(2), nextRound(format, newProgress(2), chance()).round);
  expect(nextRound(format, opened, chance())).toEqual({ kind: "WAITING" });
});

it("keeps the largest event that is allowed under half of an item", () => {
  const format = { kind: "ROUND_ROBIN", divisions: 84 };
  checkField(format, 2000);
  expect(deflateRawSync(JSON.stringify(playOut(format, 2000))).length).toBeLessThan(200_000);
});

it.each([
  [() => checkField({ kind: "SWISS" }, 2001), "limited to 2000 entrants"],
  [() => checkField({ kind: "ROUND_ROBIN" }, 300), "300 entrants would play 299 rounds"],
  [() => checkFormat({ kind: "SWISS", rounds: 0 }), "rounds must be a whole number from 1 to 40, not 0"],
  [() => checkFormat({ kind: "SHARED_CASE", rounds: 13 }), "from 1 to 12"],
  [() => checkFormat({ kind: "ROUND_ROBIN", divisions: 1.5 }), "divisions must be a whole number"],
  [() => checkFormat({ kind: "GROUPS_THEN_KNOCKOUT", groups: 1, advancing: 1 }), "advancing must be"],
  [() => checkFormat({ kind: "TABLES", rounds: 1, seats: { fewest: 3, ideal: 9, most: 8 } }), "from 3 to 8, not 9"],
  [() => checkFormat({ kind: "SWISS", tiebreaks: ["BUCHHOLZ", "BUCHHOLZ"] }), "names BUCHHOLZ twice"],
  [() => withLateEntrant({ kind: "SWISS" }, newProgress(2000)), "limited to 2000 entrants"],
  [() => withLateEntrant({ kind: "ROUND_ROBIN" }, playOut({ kind: "ROUND_ROBIN" }, 4)), "nobody can enter late"],
])("refuses with the cause (%#)", (check, cause) => {
  expect(check).toThrow(cause);
});
