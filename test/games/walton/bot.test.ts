import { describe, expect, it } from "vitest";
import { BOT_STRENGTHS } from "../../../functions/games/core/aids.ts";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { range } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";
import { alone, begin, claims, evidence, noSign, notMotive, notWeapon, passRound, testimony } from "./support.ts";

const moveOf = (view, strength, mayAccuse = true) =>
  walton.formatMove(walton.bot(view, { strength, mayAccuse, chance: chanceFrom("bot") }));

function playOut(setting, mayAccuse) {
  const table = sitDown(walton, setting);
  while (!table.outcome()) {
    const [seat] = table.waiting();
    const botOptions = {
      strength: BOT_STRENGTHS.at(-1 - (seat % 3)),
      mayAccuse,
      chance: chanceFrom(`${table.moves.length}`),
    };
    table.play(seat, walton.bot(table.view(seat), botOptions));
  }
  return table;
}

it.each([
  [1, {}],
  [2, { offers: "IN_TURN", level: "EASY" }],
  [3, { level: "HARD", wrongGuess: "SIT_OUT" }],
  [8, { offers: "PARALLEL" }],
])("solves a case at a table of %i with %j, in moves that answer its prompts", (seats, options) => {
  const table = playOut({ seats, options }, true);
  expect(table.outcome().reason).toBe("SOLVED");
  expect(table.moves.filter(([, text]) => /^(orders|adjourn|persist)/.test(text))).toEqual([]);
});

it("as a stand-in never accuses, even at the final guess, and gives no orders", () => {
  const { moves } = playOut({ seats: 3, options: { maxRounds: 2 } }, false);
  expect(moves.slice(-3).map(([, text]) => text)).toEqual(["continue", "continue", "continue"]);
  expect(moves.filter(([, text]) => /accuse|orders|hold/.test(text))).toEqual([]);
});

const motivesBut = (...left) => range(18).flatMap((index) => (left.includes(index + 1) ? [] : notMotive(index + 1)));
const weaponsBut = (...left) => range(20).flatMap((index) => (left.includes(index + 1) ? [] : notWeapon(index + 1)));

describe("at the end of a round", () => {
  const knowing = (cards) => passRound(begin({ hands: [cards], options: { offers: "PARALLEL" } })).view(0);

  it.each(BOT_STRENGTHS)("%s accuses when certain, unless it is a stand-in", (strength) => {
    const view = knowing([...motivesBut(1), ...weaponsBut(7)]);
    expect(moveOf(view, strength)).toBe("accuse A 1 7");
    expect(moveOf(view, strength, false)).toMatch(/^continue/);
  });

  it("only the strong bot accuses on good odds, and not on even ones", () => {
    const twoLeft = [...motivesBut(1, 4), ...weaponsBut(7)];
    const likely = knowing([...twoLeft, testimony(4, "M"), evidence(4)]);
    expect(BOT_STRENGTHS.map((strength) => moveOf(likely, strength))).toEqual(["continue", "continue", "accuse B 4 7"]);
    expect(moveOf(knowing(twoLeft), "STRONG")).toMatch(/^continue keep/);
  });
});

it("asks about the Study when only the weapon is in doubt, and about the killer when only the motive is", () => {
  const inquiry = (cards) => moveOf(begin({ hands: [cards] }).view(0), "STRONG");
  expect(inquiry(motivesBut(1))).toMatch(/^ask Study/);
  const types = ["resentment", "passion"].map((type) => ({ kind: "MOTIVE_TYPE_DISMISSED", type }));
  const cleared = ["A", "B", "C", "G", "M"].map((companion) => ({ kind: "COMPANY", suspect: "S", companion }));
  expect(inquiry([...weaponsBut(7), ...types, ...cleared])).toMatch(/^ask S,/);
});

describe("asked for cards", () => {
  const hand = [alone("A"), noSign("burn marks"), evidence(2), noSign("heavy bleeding"), claims("A", "Library")];

  it("the weak bot offers all that match, and the strong one holds back those that rule out most", () => {
    const table = begin({ hands: [[notWeapon(1)], hand], options: { offers: "PARALLEL" } });
    table.play(0, "ask A, Study");
    expect([moveOf(table.view(1), "WEAK"), moveOf(table.view(1), "STRONG")]).toEqual([
      "offer 1 2 3 4 5",
      "offer 1 3 5",
    ]);
  });

  it("the strong bot does so by standing orders too, which it renews as it discards", () => {
    const table = passRound(begin({ hands: [hand] }));
    const move = moveOf(table.view(0), "STRONG");
    expect(move).toBe("continue keep 2 4 5 orders hold 2 4");
    table.play(0, move);
    expect(table.view(0).screen).toMatchObject({ orders: [{ hold: [2, 4] }], sealed: { keep: [2, 4, 5] } });
  });
});
