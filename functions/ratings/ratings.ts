import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { DAY } from "../lib/time.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { toArray } from "../storage/table.ts";
import { rowLayout, versionedRecord } from "../storage/versioned-record.ts";
import { afterIdling, type DuelRating, NEW_DUEL_RATING, provenDuelRating, rateDuel } from "./glicko.ts";
import { NEW_TABLE_RATING, provenTableRating, rateTable, type TableRating } from "./openskill.ts";

export type Skill = ({ system: "GLICKO_2" } & DuelRating) | ({ system: "OPENSKILL" } & TableRating);

/** One player at one game. */
export interface StoredRating {
  strength: Skill;
  matches: number;
  playedAt: number;
  /** The latest changes applied, so that a retry knows its own write. */
  applied: string[];
  /** Its row on the leaderboard before the last match. */
  formerRow?: string;
}

export interface Rating {
  game: string;
  system: Skill["system"];
  rating: number;
  deviation: number;
  proven: number;
  matches: number;
}

type CardItem = { part: string; card: Uint8Array };

const APPLIED_KEPT = 100;
const RATING_PERIOD = 30 * DAY;
/** Rows are in the order of their keys, so a key counts down from above any rating. */
const CEILING = 1e12;

/** Changes a player's card once for each `mark`, and their row on the leaderboard with it. */
export async function updateRating(
  context: Context,
  { player, game, mark }: { player: string; game: string; mark: string },
  change: (before: StoredRating | undefined) => Pick<StoredRating, "strength" | "matches" | "playedAt"> | undefined,
): Promise<void> {
  const layout = rowLayout(cardKey(player, game), "card");
  const card = await versionedRecord<StoredRating | undefined>(context.store, layout, undefined).update((before) => {
    const after = before?.applied.includes(mark) ? undefined : change(before);
    if (!after) return before;
    const applied = [mark, ...(before?.applied ?? [])].slice(0, APPLIED_KEPT);
    return { ...after, applied, formerRow: before && leaderboardRowKey(player, game, before).part };
  });
  if (card) await relist(context, player, game, card);
}

/** Adds to a strength the difference between two others. */
export function shiftSkill(strength: Skill, from: Skill, to: Skill): Skill {
  const by = (read: (each: Skill) => number): number => read(strength) + read(to) - read(from);
  const mean = by((each) => (each.system === "GLICKO_2" ? each.rating : each.mu));
  const spread = by((each) => (each.system === "GLICKO_2" ? each.deviation : each.sigma));
  // Later matches may have made the rating surer than this one ever did, and it must stay above nothing.
  const within = (now: number, most: number): number => Math.min(most, Math.max(spread, now / 2));
  return strength.system === "GLICKO_2"
    ? { ...strength, rating: mean, deviation: within(strength.deviation, NEW_DUEL_RATING.deviation) }
    : { ...strength, mu: mean, sigma: within(strength.sigma, NEW_TABLE_RATING.sigma) };
}

export function rateSkills(strengths: readonly Skill[], places: readonly number[]): Skill[] {
  const [one, other] = strengths;
  if (one?.system === "GLICKO_2" && other?.system === "GLICKO_2") {
    return rateDuel([one, other], [assertDefined(places[0]), assertDefined(places[1])]).map((each) => ({
      ...each,
      system: "GLICKO_2",
    }));
  }
  const table = strengths.flatMap((each) => (each.system === "OPENSKILL" ? [each] : []));
  return rateTable(table, places).map(({ mu, sigma }) => ({ mu, sigma, system: "OPENSKILL" }));
}

export function currentSkill({ games, now }: Context, game: string, card: StoredRating | undefined): Skill {
  if (!card)
    return games.get(game).seats.max === 2
      ? { system: "GLICKO_2", ...NEW_DUEL_RATING }
      : { system: "OPENSKILL", ...NEW_TABLE_RATING };
  const { strength, playedAt } = card;
  return strength.system === "GLICKO_2"
    ? { ...strength, ...afterIdling(strength, (now() - playedAt) / RATING_PERIOD) }
    : strength;
}

/** A row that is left behind by a race or a crash is passed over by readers, who hold each row to its card. */
async function relist({ store }: Context, player: string, game: string, card: StoredRating): Promise<void> {
  const row = leaderboardRowKey(player, game, card);
  if (card.matches > 0) await store.directory.put(row, { player });
  if (card.formerRow && card.formerRow !== row.part) await store.directory.remove({ id: row.id, part: card.formerRow });
}

export function leaderboardId(game: string): string {
  return `leaderboard/${game}`;
}

export function leaderboardRowKey(player: string, game: string, card: StoredRating): DirectoryKey {
  const order = Math.round(CEILING - presentRating(game, card).proven * 100);
  return { id: leaderboardId(game), part: `${String(order).padStart(13, "0")}-${player}-${card.matches}` };
}

export function presentRating(game: string, { strength, matches }: StoredRating): Rating {
  const [rating, deviation, proven] =
    strength.system === "GLICKO_2"
      ? [strength.rating, strength.deviation, provenDuelRating(strength)]
      : [strength.mu, strength.sigma, provenTableRating(strength)];
  const shown = (value: number): number => Math.round(value * 100) / 100;
  return {
    game,
    system: strength.system,
    rating: shown(rating),
    deviation: shown(deviation),
    proven: shown(proven),
    matches,
  };
}

export async function readRating(context: Context, player: string, game: string): Promise<StoredRating | undefined> {
  const item = await context.store.directory.get<CardItem>(cardKey(player, game));
  return item && opened(context, player, item);
}

/** For profiles, and for a download of a player's data. */
export async function ratingsOf(context: Context, player: string): Promise<Rating[]> {
  // A player whose one rated match was annulled has a card and no rating.
  return (await cardsOf(context, player))
    .filter(({ card }) => card.matches > 0)
    .map(({ game, card }) => presentRating(game, card));
}

export async function eraseRatings(context: Context, player: string): Promise<void> {
  for (const { game, card } of await cardsOf(context, player)) {
    await context.store.directory.remove(leaderboardRowKey(player, game, card));
    await context.store.directory.remove(cardKey(player, game));
  }
}

async function cardsOf(context: Context, player: string): Promise<{ game: string; card: StoredRating }[]> {
  const items = await toArray(
    context.store.directory.query<CardItem>({ where: "#id = :id", values: { id: cardKey(player, "").id } }),
  );
  return Promise.all(items.map(async (item) => ({ game: item.part, card: await opened(context, player, item) })));
}

function opened({ store }: Context, player: string, { part, card }: CardItem): Promise<StoredRating> {
  return store.keys.unseal({ owner: cardKey(player, part).id, field: part }, card);
}

function cardKey(player: string, game: string): DirectoryKey {
  return { id: `ratings/${player}`, part: game };
}
