import { distinct, sure, without } from "../games/lists.ts";
import { Problem } from "../problem.ts";
import { type Change, changed, logged, reported, ruled, told, toldOut, withPeople } from "./change.ts";
import { systemOf } from "./formats/index.ts";
import { TOURNAMENT_LIMITS } from "./limits.ts";
import { begin, type Entrant, type Gone, type Pair } from "./progress.ts";
import { fewestSeats } from "./settings.ts";
import { unfinished } from "./sittings.ts";
import { entrantsByPerson, having, type Listed, membersOf, personAt, type Tournament } from "./state.ts";
import { checkRoomFor } from "./timetable.ts";
import { withLateEntrant } from "./tournament.ts";

export function capacityOf({ admission }: Tournament): number {
  return admission.capacity ?? TOURNAMENT_LIMITS.entrants;
}

export function mustAdmit({ status, format }: Tournament): void {
  if (status === "REGISTRATION" || (status === "RUNNING" && systemOf(format).admitsLate)) return;
  const why = status === "RUNNING" ? "has started, and its draw is fixed" : `is ${status.toLowerCase()}`;
  throw new Problem("WRONG_STATUS", `The tournament ${why}, so nobody can enter.`);
}

/** Gives a place to someone who has agreed to play, or else a place in the queue. */
export function enter(change: Change, listed: Listed): Change {
  const { tournament } = change;
  const { status, issued, admission } = tournament;
  const entered = having(tournament, "ENTERED").length;
  if (entered >= capacityOf(tournament) && status === "REGISTRATION" && admission.capacity !== undefined) {
    const queued = withPeople(change, [listed], { status: "WAITING", ticket: issued.tickets });
    return changed(queued, { issued: { ...issued, tickets: issued.tickets + 1 } });
  }
  if (entered >= capacityOf(tournament)) {
    throw new Problem("WRONG_STATUS", `The tournament is full: it is limited to ${capacityOf(tournament)} entrants.`);
  }
  checkRoomFor(tournament, entered + 1);
  const placed = changed(withPeople(change, [listed], { status: "ENTERED" }), {}, { entered: [listed] });
  return status === "RUNNING" ? logged(drawLate(placed, listed), "ENTERED_LATE", [listed, " entered late."]) : placed;
}

function drawLate(change: Change, listed: Listed): Change {
  const { format, progress, field } = change.tournament;
  const entrant = entrantsByPerson(change.tournament).get(listed);
  if (entrant === undefined) {
    const alone = withPeople(change, [listed], { team: undefined });
    return keptApart(changed(alone, { progress: withLateEntrant(format, progress), field: [...field, [listed]] }));
  }
  return takenBack(change, entrant);
}

export function takenBack(change: Change, entrant: Entrant): Change {
  const { progress } = change.tournament;
  const others = ({ withdrawn, disqualified }: Gone): Gone => ({
    withdrawn: without(withdrawn, [entrant]),
    disqualified: without(disqualified, [entrant]),
  });
  // Their games in a group count again, as if they had never gone.
  const rounds = progress.rounds.map((round) =>
    round.goneBefore ? { ...round, goneBefore: others(round.goneBefore) } : round,
  );
  return changed(change, { progress: { ...progress, ...others(progress), rounds } });
}

/** Moves people up from the waiting list, in the order in which they came. */
export function fillPlaces(change: Change): Change {
  const { tournament } = change;
  const ticket = (listed: Listed): number => sure(personAt(tournament, listed).ticket);
  const free = Math.max(0, capacityOf(tournament) - having(tournament, "ENTERED").length);
  const next = having(tournament, "WAITING")
    .sort((a, b) => ticket(a) - ticket(b))
    .slice(0, free);
  const placed = changed(withPeople(change, next, { status: "ENTERED" }), {}, { entered: next });
  return told(placed, next, "you have a place", "A place has come free, and it is yours.");
}

