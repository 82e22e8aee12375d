import { describe, expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";
import { PACK_LIMITS, practicePack } from "../../functions/games/suspects/index.ts";
import { range } from "../../functions/lib/lists.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { longPack, practiceWith } from "../games/suspects/support.ts";
import { API_NAMES } from "../support/apis.ts";
import { playOn, seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const game = "suspects";
const uploaded =
  (text, more = {}) =>
  async (host) => ({ pack: (await host.call("uploadPack", { text })).id, ...more });

describe.each(API_NAMES)("through %s", (api) => {
  it("takes a team through a case in typed moves, with mail for each stage and discussion and none for a card", async () => {
    const { id, players } = await server.startMatch({ game, api, options: { pack: "practice", drawShares: false } });
    const [idle, busy] = players;
    const play = async (player, move) => {
      const match = await player.play({ suspects: move });
      await player.letters();
      return match;
    };
    const confirmBoth = async () => [await play(idle, { confirm: {} }), await play(busy, { confirm: {} })];

    for (const card of [2, 3, 4, 5]) await play(busy, { draw: { card } });
    await play(busy, { answer: { question: 1, text: "miss millar" } });
    await play(idle, { confirm: {} });
    await play(busy, { say: { text: "<b>Miller?</b>" } });
    await play(busy, { confirm: {} });
    for (const card of [6, 8]) await play(busy, { draw: { card } });
    await confirmBoth();
    for (const card of [10, 22]) await play(busy, { draw: { card } });
    expect((await play(busy, { connect: { card: 22, other: 3 } })).view.dossier.connections).toHaveLength(1);
    await confirmBoth();
    await play(idle, { accept: true });
    expect((await play(busy, { accept: true })).outcome).toEqual({
      winners: [0, 1],
      reason: "PARTLY_SOLVED",
      scores: [5, 5],
      eliminated: [],
    });

    // Three stages, three discussions, the review and the result.
    const letters = await idle.letters();
    expect(letters).toHaveLength(8);
    expect(letters[2].html).toContain("&#60;b&#62;Miller?");
    expect((await idle.call("matchEvents", { id })).items.map(({ kind }) => kind)).toContain("DISCUSSION_BEGAN");
    expect(firstDifference(await idle.call("matchExport", { id }), GAMES)).toBeUndefined();
  });

  it("keeps a pack to its owner, shows them as its author, and keeps a match to the version that it began with", async () => {
    const { id, players } = await server.startMatch({
      game,
      api,
      options: uploaded(practicePack.replace("Marrow", "Pumpkin")),
    });
    const [author, friend] = players;
    const [pack] = (await author.call("packs")).items;
    expect((await friend.see()).seats.map((seat) => seat.author)).toEqual([true, false]);
    for (const name of ["pack", "deletePack", "replacePack"]) {
      expect(
        await friend.problem(name, { id: pack.id, text: name === "replacePack" ? practicePack : undefined }),
      ).toMatchObject({ code: "NOT_FOUND" });
    }
    expect(await friend.problem("createMatch", { game, opponents: [], options: { pack: pack.id } })).toMatchObject({
      code: "INVALID_INPUT",
    });

    const { text } = await author.call("pack", { id: pack.id });
    expect(
      (await author.call("replacePack", { id: pack.id, text: practicePack.replace("Marrow", "Leek") })).title,
    ).toContain("Leek");
    const later = await author.call("createMatch", { game, opponents: [], options: { pack: pack.id } });
    await author.call("deletePack", { id: pack.id });
    await server.restart();
    expect([later.view.dossier.title, (await playOn(players)).view.dossier.title]).toEqual([
      "The Vicar's Leek",
      "The Vicar's Pumpkin",
    ]);
    expect((await author.call("packs")).items).toEqual([]);

    const record = await friend.call("matchExport", { id });
    expect(record.box).toEqual({ hash: pack.hash, text: null });
    expect([firstDifference(record, GAMES), firstDifference(record, GAMES, text)]).toEqual([
      expect.stringContaining("private pack"),
      undefined,
    ]);
  });

  it.each([
    [
      "a broken lead",
      practiceWith((_, card) => Object.assign(card(2), { leads: [99] })),
      /line \d+, cards\[1\]\.leads/,
    ],
    ["too many bytes", `${practicePack}#${"x".repeat(PACK_LIMITS.bytes)}`, /256000 bytes/],
  ])("refuses a pack with %s, and keeps nothing", async (_, text, cause) => {
    const author = await server.signIn({ api });
    expect(await author.problem("uploadPack", { text })).toMatchObject({
      code: "INVALID_INPUT",
      detail: expect.stringMatching(cause),
    });
    expect((await author.call("packs")).items).toEqual([]);
  });
});

it("takes a pack as the file that an editor saved", async () => {
  const { token } = await server.signIn();
  const saved = `\uFEFF${practicePack.replace("Vicar's", "Curé’s 探偵").replaceAll("\n", "\r\n")}`;
  for (const body of [Buffer.from(saved), Buffer.from(saved, "utf16le")]) {
    const answer = await server.rest("POST", "/v1/packs", {
      token,
      body,
      headers: { "Content-Type": "application/x-www-form-urlencoded" },
    });
    expect(answer).toMatchObject({ status: 201, body: { title: "The Curé’s 探偵 Marrow" } });
  }
});

it("lets one of five who draw at once at card 29 reach the checkpoint, and none pass it", async () => {
  const { id, players } = await server.startMatch({
    game,
    seats: 5,
    options: uploaded(longPack(), { drawShares: false }),
  });
  await playOn(players, ({ view }) => view.dossier.counted === 29);
  const prompts = await Promise.all(players.map(async (player) => (await player.see()).prompt.id));
  const answers = await Promise.all(
    range(5).map((seat) => players[seat].attempt("makeMove", { id, prompt: prompts[seat], text: `draw ${35 + seat}` })),
  );
  expect(answers.map(({ answer }) => answer.status).toSorted()).toEqual([200, 409, 409, 409, 409]);
  expect((await players[0].see()).view).toMatchObject({ phase: "DISCUSSION", dossier: { counted: 30 } });
});

it("begins the standard case at once for one detective, and exports nothing of it to one who gives up", async () => {
  const detective = await server.signIn({ game });
  const { id, view } = await detective.call("createMatch", { game, opponents: [] });
  expect(view.dossier).toMatchObject({ checkpoints: [30, 45], reveal: null });
  await seated(detective, id).play("resign");
  expect((await detective.call("matchExport", { id })).box.text).toBeNull();
});
