import { assertDefined, firstDuplicate, range, sum } from "../../../lib/lists.ts";
import { capitalised, joinWords, pluralise } from "../../../lib/words.ts";
import { NAMELESS, type Voice } from "../../core/game.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { type Board, type Initial, initials, motivesOf, nameOf, type Reference, references } from "../board/board.ts";
import { bearsOn, worth } from "../board/catalogue.ts";
import { premisesOf } from "../cases/levels.ts";
import type { CardNumber, Move, MoveOf, Order, Payment } from "./moves.ts";
import { CARDS_KEPT, variantFor } from "./variants.ts";
import { cardsIn, offersIn, type View } from "./view.ts";
import type { PromptKind } from "./waiting.ts";

/** Walton's standing orders are stored, so bounded. `entries` counts all their seats, cards and references. */
const ORDER_LIMITS = { orders: 8, entries: 40, maxValue: 3, maxTotal: 99 } as const;

const ALLOWED_MOVES: Record<PromptKind, Move["kind"][]> = {
  ORDERS: ["ready"],
  ASK: ["ask"],
  OFFER: ["offer", "pass"],
  TRADE: ["trade", "pass"],
  DRAW: ["draw", "pass"],
  SOLVE: ["continue", "accuse"],
  DISCARD: ["continue"],
  FINAL_GUESS: ["continue", "accuse"],
};

export function needsPrompt({ kind }: Move): boolean {
  return kind !== "orders" && kind !== "adjourn" && kind !== "persist";
}

export function check(view: View, move: Move, voice: Voice = NAMELESS): Refusal | undefined {
  return checkTiming(view, move) ?? checkContents(view, move, voice);
}

function checkTiming({ phase, screen, detectives, wanted }: View, move: Move): Refusal | undefined {
  if (phase === "OVER") return refuse("MATCH_OVER", "The match is over.");
  if (!screen || detectives[screen.seat]?.standing !== "PLAYING") return refuse("OUT", "You are not in this match.");
  if (!needsPrompt(move)) return undefined;
  if (wanted === null) return refuse("NOT_YOUR_TURN", "The table is not waiting for you.");
  if (ALLOWED_MOVES[wanted].includes(move.kind)) return undefined;
  if (wanted === "DISCARD" && move.kind === "accuse") {
    return refuse("SITTING_OUT", "After your wrong guess, you may not accuse until the next round.");
  }
  if (wanted === "TRADE" && move.kind === "draw") {
    return refuse("OFFER_MADE", 'You may draw only when nobody offers. Answer with "trade" or "pass".');
  }
  const answers = ALLOWED_MOVES[wanted].map((kind) => `"${kind}"`);
  return refuse("WRONG_MOVE", `Answer with ${joinWords(answers, "or")} now.`);
}

function checkContents(view: View, move: Move, voice: Voice): Refusal | undefined {
  switch (move.kind) {
    case "ready":
    case "orders":
      return checkOrders(view, move.orders ?? [], voice);
    case "ask":
      return checkInquiry(view, move.references);
    case "offer":
      return checkOffer(view, move.cards);
    case "trade":
      return checkTrade(view, move.payments, voice);
    case "continue":
      return checkKeep(view, move.keep ?? []) ?? (move.orders && checkOrders(view, move.orders, voice));
    case "accuse":
      return checkAccusation(view, move) ?? checkKeep(view, move.keep ?? []);
    case "adjourn":
    case "persist":
      return checkVote(view, move.kind === "adjourn");
    case "draw":
    case "pass":
      return undefined;
  }
}

function firstRefusal<T>(items: readonly T[], checkOne: (item: T) => Refusal | undefined): Refusal | undefined {
  return items.map(checkOne).find((refusal) => refusal !== undefined);
}

function checkReferences(board: Board, named: Reference[]): Refusal | undefined {
  const unknown = named.find((reference) => !references(board).includes(reference));
  if (unknown !== undefined) {
    return refuse(
      "NO_SUCH_REFERENCE",
      `"${unknown.slice(0, 40)}" is not one of ${joinWords(references(board), "or")}.`,
    );
  }
  const twice = firstDuplicate(named);
  return twice === undefined ? undefined : refuse("REFERENCE_TWICE", `You name ${nameOf(board, twice)} twice.`);
}

