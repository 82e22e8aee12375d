import { assertDefined, range } from "../../../lib/lists.ts";
import type { RandomStream } from "../../core/chance.ts";
import { type Seat, toEveryone } from "../../core/game.ts";
import { phaseAs } from "../../core/phase.ts";
import type { Initial } from "../board/board.ts";
import { answer, interrogate } from "./inquiries.ts";
import { type Face, type MoveOf, type Query, samePair } from "./moves.ts";
import { type BerwickStep, type Env, rivalOf, type State, withEvents } from "./state.ts";

export const DICE = 3;
export const DIE: readonly Face[] = ["FORENSICS", "EVIDENCE", "TESTIMONIES", "INTERROGATION", "HELP", "HELP"];

export function beginRound(state: State, env: Env): BerwickStep {
  if (state.round < state.maxRounds) return beginInvestigation({ ...state, round: state.round + 1 }, state.first, env);
  return {
    state: { ...state, phase: { name: "FINAL_GUESS", sealed: [] } },
    events: [toEveryone({ kind: "ROUNDS_SPENT" })],
  };
}

function beginInvestigation(state: State, seat: Seat, { chance }: Env): BerwickStep {
  const dice = roll(chance(`dice/${seat}/${state.round}`));
  return {
    state: { ...state, phase: { name: "INVESTIGATION", seat, dice, mayReroll: true } },
    events: [toEveryone({ kind: "ROLLED", seat, round: state.round, dice })],
  };
}

export function beginBonusQuery(state: State, seat: Seat, { chance }: Env): BerwickStep {
  const dice = roll(chance(`dice/${seat}/${state.round}/bonus`));
  return {
    state: { ...state, phase: { name: "BONUS_QUERY", seat, dice } },
    events: [toEveryone({ kind: "BONUS_ROLLED", seat, dice })],
  };
}

export function reroll(state: State, seat: Seat, { dice: rerolled }: MoveOf<"reroll">, { chance }: Env): BerwickStep {
  const phase = phaseAs(state, "INVESTIGATION");
  const fresh = roll(chance(`dice/${seat}/${state.round}/reroll`));
  const dice = phase.dice.map((face, index) => (rerolled.includes(index + 1) ? assertDefined(fresh[index]) : face));
  return {
    state: { ...state, phase: { ...phase, dice, mayReroll: false } },
    events: [toEveryone({ kind: "REROLLED", seat, rerolled, dice })],
  };
}

export function discard(state: State, seat: Seat, { die, set, face }: MoveOf<"discard">): BerwickStep {
  const phase = phaseAs(state, "INVESTIGATION");
  const dice = phase.dice.with(set - 1, face).toSpliced(die - 1, 1);
  return {
    state: { ...state, phase: { ...phase, dice, mayReroll: false } },
    events: [toEveryone({ kind: "DISCARDED", seat, dice })],
  };
}

export function ask(state: State, seat: Seat, queries: Query[], env: Env): BerwickStep {
  let answered: BerwickStep = { state, events: [toEveryone({ kind: "ASKED", seat, queries })] };
  for (const query of queries) answered = withEvents(answered.events, answer(answered.state, seat, query, env));
  const open = queries.flatMap((query) => (query.kind === "interrogation" && !query.topic ? [query.suspects] : []));
  return withEvents(answered.events, advancePhase(answered.state, seat, open, state.phase.name === "BONUS_QUERY", env));
}

export function closeInterrogation(state: State, seat: Seat, move: MoveOf<"interrogate">, env: Env): BerwickStep {
  const { open, bonus } = phaseAs(state, "INTERROGATION");
  const suspects = move.suspects ?? assertDefined(open[0]);
  const answered = interrogate(state, seat, suspects, move.topic);
  const stillOpen = open.filter((pair) => !samePair(pair, suspects));
  return withEvents(answered.events, advancePhase(answered.state, seat, stillOpen, bonus, env));
}

function advancePhase(state: State, seat: Seat, open: Initial[][], bonus: boolean, env: Env): BerwickStep {
  if (open.length > 0) return { state: { ...state, phase: { name: "INTERROGATION", seat, open, bonus } }, events: [] };
  if (bonus) return { state: { ...state, phase: { name: "BONUS_RESOLUTION", seat } }, events: [] };
  if (seat === state.first) return beginInvestigation(state, rivalOf(seat), env);
  return { state: { ...state, phase: { name: "RESOLUTION", sealed: [] } }, events: [] };
}

function roll(stream: RandomStream): Face[] {
  return range(DICE).map(() => stream.pick(DIE));
}
