import { type CalendarEntry, calendarFeed } from "../channels/calendar-feed.ts";
import { sure } from "../games/lists.ts";
import { listOf } from "../games/words.ts";
import type { MatchPicture } from "../matches/picture.ts";
import type { Office } from "../office.ts";
import { Problem } from "../problem.ts";
import { matchPage } from "./announcement.ts";
import { claimant, grants } from "./links.ts";
import { openTurns } from "./open-turns.ts";
import { liveCalendar, preferencesOf } from "./preferences.ts";

/** The deadlines of the player whose token it is. A calendar service reads it, so it holds no secret of any match. */
export async function deadlineFeed(office: Office, token: string): Promise<string> {
  const player = claimant(token);
  const calendar = await liveCalendar(office, player, await preferencesOf(office, player).read());
  if (calendar === null || !grants(office, token, { purpose: "calendar", player, binding: calendar })) {
    throw new Problem(
      "NOT_FOUND",
      "There is no such calendar. Its URL may have been replaced, or the token that made it revoked.",
    );
  }

  const entries = (await openTurns(office, player)).flatMap((match) => entryFor(office, match) ?? []);
  return calendarFeed("Poisonpen deadlines", entries);
}

function entryFor(office: Office, match: MatchPicture): CalendarEntry | undefined {
  const { id, game, rulesVersion, seats, mySeat } = match;
  const { deadline } = sure(seats[sure(mySeat)]);
  if (deadline === null) return undefined;
  const others = seats.flatMap(({ seat, player }) => (seat === mySeat || !player ? [] : [player.name]));
  const url = matchPage(office, id);
  return {
    uid: `${id}-${mySeat}@poisonpen.invalid`,
    title: `Your move is due: ${office.shelf.game(game, rulesVersion).title} (${id.slice(0, 6)})`,
    description: others.length > 0 ? `With ${listOf(others)}.\n${url}` : url,
    url,
    at: Date.parse(deadline),
  };
}
