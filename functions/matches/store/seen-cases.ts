import type { Context } from "../../context/context.ts";
import { sha256, shippedBoxes } from "../../context/game-registry.ts";
import type { Game } from "../../games/core/game.ts";
import { boundedCache } from "../../lib/bounded-cache.ts";
import { memoiseByObject } from "../../lib/memoise.ts";
import { type DirectoryKey, readRows, removeRows } from "../../storage/store.ts";
import type { Match } from "../model/match.ts";

/** A row's `part` is a case's fingerprint or its pack's hash, then `/HOST` if it was seen in a tournament. */
type Row = DirectoryKey & { host?: string };

const CACHE_SIZE = 1000;

/** The matches that this process has recorded already, so that their later moves cost no write. */
const recorded = memoiseByObject((_: Context) => boundedCache<true>(CACHE_SIZE));

/** A written case is spoilt once it has been seen, so its players are recorded as soon as it shows them a card. */
export async function recordCasePlayers(context: Context, match: Match): Promise<void> {
  const game = context.games.get(match.game, match.rulesVersion);
  if (!game.hasShownCase || match.play === null || recorded(context).get(match.id)) return;
  if (match.status !== "FINISHED" && !game.hasShownCase(match.play)) return;
  const players = match.seats.flatMap(({ holder }) => holder ?? []);
  await Promise.all(players.map((player) => recordCaseSeen(context, player, game, match.box, match.host?.id)));
  recorded(context).set(match.id, true);
}

export async function recordCaseSeen(
  context: Context,
  player: string,
  game: Game,
  box: string,
  host?: string,
): Promise<void> {
  for (const fingerprint of await fingerprintsOf(context, game, box)) {
    const part = host ? `${fingerprint}/${host}` : fingerprint;
    await context.store.directory.put({ id: listId(player), part }, { host });
  }
}

/** Those of these cases that a player has seen, or seen a copy of, anywhere but in that tournament. */
export async function casesSeen(
  context: Context,
  player: string,
  game: Game,
  boxes: readonly string[],
  tournament?: string,
): Promise<string[]> {
  const rows = await readRows<Row>(context.store, listId(player));
  const seen = rows.filter(({ host }) => host === undefined || host !== tournament);
  if (seen.length === 0) return [];
  const marks = await Promise.all(
    boxes.map(async (box) => {
      const editions = editionsOf(context, game, box);
      const fingerprints = await Promise.all(editions.map((each) => fingerprintsOf(context, each.game, each.hash)));
      return [...editions.map(({ hash }) => hash), ...fingerprints.flat()];
    }),
  );
  return boxes.filter((_, at) => marks[at]?.some((prefix) => seen.some(({ part }) => part.startsWith(prefix))));
}

/** A shipped case that has been rewritten still has the same solution. */
function editionsOf({ games }: Context, game: Game, box: string): { game: Game; hash: string }[] {
  const shipped = games
    .versions(game.name)
    .flatMap((version) => [...shippedBoxes(version)].map(([hash, { id }]) => ({ game: version, hash, id })));
  const found = shipped.find(({ hash }) => hash === box);
  return found ? shipped.filter(({ id }) => id === found.id) : [{ game, hash: box }];
}

export function eraseSeenCases({ store }: Context, player: string): Promise<void> {
  return removeRows(store, listId(player));
}

/** Keyed, so that a dump of the tables cannot be used to check a guess at a solution. */
async function fingerprintsOf({ games, store }: Context, game: Game, hash: string): Promise<string[]> {
  const texts = game.box.identify?.(await games.openBox(game, hash)) ?? [];
  return texts.map((text) => store.keys.digest("case seen", sha256(text)).toString("hex", 0, 16));
}

function listId(player: string): string {
  return `cases-played/${player}`;
}
