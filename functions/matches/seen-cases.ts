import type { Game } from "../games/game.ts";
import { oncePer } from "../games/remembered.ts";
import type { Office } from "../office.ts";
import { memory } from "../storage/memory.ts";
import { all } from "../storage/table.ts";
import type { Match } from "./match.ts";
import { hashOf } from "./shelf.ts";

/** A row's `part` is a case's fingerprint or its pack's hash, then `/HOST` if it was seen in a tournament. */
type Row = { part: string; host?: string };

const MATCHES_REMEMBERED = 1000;

/** The matches that this process has noted already, so that their later moves cost no write. */
const noted = oncePer((_: Office) => memory<true>(MATCHES_REMEMBERED));

/** A written case can be played in earnest only once, so its players are remembered as soon as it shows them a card. */
export async function notePlayers(office: Office, match: Match): Promise<void> {
  const game = office.shelf.game(match.game, match.rulesVersion);
  if (!game.hasShownCase || match.play === null || noted(office).get(match.id)) return;
  if (match.status !== "FINISHED" && !game.hasShownCase(match.play)) return;
  const players = match.seats.flatMap(({ holder }) => holder ?? []);
  await Promise.all(players.map((player) => noteSeen(office, player, game, match.box, match.host?.id)));
  noted(office).set(match.id, true);
}

export async function noteSeen(office: Office, player: string, game: Game, box: string, host?: string): Promise<void> {
  for (const fingerprint of await fingerprintsOf(office, game, box)) {
    const part = host ? `${fingerprint}/${host}` : fingerprint;
    await office.store.directory.put({ id: casesOf(player), part }, { host });
  }
}

/** Whether a player has seen any of these cases, or a copy of one, anywhere but in that tournament. */
export async function hasSeenElsewhere(
  office: Office,
  player: string,
  game: Game,
  boxes: readonly string[],
  tournament: string,
): Promise<boolean> {
  const seen = (await rowsOf(office, player)).filter(({ host }) => host !== tournament);
  if (seen.length === 0) return false;
  const fingerprints = await Promise.all(boxes.map((box) => fingerprintsOf(office, game, box)));
  return [...boxes, ...fingerprints.flat()].some((mark) => seen.some(({ part }) => part.startsWith(mark)));
}

export async function forgetCases(office: Office, player: string): Promise<void> {
  for (const { part } of await rowsOf(office, player))
    await office.store.directory.remove({ id: casesOf(player), part });
}

/** Keyed, so that a dump of the tables cannot be used to check a guess at a solution. */
async function fingerprintsOf({ shelf, store }: Office, game: Game, hash: string): Promise<string[]> {
  const texts = game.box.identify?.(await shelf.open(game, hash)) ?? [];
  return texts.map((text) => store.keys.digest("case seen", hashOf(text)).toString("hex", 0, 16));
}

function rowsOf({ store }: Office, player: string): Promise<Row[]> {
  return all(store.directory.query<Row>({ where: "#id = :id", values: { id: casesOf(player) } }));
}

function casesOf(player: string): string {
  return `cases-played/${player}`;
}
