import { beforeAll, expect, it } from "vitest";
import { MATCHES_A_BATCH } from "../../functions/account/erasure.ts";
import { GAMES } from "../../functions/games/index.ts";
import { range } from "../../functions/lib/lists.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { seated } from "../support/client.ts";
import { receiver } from "../support/receivers.ts";
import { sharedServer } from "../support/server.ts";
import { inDays, rosterOf } from "../tournaments/club.ts";
import { PACK, watchSealing } from "./support.ts";

const server = sharedServer();
const tables = {};
beforeAll(() => void Object.assign(tables, { opened: watchSealing(server) }));

const idsContaining = async (pattern) =>
  (await tables.opened()).filter(({ text }) => pattern.test(text)).map(({ id }) => id);
const namesAt = ({ seats }) => seats.map(({ player }) => player?.name);

async function startMatchWith(host, guests, request = {}) {
  const opponents = guests.map(({ id }) => ({ player: id }));
  const { id } = await host.call("createMatch", { game: "berwick", opponents, ...request });
  for (const guest of guests) await guest.call("joinMatch", { id });
  return id;
}

it("leaves no word of a busy player in any table, and every match whole", async () => {
  const gone = await server.signIn({ name: "Zebedee Quill", email: "zebedee@example.org" });
  const [rival, third, blocked] = [await server.signIn(), await server.signIn(), await server.signIn()];
  const hook = await receiver();
  await gone.call("updateMe", { handle: "zebedee1" });
  await gone.call("updateMe", { handle: "zebedee2" });
  await gone.call("createToken", { name: "Zebedee's bot", scopes: ["play"] });
  await gone.call("registerApp", { name: "Zebedee's app" });
  await gone.call("createEndpoint", { url: `${hook.url}/zebedee`, label: "Zebedee's" });
  await gone.call("uploadPack", { game: "suspects", text: PACK });
  await gone.call("changeAddress", { email: "zebedee@example.com" });
  await gone.call("updateNotifications", { mail: "DIGEST" });
  await gone.call("startVacation", { length: "P2D" });
  await gone.call("blockPlayer", { id: blocked.id });
  await server.requestCode(gone.email);

  const old = await startMatchWith(gone, [rival], { options: { rated: true } });
  const running = await startMatchWith(rival, [gone], { options: { rated: true } });
  for (const id of [old, running]) for (const player of [gone, rival]) await seated(player, id).play();
  await rival.call("makeMove", { id: old, text: "resign" });
  await gone.call("say", { id: running, text: "Zebedee here" });
  await rival.call("say", { id: running, text: "Good luck" });
  await gone.call("annotateMatch", { id: running, pencil: [{ subject: "Zebedee's cook", mark: "SUSPECTED" }] });
  await gone.call("saveNotes", { id: running, text: "Zebedee suspects the cook" });
  const table = await startMatchWith(gone, [rival, third], { game: "walton" });
  const invite = async (host, opponent) =>
    (await host.call("createMatch", { game: "berwick", opponents: [opponent] })).id;
  const filled = await invite(gone, { open: true });
  await rival.call("joinMatch", { id: filled });
  await invite(gone, { open: true });
  const forming = [await invite(rival, { email: gone.email }), await invite(rival, { player: gone.id })];
  const unheard = await invite(blocked, { player: gone.id });

  const startsAt = await inDays(server, 1);
  const cup = await gone.call("createTournament", { name: "Cup", game: "berwick", format: "ROUND_ROBIN", startsAt });
  await gone.call("importRoster", { id: cup.id, roster: rosterOf([gone, rival, third, blocked]) });
  // The invitation, which names its sender, is then in their own digest.
  await server.settle();
  for (const player of [gone, rival, third, blocked]) await player.call("joinTournament", { id: cup.id });
  await gone.call("startTournament", { id: cup.id });
  expect((await idsContaining(/zebedee/i)).length).toBeGreaterThan(30);

  await gone.call("deleteMe");
  expect(await gone.problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
  expect(await rival.problem("player", { id: gone.id })).toMatchObject({ code: "NOT_FOUND" });
  await third.call("updateMe", { handle: "Zebedee2" });
  await third.call("updateMe", { handle: "Zebedee1" });
  await third.call("updateMe", { handle: "" });
  await server.advance("PT3M");
  expect(await idsContaining(/zebedee/i)).toEqual([]);
  await server.advance("P1DT1M");
  await hook.close();
  const kinds = new Set(
    (await idsContaining(new RegExp(gone.id))).map((id) => id.split("/")[0].replace(/^[\da-f]{20}$/, "match")),
  );
  const ofOthers = ["match", "matches", "history", "lobby", "tournament", "errand", "notice-board", "audit-log"];
  expect(
    [...kinds].filter((kind) => ![...ofOthers, "erasure", "NEWS", "NOTE", "DIGEST", "copy"].includes(kind)),
  ).toEqual([]);
  expect((await tables.opened()).filter(({ id }) => new RegExp(`^(matches|history)/${gone.id}`).test(id))).toEqual([]);

  for (const id of [old, running, filled]) {
    const exported = await rival.call("matchExport", { id });
    expect(exported.players).toContainEqual({ id: gone.id, name: "Former player" });
    expect(firstDifference(exported, GAMES)).toBeUndefined();
  }
  expect(await rival.call("match", { id: running })).toMatchObject({ outcome: { winners: [0], reason: "RESIGNED" } });
  expect(await rival.call("match", { id: table })).toMatchObject({
    status: "ACTIVE",
    seats: [{ status: "RESIGNED" }, {}, {}],
  });
  for (const id of forming) expect((await rival.call("match", { id })).status).toBe("CANCELLED");
  expect(namesAt(await blocked.call("match", { id: unheard }))).toEqual([blocked.name, "Former player"]);
  const { items: talk } = await rival.call("matchTalk", { id: running });
  expect(talk.map(({ text }) => text)).toEqual(["(erased)", "Good luck"]);
  expect((await rival.call("lobby")).items).toEqual([]);
  expect((await rival.call("player", { id: rival.id })).ratings).toMatchObject([{ game: "berwick", matches: 2 }]);
  const { items: leaders } = await rival.call("leaderboard", { game: "berwick" });
  expect(leaders.map(({ player }) => player.id)).not.toContain(gone.id);
  expect(await rival.call("tournament", { id: cup.id })).toMatchObject({ status: "RUNNING", organisers: [] });
  expect(await rival.call("tournamentStandingsCsv", { id: cup.id })).toContain("Former player");
  expect((await gone.letters()).at(-1).subject).toBe("Your Poisonpen account has been deleted");
  expect(server.logged.filter(({ level }) => level === "error")).toEqual([]);

  const again = await server.signIn({ email: gone.email });
  expect(again.id).not.toBe(gone.id);
  expect([(await again.call("matches")).items, (await again.call("tournaments")).items]).toEqual([[], []]);
});

it("tells nobody again of a match that ended long ago, and tells two former players apart", async () => {
  const { id, players } = await server.startMatch({ game: "walton", seats: 3, api: "GraphQL" });
  for (const player of players.slice(1)) await player.call("makeMove", { id, text: "resign" });
  await server.settle();
  // As the table's expiry would.
  const { outbox } = server.running().context.store;
  for (const item of await server.dump("outbox")) if (item.id.S.startsWith(id)) await outbox.remove({ id: item.id.S });
  const letters = await players[0].letters();

  for (const player of players.slice(1)) {
    await player.call("deleteMe");
    await server.settle();
  }
  expect(namesAt(await players[0].see())).toEqual([players[0].name, "Former player", "Former player 2"]);
  expect(await players[0].letters()).toEqual(letters);
});

it("finishes when the request dies after its first write, and the store keeps failing over many matches", async () => {
  const gone = await server.signIn({ name: "Xanthe Moor", email: "xanthe@example.org" });
  const rival = await server.signIn();
  for (const _ of range(MATCHES_A_BATCH + 3)) {
    await rival.call("createMatch", { game: "berwick", opponents: [{ player: gone.id }] });
  }
  await server.settle();

  let deletions = 0;
  const restore = server.intercept((command, _, send) =>
    command === "DeleteItem" && [1, 2, 9, 20, 40, 70, 95].includes(++deletions)
      ? Promise.reject(new Error("Down."))
      : send(),
  );
  expect(await gone.problem("deleteMe")).toMatchObject({ code: "INTERNAL" });
  for (const _ of range(5)) await server.advance("PT3M");
  restore();

  expect(deletions).toBeGreaterThan(95);
  expect(await gone.problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
  expect(await idsContaining(/xanthe/i)).toEqual([]);
  const { items } = await rival.call("matches", { limit: 100 });
  expect(items.map(({ status }) => status)).toEqual(range(MATCHES_A_BATCH + 3).map(() => "CANCELLED"));
});

it("finds a match that had not reached the player's list when they left", async () => {
  const gone = await server.signIn({ name: "Yorick Vane", email: "yorick@example.org" });
  await server.settle();
  const restore = server.intercept((command, { Item }, send) =>
    command === "PutItem" && Item.id.S === `matches/${gone.id}` ? Promise.reject(new Error("Down.")) : send(),
  );
  await gone.call("createMatch", { game: "berwick", opponents: [{ open: true }] });
  await gone.call("deleteMe");
  expect(await idsContaining(/yorick/i)).not.toEqual([]);
  restore();
  for (const wait of ["PT1M", "PT2M"]) await server.advance(wait);
  expect(await idsContaining(/yorick/i)).toEqual([]);
});
