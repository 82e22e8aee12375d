import { expect, it } from "vitest";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

async function finished(more = {}) {
  const { id, players } = await server.startMatch(more);
  await players[1].play("resign");
  return { id, ann: players[0], bob: players[1] };
}

it.each([
  ["declined", ({ bob }, id) => bob.call("declineMatch", { id })],
  ["cancelled", ({ ann }, id) => ann.call("cancelMatch", { id })],
  ["left to expire", () => server.advance("P31D")],
  ["played", ({ bob }, id) => bob.call("joinMatch", { id }).then(() => bob.call("makeMove", { id, text: "resign" }))],
])("makes a new offer after the last was %s", async (_, end) => {
  const table = await finished();
  const { id, ann, bob } = table;
  const first = await ann.call("rematch", { id });
  await end(table, first.id);
  expect((await bob.see()).rematch).toBeNull();

  const second = await ann.call("rematch", { id });
  expect(second.id).not.toBe(first.id);
  expect(await bob.call("rematch", { id })).toMatchObject({ id: second.id, status: "ACTIVE" });
});

it.each(API_NAMES)("shows the open offer to the table and not to a spectator, through %s", async (api) => {
  const { id, ann, bob } = await finished({ api, options: { spectators: true } });
  const offer = await ann.call("rematch", { id });
  const shown = { id: offer.id, status: "FORMING", offeredBy: { id: ann.id, name: ann.name } };
  expect((await ann.see()).rematch).toEqual({ ...shown, accepted: true });
  expect((await bob.see()).rematch).toEqual({ ...shown, accepted: false });
  expect((await (await server.signIn({ api })).call("match", { id })).rematch).toBeNull();
});

it("gives one match to two players who ask at once, each time", async () => {
  const { id, ann, bob } = await finished();
  const ids = new Set();
  for (const round of [1, 2, 3]) {
    const [one, other] = await Promise.all([ann.call("rematch", { id }), bob.call("rematch", { id })]);
    expect([one.id, ids.add(one.id).size]).toEqual([other.id, round]);
    await bob.call("makeMove", { id: one.id, text: "resign" });
  }
});

it.each(["before", "after"])(
  "hides an offer from one who blocks its sender %s it, and lets them make their own",
  async (when) => {
    const { id, ann, bob } = await finished();
    if (when === "before") await bob.call("blockPlayer", { id: ann.id });
    const offer = await ann.call("rematch", { id });
    await bob.call("blockPlayer", { id: ann.id });
    expect([(await ann.see()).rematch.id, (await bob.see()).rematch]).toEqual([offer.id, null]);
    const own = await bob.call("rematch", { id });
    expect(await ann.call("rematch", { id })).toMatchObject({ id: own.id, status: "ACTIVE" });
  },
);
