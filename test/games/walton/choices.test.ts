import { describe, expect, it } from "vitest";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { solve } from "../../../functions/games/walton/cases/solver.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { OFFER_MODES } from "../../../functions/games/walton/rules/options.ts";
import { sitDown } from "../../support/table.ts";
import { filledIn } from "../aids.ts";
import { alone, begin, board, claims, company, noSign, notMotive, passRound } from "./support.ts";

const choiceOf = (table, seat, kind) => walton.choices(table.view(seat)).find((choice) => choice.kind === kind);

it("makes a legal move of any picks that the slots allow, for every kind of choice and of prompt", () => {
  const [kinds, prompts] = [new Set(), new Set()];
  for (const [index, offers] of [...OFFER_MODES, ...OFFER_MODES].entries()) {
    for (const seats of [1, 2, 3, 8]) {
      const seed = `choices ${index} ${seats}`;
      const stream = chanceFrom(seed)("picks");
      const rules = index < 3 ? { level: "HARD", wrongGuess: "SIT_OUT" } : { survivorGuess: true };
      const table = sitDown(walton, { seats, seed, options: { offers, maxRounds: 3, ...rules } });
      while (!table.outcome()) {
        const seat = stream.pick(table.waiting());
        const view = table.view(seat);
        const moves = walton.choices(view).map((choice) => {
          kinds.add(choice.kind);
          expect(choice.grave).toBe(choice.kind.startsWith("ACCUSE"));
          return filledIn(choice, stream);
        });
        prompts.add(view.wanted);
        for (const move of moves) expect(table.refusal(seat, move), move).toBeUndefined();
        table.play(seat, stream.pick(moves));
      }
    }
  }
  expect([kinds.size, prompts.size]).toEqual([16, 8]);
});

it("offers each of the 3,600 accusations once", () => {
  const table = passRound(begin({ options: { level: "HARD" } }));
  const view = table.view(0);
  const offered = ["ACCUSE", "ACCUSE_PAIR"].flatMap((kind) => {
    const [culprits, weapons] = choiceOf(table, 0, kind).slots;
    return culprits.options.flatMap((who) =>
      weapons.options.map((how) => walton.parseMove(`accuse ${who.text} ${how.text}`, view)),
    );
  });
  const all = solve(board, [], { accomplices: true }).map(({ killer, ...rest }) => ({ suspect: killer, ...rest }));
  const lines = (moves) => moves.map((move) => walton.formatMove({ kind: "accuse", ...move })).toSorted();
  expect(lines(offered)).toEqual(lines(all));
});

describe("several offers at once", () => {
  function offered(hand) {
    const table = begin({ hands: [hand, [claims("A", "Library")], [notMotive(2)]] });
    table.play(0, "ask A, Shed");
    return choiceOf(table, 0, "TRADE_SEVERAL")?.slots[0].options.map(({ text }) => text);
  }

  it("come with separate cards for each partner", () => {
    expect(offered([alone("B"), alone("C"), company("G", "M")])).toEqual(["seat 1 for 1 2; seat 2 for 3"]);
  });

  it("are not offered to a hand that is worth enough but cannot be split", () => {
    expect(offered([alone("B"), noSign("burn marks")])).toBeUndefined();
  });
});
