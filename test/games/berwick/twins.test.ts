import { expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { expectTwinsAlike } from "../../support/twins.ts";
import { withAids } from "../aids.ts";
import * as pairs from "./twins.ts";

it.each(Object.entries(pairs))("keeps %s from those who may not know", (_, twins) => expectTwinsAlike(twins, withAids));

it("catches a notebook that peeks", async () => {
  const games = [0, 1].map(() => {
    let weapon = null;
    return {
      ...berwick,
      view(state, viewer, box) {
        weapon = state.cases[0].murder?.weapon;
        return berwick.view(state, viewer, box);
      },
      notebook: (view) => ({ ...berwick.notebook(view), solutions: weapon }),
    };
  });
  await expect(expectTwinsAlike({ ...pairs.differentMurders, games }, withAids)).rejects.toThrow(
    "can tell the twins apart",
  );
});

it.each([
  [
    "a view that holds the rival's weapon",
    pairs.differentMurders,
    { view: (state, viewer, box) => ({ ...berwick.view(state, viewer, box), weapon: state.cases[0].murder?.weapon }) },
  ],
  [
    "a private event shown to everyone",
    pairs.privateOrders,
    {
      play(...given) {
        const { state, events } = berwick.play(...given);
        return { state, events: events.map(({ event }) => ({ audience: "EVERYONE", event })) };
      },
    },
  ],
  [
    "a wait that depends on a sealed choice",
    pairs.sealedIntent,
    { awaits: (state, seat) => (state.phase.sealed?.[0]?.hypothesis ? undefined : berwick.awaits(state, seat)) },
  ],
])("catches a planted leak: %s", async (_, twins, leak) => {
  const leaky = { ...berwick, ...leak };
  await expect(expectTwinsAlike({ ...twins, games: [leaky, leaky] })).rejects.toThrow("can tell the twins apart");
});

it("is not satisfied by twins that never differ", async () => {
  await expect(expectTwinsAlike({ ...pairs.sealedIntent, script: [[0, "murder random"]] })).rejects.toThrow(
    "never differed",
  );
});
