import { afterTimeout, penaltyFor, stopped } from "../clocks/watch.ts";
import type { Seat } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import type { Occasion } from "../notices/occasion.ts";
import type { Office } from "../office.ts";
import { BY_REFEREE, type Change, tableEvent } from "./change.ts";
import { claimableBy } from "./claims.ts";
import { endOfRound, endOfTurn, isTimed, remindersAhead } from "./deadline.ts";
import { close, depart } from "./endings.ts";
import { chairAt, clockOf, type Match, type Sitting, seatsWhere, stillIn, withChair } from "./match.ts";
import { rechecked } from "./recheck.ts";
import { isHeld, withRoundGrace } from "./stoppages.ts";

/** What an alarm leads to: a later deadline, a timeout, the round's end or a reminder. */
export async function answerAlarm(office: Office, sitting: Sitting): Promise<Change> {
  if (sitting.match.status === "FORMING") {
    const events = [tableEvent({ kind: "EXPIRED", seat: null })];
    return { deed: BY_REFEREE, match: { ...sitting.match, status: "CANCELLED" }, events };
  }

  const checked = await rechecked(office, sitting.match);
  // The entry that this makes has an alarm of its own, which rings at once if something is still due.
  if (checked.tellsDeadlines) return checked;
  const { match } = checked;
  const [now, roundEnd] = [office.now(), endOfRound(match)];
  const overdue = seatsWhere(match, (chair) => endOfTurn(match, chair) <= now && endOfTurn(match, chair) < roundEnd);
  if (overdue.length > 0) return timeOut({ ...sitting, match }, overdue, now);
  if (now < roundEnd) return remind(match, now);
  return isHeld(match) ? { ...checked, match: withRoundGrace(match, now) } : endRound({ ...sitting, match }, roundEnd);
}

function timeOut(sitting: Sitting, overdue: Seat[], now: number): Change {
  const { match } = sitting;
  if (!isTimed(match)) return close(match, "ABANDONED");

  const clock = clockOf(match);
  const forfeiting = overdue.filter((seat) => penaltyFor(chairAt(match, seat).watch, clock) === "FORFEIT");
  if (forfeiting.length > 0) return forfeit(sitting, forfeiting);

  const late = overdue.reduce(
    (each, seat) => withChair(each, seat, { watch: afterTimeout(chairAt(match, seat).watch, clock, now) }),
    match,
  );
  // One letter names all who are late.
  const absentee = sure(overdue[0]);
  const offers = seatsWhere(match, ({ holder }) => holder !== null)
    .filter((seat) => claimableBy({ ...sitting, match: late }, seat).length > 0)
    .map((seat): Occasion => ({ kind: "CLAIMABLE", seat, absentee, prompt: chairAt(late, absentee).prompts }));
  return {
    deed: BY_REFEREE,
    match: late,
    events: overdue.map((seat) => tableEvent({ kind: "TIMED_OUT", seat })),
    occasions: clock.onTimeout === "CLAIM" ? [...overdue.map((seat) => reminder(late, seat, now)), ...offers] : [],
  };
}

/** One seat goes with each entry, and the next alarm takes the next. If all go, they go at once, or the last would win. */
function forfeit(sitting: Sitting, absentees: Seat[]): Change {
  return absentees.length === stillIn(sitting).length
    ? close(sitting.match, "ABANDONED", absentees)
    : depart(sitting, sure(absentees[0]), "FORFEITED");
}

/** Whoever was waited for and never moved forfeits. If nobody did that, whoever kept the table waiting longest loses. */
function endRound(sitting: Sitting, at: number): Change {
  const { match } = sitting;
  const round = sure(match.round);
  const decided = { ...match, round: { ...round, decided: true as const } };
  const waited = (seat: Seat): number => stopped(chairAt(match, seat).watch, clockOf(match), at).used;
  const wasAwaited = (seat: Seat): boolean => waited(seat) > 0 || (chairAt(match, seat).watch.since ?? at) < at;

  const absentees = stillIn(sitting).filter((seat) => !chairAt(match, seat).hasMoved && wasAwaited(seat));
  if (absentees.length > 0) return forfeit({ ...sitting, match: decided }, absentees);

  const [slowest, next] = stillIn(sitting).toSorted((a, b) => waited(b) - waited(a));
  const standsOut = slowest !== undefined && next !== undefined && waited(slowest) > waited(next);
  if (round.decided || !standsOut) return close(match, "ROUND_OVER");
  const change = depart({ ...sitting, match: withChair(decided, slowest, { slowest: true }) }, slowest, "FORFEITED");
  // In place of the event that says "forfeited", which is for staying away.
  return { ...change, events: change.events.with(0, tableEvent({ kind: "SLOWEST", seat: slowest })) };
}

/** Its time tells it from the prompt's other reminders, of which a deadline that moves can bring any number. */
function reminder(match: Match, seat: Seat, now: number): Occasion {
  return { kind: "REMINDER", seat, prompt: chairAt(match, seat).prompts, count: now };
}

function remind(before: Match, now: number): Change {
  let match = before;
  const occasions: Occasion[] = [];
  for (const [seat, chair] of before.seats.entries()) {
    const due = remindersAhead(before, chair).find(({ at }) => at <= now);
    if (!due) continue;
    match = withChair(match, seat, { watch: { ...chair.watch, reminded: [...chair.watch.reminded, due.reminder] } });
    occasions.push(reminder(match, seat, now));
  }
  return { deed: BY_REFEREE, match, events: [], occasions };
}
