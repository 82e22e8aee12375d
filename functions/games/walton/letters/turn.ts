import { assertDefined, distinct } from "../../../lib/lists.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import type { Part, Reader, Suggestion, Turn } from "../../core/letters.ts";
import { worth } from "../board/catalogue.ts";
import { premisesOf } from "../cases/levels.ts";
import type { Move } from "../rules/moves.ts";
import { cardsGained, keepsOrders, purchasesFor } from "../rules/payments.ts";
import { CARDS_KEPT, variantFor } from "../rules/variants.ts";
import { handIn, keepsIfWrong, mustDiscard, offersIn, type View } from "../rules/view.ts";
import { cardList, describeOrdersInEffect, heldBackNote } from "../text/narration.ts";
import { stakes, subjects } from "../text/prompts.ts";
import { mostValuable, offerable, suggestInquiry } from "../text/suggestions.ts";
import { floorPlan } from "./floor-plan.ts";
import { type Open, openLists, shortName, stillOpen } from "./still-open.ts";

export function turn(view: View, reader: Reader<Move>): Turn {
  const { spell, notebook } = reader;
  const variant = variantFor(view.detectives.length);
  const open = stillOpen(view, notebook);
  const reference = [...openLists(view, open, notebook), { plan: floorPlan(view) }];
  const pass = [spell({ kind: "pass" })];

  switch (assertDefined(view.wanted)) {
    case "ORDERS":
      return {
        wanted: "say that you are ready",
        situation: hand(view),
        choices: [
          {
            note: "When a rival asks, the referee offers your matching cards for you:",
            moves: [spell({ kind: "ready" })],
          },
          limiting(view, reader),
        ],
        reference: [],
      };
    case "ASK":
      return {
        wanted: `ask about ${variant.references} suspects or rooms for round ${view.round}`,
        situation: [],
        choices: asking(view, open, reader),
        reference,
      };
    case "OFFER": {
      const cards = offerable(view).map(({ number }) => number);
      const asker = reader.who(assertDefined(view.inquiry).asker);
      return {
        wanted: `offer cards to ${asker} or pass`,
        situation: [{ paragraph: `You are asked about ${subjects(view)}.` }, ...hand(view)],
        choices:
          cards.length === 0
            ? [{ note: "You hold no such card:", moves: pass }]
            : [
                {
                  note: `You may offer ${cards.length > 1 ? "any of " : ""}${cardList(cards)}. The table learns only how many, and their worth.`,
                  moves: [spell({ kind: "offer", cards }), ...pass],
                },
              ],
        reference: [],
      };
    }
    case "TRADE":
      return {
        wanted: "take an offer or pass",
        situation: hand(view),
        choices: [...trades(view, reader), { note: "Or take nothing:", moves: pass }],
        reference: [],
      };
    case "DRAW":
      return {
        wanted: `draw ${variant.draw} cards or pass`,
        situation: [],
        choices: [
          { note: `Nobody offers anything about ${subjects(view)}.`, moves: [spell({ kind: "draw" }), ...pass] },
        ],
        reference: [],
      };
    case "SOLVE":
      return {
        wanted: `accuse or continue after round ${view.round}`,
        situation: mustDiscard(view) ? hand(view) : [],
        choices: [continuing(view, reader), accusing(view, open, reader, "Or accuse", stakes(view))],
        reference,
      };
    case "DISCARD":
      return {
        wanted: `choose ${CARDS_KEPT} cards to keep`,
        situation: [{ paragraph: "Your wrong guess bars you from accusing this round." }, ...hand(view)],
        choices: [continuing(view, reader)],
        reference: [],
      };
    case "FINAL_GUESS":
      return {
        wanted: "make your final guess",
        situation: [],
        choices: [
          accusing(view, open, reader, "Accuse", "It is your last chance."),
          { note: "Or make no guess:", moves: [spell({ kind: "continue" })] },
        ],
        reference,
      };
  }
}

function limiting(view: View, { spell }: Reader<Move>): Suggestion {
  const held = spell({ kind: "ready", orders: [{ hold: mostValuable(handIn(view), 1) }] });
  if (view.rules.version === 1)
    return { note: "Or begin with a card held back. The rules have other limits.", moves: [held] };
  return {
    note: "Or hold back a card, or every new card until your next turn. The rules have other limits.",
    moves: [held, spell({ kind: "ready", orders: [{ holdNew: true }] })],
  };
}

