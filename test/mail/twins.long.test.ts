import { expect, it } from "vitest";
import { berwick } from "../../functions/games/berwick/index.ts";
import { differentMurders } from "../games/berwick/twins.ts";
import { differentSolutions } from "../games/suspects/twins.ts";
import { anotherCase } from "../games/walton/twins.ts";
import { inboxOf } from "../support/inbox.ts";
import { part, rawMail } from "../support/mime.ts";
import { openTwin } from "../support/twin-server.ts";
import { expectTwinsAlike } from "../support/twins.ts";

/** A twin that is played and probed by replies alone. */
async function throughReplies(game, { seats, options, seed }) {
  const server = await openTwin({ games: [game] });
  const { players } = await server.startMatch({ game: game.name, seats, options, seed });
  const inboxes = players.map(({ email }) => inboxOf(server, email));
  // Whoever joins through the API has no letter yet to reply to but the invitation.
  await inboxes[1].reply("status");

  return {
    play: async (seat, text) => expect((await inboxes[seat].reply(text)).fate).toBe("PLAYED"),
    async receives(viewer, probes) {
      const outcomes = [];
      for (const probe of probes) outcomes.push((await inboxes[viewer].reply(probe)).fate);
      return { outcomes, letters: await inboxes[viewer].letters() };
    },
    close: server.close,
  };
}

/** A twin whose first seat has its mail as a digest, and looks a day later. */
async function throughDigests(game, { seats, options, seed }) {
  const server = await openTwin({ games: [game] });
  const { players } = await server.startMatch({ seats, options, seed });
  await server.settle();
  await players[0].call("updateNotifications", { mail: "DIGEST" });

  return {
    example: async (seat) => (await players[seat].see()).prompt.example,
    async play(seat, text) {
      await players[seat].play(text);
      await server.settle();
    },
    async receives(viewer) {
      await server.advance("P1D");
      // The view is only so that the harness can see that the twins differ for whoever may know.
      return { letters: await players[viewer].letters(), view: viewer === 1 && (await players[viewer].see()).view };
    },
    close: server.close,
  };
}

/** A twin whose first seat writes to the referee's own address, a day apart so that each mail is answered. */
async function throughTheReferee(game, { seats, options, seed }) {
  const server = await openTwin({ games: [game] });
  const { players } = await server.startMatch({ seats, options, seed, clock: { off: true } });
  await server.settle();

  return {
    async play(seat, text) {
      await players[seat].play(text);
      await server.settle();
    },
    async receives(viewer, probes) {
      await server.advance("P1D");
      const headers = { From: players[viewer].email, To: "referee@poisonpen.localhost", Subject: "Hello" };
      const outcomes = [];
      for (const probe of probes) outcomes.push(await server.inbound(rawMail(headers, part("text/plain", probe))));
      // The view is only so that the harness can see that the twins differ for whoever may know.
      const view = viewer === 1 && (await players[viewer].see()).view;
      return { outcomes, letters: await players[viewer].letters(), view };
    },
    close: server.close,
  };
}

/** Wraps a twin, so that it fails unless the first seat received these words. */
const expectingText = (words, api) => async (game, setting) => {
  const match = await api(game, setting);
  let last: unknown;
  return {
    ...match,
    async receives(viewer, probes) {
      const received = await match.receives(viewer, probes);
      if (viewer === 0) last = received;
      return received;
    },
    async close() {
      await match.close();
      expect(JSON.stringify(last)).toContain(words);
    },
  };
};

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

it("doubts a move below a sign-off alike", () => {
  const script = [...twins.script.slice(0, 2), [0, `${ownMurder[1]}\n\nThanks\n\nreroll all`]];
  return expectTwinsAlike({ ...twins, script }, expectingText("reroll 1, 2 and 3", throughReplies));
});

it.each([
  ["draw 2\n\nAnn Smith\nAnswer 1 Miss Miller", "Miss Miller"],
  ["draw 2\n\nI am out of the office.\nAnswer 1 is Miller", "answer 1: Miller"],
])("doubts the answer in %j alike, whether it is right or wrong", (reply, words) => {
  const script = [[0, reply]];
  return expectTwinsAlike({ ...differentSolutions, viewers: [0], script }, expectingText(words, throughReplies), false);
});

it.each([
  [
    twins,
    ["It was Yoriko with the revolver, for the sect", "Let Desmond do it", "no", "Search the Stdy", "no", "sheet"],
  ],
  [
    { ...differentSolutions, viewers: [0], script: [[0, "draw 2"]] },
    ["Q1: Miss Miller", "no", "Let's see the Colonel", "no"],
  ],
  [
    { ...anotherCase, viewers: [0], script: [[1, "ready"]] },
    ["I'm ready, but hold card 2", "no", "acuse Angelica 1 7", "no"],
  ],
])("proposes the same readings in twin matches %#", (pair, probes) =>
  expectTwinsAlike({ ...pair, probes }, expectingText("Did you mean", throughReplies), false),
);

it("answers mail to the referee alike, whatever murder the rival has sent", () => {
  const probes = ["How does this work?", "accuse Y 1 7", "play walton with a bot"];
  const pair = { ...twins, script: [murders, ownMurder], probes };
  return expectTwinsAlike(pair, expectingText("It is your move in", throughTheReferee));
});

it("gathers the same digests, whatever murder the rival has sent", () => {
  const script = differentMurders.script.slice(0, 7);
  return expectTwinsAlike({ ...twins, script }, expectingText("Your Poisonpen digest", throughDigests), false);
});

it("would catch a secret that only an answer leaked", async () => {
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
