import type { Context } from "../../context/context.ts";
import { type CalendarEntry, calendarFeed } from "../../notifications/channels/calendar-feed.ts";
import { checkInOpensAt, slotsOf } from "../model/timetable.ts";
import { tournamentPath } from "../model/tournament.ts";
import { loadTournament } from "../store/repository.ts";

/** Every date that is known. One that moves keeps its id, and a tournament that is called off has none. */
export async function tournamentCalendar(context: Context, id: string): Promise<string> {
  const tournament = await loadTournament(context, id);
  const { name, description, admission, startsAt, status } = tournament;
  const dates: [string, string, number | undefined][] = [
    ["registration", "registration opens", admission.opensAt],
    ["closing", "registration closes", admission.closesAt],
    ["check-in", "check-in opens", checkInOpensAt(tournament)],
    ["start", "starts", startsAt],
    ...slotsOf(tournament).flatMap(({ opensAt, deadline }, index): typeof dates => [
      [`round-${index + 1}`, `round ${index + 1} opens`, opensAt],
      [`deadline-${index + 1}`, `round ${index + 1} ends`, deadline],
    ]),
  ];
  const url = context.publicUrl + tournamentPath(tournament);
  const entries = dates.flatMap(([key, what, at]): CalendarEntry[] => {
    if (at === undefined) return [];
    const uid = `${id}-${key}@poisonpen`;
    return [{ uid, title: `${name}: ${what}`, description: key === "start" ? description : "", url, at }];
  });
  return calendarFeed(name, status === "CANCELLED" ? [] : entries);
}