function asking(view: View, { weapons }: Open, { spell }: Reader<Move>): Suggestion[] {
  const inquiry = suggestInquiry(view);
  const means = view.variant === "SOLO" ? "" : `Your hand is worth ${worth(handIn(view))}. `;
  const example = { note: `${means}Choose any, such as:`, moves: [spell(inquiry)] };
  if (weapons.length === 1) return [example];

  const { name: scene } = assertDefined(view.board.rooms.find(({ kind }) => kind === "SCENE"));
  const hint = `Cards about the ${scene} rule out the most weapons`;
  if (inquiry.references.includes(scene)) return [{ ...example, note: `${means}${hint}. Choose any, such as:` }];
  const references = inquiry.references.with(0, scene);
  return [example, { note: `${hint}:`, moves: [spell({ kind: "ask", references })] }];
}

function hand(view: View): Part[] {
  const cards = handIn(view).map(({ number, value, references }) => ({
    name: `Card ${number}, worth ${value}`,
    text: references.map((reference) => shortName(view.board, reference)).join(", "),
  }));
  return cards.length > 0 ? [{ title: "Your hand, and what it is about", hand: cards }] : [];
}

/** Each offer by itself, and then the set of offers that brings the most cards. */
function trades(view: View, reader: Reader<Move>): Suggestion[] {
  const offers = offersIn(view);
  const purchases = purchasesFor(view, offers);
  const singly = offers.map((offer) => {
    const purchase = purchases.find((each) => each.offers.length === 1 && each.offers[0] === offer);
    const offered = `${reader.Who(offer.seat)} offers ${pluralise(offer.cards, "card")} worth ${offer.total}`;
    if (!purchase) return { note: `${offered}, more than your hand.`, moves: [] };
    const move = reader.spell({ kind: "trade", payments: purchase.payments });
    return keepsOrders(purchase)
      ? { note: `${offered}:`, moves: [move] }
      : { note: `${offered}. It would take "${move}"${heldBackNote(purchase)}.`, moves: [] };
  });
  const [most] = purchases
    .filter((each) => each.offers.length > 1 && keepsOrders(each))
    .toSorted((a, b) => cardsGained(b) - cardsGained(a));
  const several = most && {
    note: `Offers from ${joinWords(distinct(most.offers.map(({ seat }) => reader.who(seat))))}, which must be one move:`,
    moves: [reader.spell({ kind: "trade", payments: most.payments })],
  };
  const kept = variantFor(view.detectives.length).keepsGains
    ? ""
    : " Cards that change hands are read, then discarded.";
  return [
    { note: `The offers are about ${subjects(view)}. Pay with any cards worth at least as much.${kept}`, moves: [] },
    ...singly,
    ...(several ? [several] : []),
  ];
}

function continuing(view: View, reader: Reader<Move>): Suggestion {
  const orders = describeOrdersInEffect(view, reader);
  const standing = orders && `Your standing orders ("orders clear" ends them): ${orders}. `;
  if (!mustDiscard(view))
    return { note: `${standing}Keep investigating:`, moves: [reader.spell({ kind: "continue" })] };
  return {
    note: `${standing}Keep any ${CARDS_KEPT} cards and lose the rest. A bare "continue" lets chance pick. To keep your most valuable:`,
    moves: [reader.spell({ kind: "continue", keep: mostValuable(handIn(view), CARDS_KEPT) })],
  };
}

function accusing(view: View, open: Open, { spell }: Reader<Move>, opening: string, risk: string): Suggestion {
  const { number: motive, suspect } = assertDefined(open.motives[0]);
  const keep = keepsIfWrong(view) ? { keep: mostValuable(handIn(view), CARDS_KEPT) } : {};
  const example = spell({ kind: "accuse", suspect, motive, weapon: assertDefined(open.weapons[0]).number, ...keep });
  const help = premisesOf(view.rules.level).accomplices ? ' For an accomplice, add "with", their name and motive.' : "";
  return { note: `${opening}, with your own choices, in this form: "${example}".${help} ${risk}`, moves: [] };
}
