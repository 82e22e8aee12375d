import type { Context } from "../../context/context.ts";
import type { Game, Outcome, Seat } from "../../games/core/game.ts";
import { byReferee, type MatchChange, tableEvent, withStep } from "../model/change.ts";
import { type Closure, type Departure, gameEnvOf, type LoadedMatch, type Match, withSeat } from "../model/match.ts";
import { updateAsSystem } from "../store/repository.ts";

/** Takes a seat out of play. The game says whether the others go on. */
export function leaveMatch(loaded: LoadedMatch, seat: Seat, how: Departure): MatchChange {
  const { match, game } = loaded;
  const action = { kind: "leave", seat, how } as const;
  const leaving = {
    action,
    match: withSeat(match, seat, { status: how }),
    events: [tableEvent({ kind: how, seat })],
  };
  const change = withStep(leaving, game, game.leave(match.play, seat, gameEnvOf(loaded)));
  return { ...change, match: { ...change.match, outcome: outcomeAfter(how, change.match.outcome) } };
}

/** The rules know only that a seat left, and call it resigning. */
export function outcomeAfter(how: Departure, outcome: Outcome | null): Outcome | null {
  return outcome?.reason === "RESIGNED" ? { ...outcome, reason: how } : outcome;
}

/** Ends a match where it stands, with no winner. */
export function closeMatch(
  { match, game }: LoadedMatch,
  reason: Closure,
  absentees: readonly Seat[] = [],
): MatchChange {
  const forfeited = absentees.reduce((each, seat) => withSeat(each, seat, { status: "FORFEITED" }), match);
  const finished: Match = { ...forfeited, status: "FINISHED", outcome: closedOutcome(game, match.play, reason) };
  const forfeits = absentees.map((seat) => ({ kind: "FORFEITED", seat }) as const);
  return byReferee(finished, ...forfeits, { kind: reason, seat: null });
}

export function closedOutcome(game: Game, state: unknown, reason: Closure): Outcome {
  const eliminated = game.eliminated?.(state) ?? [];
  return { winners: [], reason, ...(eliminated.length > 0 && { eliminated }) };
}

/** Marks a finished match as not counting towards ratings after all. */
export async function unrate(context: Context, id: string): Promise<void> {
  await updateAsSystem(context, id, ({ match }) =>
    match.unrated ? undefined : byReferee({ ...match, unrated: true }),
  );
}
