import { expect, it } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { FROZEN_CLOCK } from "../notifications/support.ts";
import { seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({}, FROZEN_CLOCK);
const OPTIONS = { rated: true, firstInvestigator: 0 };

async function ratingOf({ id }) {
  await server.settle();
  return (await server.caller().call("playerRatings", { id })).items[0];
}

it.each([
  ["under FORFEIT", { onTimeout: "FORFEIT" }, "P3D"],
  ["with no clock", { off: true }, "P90D"],
])("rates going silent %s as a loss, once every seat has moved", async (_, clock, silence) => {
  const { players } = await server.startMatch({ options: OPTIONS, clock });
  for (const player of players) await player.play();
  await server.advance(silence);
  expect([await ratingOf(players[0]), await ratingOf(players[1])]).toMatchObject([
    { rating: 1337.69 },
    { rating: 1662.31 },
  ]);
});

it("rates no match in which a seat never moved, and the match says so", async () => {
  const { players } = await server.startMatch({ options: OPTIONS });
  await players[0].play();
  expect(await players[1].play("resign")).toMatchObject({ rated: false, outcome: { winners: [0] } });
  expect(await ratingOf(players[0])).toBeUndefined();
  expect((await players[0].letters()).at(-1).text).toContain("not count towards ratings, since not every seat made");
});

it("rates three matches a day between the same two players, even if they end together", async () => {
  const [host, guest] = [await server.signIn(), await server.signIn()];
  async function win() {
    const { id } = await host.call("createMatch", {
      game: "berwick",
      opponents: [{ player: guest.id }],
      options: OPTIONS,
    });
    await guest.call("joinMatch", { id });
    for (const player of [host, guest]) await seated(player, id).play();
    await seated(guest, id).play("resign");
  }
  await Promise.all(range(5).map(win));
  expect(await ratingOf(host)).toMatchObject({ matches: 3 });
  const { items } = await host.call("playerMatches", { id: host.id });
  expect(items.map(({ rated }) => rated).sort()).toEqual([false, false, true, true, true]);
  const explanations = (await host.letters()).filter(({ text }) =>
    text.includes("already had 3 rated matches together"),
  );
  expect(explanations).toHaveLength(2);

  await server.advance("P1D");
  await win();
  expect(await ratingOf(host)).toMatchObject({ matches: 4 });
});
