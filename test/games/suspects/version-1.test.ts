import { expect, it } from "vitest";
import { sha256 } from "../../../functions/context/game-registry.ts";
import { suspectsVersion1 as game } from "../../../functions/games/suspects/index.ts";
import { range } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";

const WORDS = [
  "Miller",
  "not Miller",
  "anyone but Miller",
  "miller!",
  "the Vicar's foe Miller",
  "?",
  "axe, wrench",
  "Garage",
  "",
];

/** Every event and outcome of some matches full of awkward answers, splits, overrulings and departures. */
function playedOut() {
  let seed = 1;
  function pick(items) {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  }
  return range(60).map(() => {
    const options = { answerSheets: pick(["TEAM", "INDIVIDUAL"]) };
    const table = sitDown(game, { box: game.box.samples.get("practice"), seats: pick([1, 2, 3]), options });
    while (!table.outcome()) {
      const seat = pick(table.waiting());
      const answer = `answer ${pick([1, 2, 3])} ${pick(WORDS)}`;
      const overruling = `overrule ${pick([1, 2, 3, 4])} ${pick(["right", "wrong"])}`;
      const move = pick([answer, answer, overruling, overruling, "split", "connect 3 4", table.prompt(seat).example]);
      if (pick(range(150)) === 0) table.play(seat, "resign");
      else if (!table.refusal(seat, move)) table.play(seat, move);
    }
    return [table.events(0), table.outcome()];
  });
}

// The expected values were computed by release 0.1.0.
it("plays as it did when it was released", () => {
  expect(sha256(JSON.stringify(playedOut())).slice(0, 16)).toBe("423b29e6d0b7a1de");
});

it("keeps the texts of the cases that its exports name by their hashes", () => {
  expect([...game.box.samples.values()].map((text) => sha256(text).slice(0, 16))).toEqual([
    "1382cccc73e13cca",
    "b492a5a91f474208",
  ]);
});
