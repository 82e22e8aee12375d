import { ascending, assertDefined, without } from "../../../lib/lists.ts";
import type { BotOptions, BotStrength } from "../../core/aids.ts";
import type { RandomStream } from "../../core/chance.ts";
import { type Reference, references } from "../board/board.ts";
import { sizeOf } from "../cases/solver.ts";
import { cluesOn, stillOpen } from "../notebook/knowledge.ts";
import type { CardNumber, Move, MoveOf } from "../rules/moves.ts";
import { cardsGained, keepsOrders, purchasesFor } from "../rules/payments.ts";
import { CARDS_KEPT, variantFor } from "../rules/variants.ts";
import { handIn, keepsIfWrong, mustDiscard, offersIn, type SeenCard, type View } from "../rules/view.ts";
import { offerable } from "../text/suggestions.ts";
import { best, oddsIn } from "./odds.ts";
import { bestInquiry, cardsToWithhold } from "./strategy.ts";

interface Style {
  /** Asks about what it lacks, and not at random. */
  targetsInquiries: boolean;
  /** How many of the cards in its hand it does not offer, and pays with last. */
  withholds: number;
  /** Accuses on good odds, short of proof. */
  gambles: boolean;
}

const STYLES: Record<BotStrength, Style> = {
  WEAK: { targetsInquiries: false, withholds: 0, gambles: false },
  MEDIUM: { targetsInquiries: true, withholds: 0, gambles: false },
  STRONG: { targetsInquiries: true, withholds: 2, gambles: true },
};

/** The estimated chance of being right at which a gambler accuses, by what a wrong guess costs. Estimates run low. */
const MIN_ODDS_TO_ACCUSE = { ELIMINATION: 0.65, SIT_OUT: 0.3 };

export function bot(view: View, { strength, mayAccuse, chance }: BotOptions): Move {
  const style = STYLES[strength];
  const stream = chance(`walton/${assertDefined(view.screen).seat}/${view.round}/${view.wanted}`);
  const withheld = cardsToWithhold(view, view.wanted === "ASK" ? 0 : style.withholds);
  const keep = withheld.length > 0 && mustDiscard(view) ? { keep: worthKeeping(view, withheld) } : {};
  // A stand-in leaves its player's standing orders as they are.
  const givesOrders = mayAccuse && withheld.length > 0 && view.rules.offers === "STANDING";
  const orders = givesOrders ? { orders: [{ hold: numbers(withheld) }] } : {};

  switch (assertDefined(view.wanted)) {
    case "ORDERS":
      return { kind: "ready", ...orders };
    case "ASK":
      return { kind: "ask", references: style.targetsInquiries ? bestInquiry(view, stream) : anyInquiry(view, stream) };
    case "OFFER": {
      const cards = numbers(without(offerable(view), withheld));
      return cards.length > 0 ? { kind: "offer", cards } : { kind: "pass" };
    }
    case "TRADE":
      return trade(view, [...stream.shuffle(without(handIn(view), withheld)), ...withheld], !mayAccuse);
    case "DRAW":
      return { kind: "draw" };
    case "SOLVE": {
      const accusation = mayAccuse ? accuse(view, style) : undefined;
      return accusation ? { ...accusation, ...(keepsIfWrong(view) && keep) } : { kind: "continue", ...keep, ...orders };
    }
    case "DISCARD":
      return { kind: "continue", ...keep, ...orders };
    case "FINAL_GUESS":
      return (mayAccuse ? accuse(view, style) : undefined) ?? { kind: "continue" };
  }
}

function numbers(cards: readonly SeenCard[]): CardNumber[] {
  return ascending(cards.map(({ number }) => number));
}

/** The withheld cards, and then the most valuable. */
function worthKeeping(view: View, withheld: SeenCard[]): CardNumber[] {
  const others = without(handIn(view), withheld).toSorted((one, other) => other.value - one.value);
  return numbers([...withheld, ...others].slice(0, CARDS_KEPT));
}

function anyInquiry({ board, detectives }: View, stream: RandomStream): Reference[] {
  return stream.shuffle(references(board)).slice(0, variantFor(detectives.length).references);
}

/** A stand-in does not pay with what its player holds back. */
function trade(view: View, spendable: SeenCard[], isStandIn: boolean): Move {
  const affordable = purchasesFor(view, offersIn(view), spendable).filter((each) => !isStandIn || keepsOrders(each));
  return affordable.length > 0 ? { kind: "trade", payments: best(affordable, cardsGained).payments } : { kind: "pass" };
}

function accuse(view: View, { gambles }: Style): MoveOf<"accuse"> | undefined {
  const open = stillOpen(view, cluesOn(view.cards));
  const { solution, chance } = oddsIn(view).favourite(open);
  const certain = open.length === 1 && sizeOf(assertDefined(open[0])) === 1;
  const dares = view.wanted === "FINAL_GUESS" || (gambles && chance >= MIN_ODDS_TO_ACCUSE[view.rules.wrongGuess]);
  if (!certain && !dares) return undefined;
  const { killer: suspect, motive, weapon, accomplice, accompliceMotive } = solution;
  const help = accomplice === null ? {} : { accomplice, accompliceMotive: assertDefined(accompliceMotive) };
  return { kind: "accuse", suspect, motive, weapon, ...help };
}
