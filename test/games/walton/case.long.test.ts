import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { motiveOf, references, takesRoute, weaponOf } from "../../../functions/games/walton/board/board.ts";
import { allClues } from "../../../functions/games/walton/board/catalogue.ts";
import { ofKind } from "../../../functions/games/walton/board/clues.ts";
import { drawCase } from "../../../functions/games/walton/cases/case.ts";
import { mentionsIn } from "../../../functions/games/walton/cases/draft-deck.ts";
import { LEVELS, PILES, pileOf, premisesOf, recipeFor } from "../../../functions/games/walton/cases/levels.ts";
import { drawSolution } from "../../../functions/games/walton/cases/night.ts";
import { walton, waltonVersion1 } from "../../../functions/games/walton/index.ts";
import { count, distinct, range } from "../../../functions/lib/lists.ts";
import { mean } from "../../support/statistics.ts";
import { sitDown } from "../../support/table.ts";
import { bruteForce } from "./brute-force.ts";
import { counterGain, studyDecks } from "./deck-counter.ts";
import { blindGuesses, cardsToCertainty, fullDecoys, reasoningIn } from "./measures.ts";
import { board } from "./support.ts";

const drawn = (version, level, cases) =>
  range(cases).map((seed) => drawCase(board, recipeFor(version, level), chanceFrom(`${seed}`)));
const [older, sample] = [1, 2].map((version) =>
  Object.fromEntries(LEVELS.map((level) => [level, drawn(version, level, 16)])),
);
const [olderCases, cases] = [older, sample].map((each) => Object.values(each).flat());

describe.each(LEVELS)("a %s case", (level) => {
  it("keeps the printed decks' signs, types and supports", () => {
    for (const { clues } of sample[level]) {
      const inPile = (pile) => count(clues, ({ kind }) => pileOf(kind) === pile);
      expect(["SIGN_ABSENT", "WEAPON_TYPE_DISMISSED", "TESTIMONY"].map(inPile)).toEqual([8, 4, 9]);
      expect(inPile("MOTIVE_TYPE_DISMISSED")).toBeOneOf([4, 5]);
    }
  });

  it("has 70 different cards that leave exactly its solution, by brute force", () => {
    for (const { night, clues } of [...sample[level], ...older[level]]) {
      expect(distinct(clues)).toHaveLength(70);
      expect(bruteForce(clues, premisesOf(level))).toEqual([night.solution]);
    }
  });

  it("has the same make-up whoever did it, with every reference on two cards or more", () => {
    const makeUp = ({ clues }) => PILES.map((pile) => count(clues, ({ kind }) => pileOf(kind) === pile)).join();
    expect(distinct(sample[level].map(makeUp))).toHaveLength(1);
    const mentions = sample[level].flatMap(({ clues }) => references(board).map(mentionsIn(board, clues)));
    expect(Math.min(...mentions)).toBeGreaterThanOrEqual(2);
  });

  it("has an accomplice in a quarter to a half of cases from Medium up, and never below", () => {
    const stream = chanceFrom("odds")(level);
    const share = count(range(600), () => drawSolution(board, level, stream).accomplice !== null) / 600;
    const [least, most] = LEVELS.indexOf(level) < 3 ? [0, 0] : [0.25, 0.5];
    expect(share).toBeGreaterThanOrEqual(least);
    expect(share).toBeLessThanOrEqual(most);
  });
});

describe("the night", () => {
  const helped = cases.filter(({ night }) => night.solution.accomplice);
  const supports = (clues, motive) =>
    count(clues, (clue) => /TESTIMONY|EVIDENCE/.test(clue.kind) && clue.motive === motive);

  it("takes the killer from their own room, past the weapon, by open routes", () => {
    for (const { path, rooms, solution, closedRoutes } of cases.map(({ night }) => night)) {
      expect(path[0]).toBe(rooms[solution.killer]);
      expect(path).toContain(weaponOf(board, solution.weapon).room);
      expect(closedRoutes.filter((route) => takesRoute(path, route))).toEqual([]);
    }
  });

  it("always supports the crime's motive three times, and another as well in about 46% of cases", () => {
    for (const { night, clues } of cases) expect(supports(clues, night.solution.motive)).toBe(3);
    expect(Math.abs(mean(cases.map((each) => Number(fullDecoys(each) > 0))) - 0.46)).toBeLessThan(0.1);
  });

  it("always catches the accomplice conspiring, and others too", () => {
    const caught = ({ clues }) => ofKind(clues, "CONSPIRING").map(({ suspect }) => suspect);
    for (const each of helped) expect(caught(each)).toContain(each.night.solution.accomplice);
    expect(cases.some((each) => !each.night.solution.accomplice && caught(each).length > 0)).toBe(true);
  });

  it("keeps the killer silent on the accomplice's motive, which has two cards or more all the same", () => {
    const found = helped.map(({ night: { solution }, clues }) => {
      const silent = motiveOf(board, solution.accompliceMotive).witnesses.includes(solution.killer);
      return `${silent} ${supports(clues, solution.accompliceMotive)}`;
    });
    expect(distinct(found).sort()).toEqual(["false 2", "false 3", "true 2"]);
  });

  it("can end in any of the 3,600 solutions", () => {
    const stream = chanceFrom("all")("solutions");
    const drawn = new Set(range(90_000).map(() => Object.values(drawSolution(board, "HARD", stream)).join()));
    expect(drawn).toEqual(new Set(bruteForce([], { accomplices: true }).map((each) => Object.values(each).join())));
  });
});

