import { assertDefined } from "../../../lib/lists.ts";
import type { Seat, Viewer } from "../../core/game.ts";
import type { Board, Reference } from "../board/board.ts";
import { type Box, cardOf } from "../board/box.ts";
import { type Card, worth } from "../board/catalogue.ts";
import { type Clue, clueKey } from "../board/clues.ts";
import { whatItProves } from "../board/proves.ts";
import { premisesOf, type RulesVersion } from "../cases/levels.ts";
import type { Solution } from "../cases/solver.ts";
import type { CardNumber, Order } from "./moves.ts";
import type { Rules } from "./options.ts";
import { type Reconstruction, reconstruct } from "./reconstruction.ts";
import { fillSheet, type Sheet } from "./sheet.ts";
import { type Detective, detectiveAt, numbersOf, type Phase, type State, versionOf } from "./state.ts";
import { CARDS_KEPT, type Variant, variantFor } from "./variants.ts";
import { awaits, type PromptKind } from "./waiting.ts";

export interface View {
  game: "walton";
  board: Board;
  rules: Rules & { version: RulesVersion };
  variant: Variant["name"];
  round: number;
  starter: Seat;
  phase: Phase["name"];
  /** What the viewer is being asked. */
  wanted: PromptKind | null;
  detectives: PublicDetective[];
  deckSize: number;
  discardSize: number;
  inquiry: Inquiry | null;
  /** Every card that the viewer has ever seen, by number. */
  cards: SeenCard[];
  sheet: Sheet;
  /** What lies behind the viewer's screen. Someone with no seat has none. */
  screen: Screen | null;
  solution: Solution | null;
  reconstruction: Reconstruction | null;
}

export interface PublicDetective extends Pick<Detective, "standing" | "sitsOut" | "adjourns"> {
  seat: Seat;
  handSize: number;
}

export interface Inquiry {
  asker: Seat;
  /** Empty until they have asked. */
  references: Reference[];
  /** Those declared so far. One of no cards is a pass. */
  offers: { seat: Seat; cards: number; total: number }[];
}

export interface SeenCard extends Card {
  number: CardNumber;
  revealed: boolean;
  /** What it proves at this level, and what it does not. */
  proves: string;
}

type PaddedOrder = { [Limit in keyof Order]-?: Order[Limit] | null };

interface Screen {
  seat: Seat;
  hand: CardNumber[];
  orders: PaddedOrder[];
  /** The cards that the viewer has put up for this inquiry. */
  offered: CardNumber[] | null;
  /** The viewer's own choice, while it waits for the others'. */
  sealed: { accusation: Solution | null; keep: CardNumber[] } | null;
  /** The viewer's latest wrong accusations. */
  failures: Solution[];
}

export function view(state: State, viewer: Viewer, box: Box): View {
  const seen = viewer === null ? state.revealed : detectiveAt(state, viewer).seen;
  const cards = seen.map((id, index) => ({
    number: index + 1,
    ...cardOf(box, id),
    revealed: state.revealed.includes(id),
    proves: whatItProves(box.board, cardOf(box, id).meaning, premisesOf(state.rules.level)),
  }));
  const clues = cards.map(({ meaning }) => meaning);
  const showsSolution = state.phase.name === "OVER" && !state.veiled;
  return {
    game: "walton",
    board: box.board,
    rules: { ...state.rules, version: versionOf(state) },
    variant: variantFor(state.detectives.length).name,
    round: state.round,
    starter: state.starter,
    phase: state.phase.name,
    wanted: viewer === null ? null : (awaits(state, viewer)?.kind ?? null),
    detectives: state.detectives.map(({ standing, hand, sitsOut, adjourns }, seat) => ({
      seat,
      standing,
      handSize: hand.length,
      sitsOut: sitsOut !== null && sitsOut >= state.round && sitsOut < state.rules.maxRounds ? sitsOut : null,
      adjourns,
    })),
    deckSize: state.deck.length,
    discardSize: state.discards.length,
    inquiry: inquiryIn(state, box),
    cards,
    sheet: fillSheet(box.board, clues),
    screen: viewer === null ? null : screenOf(state, viewer),
    solution: showsSolution ? state.solution : null,
    reconstruction: showsSolution ? reconstruct(state, box) : null,
  };
}

function inquiryIn({ phase, rules }: State, box: Box): Inquiry | null {
  if (phase.name === "INQUIRY") return { asker: phase.asker, references: [], offers: [] };
  if (!("offers" in phase)) return null;
  const declared = phase.name === "OFFER" && rules.offers === "PARALLEL" ? [] : phase.offers;
  return {
    asker: phase.asker,
    references: phase.references,
    offers: declared.map(({ seat, cards }) => ({
      seat,
      cards: cards.length,
      total: worth(cards.map((id) => cardOf(box, id))),
    })),
  };
}

function screenOf(state: State, seat: Seat): Screen {
  const { phase } = state;
  const detective = detectiveAt(state, seat);
  const offer = "offers" in phase ? phase.offers.find((made) => made.seat === seat) : undefined;
  const seal = "sealed" in phase ? phase.sealed.find((each) => each.seat === seat) : undefined;
  return {
    seat,
    hand: numbersOf(detective, detective.hand),
    orders: detective.orders.map(padOrder),
    offered: offer ? numbersOf(detective, offer.cards) : null,
    sealed: seal ? { accusation: seal.accusation, keep: numbersOf(detective, seal.keep) } : null,
    failures: detective.failures,
  };
}

export function padOrder({ to, hold, holdNew, only, hide, maxValue, maxTotal }: Order): PaddedOrder {
  return {
    to: to ?? null,
    hold: hold ?? null,
    holdNew: holdNew ?? null,
    only: only ?? null,
    hide: hide ?? null,
    maxValue: maxValue ?? null,
    maxTotal: maxTotal ?? null,
  };
}

/** The card with this meaning, which the viewer has seen. */
export function cardMeaning({ cards }: View, clue: Clue): SeenCard {
  return assertDefined(cards.find(({ meaning }) => clueKey(meaning) === clueKey(clue)));
}

export function cardsIn({ cards }: View, numbers: readonly CardNumber[]): SeenCard[] {
  return numbers.map((number) => assertDefined(cards[number - 1]));
}

export function handIn(view: View): SeenCard[] {
  return cardsIn(view, view.screen?.hand ?? []);
}

export function mustDiscard(view: View): boolean {
  return handIn(view).length > CARDS_KEPT;
}

/** Whether an accuser would go on to discard, and so has cards to choose. */
export function keepsIfWrong(view: View): boolean {
  return view.wanted === "SOLVE" && view.rules.wrongGuess === "SIT_OUT" && mustDiscard(view);
}

export function offersIn({ inquiry }: View): Inquiry["offers"] {
  return inquiry?.offers.filter(({ cards }) => cards > 0) ?? [];
}
