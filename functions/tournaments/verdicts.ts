import { range, sure, without } from "../games/lists.ts";
import type { Report } from "../matches/arranged.ts";
import { type Change, changed, logged, type Sitting, told } from "./change.ts";
import { takeOut } from "./field.ts";
import type { Result } from "./progress.ts";
import { forfeitedTwiceRunning, resultOf } from "./results.ts";
import { tableAt } from "./sittings.ts";
import { membersOf, personAt, type Tournament } from "./state.ts";
import { type Whereabouts, withResult } from "./tournament.ts";

/** How a match ended. A shared case has a second slip, with the scores, once it has been revealed. */
export interface Slip {
  key: string;
  outcome: NonNullable<Report["outcome"]>;
  seats: (Pick<Report["seats"][number], "player" | "left" | "moved" | "timeUsed"> & { knewCase: boolean })[];
}

/** What the ending of a match counts as in its tournament. */
export function resultFrom(tournament: Tournament, at: Sitting, { outcome, seats }: Slip): Result {
  const { expired, revealed } = sure(tournament.openings[at.round]);
  const those = (holds: (seat: Slip["seats"][number]) => boolean): number[] =>
    range(seats.length).filter((seat) => holds(sure(seats[seat])));
  // Being slow at the deadline loses the match, but it is not staying away.
  const slow = those(({ left, moved }) => left === "FORFEITED" && moved && expired === true);
  const resigned = those(({ left }) => left === "RESIGNED");
  // A match that is stopped does not single out everyone who stayed away from it.
  const stayedAway = ({ moved, timeUsed }: Slip["seats"][number]): boolean =>
    outcome.reason === "ABANDONED" || (outcome.reason === "ROUND_OVER" && !moved && timeUsed > 0);
  const forfeited = without(
    those((seat) => seat.left === "FORFEITED" || (seat.left === null && stayedAway(seat))),
    slow,
  );
  if (tournament.format.kind !== "SHARED_CASE") {
    const stayed = without(range(seats.length), [...forfeited, ...resigned, ...slow]);
    const winners = outcome.reason === "ROUND_OVER" && stayed.length === 1 ? stayed : outcome.winners;
    return resultOf(seats.length, { winners, forfeited, left: seats.length > 2 ? [...resigned, ...slow] : resigned });
  }
  if (forfeited.length === seats.length) return { marks: ["FORFEITED"] };
  if (forfeited.length + resigned.length === seats.length) return { marks: ["LEFT"] };
  if (!revealed) return { marks: ["DREW"], scores: [0], sealed: true };
  const score = Math.max(...(outcome.scores ?? [0]));
  return { marks: [score > 0 ? "WON" : "LOST"], scores: [score] };
}

/** Records results, and withdraws whoever has now forfeited twice running. */
export function withResults(before: Change, results: readonly { at: Whereabouts; result: Result }[]): Change {
  const { tournament } = before;
  const progress = results.reduce(
    (each, { at, result }) => withResult(tournament.format, each, at, result),
    tournament.progress,
  );
  const decided = results.map(({ at: { round, table } }) => ({ round, table }));
  const change = changed(before, { progress }, { decided, rounds: decided.map(({ round }) => round) });

  const absent = new Set(
    results.flatMap(({ at, result }) =>
      tableAt(tournament, at).seats.filter((_, seat) => result.marks[seat] === "FORFEITED"),
    ),
  );
  const out = (absent.size > 0 && tournament.status === "RUNNING" ? forfeitedTwiceRunning(progress) : [])
    .filter((entrant) => absent.has(entrant))
    .flatMap((entrant) => membersOf(tournament, entrant))
    .filter((listed) => personAt(tournament, listed).status === "ENTERED");
  if (out.length === 0) return change;
  const withdrawn = told(
    takeOut(change, out, "WITHDRAWN"),
    out,
    "you have been withdrawn",
    "You forfeited two matches running.",
  );
  return logged(withdrawn, "WITHDRAWN", [
    "Withdrew after two forfeits running: ",
    ...out.flatMap((listed) => [", ", listed]).slice(1),
    ".",
  ]);
}