describe("the levels", () => {
  const spread = ["BEGINNER", "EASY", "HARD", "PERFECT_CRIME"];
  const expectRising = (figures) => expect(figures).toEqual(distinct(figures).sort((a, b) => a - b));

  it("take more cards as they rise", () => {
    const stream = chanceFrom("pace")("shuffles");
    const pace = (level) => (each) =>
      mean(range(4).map(() => cardsToCertainty(board, level, stream.shuffle(each.clues))));
    expectRising(spread.map((level) => mean(sample[level].map(pace(level)))));
  });

  it("take more indirect reasoning as they rise", () => {
    const reasoning = spread.map((level) => sample[level].map(({ clues }) => reasoningIn(board, level, clues)));
    expectRising(reasoning.map((each) => mean(each.map(({ essential }) => essential))));
    const [beginner, , , perfect] = reasoning.map((each) => mean(each.map(({ needsRoutes }) => Number(needsRoutes))));
    expect([beginner < 0.3, perfect > 0.7]).toEqual([true, true]);
  });

  it("give under 5% to a bot that counts the deck, which gains far more in version 1", () => {
    const [before, now] = [1, 2].map((version) => {
      const [decks, stream] = [drawn(version, "BEGINNER", 400), chanceFrom("counting")("shuffles")];
      const weights = studyDecks(board, "BEGINNER", decks.slice(0, 150), stream);
      return counterGain(board, "BEGINNER", weights, decks.slice(150), stream).gain;
    });
    expect(before).toBeGreaterThan(0.08);
    expect(now).toBeLessThan(0.05);
  }, 180_000);

  it("give little to someone who only counts references", () => {
    const guesses = cases.map((each) => blindGuesses(board, each));
    for (const way of Object.keys(guesses[0])) expect(mean(guesses.map((each) => each[way])), way).toBeLessThan(0.25);
  });
});

describe("a case key", () => {
  const options = { level: "HARD", caseKey: "a secret of the organiser's server", maxRounds: 1 };
  const tables = [
    sitDown(walton, { seats: 3, seed: "one", options }),
    sitDown(walton, { seats: 5, seed: "two", options }),
  ];
  const cardsAt = (table) => [table.state().deck, table.state().detectives.map(({ hand }) => hand)].flat(2);

  it("deals one case to several tables, each with its own shuffle", () => {
    const [one, two] = tables.map(cardsAt);
    expect(one.toSorted()).toEqual(two.toSorted());
    expect(one.slice(0, 20)).not.toEqual(two.slice(0, 20));
    const { solution } = drawCase(board, recipeFor(2, "HARD"), chanceFrom(options.caseKey)).night;
    expect(tables.map((table) => table.state().solution)).toEqual([solution, solution]);
    const other = sitDown(walton, { seats: 3, seed: "one", options: { ...options, caseKey: "another" } });
    expect(cardsAt(other).toSorted()).not.toEqual(one.toSorted());
  });

  it("cannot be set by a player, is not kept, and holds the solution back at the end", () => {
    const table = sitDown(walton, { seats: 3, options });
    table.playExamples();
    expect(walton.optionNames).not.toContain("caseKey");
    expect(JSON.stringify([table.state(), table.view(0), table.events(0)])).not.toContain(options.caseKey);
    expect(table.view(0).solution).toBeNull();
    expect(table.events(0).at(-1)).toMatchObject({ kind: "ENDED", solution: null });
  });

  it("gives the solution out once, when it is revealed, and never before the end", () => {
    const table = sitDown(walton, { seats: 3, options });
    const { solution } = table.state();
    expect(walton.reveal(table.state())).toEqual({ state: table.state(), events: [] });
    table.playExamples();
    const { state, events } = walton.reveal(table.state());
    expect(events).toEqual([{ audience: "EVERYONE", event: { kind: "UNVEILED", solution } }]);
    expect(walton.view(state, null, table.box).solution).toEqual(solution);
    expect(walton.reveal(state).events).toEqual([]);
  });
});

it.each([
  [1, waltonVersion1, olderCases, "11fe1fac603753f5"],
  [2, walton, cases, "a287d820a1cef8ec"],
])("draws the same cases for as long as version %i stands", (version, game, all, expected) => {
  const fingerprint = createHash("sha256").update(JSON.stringify(all)).digest("hex").slice(0, 16);
  expect([game.version, fingerprint]).toEqual([version, expected]);
  const { solution, deck } = sitDown(game, { seed: "0" }).state();
  expect(solution).toEqual(all[0].night.solution);
  expect(all[0].clues).toEqual(expect.arrayContaining(deck.map((id) => allClues(board)[id])));
});
