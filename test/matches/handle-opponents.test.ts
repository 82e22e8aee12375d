import { describe, expect, it } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { NOTICE_LIMITS } from "../../functions/outbox/limits.ts";
import { FROZEN_CLOCK } from "../notifications/support.ts";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({ rateLimits: true }, FROZEN_CLOCK);
let handles = 0;

async function withHandle(api = "REST") {
  const [player, handle] = [await server.signIn({ api }), `Marple${++handles}`];
  await player.call("updateMe", { handle });
  return { ...player, handle };
}
const against = (...opponents) => ({ game: "walton", opponents });

describe.each(API_NAMES)("an opponent named by handle, through %s", (api) => {
  it("is invited as by id, however the handle is typed", async () => {
    const [host, guest] = [await withHandle(api), await withHandle()];
    const { seats } = await host.call("createMatch", against({ player: guest.id }));
    for (const handle of [guest.handle, ` @${guest.handle.toUpperCase()} `]) {
      const match = await host.call("createMatch", against({ handle }));
      expect(match.seats).toEqual(seats);
      expect(await guest.call("joinMatch", { id: match.id })).toMatchObject({ status: "ACTIVE" });
    }
  });

  it.each(["nobody", "", "@", "not a handle"])("is refused by name if nobody is %j", async (handle) => {
    const host = await server.signIn({ api });
    expect(await host.problem("createMatch", against({ handle }))).toMatchObject({
      code: "INVALID_INPUT",
      detail: `No player has the handle ${JSON.stringify(handle)}.`,
    });
  });

  it("cannot take two seats, or the creator's", async () => {
    const [host, { id, handle }] = [await withHandle(api), await withHandle()];
    for (const opponents of [
      [{ handle: host.handle }],
      [{ handle }, { player: id }],
      [{ handle }, { handle: `@${handle}` }],
    ])
      expect((await host.problem("createMatch", against(...opponents))).detail).toContain("a different player");
  });

  it("gives the same match for the same key, even once the handle has gone", async () => {
    const [host, guest] = [await withHandle(api), await withHandle()];
    const request = { ...against({ handle: guest.handle }), idempotencyKey: "once" };
    const first = await host.call("createMatch", request);
    await guest.call("updateMe", { handle: "" });
    expect(await host.call("createMatch", request)).toEqual(first);
  });
});

it("reaches nobody who has blocked the creator, and does not say so", async () => {
  const [host, guest] = [await withHandle(), await withHandle()];
  const { seats } = await host.call("createMatch", against({ handle: guest.handle }));
  await guest.call("blockPlayer", { id: host.id });
  const blocked = await host.call("createMatch", against({ handle: guest.handle }));
  expect(blocked.seats).toEqual(seats);
  expect(await guest.problem("match", { id: blocked.id })).toMatchObject({ code: "NOT_FOUND" });
  expect(JSON.stringify(await guest.letters())).not.toContain(blocked.id.slice(0, 6));
});

it("counts towards the day's invitations to strangers, unless the two have played", async () => {
  const [host, friend, stranger] = [await withHandle(), await withHandle(), await withHandle()];
  const { id } = await host.call("createMatch", against({ player: friend.id }));
  await friend.call("joinMatch", { id });
  const invite = ({ handle }) => host.problem("createMatch", against({ handle }));
  for (const _ of range(NOTICE_LIMITS.strangersADay - 1)) expect(await invite(stranger)).toBeUndefined();
  expect(await invite(stranger)).toMatchObject({
    code: "RATE_LIMITED",
    detail: expect.stringContaining("never accepted"),
  });
  expect(await invite(friend)).toBeUndefined();
});
