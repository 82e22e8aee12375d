import { describe, expect, it } from "vitest";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { expectTwinsAlike, throughRules } from "../../support/twins.ts";
import * as pairs from "./twins.ts";

/** The rules, with what a client is offered to pick from. */
const withChoices = (game, setting) => {
  const prompt = (view) => ({ ...game.prompt(view), choices: game.choices(view) });
  return throughRules({ ...game, prompt }, setting);
};

describe.each(Object.entries(pairs))("%s", (_, twins) => {
  it("are played on sound packs", () => {
    expect(twins.games.flatMap(({ box }) => box.check(box.standard))).toEqual([]);
  });

  it("cannot be told apart", () => expectTwinsAlike(twins, withChoices));
});

it.each([
  ["the size of the deck", pairs.differentUnreadCards, (_, box) => box.cards.length],
  [
    "an early mark",
    pairs.differentSolutions,
    (state, box) => box.questions[0].thing.includes(state.sheets[0].readings?.[0]),
  ],
  ["the things not yet met", pairs.differentUnmetThings, (_, box) => box.things.length],
  ["a rival's number of drafts", pairs.differentSealedSheets, (state) => state.sheets[1].draft],
])("catches a planted leak of %s", async (_, twins, secret) => {
  const view = (state, viewer, box) => ({ ...suspects.view(state, viewer, box), leak: secret(state, box) });
  const leaky = (game, setting) => throughRules({ ...game, view }, setting);
  await expect(expectTwinsAlike(twins, leaky)).rejects.toThrow("can tell the twins apart");
});
