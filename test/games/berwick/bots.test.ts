import { describe, expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { BOT_STRENGTHS } from "../../../functions/games/core/aids.ts";
import { count, distinct, range, sum } from "../../../functions/lib/lists.ts";
import { botOf, playOut } from "./bot-matches.ts";
import { randomBoard } from "./positions.ts";
import {
  FIRST,
  inquire,
  investigating,
  loadDice,
  orchestrating,
  RIGHT,
  resolve,
  SECOND,
  toPrompt,
  WRONG,
} from "./support.ts";

const strong = botOf("STRONG", "test");

/** Seat 0 has all that it needs to be certain. */
function certain() {
  const table = investigating({ twoCardHelp: true });
  for (const query of [
    "help Study Y Z",
    "interrogation Y Z weapon",
    "testimonies R Y",
    "evidence Dining room",
    "evidence Greenhouse",
  ]) {
    inquire(table, [query.split(" ")[0].toUpperCase()], query);
  }
  for (const _ of range(4)) inquire(table, ["FORENSICS", "FORENSICS"], "forensics; forensics");
  return table;
}

it.each([
  ["STRONG", "WEAK", "our board", undefined],
  ["MEDIUM", "WEAK", "a random board", "first"],
  ["STRONG", "MEDIUM", "another, with the two-card help", "second"],
])("plays %s against %s to an end on %s", (one, other, _, board) => {
  const setting = { box: board && randomBoard(board), options: { twoCardHelp: board === "second", maxRounds: 12 } };
  const table = playOut([botOf(one, "a"), botOf(other, "b")], setting);
  expect(table.events(null)).toContainEqual(expect.objectContaining({ kind: "ACCUSED", right: true }));
});

describe.each(BOT_STRENGTHS)("a %s bot", (strength) => {
  it("accuses once it is certain, but never as a stand-in", () => {
    const view = toPrompt(certain(), FIRST, "RESOLVE").view(FIRST);
    expect(berwick.formatMove(botOf(strength, "test")(view))).toBe(RIGHT[FIRST]);
    expect(botOf(strength, "test", false)(view)).toEqual({ kind: "continue" });
  });

  it("makes a final guess however little it knows, but never as a stand-in", () => {
    const view = toPrompt(investigating({ maxRounds: 1 }), FIRST, "FINAL_GUESS").view(FIRST);
    expect([true, false].map((may) => botOf(strength, "test", may)(view).kind)).toEqual(["accuse", "continue"]);
  });

  it("moves legally when its dice have nothing left to draw", () => {
    const table = loadDice(toPrompt(certain(), FIRST, "INVESTIGATE"), "FORENSICS", "FORENSICS", "FORENSICS");
    while (table.waiting()[0] === FIRST) table.play(FIRST, botOf(strength, "test", false)(table.view(FIRST)));
    expect(table.waiting()).toEqual([SECOND]);
  });

  it("uses a bonus query", () => {
    const table = resolve(investigating(), "continue", WRONG);
    table.play(FIRST, botOf(strength, "test")(table.view(FIRST)));
    expect(table.events(FIRST).findLast(({ kind }) => kind === "ASKED").queries).toHaveLength(1);
  });

  it("breaks a tie with a path past the weapon that it named", () => {
    const view = resolve(investigating(), ...RIGHT).view(FIRST);
    for (const seed of range(10)) expect(botOf(strength, seed)(view).rooms).toContain("Study");
  });
});

describe("a strong bot", () => {
  it("re-rolls dice that can tell it nothing", () => {
    const table = investigating();
    for (const _ of range(4)) inquire(table, ["FORENSICS", "FORENSICS"], "forensics; forensics");
    loadDice(toPrompt(table, FIRST, "INVESTIGATE"), "FORENSICS", "FORENSICS", "FORENSICS");
    expect(strong(table.view(FIRST))).toEqual({ kind: "reroll", dice: [1, 2, 3] });
  });

  it("risks its last attempt only when its rival is about to win", () => {
    const [calm, racing] = [investigating(), certain()];
    for (const table of [calm, racing]) for (const _ of range(2)) resolve(table, WRONG, WRONG);
    const moves = [calm, racing].map((table) => strong(toPrompt(table, SECOND, "RESOLVE").view(SECOND)).kind);
    expect(moves).toEqual(["continue", "accuse"]);
  });
});

describe("a strong bot's murder", () => {
  const view = orchestrating().view(FIRST);

  it("frames the innocents that it plans to in full, and shields them with the killer from the help", () => {
    const framings = range(12).map((seed) => {
      const [table, plan] = [orchestrating(), botOf("STRONG", seed)(view)];
      table.play(FIRST, berwick.formatMove(plan));
      const { murder, rankings } = table.view(FIRST).mastermind;
      const decoys = table.box.motives.filter(({ id }) => plan.falseEvidence.includes(id));
      const shielded = [murder.killer, ...decoys.map(({ suspect }) => suspect)].toSorted();

      for (const { id } of decoys) {
        expect([
          murder.falseEvidence.includes(id),
          count(murder.falseTestimonies, ({ motive }) => motive === id),
        ]).toEqual([true, 2]);
      }
      for (const { suspects } of rankings) expect(suspects.slice(-shielded.length).toSorted()).toEqual(shielded);
      return decoys.length;
    });
    expect(distinct(framings).toSorted()).toEqual([0, 1, 2]);
  });

  it("favours no motive, no weapon, no number of decoys and no place among them", () => {
    const plans = range(900).map((seed) => botOf("STRONG", seed)(view));
    const tally = (partOf, among = plans) =>
      distinct(among.map(partOf)).map((part) => count(among, (plan) => partOf(plan) === part));
    const withTwo = plans.filter(({ falseEvidence }) => falseEvidence.length === 2);

    for (const [kinds, counts] of [
      [18, tally(({ motive }) => motive)],
      [20, tally(({ weapon }) => weapon)],
      [3, tally(({ falseEvidence }) => falseEvidence.length)],
      [3, tally(({ ranking, killer }) => ranking.indexOf(killer), withTwo)],
    ]) {
      const even = sum(counts) / kinds;
      expect(counts).toHaveLength(kinds);
      for (const seen of counts) expect(Math.abs(seen - even)).toBeLessThan(3.5 * Math.sqrt(even));
    }
  });
});
