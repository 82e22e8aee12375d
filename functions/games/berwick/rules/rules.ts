import { without } from "../../../lib/lists.ts";
import { type PendingPrompt, type Seat, toEveryone, toSeats } from "../../core/game.ts";
import { checkMaxRounds, MAX_ROUNDS } from "../../core/max-rounds.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { initials, roomsOf } from "../board/board.ts";
import { completePlan } from "./complete-plan.ts";
import { ask, beginRound, closeInterrogation, discard, reroll } from "./investigation.ts";
import type { Move, MoveOf } from "./moves.ts";
import type { Plan } from "./murder.ts";
import { end, guessPath, seal } from "./resolution.ts";
import {
  type BerwickStep,
  type Case,
  caseOf,
  type Env,
  type Options,
  rivalOf,
  SEATS,
  type State,
  withCase,
  withEvents,
} from "./state.ts";

export type PromptKind =
  "ORCHESTRATE" | "INVESTIGATE" | "INTERROGATE" | "RESOLVE" | "BONUS_QUERY" | "FINAL_GUESS" | "GUESS_PATH";

export function configure(requested: Partial<Options>): Options | Refusal {
  const { maxRounds = MAX_ROUNDS.usual, twoCardHelp = false, firstInvestigator = null } = requested;
  if (firstInvestigator !== null && !SEATS.includes(firstInvestigator)) {
    return refuse("FIRST_INVESTIGATOR", `firstInvestigator must be seat 0 or 1, not ${firstInvestigator}.`);
  }
  return checkMaxRounds(maxRounds) ?? { maxRounds, twoCardHelp, firstInvestigator };
}

export function setup({ maxRounds, twoCardHelp, firstInvestigator }: Options, env: Env): BerwickStep {
  const first = firstInvestigator ?? env.chance("first").pick(SEATS);
  const cases = SEATS.map((seat) => freshCase(seat, env));
  return {
    state: { maxRounds, twoCardHelp, first, round: 0, phase: { name: "ORCHESTRATION" }, cases },
    events: [toEveryone({ kind: "BEGAN", first })],
  };
}

function freshCase(investigator: Seat, { box: board, chance }: Env): Case {
  const stream = chance(`rankings/${investigator}`);
  return {
    murder: null,
    rankings: roomsOf(board, "WALK_IN").map((room) => ({ room, suspects: stream.shuffle(initials(board)) })),
    findings: { testimonies: [], evidence: [], favourites: [], alibis: [], help: [] },
    unusedConnections: [],
    absentSigns: [],
    failures: [],
    diary: [],
  };
}

export function play(state: State, seat: Seat, move: Move, env: Env): BerwickStep {
  switch (move.kind) {
    case "murder":
      return orchestrate(state, seat, move, env);
    case "rank":
      return rank(state, seat, move);
    case "reroll":
      return reroll(state, seat, move, env);
    case "discard":
      return discard(state, seat, move);
    case "ask":
      return ask(state, seat, move.queries, env);
    case "interrogate":
      return closeInterrogation(state, seat, move, env);
    case "continue":
      return seal(state, seat, null, env);
    case "accuse":
      return seal(state, seat, { suspect: move.suspect, motive: move.motive, weapon: move.weapon }, env);
    case "path":
      return guessPath(state, seat, move.rooms, env);
  }
}

function orchestrate(state: State, seat: Seat, plan: Plan, env: Env): BerwickStep {
  const murder = completePlan(env.box, plan, env.chance(`murder/${seat}`));
  const ranked = plan.ranking?.length
    ? rank(state, seat, { kind: "rank", suspects: plan.ranking })
    : { state, events: [] };
  const next = withCase(ranked.state, rivalOf(seat), { murder });
  return withEvents(
    [
      toEveryone({ kind: "MURDER_READY", seat }),
      toSeats([seat], { kind: "MURDER_PLANNED", seat, murder }),
      ...ranked.events,
    ],
    next.cases.every((each) => each.murder) ? beginRound(next, env) : { state: next, events: [] },
  );
}

function rank(state: State, seat: Seat, { room, suspects }: MoveOf<"rank">): BerwickStep {
  const rankings = caseOf(state, rivalOf(seat)).rankings.map((ranking) =>
    room === undefined || ranking.room === room
      ? { room: ranking.room, suspects: [...suspects, ...without(ranking.suspects, suspects)] }
      : ranking,
  );
  return {
    state: withCase(state, rivalOf(seat), { rankings }),
    events: [toSeats([seat], { kind: "RANKED", seat, room: room ?? null, suspects })],
  };
}

export function leave(state: State, seat: Seat): BerwickStep {
  return end(state, { winners: [rivalOf(seat)], reason: "RESIGNED" });
}

export function awaits(state: State, seat: Seat): (PendingPrompt & { kind: PromptKind }) | undefined {
  const { phase } = state;
  const when = (wanted: boolean, kind: PromptKind) => (wanted ? { kind } : undefined);

  switch (phase.name) {
    case "ORCHESTRATION":
      return when(!caseOf(state, rivalOf(seat)).murder, "ORCHESTRATE");
    case "INVESTIGATION":
      return when(phase.seat === seat, "INVESTIGATE");
    case "INTERROGATION":
      return when(phase.seat === seat, "INTERROGATE");
    case "BONUS_QUERY":
      return when(phase.seat === seat, "BONUS_QUERY");
    case "BONUS_RESOLUTION":
      return when(phase.seat === seat, "RESOLVE");
    case "RESOLUTION":
      // The second investigator has just moved, so asking them first saves a wait. The first then seals and moves on.
      return when(seat === (phase.sealed.length === 0 ? rivalOf(state.first) : state.first), "RESOLVE");
    case "FINAL_GUESS":
      return when(!phase.sealed.some((sealed) => sealed.seat === seat), "FINAL_GUESS");
    case "PATH_GUESS":
      return when(!phase.sealed.some((sealed) => sealed.seat === seat), "GUESS_PATH");
    case "OVER":
      return undefined;
  }
}
