import { type GameEnv, type Seat, type Step, toEveryone, toSeats } from "../../core/game.ts";
import { phaseAs } from "../../core/phase.ts";
import type { Box } from "../board/box.ts";
import type { Solution } from "../cases/solver.ts";
import { needsPrompt } from "./check.ts";
import type { Move, MoveOf, Order } from "./moves.ts";
import { beginRound, dismiss, end, openSeals, seal } from "./round.ts";
import {
  cardsNumbered,
  detectiveAt,
  isPlaying,
  type MoveContext,
  players,
  type State,
  versionOf,
  type Walton,
} from "./state.ts";
import { ask, closeOffers, decline, draw, endTurn, offer, trade } from "./turn.ts";
import { awaited } from "./waiting.ts";

export function play(state: State, seat: Seat, move: Move, env: GameEnv<Box>): Step<Walton> {
  return runStep(state, env, (context) => applyMove(context, seat, move));
}

export function leave(state: State, seat: Seat, env: GameEnv<Box>): Step<Walton> {
  return isPlaying(state, seat) ? runStep(state, env, (context) => removeLeaver(context, seat)) : { state, events: [] };
}

/** Does nothing while the match goes on, or when its solution has been shown already. */
export function reveal(state: State): Step<Walton> {
  if (state.phase.name !== "OVER" || !state.veiled) return { state, events: [] };
  return { state: { ...state, veiled: false }, events: [toEveryone({ kind: "UNVEILED", solution: state.solution })] };
}

function runStep(before: State, { box, chance }: GameEnv<Box>, transition: Transition): Step<Walton> {
  const context: MoveContext = { state: structuredClone(before), events: [], box, chance };
  transition(context);
  for (let next = nextAutomatic(context.state); next; next = nextAutomatic(context.state)) next(context);
  return { state: context.state, events: context.events };
}

function applyMove(context: MoveContext, seat: Seat, move: Move): void {
  const { state, events } = context;
  // Orders can be sent without reading what has come since, but an answer to a prompt cannot.
  if (needsPrompt(move) && versionOf(state) > 1)
    detectiveAt(state, seat).prompted = detectiveAt(state, seat).seen.length;
  switch (move.kind) {
    case "ready":
      if (move.orders) giveOrders(context, seat, move.orders);
      phaseAs(state, "ORDERS").ready.push(seat);
      events.push(toEveryone({ kind: "READY", seat }));
      break;
    case "orders":
      giveOrders(context, seat, move.orders);
      break;
    case "ask":
      ask(context, seat, move.references);
      break;
    case "offer":
      offer(context, seat, cardsNumbered(detectiveAt(state, seat), move.cards));
      break;
    case "trade":
      trade(context, seat, move.payments);
      break;
    case "draw":
      draw(context, seat);
      break;
    case "pass":
      if (state.phase.name === "OFFER") offer(context, seat, []);
      else decline(context, seat);
      break;
    case "continue":
      if (move.orders) giveOrders(context, seat, move.orders);
      seal(context, seat, null, move.keep ?? []);
      break;
    case "accuse":
      seal(context, seat, accusationIn(move), move.keep ?? []);
      break;
    case "adjourn":
    case "persist":
      detectiveAt(state, seat).adjourns = move.kind === "adjourn";
      events.push(toEveryone({ kind: "VOTED", seat, adjourn: move.kind === "adjourn" }));
      break;
    default:
      move satisfies never;
  }
}

function giveOrders({ state, events }: MoveContext, seat: Seat, orders: Order[]): void {
  detectiveAt(state, seat).orders = orders;
  events.push(toSeats([seat], { kind: "ORDERED", orders }));
}

function accusationIn(move: MoveOf<"accuse">): Solution {
  const { suspect: killer, motive, weapon, accomplice = null, accompliceMotive = null } = move;
  return { killer, motive, weapon, accomplice, accompliceMotive };
}

/** A leaver takes their inquiry, offer or seal with them. Everyone else's stand. */
function removeLeaver(context: MoveContext, seat: Seat): void {
  const { phase } = context.state;
  dismiss(context, seat, "LEFT");
  if ("offers" in phase) phase.offers = phase.offers.filter((made) => made.seat !== seat);
  if ("sealed" in phase) phase.sealed = phase.sealed.filter((each) => each.seat !== seat);
  if ("asker" in phase && phase.asker === seat) endTurn(context, seat);
}

type Transition = (context: MoveContext) => void;

/** What the referee can do next without asking anyone, if anything. */
function nextAutomatic(state: State): Transition | undefined {
  const { phase } = state;
  if (phase.name === "OVER") return undefined;
  const allAnswered = awaited(state).length === 0;
  // An accusation that waits for nobody is judged before the case is given up.
  const toJudge = allAnswered && "sealed" in phase && phase.sealed.some(({ accusation }) => accusation);
  const early = wonByDefault(state) ?? (toJudge ? undefined : givenUp(state));
  if (early || !allAnswered) return early;
  if (phase.name === "ORDERS") return (context) => beginRound(context, state.starter);
  return phase.name === "OFFER" ? closeOffers : openSeals;
}

function wonByDefault(state: State): Transition | undefined {
  const standings = state.detectives.map(({ standing }) => standing);
  const left = players(state);
  const deserted = left.length <= 1 && standings.includes("LEFT") && !standings.includes("ELIMINATED");
  return deserted ? (context) => end(context, "RESIGNED", left) : undefined;
}

function givenUp(state: State): Transition | undefined {
  const left = players(state);
  const survivor = left.length === 1 && state.detectives.length > 1 && state.phase.name !== "FINAL_GUESS";
  if (survivor && state.rules.survivorGuess) return offerFinalGuess;
  if (survivor || left.length === 0) return (context) => end(context, "UNSOLVED");
  return left.every((seat) => detectiveAt(state, seat).adjourns) ? (context) => end(context, "ADJOURNED") : undefined;
}

function offerFinalGuess({ state }: MoveContext): void {
  state.phase = { name: "FINAL_GUESS", sealed: [] };
}