function checkInquiry({ board, detectives }: View, named: Reference[]): Refusal | undefined {
  const due = variantFor(detectives.length).references;
  if (named.length === due) return checkReferences(board, named);
  return refuse("REFERENCE_COUNT", `Ask about exactly ${due} suspects or rooms, not ${named.length}.`);
}

function checkHeld({ screen }: View, cards: CardNumber[]): Refusal | undefined {
  const { hand } = assertDefined(screen);
  const missing = cards.find((card) => !hand.includes(card));
  if (missing !== undefined) {
    return refuse("NOT_IN_HAND", `Card ${missing} is not in your hand. You hold ${joinWords(hand) || "none"}.`);
  }
  const twice = firstDuplicate(cards);
  return twice === undefined ? undefined : refuse("CARD_TWICE", `You use card ${twice} twice.`);
}

function checkOffer(view: View, cards: CardNumber[]): Refusal | undefined {
  if (cards.length === 0) return refuse("EMPTY_OFFER", 'Offer at least one card, or answer "pass".');
  const asked = assertDefined(view.inquiry).references;
  const names = asked.map((reference) => nameOf(view.board, reference));
  return (
    checkHeld(view, cards) ??
    firstRefusal(cardsIn(view, cards), (card) =>
      bearsOn(card, asked)
        ? undefined
        : refuse("OFF_TOPIC", `Card ${card.number} is not about ${joinWords(names, "or")}.`),
    )
  );
}

function checkTrade(view: View, payments: Payment[], voice: Voice): Refusal | undefined {
  if (payments.length === 0) return refuse("EMPTY_TRADE", 'Take at least one offer, or answer "pass".');
  const twice = firstDuplicate(payments.map(({ seat }) => seat));
  if (twice !== undefined) return refuse("PARTNER_TWICE", "You can take each player's offer only once.");
  const spent = payments.flatMap(({ cards }) => cards);
  return checkHeld(view, spent) ?? firstRefusal(payments, (payment) => checkPayment(view, payment, voice));
}

function checkPayment(view: View, { seat, cards }: Payment, voice: Voice): Refusal | undefined {
  const offers = offersIn(view);
  const offer = offers.find((made) => made.seat === seat);
  if (!offer) {
    const offerers = offers.map((made) => voice.who(made.seat));
    return refuse("NO_SUCH_OFFER", `There is no such offer. You can trade with ${joinWords(offerers, "or")}.`);
  }
  const paid = worth(cardsIn(view, cards));
  if (paid >= offer.total) return undefined;
  return refuse(
    "UNDERPAID",
    `The offer from ${voice.who(seat)} is worth ${offer.total}, and the cards you give for it only ${paid}.`,
  );
}

function checkKeep(view: View, keep: CardNumber[]): Refusal | undefined {
  if (keep.length <= CARDS_KEPT) return checkHeld(view, keep);
  return refuse("KEEP_COUNT", `You may keep ${CARDS_KEPT} cards, not ${keep.length}.`);
}

function checkAccusation({ board, rules }: View, move: MoveOf<"accuse">): Refusal | undefined {
  const { suspect, motive, weapon, accomplice, accompliceMotive } = move;
  if (!board.weapons.some(({ number }) => number === weapon)) {
    return refuse("NO_SUCH_WEAPON", `The weapons are numbered 1 to ${board.weapons.length}; there is no ${weapon}.`);
  }
  const refusal = checkCulprit(board, suspect, motive);
  if (refusal || (accomplice === undefined && accompliceMotive === undefined)) return refusal;

  if (!premisesOf(rules.level).accomplices)
    return refuse("NO_ACCOMPLICE", "At this level there is never an accomplice.");
  if (accomplice === undefined || accompliceMotive === undefined) {
    return refuse("HALF_AN_ACCOMPLICE", "Name both the accomplice and their motive, or neither.");
  }
  if (accomplice === suspect) return refuse("OWN_ACCOMPLICE", "The killer cannot be their own accomplice.");
  if (board.motives[motive - 1]?.witnesses.includes(accomplice)) {
    const name = capitalised(nameOf(board, accomplice));
    return refuse("WITNESS_ACCOMPLICE", `${name} would have testified to motive ${motive}, as no accomplice does.`);
  }
  return checkCulprit(board, accomplice, accompliceMotive);
}

