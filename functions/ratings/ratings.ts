import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { rowLayout, versionedRecord } from "../storage/record.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { all } from "../storage/table.ts";
import { DAY } from "../time.ts";
import { afterIdling, type DuelRating, NEW_DUEL_RATING, provenDuelRating, rateDuel } from "./duels.ts";
import { NEW_TABLE_RATING, provenTableRating, rateTable, type TableRating } from "./tables.ts";

export type Strength = ({ system: "GLICKO_2" } & DuelRating) | ({ system: "OPENSKILL" } & TableRating);

/** One player at one game. */
export interface Card {
  strength: Strength;
  matches: number;
  playedAt: number;
  /** The latest changes applied, so that a retry knows its own write. */
  applied: string[];
  /** Its row on the leaderboard before the last match. */
  formerRow?: string;
}

export interface Rating {
  game: string;
  system: Strength["system"];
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
export async function changeCard(
  office: Office,
  { player, game, mark }: { player: string; game: string; mark: string },
  change: (before: Card | undefined) => Pick<Card, "strength" | "matches" | "playedAt"> | undefined,
): Promise<void> {
  const layout = rowLayout(cardKey(player, game), "card");
  const card = await versionedRecord<Card | undefined>(office.store, layout, undefined).amend((before) => {
    const after = before?.applied.includes(mark) ? undefined : change(before);
    if (!after) return before;
    const applied = [mark, ...(before?.applied ?? [])].slice(0, APPLIED_KEPT);
    return { ...after, applied, formerRow: before && rowKey(player, game, before).part };
  });
  if (card) await relist(office, player, game, card);
}

/** Adds to a strength the difference between two others. */
export function shifted(strength: Strength, from: Strength, to: Strength): Strength {
  const by = (read: (each: Strength) => number): number => read(strength) + read(to) - read(from);
  const mean = by((each) => (each.system === "GLICKO_2" ? each.rating : each.mu));
  const spread = by((each) => (each.system === "GLICKO_2" ? each.deviation : each.sigma));
  // Later matches may have made the rating surer than this one ever did, and it must stay above nothing.
  const within = (now: number, most: number): number => Math.min(most, Math.max(spread, now / 2));
  return strength.system === "GLICKO_2"
    ? { ...strength, rating: mean, deviation: within(strength.deviation, NEW_DUEL_RATING.deviation) }
    : { ...strength, mu: mean, sigma: within(strength.sigma, NEW_TABLE_RATING.sigma) };
}

export function rated(strengths: readonly Strength[], places: readonly number[]): Strength[] {
  const [one, other] = strengths;
  if (one?.system === "GLICKO_2" && other?.system === "GLICKO_2") {
    return rateDuel([one, other], [sure(places[0]), sure(places[1])]).map((each) => ({ ...each, system: "GLICKO_2" }));
  }
  const table = strengths.flatMap((each) => (each.system === "OPENSKILL" ? [each] : []));
  return rateTable(table, places).map(({ mu, sigma }) => ({ mu, sigma, system: "OPENSKILL" }));
}

export function strengthNow({ shelf, now }: Office, game: string, card: Card | undefined): Strength {
  if (!card)
    return shelf.game(game).seats.max === 2
      ? { system: "GLICKO_2", ...NEW_DUEL_RATING }
      : { system: "OPENSKILL", ...NEW_TABLE_RATING };
  const { strength, playedAt } = card;
  return strength.system === "GLICKO_2"
    ? { ...strength, ...afterIdling(strength, (now() - playedAt) / RATING_PERIOD) }
    : strength;
}

/** A row that is left behind by a race or a crash is passed over by readers, who hold each row to its card. */
async function relist({ store }: Office, player: string, game: string, card: Card): Promise<void> {
  const row = rowKey(player, game, card);
  if (card.matches > 0) await store.directory.put(row, { player });
  if (card.formerRow && card.formerRow !== row.part) await store.directory.remove({ id: row.id, part: card.formerRow });
}

export function boardOf(game: string): string {
  return `leaderboard/${game}`;
}

export function rowKey(player: string, game: string, card: Card): DirectoryKey {
  const order = Math.round(CEILING - ratingOf(game, card).proven * 100);
  return { id: boardOf(game), part: `${String(order).padStart(13, "0")}-${player}-${card.matches}` };
}

export function ratingOf(game: string, { strength, matches }: Card): Rating {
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

export async function cardOf(office: Office, player: string, game: string): Promise<Card | undefined> {
  const item = await office.store.directory.get<CardItem>(cardKey(player, game));
  return item && opened(office, player, item);
}

/** For profiles, and for a download of a player's data. */
export async function ratingsOf(office: Office, player: string): Promise<Rating[]> {
  // A player whose one rated match was annulled has a card and no rating.
  return (await cardsOf(office, player))
    .filter(({ card }) => card.matches > 0)
    .map(({ game, card }) => ratingOf(game, card));
}

export async function forgetRatings(office: Office, player: string): Promise<void> {
  for (const { game, card } of await cardsOf(office, player)) {
    await office.store.directory.remove(rowKey(player, game, card));
    await office.store.directory.remove(cardKey(player, game));
  }
}

async function cardsOf(office: Office, player: string): Promise<{ game: string; card: Card }[]> {
  const items = await all(
    office.store.directory.query<CardItem>({ where: "#id = :id", values: { id: cardKey(player, "").id } }),
  );
  return Promise.all(items.map(async (item) => ({ game: item.part, card: await opened(office, player, item) })));
}

function opened({ store }: Office, player: string, { part, card }: CardItem): Promise<Card> {
  return store.keys.unseal({ owner: cardKey(player, part).id, field: part }, card);
}

function cardKey(player: string, game: string): DirectoryKey {
  return { id: `ratings/${player}`, part: game };
}
