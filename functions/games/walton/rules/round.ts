import { ascending, assertDefined, without } from "../../../lib/lists.ts";
import { type Seat, toEveryone, toSeats } from "../../core/game.ts";
import { phaseAs } from "../../core/phase.ts";
import type { CardId } from "../board/catalogue.ts";
import { type Solution, sameSolution } from "../cases/solver.ts";
import { deal, revealHand, takeFromHand } from "./dealing.ts";
import type { CardNumber } from "./moves.ts";
import {
  cardsNumbered,
  detectiveAt,
  type Ending,
  eliminatedIn,
  type MoveContext,
  numbersOf,
  players,
  playersFrom,
  type Seal,
  versionOf,
} from "./state.ts";
import { CARDS_KEPT, soloScore } from "./variants.ts";

/** More than the usual number of rounds allows, and few enough to keep the state small however long the match. */
const FAILURES_KEPT = 20;

export function beginRound({ state, events }: MoveContext, from: Seat): void {
  state.round++;
  state.starter = assertDefined(playersFrom(state, from)[0]);
  state.phase = { name: "INQUIRY", asker: state.starter };
  events.push(toEveryone({ kind: "ROUND_BEGAN", round: state.round, starter: state.starter }));
}

export function seal(context: MoveContext, seat: Seat, accusation: Solution | null, keep: CardNumber[]): void {
  const { state, events } = context;
  const { sealed } = phaseAs(state, "SOLUTION", "FINAL_GUESS");
  sealed.push({ seat, accusation, keep: cardsNumbered(detectiveAt(state, seat), keep) });
  if (state.detectives.length > 1) events.push(toEveryone({ kind: "SEALED", seat }));
  if (accusation) events.push(toSeats([seat], { kind: "ACCUSED", accusation }));
}

export function openSeals(context: MoveContext): void {
  const { state } = context;
  const { name, sealed } = phaseAs(state, "SOLUTION", "FINAL_GUESS");
  const accusers = sealed.flatMap(({ seat, accusation }) =>
    accusation ? [{ seat, accusation, right: sameSolution(accusation, state.solution) }] : [],
  );
  // In seat order, since the order of sealing should decide nothing.
  const winners = ascending(accusers.filter(({ right }) => right).map(({ seat }) => seat));
  const failed = ascending(accusers.filter(({ right }) => !right).map(({ seat }) => seat));
  for (const seat of failed) context.events.push(toEveryone({ kind: "FAILED", seat }));
  for (const { seat, accusation } of accusers.filter(({ right }) => !right)) {
    const detective = detectiveAt(state, seat);
    detective.failures = [...detective.failures, accusation].slice(-FAILURES_KEPT);
  }

  if (winners.length > 0) {
    end(context, "SOLVED", winners);
  } else if (name === "FINAL_GUESS") {
    end(context, state.round < state.rules.maxRounds ? "UNSOLVED" : "OUT_OF_ROUNDS");
  } else if (failed.length > 0 && state.rules.wrongGuess === "ELIMINATION") {
    for (const seat of failed) dismiss(context, seat, "ELIMINATED");
    if (players(state).length === 0 && versionOf(state) > 1) state.lastOut = failed;
    state.phase = { name: "SOLUTION", sealed: [] };
  } else {
    for (const seat of failed) detectiveAt(state, seat).sitsOut = state.round + 1;
    discardAndDeal(context, sealed);
  }
}

export function dismiss(context: MoveContext, seat: Seat, standing: "ELIMINATED" | "LEFT"): void {
  Object.assign(detectiveAt(context.state, seat), { standing, orders: [], adjourns: false });
  revealHand(context, seat);
}

function discardAndDeal(context: MoveContext, sealed: Seal[]): void {
  const { state } = context;
  for (const seat of players(state)) discard(context, seat, sealed.find((each) => each.seat === seat)?.keep ?? []);
  beginRound(context, state.starter + 1);
  if (state.detectives.length > 1) deal(context);
}

/** Cards that a player did not choose are chosen by lot, which gives nobody a habit to read. */
function discard(context: MoveContext, seat: Seat, chosen: CardId[]): void {
  const { state, events, chance } = context;
  const detective = detectiveAt(state, seat);
  const rest = chance(`discard/${state.round}/${seat}`).shuffle(ascending(without(detective.hand, chosen)));
  const cards = rest.slice(CARDS_KEPT - chosen.length);
  if (cards.length === 0) return;
  takeFromHand(context, seat, cards);
  state.discards.push(...cards);
  events.push(toSeats([seat], { kind: "DISCARDED", cards: numbersOf(detective, cards) }));
}

export function end({ state, events }: MoveContext, reason: Ending["reason"], winners: Seat[] = []): void {
  const ending: Ending = { winners, reason };
  if (state.detectives.length === 1) {
    const { seen, failures } = detectiveAt(state, 0);
    ending.scores = [reason === "SOLVED" ? soloScore(versionOf(state), seen.length, failures.length) : 0];
  }
  const eliminated = eliminatedIn(state);
  if (eliminated.length > 0) ending.eliminated = eliminated;
  state.phase = { name: "OVER", ending };
  events.push(toEveryone({ kind: "ENDED", ending, solution: state.veiled ? null : state.solution }));
}
