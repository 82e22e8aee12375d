import { describe, expect, it } from "vitest";
import { toEveryone } from "../../../functions/games/core/game.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { redrawn } from "../../support/table.ts";
import { EXAMPLE, expectTwinsAlike } from "../../support/twins.ts";
import { withAids } from "../aids.ts";
import { box } from "./support.ts";
import * as twins from "./twins.ts";

describe("twin matches", () => {
  it.each(Object.entries(twins))("look alike: %s", (_, pair) => expectTwinsAlike(pair, withAids));

  it("look alike to the end when their case is shared, and not otherwise", async () => {
    const { options, script } = twins.anotherCase;
    const ended = (more) => ({
      ...twins.anotherCase,
      options: { ...options, maxRounds: 1, ...more },
      script: [...script.slice(0, -3), [0, "accuse G 10 1"], [1, EXAMPLE], [2, EXAMPLE]],
    });
    await expectTwinsAlike(ended({ caseKey: "shared" }), withAids);
    await expect(expectTwinsAlike(ended({}))).rejects.toThrow("can tell the twins apart after step 12");
  });

  const planted = (pair, leak) => ({ ...pair, games: pair.games.map((game) => ({ ...game, ...leak(game) })) });

  it("catch a view that gives offered cards an id", async () => {
    const leaky = planted(twins.otherCardsTraded, (game) => ({
      view: (state, ...rest) => ({ ...game.view(state, ...rest), ids: state.phase.offers }),
    }));
    await expect(expectTwinsAlike(leaky)).rejects.toThrow("can tell the twins apart after step 6");
  });

  it("look alike after another shuffle, and catch an opening event that tells a hand", async () => {
    const reshuffled = (game) => ({ games: [game, redrawn(game, "deck")], seats: 3, viewers: [null], script: [] });
    function setup(...how) {
      const { state, events } = walton.setup(...how);
      return { state, events: [...events, toEveryone({ kind: "BEGAN", hand: state.detectives[0].hand })] };
    }
    await expectTwinsAlike(reshuffled(walton));
    await expect(expectTwinsAlike(reshuffled({ ...walton, setup }))).rejects.toThrow("apart from the start");
  });

  it.each(["notebook", "choices", "bot"])("catch a secret that leaves only by way of %s", async (aid) => {
    const leaky = planted(twins.anotherCase, (game) => ({
      view: (state, ...rest) => Object.defineProperty(game.view(state, ...rest), "truth", { value: state.solution }),
      [aid]: (view) => view.truth,
    }));
    await expect(expectTwinsAlike(leaky, withAids)).rejects.toThrow("can tell the twins apart from the start");
  });

  it("catch a table that does not wait for a player with nothing to offer", async () => {
    const leaky = planted(twins.nothingToOfferInParallel, (game) => ({
      awaits(state, seat) {
        const wanted = game.awaits(state, seat);
        const idle = wanted?.kind === "OFFER" && game.prompt(game.view(state, seat, box)).example === "pass";
        return idle ? undefined : wanted;
      },
    }));
    await expect(expectTwinsAlike(leaky)).rejects.toThrow("can tell the twins apart after step 1");
  });
});
