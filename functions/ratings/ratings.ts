import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { DAY } from "../lib/time.ts";
import { bindingOf, type DirectoryKey } from "../storage/store.ts";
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

/** `card` is the sealed `StoredRating`. */
type RatingRow = DirectoryKey & { card: Uint8Array };

const APPLIED_KEPT = 100;
const RATING_PERIOD = 30 * DAY;
/** Rows are in the order of their keys, so a key counts down from above any rating. */
const CEILING = 1e12;

/** Changes a player's rating once for each `mark`, and their row on the leaderboard with it. */
export async function updateRating(
  context: Context,
  { player, game, mark }: { player: string; game: string; mark: string },
  change: (before: StoredRating | undefined) => Pick<StoredRating, "strength" | "matches" | "playedAt"> | undefined,
): Promise<void> {
  const layout = rowLayout(ratingKey(player, game), "card");
  const stored = await versionedRecord<StoredRating | undefined>(context.store, layout, undefined).update((before) => {
    const after = before?.applied.includes(mark) ? undefined : change(before);
    if (!after) return before;
    const applied = [mark, ...(before?.applied ?? [])].slice(0, APPLIED_KEPT);
    return { ...after, applied, formerRow: before && leaderboardRowKey(player, game, before).part };
  });
  if (!stored) return;

  // A race or a crash can leave a stale row. Readers skip it, since they check each row against the stored rating.
  const { directory } = context.store;
  const row = leaderboardRowKey(player, game, stored);
  if (stored.matches > 0) await directory.put(row, { player });
  if (stored.formerRow && stored.formerRow !== row.part) await directory.remove({ id: row.id, part: stored.formerRow });
}

/** Adds to a strength the difference between two others. */
export function shiftSkill(strength: Skill, from: Skill, to: Skill): Skill {
  const shifted = (read: (each: Skill) => number): number => read(strength) + read(to) - read(from);
  const mean = shifted((each) => (each.system === "GLICKO_2" ? each.rating : each.mu));
  const spread = shifted((each) => (each.system === "GLICKO_2" ? each.deviation : each.sigma));
  // Later matches may have made the rating surer than this one ever did, and it must stay above zero.
  const clamp = (now: number, max: number): number => Math.min(max, Math.max(spread, now / 2));
  return strength.system === "GLICKO_2"
    ? { ...strength, rating: mean, deviation: clamp(strength.deviation, NEW_DUEL_RATING.deviation) }
    : { ...strength, mu: mean, sigma: clamp(strength.sigma, NEW_TABLE_RATING.sigma) };
}

export function rateSkills(strengths: readonly Skill[], places: readonly number[]): Skill[] {
  const [one, other] = strengths;
  if (one?.system === "GLICKO_2" && other?.system === "GLICKO_2") {
    const rated = rateDuel([one, other], [assertDefined(places[0]), assertDefined(places[1])]);
    return rated.map((each) => ({ ...each, system: "GLICKO_2" }));
  }
  const table = strengths.flatMap((each) => (each.system === "OPENSKILL" ? [each] : []));
  return rateTable(table, places).map(({ mu, sigma }) => ({ mu, sigma, system: "OPENSKILL" }));
}

export function currentSkill({ games, now }: Context, game: string, stored: StoredRating | undefined): Skill {
  if (!stored)
    return games.get(game).seats.max === 2
      ? { system: "GLICKO_2", ...NEW_DUEL_RATING }
      : { system: "OPENSKILL", ...NEW_TABLE_RATING };
  const { strength, playedAt } = stored;
  return strength.system === "GLICKO_2"
    ? { ...strength, ...afterIdling(strength, (now() - playedAt) / RATING_PERIOD) }
    : strength;
}

export function leaderboardId(game: string): string {
  return `leaderboard/${game}`;
}

export function leaderboardRowKey(player: string, game: string, stored: StoredRating): DirectoryKey {
  const order = Math.round(CEILING - presentRating(game, stored).proven * 100);
  return { id: leaderboardId(game), part: `${String(order).padStart(13, "0")}-${player}-${stored.matches}` };
}

export function presentRating(game: string, { strength, matches }: StoredRating): Rating {
  const [rating, deviation, proven] =
    strength.system === "GLICKO_2"
      ? [strength.rating, strength.deviation, provenDuelRating(strength)]
      : [strength.mu, strength.sigma, provenTableRating(strength)];
  const round = (value: number): number => Math.round(value * 100) / 100;
  return {
    game,
    system: strength.system,
    rating: round(rating),
    deviation: round(deviation),
    proven: round(proven),
    matches,
  };
}

export async function readRating(context: Context, player: string, game: string): Promise<StoredRating | undefined> {
  const item = await context.store.directory.get<RatingRow>(ratingKey(player, game));
  return item && unsealRating(context, item);
}

export async function ratingsOf(context: Context, player: string): Promise<Rating[]> {
  // A player whose only rated match was annulled has a stored rating with no matches, which is not shown.
  return (await storedRatingsOf(context, player))
    .filter(({ stored }) => stored.matches > 0)
    .map(({ game, stored }) => presentRating(game, stored));
}

export async function eraseRatings(context: Context, player: string): Promise<void> {
  for (const { game, stored } of await storedRatingsOf(context, player)) {
    await context.store.directory.remove(leaderboardRowKey(player, game, stored));
    await context.store.directory.remove(ratingKey(player, game));
  }
}

async function storedRatingsOf(context: Context, player: string): Promise<{ game: string; stored: StoredRating }[]> {
  const items = await toArray(
    context.store.directory.query<RatingRow>({ where: "#id = :id", values: { id: ratingKey(player, "").id } }),
  );
  return Promise.all(items.map(async (item) => ({ game: item.part, stored: await unsealRating(context, item) })));
}

function unsealRating({ store }: Context, row: RatingRow): Promise<StoredRating> {
  return store.keys.unseal(bindingOf(row), row.card);
}

function ratingKey(player: string, game: string): DirectoryKey {
  return { id: `ratings/${player}`, part: game };
}
