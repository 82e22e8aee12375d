import type { Pause } from "../clocks/calendar.ts";
import { DAY } from "../time.ts";
import { type Change, changed, told } from "./change.ts";
import { start } from "./field.ts";
import { attendPause, pauseAlarm } from "./pauses.ts";
import { isComplete } from "./progress.ts";
import { deadlines, expire, withDeadlinesShared, withStops } from "./round-deadlines.ts";
import { moveOn, nextOpening, reveal, settledBy } from "./rounds.ts";
import { having, isOver, personAt, type Tournament } from "./state.ts";
import { checkInOpensAt, inWords } from "./timetable.ts";

type Call = Tournament["called"][number];

/** The next thing that the referee must do by now, if there is any. What follows from that waits for its entry. */
export function nextDuty(change: Change, now: number, outages: readonly Pause[]): Change {
  const { tournament } = change;
  if (isOver(tournament)) return change;
  if (tournament.pausedAt !== undefined) return attendPause(change, now);
  if (tournament.status === "REGISTRATION") {
    if (tournament.startsAt <= now) return start(change, tournament.called.includes("CHECK_IN"));
    const due = callsAhead(tournament).find(({ at }) => at <= now);
    return due ? call(change, due.call) : change;
  }
  const credited = withDeadlinesShared(withStops(change, outages));
  const overdue = deadlines(credited.tournament).find(({ deadline }) => deadline <= now);
  if (overdue) return expire(credited, overdue.round, now);
  if (credited !== change) return credited;
  const revealed = reveal(change, isComplete);
  return revealed === change ? moveOn(change, now) : revealed;
}

/** When time alone will next bring a duty. */
export function nextAlarm(tournament: Tournament, now: number): number | undefined {
  if (isOver(tournament)) return undefined;
  if (tournament.pausedAt !== undefined) return pauseAlarm(tournament);
  const times =
    tournament.status === "REGISTRATION"
      ? [tournament.startsAt, ...callsAhead(tournament).map(({ at }) => at)]
      : [
          nextOpening(tournament) ?? now,
          settledBy(tournament),
          ...deadlines(tournament).map(({ deadline }) => deadline),
        ];
  const ahead = times.filter((time) => time > now);
  return ahead.length > 0 ? Math.min(...ahead) : undefined;
}

function callsAhead(tournament: Tournament): { call: Call; at: number }[] {
  const { createdAt, startsAt, called } = tournament;
  const calls: { call: Call; at: number }[] = [
    { call: "REMINDER", at: Math.max(startsAt - DAY, Math.ceil((createdAt + startsAt) / 2)) },
    { call: "CHECK_IN", at: checkInOpensAt(tournament) ?? startsAt },
  ];
  return calls.filter((each) => !called.includes(each.call) && each.at < startsAt);
}

function call(before: Change, which: Call): Change {
  const { tournament } = before;
  const change = changed(before, { called: [...tournament.called, which] });
  const starts = `It starts on ${inWords(tournament, tournament.startsAt)}.`;
  if (which === "REMINDER") {
    return told(
      change,
      having(tournament, "INVITED"),
      "will you play?",
      `${starts} Accept before then, or it starts without you.`,
    );
  }
  const unconfirmed = having(tournament, "ENTERED", "WAITING").filter(
    (listed) => !personAt(tournament, listed).checkedIn,
  );
  return told(change, unconfirmed, "check in", `${starts} Check in before then to keep your place.`);
}
