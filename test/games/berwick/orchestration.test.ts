import { describe, expect, it } from "vitest";
import { pathThrough } from "../../../functions/games/berwick/board/board.ts";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { distinct, range } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";
import { FIRST, orchestrating, SECOND, YORIKO } from "./support.ts";

const PATH = "path Tea room, Porch, Greenhouse, Study, Bedroom";

function planned(text, seed = "table") {
  const table = orchestrating({}, seed);
  table.play(SECOND, text);
  return table.view(SECOND).mastermind.murder;
}

describe("the rulebook's worked example", () => {
  it("brings weapons 1, 3, 5, 7, 10, 14, 16 and 18 within reach of Yoriko's path", () => {
    const { box } = orchestrating();
    expect(pathThrough(box, planned(YORIKO).path).weapons).toEqual([1, 3, 5, 7, 10, 14, 16, 18]);
    const allowed = box.weapons.filter(({ id }) => !orchestrating().refusal(SECOND, `murder Y 15 ${id}; ${PATH}`));
    expect(allowed.map(({ id }) => id)).toEqual([1, 3, 5, 7, 10, 14, 16, 18]);
  });

  it("makes the revolver's type her favourite and the tea room her alibi", () => {
    const murder = planned(YORIKO);
    expect(murder).toMatchObject({ killer: "Y", motive: 15, weapon: 7, falseEvidence: [1, 7, 10] });
    expect(murder.favourites).toContainEqual({ suspect: "Y", type: "firearms" });
    expect(murder.alibis).toContainEqual({ suspect: "Y", room: "Tea room" });
  });

  it("makes the first investigator Beatrice's, and the mastermind of Berenice's murder", () => {
    expect(orchestrating().view(FIRST)).toMatchObject({
      investigator: { victim: "Beatrice" },
      mastermind: { victim: "Berenice" },
    });
  });
});

it.each([
  [{ kind: "murder", killer: "X" }, "STEP_1_KILLER", '"X" is not a suspect'],
  ["murder Y 1", "STEP_2_MOTIVE", "Choose 13, 14 or 15"],
  ["murder Y 19", "STEP_2_MOTIVE", "no motive 19"],
  ["murder Y 15; from Study", "STEP_3_ALIBI_ROOM", "not a starting room"],
  [`murder Y 15; from Porch; ${PATH}`, "STEP_4_PATH", "must start in the alibi room"],
  ["murder Y 15; path Porch, Study, Bedroom", "STEP_4_PATH", "exactly 4 connections"],
  ["murder Y 15; path Porch, Study, Greenhouse, Study, Bedroom", "STEP_4_PATH", "Study twice"],
  [
    "murder Y 15; path Porch, Gallery, Study, Greenhouse, Bedroom",
    "STEP_4_PATH",
    "No door joins the Porch and the Gallery",
  ],
  ["murder Y 15; path Study, Gallery, Bathroom, Dining room, Bedroom", "STEP_4_PATH", "not a starting room"],
  ["murder Y 15; path Porch, Study, Bedroom, Gallery, Bathroom", "STEP_4_PATH", "must end at the body"],
  [`murder Y 15 2; ${PATH}`, "STEP_5_WEAPON", "Dining room, which the killer's path does not cross"],
  ["murder Y 15 21", "STEP_5_WEAPON", "no weapon 21"],
  ["murder Y 15; testimonies 15R", "STEP_6_FALSE_CLUES", "other than the true one"],
  ["murder Y 15; evidence 15", "STEP_6_FALSE_CLUES", "other than the true one"],
  ["murder Y 15; testimonies 1E 1Y 2Q 2R 3E 3Z", "STEP_6_FALSE_CLUES", "5 false testimonies, not 6"],
  ["murder Y 15; evidence 1 2 3 4", "STEP_6_FALSE_CLUES", "3 pieces of false evidence, not 4"],
  ["murder Y 15; testimonies 1Q", "STEP_6_FALSE_CLUES", "Only E and Y can testify"],
  ["murder Y 15; testimonies 1E 1E", "STEP_6_FALSE_CLUES", "marked twice"],
  ["murder Y 15; testimonies 1E 1Y 2Q 2R; evidence 1 2", "STEP_6_FALSE_CLUES", "Desmond Duncan can have only one"],
  ["murder Y 15; testimonies 14E 14Q; evidence 14", "STEP_6_FALSE_CLUES", "killer cannot have a second motive"],
  ["murder Y 15 7; favourites Y blunt", "STEP_7_FAVOURITE_TYPES", "that of the weapon"],
  ["murder Y 15 7; favourites D blunt, D blades", "STEP_7_FAVOURITE_TYPES", "named twice"],
  ["murder Y 15 7; alibis D Study", "STEP_8_ALIBIS", "not a starting room"],
  ["murder Y 15 7; alibis D Porch, E Porch, Q Porch, R Porch", "STEP_8_ALIBIS", "at most 3"],
  [`murder Y 15 7; ${PATH}; alibis D Tea room, E Tea room, Q Tea room`, "STEP_8_ALIBIS", "killer is one of them"],
  [`murder Y 15 7; ${PATH}; alibis Y Porch`, "STEP_8_ALIBIS", "where the path starts"],
])("refuses %j at %s", (move, rule, detail) => {
  expect(orchestrating().refusal(SECOND, move)).toMatchObject({ rule, detail: expect.stringContaining(detail) });
});

