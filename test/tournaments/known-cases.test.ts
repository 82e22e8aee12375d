import { expect, it } from "vitest";
import { sha256 } from "../../functions/context/game-registry.ts";
import { practicePack } from "../../functions/games/suspects/index.ts";
import { playOn, seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";
import { invited, started } from "./club.ts";

const server = sharedServer();
const SHARED = { game: "suspects", format: "SHARED_CASE", options: { pack: "practice" } };

async function playAlone(player, options = {}) {
  const { id } = await player.call("createMatch", { game: "suspects", options: { pack: "practice", ...options } });
  return { ...seated(player, id), match: id };
}

async function flagsOnEntering({ id, players }) {
  await server.settle();
  const flags = [];
  for (const player of players) flags.push((await player.call("joinTournament", { id })).me.knowsCase);
  return flags;
}

it("flags whoever reads the solution alone during the shared round, and never accepts the marks", async () => {
  const event = await started(server, 2, SHARED);
  const [peeker, honest] = event.players;
  await playOn([await playAlone(peeker)], ({ prompt }) => prompt.kind === "REVIEW");
  await event.playOut((table) => playOn(event.seatsAt(table)));

  const flags = (await event.standings()).map(({ competitor }) => [competitor.name, competitor.knowsCase]);
  expect(Object.fromEntries(flags)).toEqual({ [peeker.name]: true, [honest.name]: false });
});

it("flags whoever has been shown a card, but not a spectator or someone who was only invited", async () => {
  const event = await invited(server, 3, SHARED);
  const [drawer, spectator, guest] = event.players;
  const { match } = await playAlone(drawer, { spectators: true });
  expect((await spectator.call("match", { id: match })).view.dossier).toBeNull();
  await drawer.call("createMatch", { game: "suspects", opponents: [{ player: guest.id }], options: SHARED.options });
  expect(await flagsOnEntering(event)).toEqual([true, false, false]);
});

it("knows a copy under another title or with a card reworded, and does not take another case for it", async () => {
  const event = await invited(server, 4, SHARED);
  const [copier, colleague, editor, other] = event.players;
  const copy = await copier.call("uploadPack", { text: practicePack.replace(/^title: .*/m, "title: Another") });
  const opponents = [{ player: colleague.id }];
  const { id } = await copier.call("createMatch", { game: "suspects", opponents, options: { pack: copy.id } });
  await colleague.call("joinMatch", { id });
  await editor.call("uploadPack", { text: practicePack.replace(/(\ncards:[\s\S]*? text: >?\s*)/, "$1Well now. ") });
  await (await playAlone(other, { pack: undefined })).play();
  expect(await flagsOnEntering(event)).toEqual([true, true, true, false]);
});

it("recognises a played case that was stored under the pack's hash", async () => {
  const event = await invited(server, 1, SHARED);
  const key = { id: `cases-played/${event.players[0].id}`, part: sha256(practicePack) };
  await server.running().context.store.directory.insert(key, {});
  expect(await flagsOnEntering(event)).toEqual([true]);
});
