import { expect, it } from "vitest";
import { berwick } from "../../functions/games/berwick/index.ts";
import { differentMurders } from "../games/berwick/twins.ts";
import { otherOrders } from "../games/walton/twins.ts";
import { http } from "../support/apis.ts";
import { openTwin } from "../support/twin-server.ts";
import { withTableSeed } from "../support/twin-servers.ts";
import { expectTwinsAlike } from "../support/twins.ts";
import { FROZEN_CLOCK, openEndpointReceiver } from "./support.ts";

/**
 * A viewer receives their own webhooks, push and calendar, and the chats of every seat, since a channel may be shared.
 * Push is compared as the browser decrypts it, and a webhook without the real time at which it was signed.
 */
async function throughChannels(game, { seats: size, options, seed }) {
  const server = await openTwin({ ...FROZEN_CLOCK, games: [game] });
  const { players } = await server.startMatch({ game: game.name, seats: size, options, seed });
  await server.settle();

  const seats = [];
  for (const player of players) {
    const peers = {};
    for (const kind of ["WEBHOOK", "PUSH", "DISCORD", "SLACK"]) peers[kind] = await openEndpointReceiver(player, kind);
    peers.activity = await openEndpointReceiver(player, "WEBHOOK", { include: ["MOVES", "TALK"] });
    const { calendarUrl } = await player.call("createCalendar");
    seats.push({ peers, calendar: server.url() + new URL(calendarUrl).pathname });
  }

  return {
    view: async (seat) => (await players[seat].see()).view,
    example: async (seat) => (await players[seat].see()).prompt.example,
    play: (seat, text) => players[seat].play(text),
    async receives(viewer) {
      await server.running().workers.quiet();
      const chats = seats.map(({ peers }) => [peers.DISCORD.received, peers.SLACK.received]);
      if (viewer === null) return chats;
      const { peers, calendar } = seats[viewer];
      return {
        chats,
        webhooks: peers.WEBHOOK.requests.map(({ headers, body }) => [headers["webhook-id"], `${body}`]),
        // Those of one step are sent at once, in any order.
        activity: peers.activity.requests.map(({ headers, body }) => `${headers["webhook-id"]} ${body}`).sort(),
        pushes: peers.PUSH.received,
        calendar: await http(calendar),
        log: await peers.WEBHOOK.log(),
        // Only so that the harness can see that the twins differ for whoever may know.
        view: viewer === 1 && (await players[viewer].see()).view,
      };
    },
    async close() {
      const peers = seats.flatMap((seat) => Object.values(seat.peers));
      await Promise.all([server.close(), ...peers.map((peer) => peer.close())]);
      expect(Object.values(seats[1].peers).filter(({ received }) => received.length === 0)).toEqual([]);
    },
  };
}

const RESIGN = [0, "resign"];
const twins = { ...differentMurders, script: [...differentMurders.script.slice(0, 8), RESIGN] };

it("keeps a murder out of webhooks, chats, push and the calendar", () => expectTwinsAlike(twins, throughChannels));

it("keeps standing orders, and whether any were given, out of them too", () => {
  const script = [...otherOrders.script, [2, "resign"], RESIGN];
  return expectTwinsAlike(
    { ...otherOrders, games: otherOrders.games.map((game) => withTableSeed(game, "table")), script },
    throughChannels,
  );
});

it("would notice a secret in what the channels say", async () => {
  const games = ["Y", "Q"].map((killer) => ({ ...berwick, title: `${killer} did it` }));
  await expect(
    expectTwinsAlike({ ...twins, games, viewers: [null], script: [RESIGN] }, throughChannels),
  ).rejects.toThrow("can tell");
});
