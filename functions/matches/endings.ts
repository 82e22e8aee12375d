import type { Outcome, Seat } from "../games/game.ts";
import type { Office } from "../office.ts";
import { BY_REFEREE, type Change, tableEvent, withStep } from "./change.ts";
import { type Closure, type Departure, kitOf, type Match, type Sitting, withChair } from "./match.ts";
import { intervene } from "./sittings.ts";

/** Takes a seat out of play. The game says whether the others go on. */
export function depart(sitting: Sitting, seat: Seat, how: Departure): Change {
  const { match, game } = sitting;
  const deed = { kind: "leave", seat, how } as const;
  const leaving = { deed, match: withChair(match, seat, { status: how }), events: [tableEvent({ kind: how, seat })] };
  const change = withStep(leaving, game, game.leave(match.play, seat, kitOf(sitting)));
  return { ...change, match: { ...change.match, outcome: outcomeAfter(how, change.match.outcome) } };
}

/** The rules know only that a seat left, and call it resigning. */
export function outcomeAfter(how: Departure, outcome: Outcome | null): Outcome | null {
  return outcome?.reason === "RESIGNED" ? { ...outcome, reason: how } : outcome;
}

/** Ends a match where it stands, with no winner. */
export function close(match: Match, reason: Closure, absentees: readonly Seat[] = []): Change {
  const emptied = absentees.reduce((each, seat) => withChair(each, seat, { status: "FORFEITED" }), match);
  return {
    deed: BY_REFEREE,
    match: { ...emptied, status: "FINISHED", outcome: { winners: [], reason } },
    events: [
      ...absentees.map((seat) => tableEvent({ kind: "FORFEITED", seat })),
      tableEvent({ kind: reason, seat: null }),
    ],
  };
}

/** Has a finished match show that it does not count towards ratings after all. */
export async function unrate(office: Office, id: string): Promise<void> {
  await intervene(office, id, ({ match }) =>
    match.unrated ? undefined : { deed: BY_REFEREE, match: { ...match, unrated: true }, events: [] },
  );
}