/** Takes people out and forfeits their seats. A team goes with its last member. */
export function takeOut(change: Change, whom: readonly Listed[], how: "WITHDRAWN" | "DISQUALIFIED"): Change {
  const out = withPeople(change, whom, { status: how, checkedIn: undefined, isAbsentee: undefined });
  const { tournament } = out;
  if (tournament.status === "REGISTRATION") return fillPlaces(withPeople(out, whom, { team: undefined }));

  const entrantOf = entrantsByPerson(tournament);
  const emptied = whom
    .flatMap((listed) => entrantOf.get(listed) ?? [])
    .filter((entrant) =>
      membersOf(tournament, entrant).every((each) => personAt(tournament, each).status !== "ENTERED"),
    );
  const list = how === "WITHDRAWN" ? "withdrawn" : "disqualified";
  const progress = { ...tournament.progress, [list]: distinct([...tournament.progress[list], ...emptied]) };

  const leaving = new Set(whom);
  const playing = tournament.status === "RUNNING" ? unfinished(tournament) : [];
  const seats = distinct(
    playing.flatMap(({ people }) => people.flatMap((listed, seat) => (leaving.has(listed) ? seat : []))),
  );
  return seats.reduce(
    (each, seat) =>
      ruled(
        each,
        playing.filter(({ people }) => leaving.has(people[seat] ?? -1)),
        { kind: "FORFEIT", seat },
      ),
    changed(out, { progress }),
  );
}

/** Drops whoever has not agreed, checked in or found a place, and draws up the rest by seed. */
export function start(change: Change, needsCheckIn: boolean): Change {
  const { tournament } = change;
  const missing = having(tournament, "ENTERED", "WAITING").filter(
    (listed) => needsCheckIn && !personAt(tournament, listed).checkedIn,
  );
  const silent = withPeople(change, having(tournament, "INVITED"), { status: "DROPPED" });
  const filled = fillPlaces(drop(silent, missing, "You had not checked in by the start."));
  const closed = drop(filled, having(filled.tournament, "WAITING"), "No place came free before the start.");

  const field = drawOf(closed.tournament);
  const fewest = fewestSeats(tournament.format);
  if (field.length >= fewest) {
    const drawn = keptApart(
      changed(closed, { status: "RUNNING", field, progress: { ...begin(field.length), dropsEarlyLeavers: true } }),
    );
    return logged(drawn, "STARTED", [`Started with a field of ${field.length}.`]);
  }
  const why = `It needed ${fewest} to play, and had ${field.length}.`;
  const cancelled = logged(changed(closed, { status: "CANCELLED" }), "CANCELLED", [
    `Called the tournament off. ${why}`,
  ]);
  return reported(told(cancelled, field.flat(), "called off", why), field.flat(), "called off", why);
}

function drop(change: Change, whom: Listed[], why: string): Change {
  return toldOut(withPeople(change, whom, { status: "DROPPED" }), whom, "started without you", why);
}

/** A team takes the seed of its best-seeded member. */
function drawOf(tournament: Tournament): Listed[][] {
  const seed = (listed: Listed): number => personAt(tournament, listed).seed ?? Number.MAX_VALUE;
  const teams = new Map<string | Listed, Listed[]>();
  for (const listed of having(tournament, "ENTERED").sort((a, b) => seed(a) - seed(b))) {
    const team = personAt(tournament, listed).team ?? listed;
    teams.set(team, [...(teams.get(team) ?? []), listed]);
  }
  return [...teams.values()];
}

/** Carries the forbidden pairs over from the list, where they can be set before the draw, to the pairings. */
export function keptApart(change: Change): Change {
  const { tournament } = change;
  const entrantOf = entrantsByPerson(tournament);
  const forbidden = tournament.forbidden.flatMap((pair): Pair[] => {
    const [one, other] = pair.map((listed) => entrantOf.get(listed));
    return one === undefined || other === undefined ? [] : [[one, other]];
  });
  return changed(change, { progress: { ...tournament.progress, forbidden } });
}
