import type { Context } from "../context/context.ts";
import { Problem } from "../lib/problem.ts";
import { findAccount, type Player, playerOf } from "../players/accounts.ts";
import { handleOf } from "../players/handles.ts";
import { type Rating, ratingsOf } from "../ratings/ratings.ts";
import { hasOnlyBeenInvited } from "./merge-invitee.ts";

export interface Profile extends Player {
  handle: string | null;
  ratings: Rating[];
}

export async function getProfile(context: Context, id: string): Promise<Profile> {
  const account = await findAccount(context, id);
  const player = account && !(await hasOnlyBeenInvited(context, id)) && playerOf(account);
  if (!player) throw new Problem("NOT_FOUND", `There is no player with the id ${JSON.stringify(id)}.`);
  const [handle, ratings] = await Promise.all([handleOf(context, id), ratingsOf(context, id)]);
  return { ...player, handle, ratings };
}
