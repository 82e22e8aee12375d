import type { Context } from "../context/context.ts";
import { LIMITS } from "../lib/limits.ts";
import { assertDefined } from "../lib/lists.ts";
import { seatAt } from "../matches/model/match.ts";
import type { MatchResponse } from "../matches/model/present.ts";
import { listMatches } from "../matches/store/match-lists.ts";
import { loadMatch } from "../matches/store/repository.ts";
import { enqueue } from "../outbox/outbox.ts";

/** The matches in play that wait on a player. Invitations are left out, since anyone can send those. */
export async function openTurns(context: Context, player: string): Promise<MatchResponse[]> {
  const caller = Promise.resolve(player);
  const matches: MatchResponse[] = [];
  let after: string | undefined;
  do {
    const { items, next } = await listMatches(context, caller, true, { after, limit: LIMITS.pageSize });
    matches.push(...items.filter(({ status }) => status === "ACTIVE"));
    after = next ?? undefined;
  } while (after !== undefined);
  return matches;
}

/** `count` is part of each reminder's id, so repeating the call with the same count enqueues nothing. */
export async function remindOfOpenTurns(context: Context, player: string, count: number): Promise<void> {
  const remind = async ({ id, mySeat }: MatchResponse): Promise<void> => {
    const seat = assertDefined(mySeat);
    const { prompts } = seatAt(assertDefined(await loadMatch(context, id)).match, seat);
    await enqueue(context, { kind: "REMINDER", match: id, seat, prompt: prompts, count });
  };
  await Promise.all((await openTurns(context, player)).map(remind));
}
