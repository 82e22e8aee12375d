import { describe, expect, it } from "vitest";
import { berwick } from "../../functions/games/berwick/index.ts";
import { distinct, range } from "../../functions/lib/lists.ts";
import { API_NAMES } from "../support/apis.ts";
import { everyItem } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const against = (opponent, more = {}) => ({ game: "berwick", opponents: [opponent], ...more });

async function invited(api = "REST") {
  const [host, guest] = [await server.signIn({ api }), await server.signIn({ api })];
  const { id } = await host.call("createMatch", against({ email: guest.email }));
  await server.settle();
  return { id, host, guest };
}

describe.each(API_NAMES)("through %s", (api) => {
  it("lists an invitation as waiting, and begins play when it is accepted", async () => {
    const { id, host, guest } = await invited(api);
    expect((await guest.call("matches", { waiting: true })).items).toMatchObject([
      { id, status: "FORMING", mySeat: 1, view: null },
    ]);
    expect((await host.call("matches", { waiting: true })).items).toEqual([]);

    const joined = await guest.call("joinMatch", { id });
    expect(joined).toMatchObject({ status: "ACTIVE", prompt: { kind: "ORCHESTRATE", example: "murder random" } });
    expect(await guest.call("joinMatch", { id })).toEqual(joined);
    expect(await host.problem("cancelMatch", { id })).toMatchObject({ code: "WRONG_STATUS" });
  });

  it.each([
    ["declineMatch", "guest", "host", "declined"],
    ["cancelMatch", "host", "guest", "called the match off"],
  ])("%s is the %s's to do, and the %s is told", async (operation, who, other, words) => {
    const table = await invited(api);
    const { id } = table;
    expect(await table[other].problem(operation, { id })).toMatchObject({ code: "FORBIDDEN" });
    expect(await table[who].call(operation, { id })).toMatchObject({ status: "CANCELLED" });
    expect((await table[other].letters()).at(-1).text).toContain(words);
    expect(await table.guest.problem("joinMatch", { id })).toMatchObject({ code: "WRONG_STATUS" });
    expect((await table.guest.call("matches", { waiting: true })).items).toEqual([]);
  });

  it("hides a match from a stranger exactly as it does one that does not exist", async () => {
    const { id } = await invited(api);
    const stranger = await server.signIn({ api });
    for (const operation of [
      "match",
      "matchEvents",
      "matchExport",
      "joinMatch",
      "declineMatch",
      "cancelMatch",
      "makeMove",
    ]) {
      const [hidden, absent] = await Promise.all(
        [id, "0".repeat(20)].map((each) => stranger.problem(operation, { id: each })),
      );
      expect(hidden.code).toBe("NOT_FOUND");
      expect(JSON.stringify(hidden).replace(id, "0".repeat(20))).toBe(JSON.stringify(absent));
      expect(await server.caller(undefined, api).problem(operation, { id })).toMatchObject({
        code: "UNAUTHENTICATED",
      });
    }
  });

  it("makes one match of a request repeated under an idempotency key, even all at once", async () => {
    const host = await server.signIn({ api });
    const request = against({ email: server.newAddress() }, { idempotencyKey: "once" });
    const matches = await Promise.all(range(4).map(() => host.call("createMatch", request)));
    expect(distinct(matches.map(({ id, seedHash }) => id + seedHash))).toHaveLength(1);
    expect(await server.mail(request.opponents[0].email)).toHaveLength(1);
    expect(await host.problem("createMatch", { ...request, options: { maxRounds: 3 } })).toMatchObject({
      code: "IDEMPOTENCY_KEY_REUSED",
    });
  });

  it.each([
    [{ game: "chess" }, "chess"],
    [{ opponents: [] }, "takes 1 opponent, not 0"],
    [{ opponents: [{ email: "a@example.org", open: true }] }, "one key"],
    [{ opponents: [{ open: false }] }, "Each opponent"],
    [{ opponents: [{ player: "nobody" }] }, "no player"],
    [{ options: { maxRounds: 1001 } }, "maxRounds"],
    [{ options: { maxRound: 3 } }, "maxRounds"],
    [{ options: { board: berwick.box.standard.replace('"room": "Study"', '"room": "Cellar"') } }, "weapons[0].room"],
  ])("refuses a match with %j, and creates nothing", async (change, cause) => {
    const host = await server.signIn({ api });
    const problem = await host.problem("createMatch", { ...against({ open: true }), ...change });
    expect(problem).toMatchObject({ code: "INVALID_INPUT", detail: expect.stringContaining(cause) });
    await server.settle();
    expect((await host.call("matches")).items).toEqual([]);
  });
});

it("does not show whether an invited address has an account", async () => {
  const [host, known] = [await server.signIn(), await server.signIn()];
  const seats = async (email) =>
    (await host.call("createMatch", against({ email }))).seats.map((seat) => ({
      ...seat,
      deadline: Boolean(seat.deadline),
      invitedAs: seat.invitedAs?.replace(email, "as typed"),
    }));
  expect(await seats(known.email)).toEqual(await seats(server.newAddress()));
});

it("never shows one player's address to another", async () => {
  const { id, players } = await server.startMatch();
  await players[0].play("resign");
  for (const [reader, other] of [players, players.toReversed()]) {
    const received = await Promise.all([
      reader.letters(),
      ...["match", "matchEvents", "matchExport"].map((name) => reader.call(name, { id })),
    ]);
    expect(JSON.stringify(received)).toContain(other.name);
    expect(JSON.stringify(received)).not.toContain(other.email.split("@")[0]);
  }
});

it("refuses to seat a player twice", async () => {
  const host = await server.signIn();
  for (const opponent of [{ email: host.email.toUpperCase() }, { player: host.id }]) {
    expect((await host.problem("createMatch", against(opponent))).detail).toContain("different player");
  }
});

it("gives an open seat to exactly one of those who race for it", async () => {
  const [host, ...rivals] = await Promise.all(range(6).map(() => server.signIn()));
  const { id } = await host.call("createMatch", against({ open: true }));
  const results = await Promise.all(rivals.map((rival) => rival.attempt("joinMatch", { id })));
  expect(results.map(({ answer }) => answer.status).toSorted()).toEqual([200, 404, 404, 404, 404]);
  expect((await host.call("match", { id })).seats[1].player.id).toBe(rivals[results.findIndex(({ data }) => data)].id);
});

it("gives 100 matches from one process 100 seeds, and pages through them", async () => {
  const host = await server.signIn();
  for (const _ of range(100)) await host.call("createMatch", against({ open: true }));
  await server.settle();
  const listed = await everyItem(host, "matches", { limit: 30 });
  expect(distinct(listed.map(({ seedHash }) => seedHash))).toHaveLength(100);
  expect(listed.map(({ createdAt }) => createdAt)).toEqual(
    listed
      .map(({ createdAt }) => createdAt)
      .toSorted()
      .toReversed(),
  );
});

it("mixes each seat's salt into the seed, until play begins", async () => {
  async function rankings(hostSalt, guestSalt) {
    await server.seed("salted");
    const { id, host, guest } = await invited();
    await host.call("joinMatch", { id, salt: hostSalt });
    const { view } = await guest.call("joinMatch", { id, salt: guestSalt });
    expect(await guest.problem("joinMatch", { id, salt: "late" })).toMatchObject({ code: "WRONG_STATUS" });
    return JSON.stringify(view.mastermind.rankings);
  }
  const all = [await rankings("a", "b"), await rankings("a", "b"), await rankings("a", "c"), await rankings("c", "b")];
  expect(all.map((each) => all.indexOf(each))).toEqual([0, 0, 2, 3]);
});
