import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { systemOf } from "../../../functions/tournaments/pairing/formats.ts";
import { withoutRoundsFrom, withResult } from "../../../functions/tournaments/pairing/next-round.ts";
import { newProgress, remaining } from "../../../functions/tournaments/scoring/progress.ts";
import { tableResultOf } from "../../../functions/tournaments/scoring/results.ts";
import { DRAW, favourite, forAll, from, LOSS, NO_SHOW, places, playOut, seatings, WALKOVER, written } from "../play.ts";

const SINGLE = { kind: "SINGLE_ELIMINATION" };
const DOUBLE = { kind: "DOUBLE_ELIMINATION" };
const corrected = (format, ...change) => systemOf(format).knockout.repair(withResult(format, ...change));
const winFor = (entrant, seats) => tableResultOf(2, { winners: [seats.indexOf(entrant)] });

it("gives the top seeds the byes, and keeps them apart until the end", () => {
  const progress = playOut(SINGLE, 6, { decide: favourite });
  expect(progress.rounds.map(written)).toEqual(["4-5 3-6", "1-4 2-3", "1-2"]);
  expect(progress.rounds[0].byes).toEqual([0, 1]);
  expect(places(SINGLE, progress)).toBe("1:0 2:1 3:2 3:3 5:4 5:5");
});

it.each([DRAW, tableResultOf(2, { winners: [0, 1] })])("sends the better seed through on $marks", (result) => {
  expect(places(SINGLE, playOut(SINGLE, 4, { decide: () => result }))).toBe("1:0 2:1 3:2 3:3");
});

it.each([SINGLE, DOUBLE])("puts two absentees out of a $kind", (format) => {
  const progress = playOut(format, 4, { decide: (seats) => (seats.includes(0) ? NO_SHOW : favourite(seats)) });
  expect(seatings(progress).filter((seats) => seats.includes(0) || seats.includes(3))).toHaveLength(1);
  expect(places(format, progress)).toBe("1:1 2:2 3:0 3:3");
});

it.each([SINGLE, DOUBLE])("has one champion of a $kind even if nobody comes", (format) => {
  expect(places(format, playOut(format, 4, { decide: () => NO_SHOW }))).toBe("1:0 2:1 2:2 2:3");
});

describe.each([
  [SINGLE, 1],
  [DOUBLE, 2],
])("%j", (format, lives) => {
  it.each(from(2, 17))("puts out all but one of %i, each on their last life", (size) => {
    for (const seed of from(1, 4)) {
      const progress = playOut(format, size, { seed });
      const [champion, ...rest] = systemOf(format).standings(progress);
      expect(champion.losses).toBeLessThan(lives);
      expect(rest.map(({ losses }) => losses)).toEqual(rest.map(() => lives));
      expect(rest[0].place).toBe(2);
      expect(progress.rounds.every(({ tables }) => tables.length > 0)).toBe(true);
    }
  });

  it.each(from(3, 17))("leaves at most one of %i standing, whoever withdraws", (size) => {
    forAll(8, fc.nat(), fc.constantFrom(5, 20), (seed, churn) => {
      const progress = playOut(format, size, { seed, churn });
      const standing = systemOf(format)
        .standings(progress)
        .filter(({ entrant, losses }) => losses < lives && remaining(progress).includes(entrant));
      expect([[], [1]]).toContainEqual(standing.map(({ place }) => place));
    });
  });
});

describe("the grand final", () => {
  const upsetInRound =
    (index) =>
    (seats, _random, { rounds }) =>
      rounds.length === index ? winFor(1, seats) : favourite(seats);

  it("is played once if the unbeaten finalist wins", () => {
    const progress = playOut(DOUBLE, 4, { decide: favourite });
    expect(progress.rounds).toHaveLength(4);
    expect(places(DOUBLE, progress)).toBe("1:0 2:1 3:2 4:3");
  });

  it("is played again if they lose", () => {
    const progress = playOut(DOUBLE, 4, { decide: upsetInRound(3) });
    expect(progress.rounds).toHaveLength(systemOf(DOUBLE).mostRounds(4));
    expect(systemOf(DOUBLE).bracket(progress).at(-1)).toMatchObject({
      section: "RESET",
      round: 4,
      table: 0,
      winner: 0,
      loser: 1,
    });
  });

  it("stands where the organiser wants no reset", () => {
    const format = { ...DOUBLE, reset: false };
    expect(places(format, playOut(format, 4, { decide: upsetInRound(3) }))).toBe("1:1 2:0 3:2 4:3");
  });
});