function checkCulprit(board: Board, suspect: Initial, motive: number): Refusal | undefined {
  if (!initials(board).includes(suspect)) {
    return refuse("NO_SUCH_SUSPECT", `"${suspect.slice(0, 40)}" is not one of ${joinWords(initials(board), "or")}.`);
  }
  const own = motivesOf(board, suspect).map(({ number }) => number);
  if (own.includes(motive)) return undefined;
  return refuse("NOT_THEIR_MOTIVE", `The motives of ${nameOf(board, suspect)} are ${joinWords(own)}, not ${motive}.`);
}

function checkVote({ detectives, screen }: View, adjourns: boolean): Refusal | undefined {
  if (detectives[assertDefined(screen).seat]?.adjourns !== adjourns) return undefined;
  return refuse("SAME_VOTE", adjourns ? "You have already voted to adjourn." : "You have not voted to adjourn.");
}

function checkOrders(view: View, orders: Order[], voice: Voice): Refusal | undefined {
  if (view.variant === "SOLO" || view.rules.offers !== "STANDING") {
    return refuse("NO_STANDING_ORDERS", "This match is played without standing orders.");
  }
  const entries = sum(
    orders.map(({ to = [], hold = [], only = [], hide = [] }) => [...to, ...hold, ...only, ...hide].length),
  );
  if (orders.length > ORDER_LIMITS.orders || entries > ORDER_LIMITS.entries) {
    const most = `${pluralise(ORDER_LIMITS.orders, "order")}, naming at most ${ORDER_LIMITS.entries} players, cards and references`;
    return refuse("TOO_MANY_ORDERS", `Give at most ${most} in all.`);
  }
  return firstRefusal(orders, (order) => checkOrder(view, order, voice));
}

function checkOrder(
  { board, rules, cards, detectives, screen }: View,
  order: Order,
  voice: Voice,
): Refusal | undefined {
  const { to, hold, holdNew, only, hide, maxValue, maxTotal } = order;
  if (rules.version === 1 && (holdNew || only)) {
    return refuse("OLDER_RULES", 'This match began under older rules, which have no "hold new" or "only".');
  }
  const limitsNothing = !holdNew && [hold, only, hide, maxValue, maxTotal].every((limit) => limit === undefined);
  if (limitsNothing || [to, hold, only, hide].some((list) => list?.length === 0)) {
    return refuse("EMPTY_ORDER", "An order must hold a card, hide a reference or set a limit, and has no empty list.");
  }
  const rivals = range(detectives.length).filter((seat) => seat !== screen?.seat);
  const unknown = to?.find((seat) => !rivals.includes(seat));
  if (unknown !== undefined)
    return refuse("NO_SUCH_RIVAL", `An order can be for ${joinWords(rivals.map(voice.who), "or")}.`);
  const unseen = [...(hold ?? []), ...(only ?? [])].find((number) => !cards.some((card) => card.number === number));
  if (unseen !== undefined)
    return refuse("NO_SUCH_CARD", `Your cards are numbered 1 to ${cards.length}, not ${unseen}.`);
  return (
    checkReferences(board, hide ?? []) ??
    checkLimit("A limit on value", maxValue, ORDER_LIMITS.maxValue) ??
    checkLimit("A cap", maxTotal, ORDER_LIMITS.maxTotal)
  );
}

function checkLimit(name: string, limit: number | undefined, most: number): Refusal | undefined {
  if (limit === undefined || range(most + 1).includes(limit)) return undefined;
  return refuse("ORDER_LIMIT", `${name} must be a whole number from 0 to ${most}, not ${limit}.`);
}
