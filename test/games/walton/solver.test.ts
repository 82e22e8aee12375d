import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { allClues } from "../../../functions/games/walton/board/catalogue.ts";
import { recipeFor } from "../../../functions/games/walton/cases/levels.ts";
import { canBeDealt, drawNight, drawSolution } from "../../../functions/games/walton/cases/night.ts";
import { countSolutions, solve } from "../../../functions/games/walton/cases/solver.ts";
import { distinct } from "../../../functions/lib/lists.ts";
import { bruteForce } from "./brute-force.ts";
import {
  alone,
  board,
  claims,
  closed,
  company,
  evidence,
  heads,
  noSign,
  notMotive,
  notWeapon,
  sighting,
  testimony,
} from "./support.ts";

const ANY = { accomplices: true };
const LONE = { accomplices: false };

const left = (clues, field, premises = ANY) => distinct(solve(board, clues, premises).map((each) => each[field]));
const killers = (clues, premises) => left(clues, "killer", premises).join("");
const helpers = (clues, killer) =>
  distinct(solve(board, clues, ANY).flatMap((each) => (each.killer === killer ? [each.accomplice] : [])));
const weaponsOf = (clues, killer) =>
  distinct(solve(board, clues, ANY).flatMap((each) => (each.killer === killer ? [each.weapon] : [])));

describe("the solver", () => {
  it("begins with 3,600 solutions, or 360 where there is no accomplice", () => {
    expect(distinct(solve(board, [], ANY).map((each) => JSON.stringify(each)))).toHaveLength(3600);
    expect(countSolutions(board, [], LONE)).toBe(360);
  });

  it("leaves two who vouch for each other both innocent, or killer and accomplice", () => {
    const vouching = [company("A", "G"), company("G", "A")];
    expect(killers(vouching, LONE)).toBe("BCMS");
    expect([helpers(vouching, "A"), helpers(vouching, "G")]).toEqual([["G"], ["A"]]);
  });

  it("catches a killer who claims the company of someone who was alone", () => {
    expect(killers([company("A", "G"), alone("G")])).toBe("A");
  });

  it("lets the killer claim to have been alone in an occupied room, but not with an accomplice", () => {
    const clues = [claims("A", "Library"), claims("G", "Library"), company("G", "M"), alone("A")];
    expect(killers(clues)).toBe("A");
    expect(helpers(clues, "A")).toEqual([null]);
  });

  it("counts the sisters as two guests, and the killer as none", () => {
    expect(killers([claims("B", "Library"), heads("Library", 1)])).toBe("B");
    expect(killers([claims("B", "Library"), alone("B"), heads("Library", 2)])).toContain("A");
    expect(killers([claims("A", "Library"), heads("Library", 0)])).toBe("A");
  });

  it("puts the accomplice in the killer's room", () => {
    expect(helpers([claims("A", "Library"), claims("G", "Vestibule")], "A")).not.toContain("G");
  });

  it("parts a witness from the suspect whom they expose, either way round", () => {
    expect([helpers([], "A"), helpers([], "G")]).toEqual([
      expect.arrayContaining(["G"]),
      expect.arrayContaining(["A"]),
    ]);
    expect(helpers([testimony(3, "G")], "A")).not.toContain("G");
    expect(helpers([testimony(3, "G")], "G")).not.toContain("A");
  });

  it("clears a suspect whose three motives are dismissed", () => {
    expect(killers([1, 2, 3].map(notMotive))).toBe("BCGMS");
  });

  it("is not swayed by a well supported motive, or by a conspirator", () => {
    const clues = [evidence(1), { kind: "CONSPIRING", suspect: "G" }];
    expect(countSolutions(board, clues, ANY)).toBe(3600);
    expect(countSolutions(board, [evidence(1), testimony(1, "B"), testimony(1, "C")], LONE)).toBe(360);
  });

  it("dismisses a weapon when one of its two signs is missing", () => {
    expect(left([noSign("burn marks")], "weapon")).toEqual([1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 18, 20]);
  });

  it("reads a sighting both ways", () => {
    const seen = sighting("Library", "A", "B");
    const onlyTheCord = [noSign("burn marks"), ...board.weapons.slice(0, 19).map(({ number }) => notWeapon(number))];
    expect(killers([seen, ...onlyTheCord])).toBe("AB");
    expect(killers([seen, closed("Living Room", "Library"), closed("Library", "Shed")])).toBe("CGMS");
  });

  it("counts the weapons of the starting room", () => {
    const direct = [claims("A", "Library"), closed("Living Room", "Library"), closed("Kitchen", "Shed")];
    expect(weaponsOf(direct, "A")).toEqual([3, 15, 19, 20]);
  });
});

describe("the rulebook's investigation", () => {
  const wang = [
    claims("C", "Library"),
    claims("A", "Living Room"),
    closed("Living Room", "Library"),
    closed("Library", "Shed"),
    closed("Vestibule", "Living Room"),
    closed("Kitchen", "Shed"),
    closed("Billiard Room", "Trophy Room"),
    closed("Vestibule", "Trophy Room"),
    ...[1, 2, 7, 9, 13, 16].map(notWeapon),
  ];

  it("clears Claudette, who had no way to the Study", () => {
    expect(killers(wang)).not.toContain("C");
  });

  it("leaves Angelica five weapons, and clears her when they go", () => {
    const names = weaponsOf(wang, "A").map((number) => board.weapons[number - 1].name);
    expect(names).toEqual(["Blunderbuss", "Letter opener", "Rat poison", "Leather strap", "Pillow"]);
    expect(weaponsOf([...wang, ...[8, 10, 14, 17, 18].map(notWeapon)], "A")).toEqual([]);
  });

  it.each(["Billiard Room", "Vestibule"])("clears anyone who claims the %s", (room) => {
    expect(killers(wang)).toContain("G");
    expect(killers([...wang, claims("G", room)])).not.toContain("G");
  });
});

describe("the brute-force checker", () => {
  const sorted = (solutions) => solutions.map((each) => JSON.stringify(each)).sort();
  const agree = (clues, premises) =>
    expect(sorted(solve(board, clues, premises))).toEqual(sorted(bruteForce(clues, premises)));

  it("agrees on cards from one night, which never rule out the truth", () => {
    const property = fc.property(fc.nat(), fc.integer({ min: 5, max: 90 }), (seed, size) => {
      const stream = chanceFrom(`${seed}`)("night");
      const night = drawNight(board, recipeFor(2, "HARD"), drawSolution(board, "HARD", stream), stream);
      const clues = stream.shuffle(allClues(board).filter((clue) => canBeDealt(board, night, clue))).slice(0, size);
      agree(clues, ANY);
      expect(solve(board, clues, ANY)).toContainEqual(night.solution);
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });

  it.each([
    ["any cards at all", allClues(board), 12],
    ["any alibis", allClues(board).filter(({ kind }) => /WHEREABOUTS|COMPANY|ALONE|HEAD_COUNT/.test(kind)), 6],
    ["any claims of company and plotting", allClues(board).filter(({ kind }) => /COMPANY|ALONE|CONSP/.test(kind)), 6],
  ])("agrees on %s, even when they contradict each other", (_, pool, maxLength) => {
    const cards = fc.shuffledSubarray(pool, { minLength: 2, maxLength });
    const property = fc.property(cards, fc.boolean(), (clues, accomplices) => void agree(clues, { accomplices }));
    fc.assert(property, { seed: 3, numRuns: 30 });
  });
});
