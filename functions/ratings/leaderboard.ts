import type { Context } from "../context/context.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../lib/paging.ts";
import { Problem } from "../lib/problem.ts";
import { findAccount, type Player, playerOf } from "../players/accounts.ts";
import { toArray } from "../storage/table.ts";
import { leaderboardId, leaderboardRowKey, presentRating, type Rating, ratingsOf, readRating } from "./ratings.ts";

export interface Leader {
  rank: number;
  player: Player;
  rating: Rating;
}

/** The last rank given, and its row. */
const CURSOR = /^\d{1,9}~\d{13}-[\da-f]{24}-\d{1,9}$/;

export async function leaderboard(context: Context, game: string, paging: Paging): Promise<Page<Leader>> {
  checkPaging(paging, CURSOR);
  const [above = "0", after = "-"] = paging.after?.split("~") ?? [];
  const rows = await toArray(
    context.store.directory.query<{ part: string; player: string }>({
      where: "#id = :id AND #part > :after",
      values: { id: leaderboardId(game), after },
      limit: paging.limit + 1,
    }),
  );
  const { items, next } = pageOf(rows, paging, ({ part }) => part);
  const current = await Promise.all(
    items.map(async ({ part, player }) => {
      const [stored, account] = await Promise.all([readRating(context, player, game), findAccount(context, player)]);
      const isCurrent = stored && account && leaderboardRowKey(player, game, stored).part === part;
      return isCurrent ? [{ player: playerOf(account), rating: presentRating(game, stored) }] : [];
    }),
  );
  const leaders = current.flat().map((leader, index) => ({ rank: Number(above) + index + 1, ...leader }));
  return { items: leaders, next: next && `${Number(above) + leaders.length}~${next}` };
}

export async function playerRatings(context: Context, id: string): Promise<Page<Rating>> {
  if (!(await findAccount(context, id)))
    throw new Problem("NOT_FOUND", `There is no player with the id ${JSON.stringify(id)}.`);
  return { items: await ratingsOf(context, id), next: null };
}
