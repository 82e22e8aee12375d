import { expect, it } from "vitest";
import { berwick } from "../../functions/games/berwick/index.ts";
import { differentMurders } from "../games/berwick/twins.ts";
import { inboxOf } from "../support/inbox.ts";
import { openTwin } from "../support/twin-server.ts";
import { expectTwinsAlike } from "../support/twins.ts";

/** A twin that is played and probed by replies alone. */
async function throughReplies(game, { seats, options, seed }) {
  const server = await openTwin({ games: [game] });
  const { players } = await server.startMatch({ seats, options, seed });
  const inboxes = players.map(({ email }) => inboxOf(server, email));
  // Whoever joins through the API has no letter yet to reply to but the invitation.
  await inboxes[1].reply("status");

  return {
    play: async (seat, text) => expect((await inboxes[seat].reply(text)).fate).toBe("PLAYED"),
    async receives(viewer, probes) {
      const fates = [];
      for (const probe of probes) fates.push((await inboxes[viewer].reply(probe)).fate);
      return { fates, letters: await inboxes[viewer].letters() };
    },
    close: server.close,
  };
}

const [murders, , ownMurder] = differentMurders.script;
const twins = {
  ...differentMurders,
  viewers: [0],
  probes: ["accuse Y 1 7"],
  script: [
    murders,
    [1, "rank all D E\nrank Study Z", null],
    ownMurder,
    [0, "discard 1 set 2 evidence\nask evidence Study"],
  ],
};

it("answers replies alike, whatever murder and orders the rival has sent", () =>
  expectTwinsAlike(twins, throughReplies));

it("would catch a secret that only an answer let slip", async () => {
  const leaky = {
    ...berwick,
    view: (state, viewer, box) => ({ ...berwick.view(state, viewer, box), killer: state.cases[0].murder?.killer }),
    check(view, move) {
      const refusal = berwick.check(view, move);
      return refusal && { ...refusal, detail: `${view.killer}` };
    },
  };
  await expect(expectTwinsAlike({ ...twins, games: [leaky, leaky] }, throughReplies)).rejects.toThrow(
    "Viewer 0 can tell the twins apart after step 1",
  );
});
