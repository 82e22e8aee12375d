import { count, without } from "../../../lib/lists.ts";
import type { PendingPrompt, Seat } from "../../core/game.ts";
import { detectiveAt, players, playersFrom, type State } from "./state.ts";
import { CARDS_KEPT } from "./variants.ts";

export type PromptKind = "ORDERS" | "ASK" | "OFFER" | "TRADE" | "DRAW" | "SOLVE" | "DISCARD" | "FINAL_GUESS";

/** The seats that must answer. It depends on the size of a hand, which is public, and never on what is in it. */
export function awaited(state: State): Seat[] {
  const { phase } = state;
  switch (phase.name) {
    case "ORDERS":
      return without(players(state), phase.ready);
    case "INQUIRY":
    case "EXCHANGE":
      return [phase.asker];
    case "OFFER": {
      const yetToOffer = without(playersFrom(state, phase.asker), [phase.asker, ...seatsOf(phase.offers)]);
      const holding = yetToOffer.filter((seat) => detectiveAt(state, seat).hand.length > 0);
      return state.rules.offers === "IN_TURN" ? holding.slice(0, 1) : holding;
    }
    case "SOLUTION":
      return without(players(state), seatsOf(phase.sealed)).filter(
        (seat) => !sitsOut(state, seat) || detectiveAt(state, seat).hand.length > CARDS_KEPT,
      );
    case "FINAL_GUESS":
      return without(players(state), seatsOf(phase.sealed));
    case "OVER":
      return [];
  }
}

type WaltonPrompt = PendingPrompt & { kind: PromptKind };

export function awaits(state: State, seat: Seat): WaltonPrompt | undefined {
  const prompt = promptFor(state, seat);
  // A solo player always has a prompt, and without `turn` would have one deadline for the whole match.
  return prompt && state.detectives.length === 1 ? { ...prompt, turn: state.round } : prompt;
}

function promptFor(state: State, seat: Seat): WaltonPrompt | undefined {
  const { phase } = state;
  if (!awaited(state).includes(seat)) return undefined;
  switch (phase.name) {
    case "INQUIRY":
      return { kind: "ASK" };
    case "EXCHANGE": {
      // A player who resigns takes their offer away, and the changed topic makes the old prompt stale.
      const topic = count(phase.offers, ({ cards }) => cards.length > 0);
      return topic > 0 ? { kind: "TRADE", topic } : { kind: "DRAW" };
    }
    case "SOLUTION":
      return { kind: sitsOut(state, seat) ? "DISCARD" : "SOLVE" };
    case "OVER":
      return undefined;
    default:
      return { kind: phase.name };
  }
}

function sitsOut(state: State, seat: Seat): boolean {
  return detectiveAt(state, seat).sitsOut === state.round;
}

function seatsOf(things: readonly { seat: Seat }[]): Seat[] {
  return things.map(({ seat }) => seat);
}
