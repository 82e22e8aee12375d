import { expect, it } from "vitest";
import { CASES, CASES_OF_VERSION_1 } from "../../functions/games/suspects/packs/shipped.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const played = async (player) => (await player.call("cases")).flatMap(({ id, played }) => (played ? id : []));

async function giveUp(player, id) {
  const { view } = await player.call("makeMove", { id, text: "resign" });
  await server.settle();
  return view.dossier.title;
}

it.each(["REST", "GraphQL"])("lists the cases through %s, and each can be played by its id", async (api) => {
  const player = await server.signIn({ api, game: "suspects" });
  const cases = await player.call("cases");
  expect(cases.map(({ id }) => id)).toEqual(Object.keys(CASES));
  expect(cases.at(-1)).toMatchObject({ title: "The Vicar's Marrow", minutes: 10, difficulty: "EASY", played: false });
  for (const { id: pack, title, blurb, credit } of cases) {
    expect([blurb, credit]).toEqual([expect.any(String), expect.stringContaining("model")]);
    const { id } = await player.call("createMatch", { game: "suspects", options: { pack } });
    expect(await giveUp(player, id)).toBe(title);
    expect((await played(player)).at(-1)).toBe(pack);
  }
  expect(await played(await server.signIn())).toEqual([]);
});

it("names a case to its seats, and to nobody else", async () => {
  const [host, stranger] = [await server.signIn(), await server.signIn()];
  const upload = await host.call("uploadPack", { text: CASES.practice.replace("Vicar's Marrow", "Private Affair") });
  const titles = async (pack, opponents) => {
    const { id } = await host.call("createMatch", { game: "suspects", opponents, options: { pack, spectators: true } });
    await server.settle();
    const [listed, lobby] = [await host.call("matches", { summary: true }), await stranger.call("lobby")];
    const found = [listed, lobby].map(({ items }) => items.find((match) => match.id === id));
    return [...found, await stranger.call("match", { id })].map((match) => match?.caseTitle);
  };
  expect(await titles("practice", [{ open: true }])).toEqual(["The Vicar's Marrow", null, null]);
  expect(await titles(upload.id, [{ open: true }])).toEqual(["The Private Affair", null, null]);
  expect(await titles("practice", [])).toEqual(["The Vicar's Marrow", undefined, null]);
});

it("counts a case as played for whoever knows it as it was first released", async () => {
  const player = await server.signIn();
  await player.call("uploadPack", { text: CASES_OF_VERSION_1["blue-pencil"] });
  expect(await played(player)).toEqual(["blue-pencil"]);
});

it("deals a case that nobody at the table knows in a rematch, and never the same one twice running", async () => {
  const [ann, ben] = [await server.signIn(), await server.signIn()];
  const cases = await ann.call("cases");
  await giveUp(ben, (await ben.call("createMatch", { game: "suspects", options: { pack: cases[1].id } })).id);

  let { id } = await ann.call("createMatch", { game: "suspects", opponents: [{ player: ben.id }] });
  const dealt = [];
  while (dealt.length < cases.length) {
    await ben.call("joinMatch", { id });
    await giveUp(ann, id);
    dealt.push(await giveUp(ben, id));
    ({ id } = await ann.call("rematch", { id }));
  }
  expect(dealt).toEqual([cases[0], ...cases.slice(2), cases[1]].map(({ title }) => title));
});