it("lets three suspects share a room when the killer is one of them", () => {
  const { alibis } = planned(`murder Y 15 7; ${PATH}; alibis D Tea room, E Tea room`);
  expect(alibis.filter(({ room }) => room === "Tea room").map(({ suspect }) => suspect)).toEqual(["D", "E", "Y"]);
});

it("lets the path cross another starting room", () => {
  expect(planned(`murder random; ${PATH}`).path.slice(0, 2)).toEqual(["Tea room", "Porch"]);
});

it("lets false clues fall on the killer's other motives", () => {
  expect(planned("murder Y 15; testimonies 14E 14Q; evidence 13").falseEvidence).toContain(13);
});

it("makes the false clues up to exactly five testimonies and three pieces of evidence", () => {
  const murder = planned("murder Y 15; testimonies 1E; evidence 2");
  expect([murder.falseTestimonies.length, murder.falseEvidence.length]).toEqual([5, 3]);
  expect(murder.falseTestimonies).toContainEqual({ motive: 1, witness: "E" });
});

it("fills in early steps so that they fit what was said of later ones", () => {
  for (const seed of range(30)) {
    const plan = "murder Y; favourites Y poisons; evidence 13, 14; alibis D Porch, E Porch, Q Porch";
    const { motive, weapon, path } = planned(plan, `seed ${seed}`);
    expect(motive).toBe(15);
    expect([13, 14, 15, 16]).toContain(weapon);
    expect(path[0]).not.toBe("Porch");
  }
});

it("can choose any motive and any weapon for a random murder", () => {
  const murders = range(200).map((seed) => planned("murder random", `seed ${seed}`));
  expect(distinct(murders.map(({ motive }) => motive))).toHaveLength(18);
  expect(distinct(murders.map(({ weapon }) => weapon))).toHaveLength(20);
});

it("takes both murders at once, and each only once", () => {
  const table = orchestrating();
  expect(table.waiting()).toEqual([FIRST, SECOND]);
  table.play(FIRST, "murder random");
  expect(table.refusal(FIRST, "murder random")).toMatchObject({ rule: "NOT_YOUR_TURN" });
});

it("ranks the suspects for the help along with the murder", () => {
  const table = orchestrating();
  expect(table.refusal(SECOND, "murder random; ranking Z, Z")).toMatchObject({ rule: "RANKING" });
  table.play(SECOND, "murder random ranking Zilber and Q");
  expect(table.moves).toEqual([[SECOND, "murder random; ranking Z, Q"]]);
  for (const { suspects } of table.view(SECOND).mastermind.rankings) expect(suspects.slice(0, 2)).toEqual(["Z", "Q"]);
  expect(table.events(FIRST).map(({ kind }) => kind)).toEqual(["BEGAN", "MURDER_READY"]);
});

describe("options", () => {
  it("draw lots for the first investigator unless one is set", () => {
    const firsts = (options) => range(20).map((seed) => sitDown(berwick, { seed: `${seed}`, options }).state().first);
    expect(distinct(firsts({})).toSorted()).toEqual([0, 1]);
    expect(distinct(firsts({ firstInvestigator: 1 }))).toEqual([1]);
  });

  it.each([
    [{ firstInvestigator: 2 }, "FIRST_INVESTIGATOR"],
    [{ maxRounds: 0 }, "MAX_ROUNDS"],
    [{ maxRounds: 1001 }, "MAX_ROUNDS"],
  ])("refuse %j", (options, rule) => {
    expect(berwick.configure(options, 2)).toMatchObject({ rule });
  });

  it("default to 30 rounds and the ordinary help", () => {
    expect(berwick.configure({}, 2)).toEqual({ maxRounds: 30, twoCardHelp: false, firstInvestigator: null });
  });
});
