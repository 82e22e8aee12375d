import { expect, it } from "vitest";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

async function invite(api = "REST") {
  const [host, guest, stranger] = [await server.signIn({ api }), await server.signIn(), await server.signIn()];
  const opponents = [{ email: guest.email }, { open: true }];
  const { id } = await host.call("createMatch", { game: "walton", opponents });
  async function seenBy(player) {
    await server.settle();
    const lists = [await player.call("matches", { summary: true }), await player.call("matches")];
    return [
      await player.call("match", { id }),
      ...lists.flatMap(({ items }) => items.filter((each) => each.id === id)),
    ];
  }
  const addressesSeenBy = async (player) => (await seenBy(player)).map(({ seats }) => seats[1].invitedAs);
  return { id, host, guest, stranger, seenBy, addressesSeenBy };
}

it.each(API_NAMES)("shows an invited address to its inviter alone, until it is accepted, through %s", async (api) => {
  const { id, host, guest, stranger, seenBy, addressesSeenBy } = await invite(api);
  expect(await addressesSeenBy(host)).toEqual(Array(3).fill(guest.email));
  const others = [await seenBy(guest), await seenBy(stranger), await stranger.call("lobby")];
  await stranger.call("joinMatch", { id });
  expect(JSON.stringify([others, await seenBy(stranger)])).not.toContain(guest.email);
  await guest.call("joinMatch", { id });
  expect(await addressesSeenBy(host)).toEqual([null, null, null]);
});

it("forgets the address when its owner deletes their account", async () => {
  const { id, host, guest, addressesSeenBy } = await invite();
  await host.call("cancelMatch", { id });
  await server.settle();
  await guest.call("deleteMe");
  expect(await addressesSeenBy(host)).toEqual([null, null, null]);
});

it.each([
  ["DECLINED", ({ guest, id }) => guest.call("declineMatch", { id })],
  ["CANCELLED", ({ host, id }) => host.call("cancelMatch", { id })],
  ["EXPIRED", () => server.advance("P15D")],
])("says that a match was %s, in lists too", async (reason, end) => {
  const invitation = await invite();
  await end(invitation);
  expect((await invitation.seenBy(invitation.host)).map(({ calledOff }) => calledOff)).toEqual(Array(3).fill(reason));
});

it("leaves the views out of a list of summaries", async () => {
  const { players } = await server.startMatch();
  await server.settle();
  const [full] = (await players[0].call("matches")).items;
  expect(full.view).not.toBeNull();
  expect((await players[0].call("matches", { summary: true })).items).toEqual([
    { ...full, prompt: null, view: null, rulesUrl: null },
  ]);
});
