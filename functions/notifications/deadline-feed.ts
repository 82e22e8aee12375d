import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { Problem } from "../lib/problem.ts";
import { joinWords } from "../lib/words.ts";
import type { MatchResponse } from "../matches/model/present.ts";
import { playerInLinkToken, verifyLinkToken } from "../players/tokens/signed-links.ts";
import { type CalendarEntry, calendarFeed } from "./channels/calendar-feed.ts";
import { openTurns } from "./open-turns.ts";
import { liveCalendar, preferencesOf } from "./preferences.ts";
import { matchCode, matchUrl } from "./resolve-notice.ts";

/** The deadlines of the player whose token it is. A calendar service reads it, so it holds no secret of any match. */
export async function deadlineFeed(context: Context, token: string): Promise<string> {
  const player = playerInLinkToken(token);
  const calendar = await liveCalendar(context, player, await preferencesOf(context, player).read());
  if (calendar === null || !verifyLinkToken(context, token, { purpose: "calendar", player, binding: calendar })) {
    throw new Problem(
      "NOT_FOUND",
      "There is no such calendar. Its URL may have been replaced, or the token that made it revoked.",
    );
  }

  const entries = (await openTurns(context, player)).flatMap((match) => entryFor(context, match) ?? []);
  return calendarFeed("Poisonpen deadlines", entries);
}

function entryFor(context: Context, match: MatchResponse): CalendarEntry | undefined {
  const { id, game, rulesVersion, seats, mySeat } = match;
  const { deadline } = assertDefined(seats[assertDefined(mySeat)]);
  if (deadline === null) return undefined;
  const others = seats.flatMap(({ seat, player }) => (seat === mySeat || !player ? [] : [player.name]));
  const url = matchUrl(context, id);
  return {
    uid: `${id}-${mySeat}@poisonpen.invalid`,
    title: `Your move is due: ${context.games.get(game, rulesVersion).title} (${matchCode(id)})`,
    description: others.length > 0 ? `With ${joinWords(others)}.\n${url}` : url,
    url,
    at: Date.parse(deadline),
  };
}
