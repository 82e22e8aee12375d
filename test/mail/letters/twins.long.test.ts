import { describe, expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import * as berwickPairs from "../../games/berwick/twins.ts";
import * as suspectsPairs from "../../games/suspects/twins.ts";
import * as waltonPairs from "../../games/walton/twins.ts";
import { answered } from "../../support/inbox.ts";
import { openTwin } from "../../support/twin-server.ts";
import { withTableSeed } from "../../support/twin-servers.ts";
import { expectTwinsAlike } from "../../support/twins.ts";

const ANSWERS = [
  {},
  { isAllDone: true, since: 0 },
  { paragraphs: [], show: ["STATUS", "SHEET", "RULES"] },
  { proposal: "0123abcd" },
];

/** A twin that is known only by its letters: those that it sends unasked, and every kind of answer at every step. */
async function throughLetters(game, { seats, options, viewers, seed = "table" }) {
  const server = await openTwin({ games: [withTableSeed(game, seed)] });
  const { id, players } = await server.startMatch({ game: game.name, seats, options, seed });
  await server.settle();
  return {
    view: async (seat) => (await players[seat].see()).view,
    example: async (seat) => (await players[seat].see()).prompt.example,
    async play(seat, text) {
      await players[seat].play(text);
      await server.settle();
    },
    async receives(viewer) {
      for (const fields of ANSWERS) await answered(server, players[viewer], id, viewer, fields);
      // The view is only so that the harness can see that the twins differ for whoever may know.
      return viewers.includes(viewer) ? players[viewer].letters() : (await players[viewer].see()).view;
    },
    close: server.close,
  };
}

const seated = (twins) => ({ ...twins, viewers: twins.viewers.filter((viewer) => viewer !== null) });

describe.each([
  ["berwick", berwickPairs],
  ["walton", waltonPairs],
  ["suspects", suspectsPairs],
])("the letters of %s", (_, pairs) => {
  const cases = Object.entries(pairs).filter(([, twins]) => seated(twins).viewers.length > 0);
  it.each(cases)("keep %s from those who may not know", (_, twins) => expectTwinsAlike(seated(twins), throughLetters));
});

it("tells someone who accuses wrongly in Walton nothing of how near they came", () => {
  const { anotherCase } = waltonPairs;
  const script = [...anotherCase.script.slice(0, -3), [0, "accuse A 1 8 keep 1 2 3"], ...anotherCase.script.slice(-2)];
  const options = { ...anotherCase.options, wrongGuess: "SIT_OUT" };
  return expectTwinsAlike(seated({ ...anotherCase, options, script }), throughLetters);
});

it.each([
  ["Walton", waltonPairs.otherOrders, [1, 2]],
  ["Suspects", suspectsPairs.differentUnreadCards, null],
  ["Berwick", berwickPairs.privateOrders, [1]],
])("tells no more in the result of %s than the ending shows", async (_, twins, leavers) => {
  const leaving = (leavers ?? [...Array(twins.seats).keys()]).map((seat) => [seat, "resign"]);
  const ending = async (game, setting) => {
    const match = await throughLetters(game, setting);
    const close = async () => {
      const letters = await match.receives(0).finally(match.close);
      expect(letters.some(({ text }) => /^~:~ (The match is over|Congratulations)/.test(text))).toBe(true);
    };
    return { ...match, close };
  };
  await expectTwinsAlike({ ...seated(twins), viewers: [0], script: [...twins.script, ...leaving] }, ending, false);
});

it.each([
  ["sheet", (told) => ({ brief: (seen) => [{ title: "Aside", lines: [told(seen)] }] })],
  [
    "floor plan",
    (told) => ({
      letters: {
        ...berwick.letters,
        floorPlan: (seen) => ({ ...berwick.letters.floorPlan(seen), caption: told(seen) }),
      },
    }),
  ],
  ["news", (told) => ({ letters: { ...berwick.letters, news: (_, seen) => ({ learnt: [], others: [told(seen)] }) } })],
])("would catch a secret in the %s", async (_, leak) => {
  const view = (state, viewer, box) =>
    Object.defineProperty(berwick.view(state, viewer, box), "killer", { value: state.cases[0].murder?.killer });
  const leaky = { ...berwick, view, ...leak(({ killer }) => `${killer}`) };
  const twins = { ...berwickPairs.differentMurders, viewers: [0], games: [leaky, leaky] };
  await expect(expectTwinsAlike(twins, throughLetters)).rejects.toThrow("Viewer 0 can tell the twins apart");
});
