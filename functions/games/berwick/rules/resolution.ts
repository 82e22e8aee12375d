import { assertDefined } from "../../../lib/lists.ts";
import { type Seat, toEveryone } from "../../core/game.ts";
import { phaseAs } from "../../core/phase.ts";
import { type RoomName, samePath } from "../board/board.ts";
import { beginBonusQuery, beginRound } from "./investigation.ts";
import { type Hypothesis, solves } from "./murder.ts";
import {
  ATTEMPTS,
  type BerwickStep,
  cardsDrawn,
  caseOf,
  type Ending,
  type Env,
  type Intent,
  murderOf,
  rivalOf,
  SEATS,
  type State,
  withClues,
  withEvents,
} from "./state.ts";

export function seal(state: State, seat: Seat, hypothesis: Hypothesis | null, env: Env): BerwickStep {
  const phase = phaseAs(state, "RESOLUTION", "FINAL_GUESS", "BONUS_RESOLUTION");
  if (phase.name === "BONUS_RESOLUTION") return reveal(state, [{ seat, hypothesis }], env);

  const sealed = [...phase.sealed, { seat, hypothesis }];
  if (sealed.length === SEATS.length) return reveal(state, sealed, env);
  return { state: { ...state, phase: { ...phase, sealed } }, events: [toEveryone({ kind: "SEALED", seat })] };
}

function reveal(state: State, intents: Intent[], env: Env): BerwickStep {
  const attempts = intents.flatMap(({ seat, hypothesis }) =>
    hypothesis ? [{ seat, hypothesis, right: solves(hypothesis, murderOf(state, seat)) }] : [],
  );
  const failures = attempts.filter(({ right }) => !right);
  const marked = failures.reduce(
    (next, { seat, hypothesis }) => withClues(next, seat, { failures: [...caseOf(next, seat).failures, hypothesis] }),
    state,
  );
  const solvers = attempts.filter(({ right }) => right).map(({ seat }) => seat);

  const failed = failures.map(({ seat }) => seat);
  const events = [
    ...intents.filter(({ hypothesis }) => !hypothesis).map(({ seat }) => toEveryone({ kind: "CONTINUED", seat })),
    ...attempts.map((attempt) => toEveryone({ kind: "ACCUSED", ...attempt })),
  ];
  return withEvents(events, judge(marked, solvers, failed, env));
}

function judge(state: State, solvers: Seat[], failed: Seat[], env: Env): BerwickStep {
  if (solvers.length === SEATS.length) return breakTie(state);
  if (solvers.length > 0) return end(state, { winners: solvers, reason: "SOLVED" });
  if (state.phase.name === "FINAL_GUESS") return end(state, { winners: [], reason: "OUT_OF_ROUNDS" });

  const spent = failed.filter((seat) => caseOf(state, seat).failures.length === ATTEMPTS);
  if (spent.length === SEATS.length) return end(state, { winners: [], reason: "BOTH_FAILED" });
  if (spent.length > 0) return end(state, { winners: spent.map(rivalOf), reason: "THIRD_FAILURE" });

  const earnsBonus = failed.length === 1 && state.phase.name === "RESOLUTION";
  return earnsBonus ? beginBonusQuery(state, rivalOf(assertDefined(failed[0])), env) : beginRound(state, env);
}

function breakTie(state: State): BerwickStep {
  const fewer = (measure: (seat: Seat) => number): Seat[] =>
    SEATS.filter((seat) => measure(seat) < measure(rivalOf(seat)));

  const byAttempts = fewer((seat) => caseOf(state, seat).failures.length);
  if (byAttempts.length > 0) return end(state, { winners: byAttempts, reason: "FEWER_ATTEMPTS" });
  const byCards = fewer((seat) => cardsDrawn(caseOf(state, seat)));
  if (byCards.length > 0) return end(state, { winners: byCards, reason: "FEWER_CARDS" });
  return { state: { ...state, phase: { name: "PATH_GUESS", sealed: [] } }, events: [toEveryone({ kind: "TIED" })] };
}

export function guessPath(state: State, seat: Seat, rooms: RoomName[] | undefined, env: Env): BerwickStep {
  const phase = phaseAs(state, "PATH_GUESS");
  const sealed = [...phase.sealed, { seat, rooms: rooms ?? randomPath(state, seat, env) }];
  if (sealed.length < SEATS.length) {
    return { state: { ...state, phase: { ...phase, sealed } }, events: [toEveryone({ kind: "SEALED", seat })] };
  }

  const guesses = sealed.map((guess) => ({ ...guess, right: samePath(guess.rooms, murderOf(state, guess.seat).path) }));
  const winners = guesses.filter(({ right }) => right).map((guess) => guess.seat);
  return withEvents(
    guesses.map((guess) => toEveryone({ kind: "PATH_GUESSED", ...guess })),
    end(state, winners.length === 1 ? { winners, reason: "PATH_GUESSED" } : { winners: [...SEATS], reason: "SHARED" }),
  );
}

/** Uses only what the investigator knows: their own cards, and the weapon that they have just named. */
function randomPath(state: State, seat: Seat, { box: board, chance }: Env): RoomName[] {
  const { unusedConnections } = caseOf(state, seat);
  const { weapon } = murderOf(state, seat);
  const open = board.paths.filter(
    ({ connections, weapons }) => weapons.includes(weapon) && !connections.some((id) => unusedConnections.includes(id)),
  );
  return chance(`path/${seat}`).pick(open).rooms;
}

export function end(state: State, outcome: Ending): BerwickStep {
  const murders = state.cases.flatMap(({ murder }, investigator) =>
    murder ? [toEveryone({ kind: "MURDER_REVEALED", seat: rivalOf(investigator), murder })] : [],
  );
  return {
    state: { ...state, phase: { name: "OVER", outcome } },
    events: [toEveryone({ kind: "ENDED", ...outcome }), ...murders],
  };
}
