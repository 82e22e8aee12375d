import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { simulate } from "../../cli/commands/simulate.ts";
import { playMatch } from "../../cli/support/simulation.ts";
import { mean, proportion, summarise } from "../../cli/support/statistics.ts";
import { berwick } from "../../functions/games/berwick/index.ts";
import { walton } from "../../functions/games/walton/index.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import { temporaryFolder } from "../support/folders.ts";
import { boxOf } from "../support/table.ts";

async function reported(...flags) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await simulate(["--json", "--matches", "10", ...flags]);
  const [text] = log.mock.lastCall;
  log.mockRestore();
  return JSON.parse(text);
}

const near = (value, low, high) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

describe("the figures", () => {
  it.each([
    [81, 263, near(0.308, 0.2553, 0.3662)],
    [0, 20, near(0, 0, 0.1611)],
    [20, 20, near(1, 0.8389, 1)],
  ])("give Wilson's interval for %i of %i", (hits, trials, interval) => {
    expect(proportion(hits, trials)).toEqual(interval);
  });

  it("give a mean to 1.96 standard errors", () => {
    expect(mean([2, 4, 6, 8])).toEqual(near(5, 2.4697, 7.5303));
  });

  it("allow no advantage of more than every match", () => {
    const played = [0, 0, 0, 0, 1].map((winner) => ({ first: 0, winners: [winner], reason: "SOLVED", rounds: 5 }));
    expect(summarise(played, 2).firstPlayerAdvantage).toEqual(near(0.6, -0.184, 1));
  });

  it("credit going first, and neither a strong seat nor a shared win", () => {
    const table = (winnersOf) =>
      [0, 1, 2].map((first) => ({ first, winners: winnersOf(first), reason: "SOLVED", rounds: 5 }));
    const advantage = (winnersOf) => summarise(table(winnersOf), 3).firstPlayerAdvantage.value;
    expect([advantage((first) => [first]), advantage(() => [0]), advantage(() => [0, 1, 2])]).toEqual([1, 0, 0]);
    expect(
      summarise(
        table((first) => (first ? [0, 1] : [0])),
        3,
      ).seats[0],
    ).toMatchObject({
      won: { value: 1 },
      alone: { value: 1 / 3 },
    });
  });
});

it("plays the same match from the same seed, and lets each seat go first in turn", () => {
  const series = { game: walton, box: boxOf(walton), options: {}, bots: ["WEAK", "WEAK", "WEAK"], seed: "same" };
  const played = [0, 1, 2, 0].map((number) => playMatch(series, number));
  expect(played.map(({ first }) => first)).toEqual([0, 1, 2, 0]);
  expect(played[3]).toEqual(played[0]);
});

it("plays on the board that it is given, and names the faults of a bad one", async () => {
  const path = join(await temporaryFolder(), "board.json");
  const flags = ["--board", path, "--bots", "weak,weak", "--option", "maxRounds=2"];
  await writeFile(path, berwick.box.standard.replace("Rapier", "Épée"));
  expect(await reported(...flags)).toMatchObject({ game: "berwick", matches: 10, seats: [{}, {}] });
  await writeFile(path, berwick.box.standard.replace('"room": "Study"', '"room": "Cellar"'));
  await expect(simulate(flags)).rejects.toThrow(/board\.json, line \d+, weapons\[0\]\.room/);
});

it.each([
  ["--game suspects", "berwick or walton"],
  ["--bots weak", "seats 2, and --bots names 1"],
  ["--bots weak,clever", 'not "clever"'],
  ["--matches 1.5", "from 10 to 100000"],
  ["--option level=HARD", "NAME is maxRounds"],
  ["--option firstInvestigator=0", "NAME is maxRounds"],
  ["--option maxRounds=many", "must be a number"],
  ["--option maxRounds=0", "from 1 to 1000"],
  ["--option twoCardHelp=yes", "true or false"],
  ["--game walton --option level=tricky", "level must be BEGINNER"],
  ["--board functions/games/walton/board/board.json", "not a board for The Berwick Cases"],
  ["--board nowhere.json", "no file"],
])("refuses %s", async (flags, cause) => {
  const error = await simulate(flags.split(" ")).catch((thrown) => thrown);
  expect([error instanceof CliError, error.message]).toEqual([true, expect.stringContaining(cause)]);
});
