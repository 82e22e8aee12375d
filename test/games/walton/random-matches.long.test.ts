import { describe, expect, it } from "vitest";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { references } from "../../../functions/games/walton/board/board.ts";
import { LEVELS } from "../../../functions/games/walton/cases/levels.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { OFFER_MODES, WRONG_GUESS_RULES } from "../../../functions/games/walton/rules/options.ts";
import { ascending, range } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";
import { board } from "./support.ts";

const allCards = ({ deck, discards, revealed, detectives }) =>
  ascending([...deck, ...discards, ...revealed, ...detectives.flatMap(({ hand }) => hand)]);

/** Any move at all, and as often as not an illegal one. */
function wildMove(view, stream) {
  const some = (items, most) => stream.shuffle(items).slice(0, 1 + stream.below(most));
  const cards = (most) => some([...view.screen.hand, stream.below(9)], most);
  const seats = range(view.detectives.length);
  const { number: motive, suspect } = stream.pick(board.motives);
  return stream.pick([
    () => ({ kind: "ask", references: some(references(board), 4) }),
    () => ({ kind: "offer", cards: cards(2) }),
    () => ({ kind: "trade", payments: some(seats, 2).map((seat) => ({ seat, cards: cards(3) })) }),
    () => ({ kind: "continue", keep: cards(4) }),
    () => ({ kind: "orders", orders: [{ to: some(seats, 1), maxTotal: stream.below(4) }, { hold: cards(2) }] }),
    () => ({ kind: stream.pick(["pass", "draw", "ready", "adjourn", "persist"]) }),
    () => (stream.below(2) ? { kind: "pass" } : { kind: "accuse", suspect, motive, weapon: stream.below(22) }),
  ])();
}

describe.each(OFFER_MODES)("random matches with %s offers", (offers) => {
  const tables = range(8).flatMap((index) => WRONG_GUESS_RULES.map((wrongGuess) => [index + 1, wrongGuess]));

  it.each(tables)("for %i under %s keep all 70 cards, read well and end", (seats, wrongGuess) => {
    const seed = `${offers} ${seats} ${wrongGuess}`;
    const stream = chanceFrom(seed)("players");
    const options = { offers, wrongGuess, level: stream.pick(LEVELS), survivorGuess: seats % 2 === 0, maxRounds: 6 };
    const table = sitDown(walton, { seats, options, seed });
    const dealt = allCards(table.state());
    expect(new Set(dealt).size).toBe(70);

    while (!table.outcome()) {
      const seat = stream.pick(table.waiting());
      const view = table.view(seat);
      const legal = range(3)
        .map(() => wildMove(view, stream))
        .find((move) => !walton.check(view, move));
      if (stream.below(90) === 0) table.play(stream.below(seats), "resign");
      else table.play(seat, legal ?? walton.prompt(view).example);
      expect(allCards(table.state()).join()).toBe(dealt.join());
    }

    expect(table.waiting()).toEqual([]);
    for (const viewer of [null, 0]) {
      expect(JSON.stringify([table.story(viewer), table.brief(viewer)])).not.toMatch(/undefined|null|NaN|\[object/);
    }
  });
});

describe("a long match", () => {
  it.each([1, 2, 8])("of %i ends on examples alone, in a small state, and replays the same", (seats) => {
    const setting = { seats, options: { level: "HARD" } };
    const table = sitDown(walton, setting);
    table.playExamples();
    expect(table.outcome().reason).toBe("OUT_OF_ROUNDS");
    expect(JSON.stringify(table.state()).length).toBeLessThan(4096);

    const replay = sitDown(walton, setting);
    for (const [seat, text] of table.moves) replay.play(seat, text);
    expect(replay.state()).toEqual(table.state());
  });
});

it("gives a player alone a new turn each round, since they always have a prompt", () => {
  const table = sitDown(walton, { seats: 1 });
  const turns = range(4).map(() => {
    const { turn, example } = table.prompt(0);
    table.play(0, example);
    return turn;
  });
  expect(turns).toEqual([1, 1, 2, 2]);
});