it("shows the whole bracket before play", () => {
  expect(systemOf(SINGLE).bracket(newProgress(3))).toMatchObject([
    { id: 0, round: 0, sides: [0, "NOBODY"] },
    { id: 1, round: 0, sides: [1, 2] },
    {
      id: 2,
      round: 1,
      from: [
        { kind: "WINNER", of: 0 },
        { kind: "WINNER", of: 1 },
      ],
      winner: "UNDECIDED",
    },
  ]);
});

describe.each([SINGLE, DOUBLE])("a correction in a $kind", (format) => {
  const played = playOut(format, 4, { decide: favourite });
  const opener = { round: 0, table: 0 };

  it("is taken if the same entrant goes through", () => {
    expect(withResult(format, played, opener, WALKOVER).rounds[0].tables[0].result).toEqual(WALKOVER);
  });

  it("voids nothing if the same entrant goes through", () => {
    expect(seatings(corrected(format, played, opener, WALKOVER))).toEqual(seatings(played));
  });

  it.each([LOSS, NO_SHOW])("drops the later rounds that $marks leaves with no table", (result) => {
    expect(corrected(format, played, opener, result).rounds).toHaveLength(1);
  });

  it("changes the pairings once the later rounds are annulled", () => {
    const annulled = withResult(format, withoutRoundsFrom(played, 1), opener, LOSS);
    expect(playOut(format, annulled, { decide: favourite }).rounds[1].tables[0].seats.toSorted()).toEqual([1, 3]);
  });
});

describe("groups feeding a knockout", () => {
  const groups = (count) => ({ kind: "GROUPS_THEN_KNOCKOUT", groups: count, advancing: 2 });

  it("crosses winners with runners-up, and places the rest by their place in the group", () => {
    const progress = playOut(groups(2), 8, { decide: favourite });
    expect(progress.rounds[3].tables.map(({ seats }) => seats.toSorted())).toEqual([
      [0, 2],
      [1, 3],
    ]);
    expect(places(groups(2), progress)).toBe("1:0 2:1 3:2 3:3 5:4 5:5 7:6 7:7");
  });

  it.each(from(2, 9))("puts the two from each of %i groups in opposite halves", (count) => {
    const system = systemOf(groups(count));
    const progress = playOut(groups(count), 3 * count);
    const groupOf = new Map(system.groups(progress).map(({ entrant, division }) => [entrant, division]));
    const lines = system
      .bracket(progress)
      .filter(({ round }) => round === 3)
      .flatMap(({ sides }) => sides);
    const upper = lines.slice(0, lines.length / 2).filter((side) => side !== "NOBODY");
    expect(upper.map((entrant) => groupOf.get(entrant)).sort()).toEqual(from(0, count - 1));
  });

  it("passes on the place of one who withdraws before the draw", () => {
    const stage = withoutRoundsFrom(playOut(groups(2), 8, { decide: favourite }), 3);
    const { rounds } = playOut(groups(2), { ...stage, withdrawn: [0] });
    expect(rounds[3].tables.flatMap(({ seats }) => seats).sort()).toEqual([1, 2, 3, 4]);
  });

  it("keeps the semi-final that a corrected group does not feed", () => {
    const played = playOut(groups(2), 8, { decide: favourite });
    const round = played.rounds.findIndex(({ tables }) => tables.some(({ seats }) => `${seats.toSorted()}` === "3,4"));
    const table = played.rounds[round].tables.findIndex(({ seats }) => seats.includes(3));
    const upset = winFor(4, played.rounds[round].tables[table].seats);
    const { rounds } = corrected(groups(2), played, { round, table }, upset);
    expect(rounds.slice(3)).toMatchObject([{ tables: [played.rounds[3].tables[0]], unpaired: [1] }]);
  });
});
