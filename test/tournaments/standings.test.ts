import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { systemOf } from "../../functions/tournaments/pairing/formats.ts";
import { withResult } from "../../functions/tournaments/pairing/next-round.ts";
import { newProgress } from "../../functions/tournaments/scoring/progress.ts";
import { forfeitedTwiceRunning, tableResultOf } from "../../functions/tournaments/scoring/results.ts";
import { standingsCsv } from "../../functions/tournaments/scoring/standings-csv.ts";
import { DRAW, LOSS, NO_SHOW, places, round, WALKOVER, WIN } from "./play.ts";

const swiss = (...tiebreaks) => ({ kind: "SWISS", tiebreaks });
const event = (entrants, ...rounds) => ({ ...newProgress(entrants), rounds });
const figures = (format, progress) =>
  systemOf(format)
    .standings(progress)
    .map(({ entrant, points, tiebreaks }) => [entrant, points, ...tiebreaks]);

const SIX = event(
  6,
  round([
    [0, 3, WIN],
    [1, 4, WIN],
    [2, 5, DRAW],
  ]),
  round([
    [0, 1, LOSS],
    [2, 3, WIN],
    [4, 5, WIN],
  ]),
  round([
    [1, 2, LOSS],
    [0, 4, WIN],
    [3, 5, WIN],
  ]),
);

describe("tie-breaks", () => {
  it("adds up Buchholz, its cut and Sonneborn-Berger", () => {
    expect(figures(swiss("BUCHHOLZ", "BUCHHOLZ_CUT_1", "SONNEBORN_BERGER"), SIX)).toEqual([
      [2, 2.5, 3.5, 3, 3.25],
      [1, 2, 5.5, 4.5, 3],
      [0, 2, 4, 3, 2],
      [3, 1, 5, 4.5, 0.5],
      [4, 1, 4.5, 4, 0.5],
      [5, 0.5, 4.5, 3.5, 1.25],
    ]);
  });

  it("uses head-to-head only among those who have all met", () => {
    expect(places(swiss("HEAD_TO_HEAD"), SIX)).toBe("1:2 2:1 3:0 4:3 4:4 6:5");
  });

  it("applies them in the order chosen", () => {
    const progress = event(
      5,
      round([
        [0, 1, WIN],
        [2, 3, WIN],
      ]),
      round([
        [1, 2, WIN],
        [0, 4, DRAW],
      ]),
      round([
        [2, 4, WIN],
        [1, 3, DRAW],
      ]),
    );
    const order = (...tiebreaks) =>
      figures(swiss(...tiebreaks), progress)
        .slice(1, 3)
        .map(([entrant]) => entrant);
    expect(order("HEAD_TO_HEAD", "BUCHHOLZ")).toEqual([0, 1]);
    expect(order("BUCHHOLZ", "HEAD_TO_HEAD")).toEqual([1, 0]);
  });

  it("counts a bye or a walkover as a win against an equal, and one's own forfeit as nothing", () => {
    const progress = event(3, round([[0, 1, WALKOVER]], [2]), round([[0, 2, WIN]], [1]));
    expect(figures(swiss("BUCHHOLZ", "BUCHHOLZ_CUT_1"), progress)).toEqual([
      [0, 2, 3, 2],
      [2, 1, 3, 2],
      [1, 1, 1, 1],
    ]);
  });

  it("places the disqualified last, and the withdrawn on their points", () => {
    expect(places(swiss(), { ...SIX, disqualified: [2], withdrawn: [1] })).toBe("1:0 1:1 3:3 3:4 5:5 6:2");
  });
});

describe("results", () => {
  it.each([
    [WIN, [1, 0]],
    [DRAW, [0.5, 0.5]],
    [tableResultOf(2, { winners: [0, 1] }), [0.5, 0.5]],
    [tableResultOf(2, { winners: [0], left: [1] }), [1, 0]],
    [WALKOVER, [1, 0]],
    [NO_SHOW, [0, 0]],
    [{ ...WIN, awarded: true }, [1, 0]],
  ])("scores %j", (result, points) => {
    expect(figures(swiss(), event(2, round([[0, 1, result]]))).map(([, scored]) => scored)).toEqual(points);
  });

  it("finds who has forfeited twice running, across a bye but not across a game", () => {
    const progress = event(3, round([[0, 1, NO_SHOW]], [2]), round([[0, 2, LOSS]], [1]), round([[0, 1, NO_SHOW]], [2]));
    expect(forfeitedTwiceRunning(progress)).toEqual([1]);
    expect(forfeitedTwiceRunning({ ...progress, withdrawn: [1] })).toEqual([]);
  });

  it("lets a correction change the standings and leave the later pairings", () => {
    const corrected = withResult(swiss(), SIX, { round: 1, table: 0 }, WIN);
    expect(figures(swiss(), corrected)[0]).toEqual([0, 3]);
    expect(corrected.rounds[2]).toEqual(SIX.rounds[2]);
  });

  it.each([
    [{ round: 0, table: 3 }, WIN, "Round 1 has no table 4"],
    [{ round: 0, table: 0 }, { marks: ["WON"] }, "2 seats, but the result is for 1"],
    [{ round: 0, table: 0 }, { marks: ["WON", "DREW"] }, "A draw has no winner"],
  ])("refuses %j %j", (at, result, cause) => {
    expect(() => withResult(swiss(), SIX, at, result)).toThrow(cause);
  });
});

describe("the CSV export", () => {
  const standings = systemOf(swiss("BUCHHOLZ")).standings(SIX);
  const csv = (name) => standingsCsv(standings, ["BUCHHOLZ"], () => name);

  it("has a column for each tie-break", () => {
    expect(csv("Plum, Professor").split("\r\n").slice(0, 2)).toEqual([
      "\uFEFFPlace,Name,Points,Buchholz,Wins,Draws,Losses,Forfeits,Byes,Seed,Status",
      '1,"Plum, Professor",2.5,3.5,2,1,0,0,0,3,Entered',
    ]);
  });

  it.each([
    ["=1+1", "'=1+1"],
    ["+1", "'+1"],
    ["-1", "'-1"],
    ["@SUM(A1)", "'@SUM(A1)"],
    [" =1", "' =1"],
    ["Plum;=1+1", "Plum;'=1+1"],
    ["Anne-Marie", "Anne-Marie"],
  ])("writes the name %j as %j", (name, cell) => {
    expect(parse(csv(name), { bom: true })[1][1]).toBe(cell);
  });
});
