import { assertDefined, range } from "../../../lib/lists.ts";
import { capitalised, joinWords, pluralise } from "../../../lib/words.ts";
import { type Choice, choice, type Slot, slot } from "../../core/aids.ts";
import { NAMELESS, type Voice } from "../../core/game.ts";
import { type Board, type Motive, nameOf, references } from "../board/board.ts";
import { worth } from "../board/catalogue.ts";
import { premisesOf } from "../cases/levels.ts";
import { cardsGained, purchasesFor } from "../rules/payments.ts";
import { CARDS_KEPT, variantFor } from "../rules/variants.ts";
import { handIn, keepsIfWrong, mustDiscard, offersIn, type SeenCard, type View } from "../rules/view.ts";
import { formatPayments } from "./format-move.ts";
import { describeCulprit, heldBackNote } from "./narration.ts";
import { offerable } from "./suggestions.ts";

const HIGHEST_CAP = 9;

export function choices(view: View, voice: Voice = NAMELESS): Choice[] {
  const variant = variantFor(view.detectives.length);
  switch (assertDefined(view.wanted)) {
    case "ORDERS":
      return waysToBegin(view);
    case "ASK": {
      const rule = { min: variant.references, max: variant.references };
      return [choice("ASK", "Ask", "ask {references}", referenceSlot(view.board, rule))];
    }
    case "OFFER": {
      const cards = offerable(view);
      const offer = choice("OFFER", "Offer cards", "offer {cards}", cardSlot("Cards to offer", cards));
      return [...(cards.length > 0 ? [offer] : []), choice("PASS", "Offer nothing", "pass")];
    }
    case "TRADE":
      return [...singleTrades(view, voice), ...multipleTrades(view, voice), choice("PASS", "Take no offer", "pass")];
    case "DRAW":
      return [choice("DRAW", `Draw ${variant.draw} cards`, "draw"), choice("PASS", "Draw none", "pass")];
    case "SOLVE":
      return [...waysToContinue(view), ...accusations(view)];
    case "DISCARD":
      return waysToContinue(view);
    case "FINAL_GUESS":
      return [choice("CONTINUE", "Make no guess", "continue"), ...accusations(view)];
  }
}

function cardSlot(label: string, cards: SeenCard[], rule: Partial<Pick<Slot, "max" | "minWeight">> = {}): Slot {
  const options = cards.map(({ number, value, text }) => ({
    text: `${number}`,
    label: `Card ${number}, worth ${value}: ${text}`,
    weight: value,
  }));
  return slot("cards", label, options, { max: cards.length, ...rule });
}

function referenceSlot(board: Board, rule: Pick<Slot, "min" | "max">): Slot {
  const options = references(board).map((text) => ({ text, label: capitalised(nameOf(board, text)) }));
  return slot("references", "Suspects and rooms", options, { ...rule, separator: ", " });
}

function waysToBegin(view: View): Choice[] {
  const hidden = referenceSlot(view.board, { min: 1, max: references(view.board).length });
  const caps = range(HIGHEST_CAP + 1).map((cap) => ({ text: `${cap}`, label: `${cap}` }));
  const newer = [
    choice("READY_HOLD_NEW", "Begin, holding back each new card until your next prompt", "ready hold new"),
    choice("READY_ONLY", "Begin, offering only some cards", "ready only {cards}", cardSlot("Offer only", handIn(view))),
  ];
  return [
    choice("READY", "Begin, offering every matching card", "ready"),
    choice("READY_HOLD", "Begin, holding cards back", "ready hold {cards}", cardSlot("Never offer", handIn(view))),
    choice("READY_HIDE", "Begin, hiding some subjects", "ready hide {references}", hidden),
    choice("READY_CAP", "Begin, capping each offer", "ready cap {cap}", slot("cap", "Most worth in one offer", caps)),
    ...(view.rules.version > 1 ? newer : []),
  ];
}

function singleTrades(view: View, voice: Voice): Choice[] {
  const hand = handIn(view);
  return offersIn(view)
    .filter(({ total }) => total <= worth(hand))
    .map(({ seat, cards, total }) =>
      choice(
        "TRADE",
        `Take ${voice.whose(seat)} ${pluralise(cards, "card")}, worth ${total}`,
        `trade seat ${seat} for {cards}`,
        cardSlot("Cards to give", hand, { minWeight: total }),
      ),
    );
}

/** A slot for each partner would let one card be spent twice, so each set of offers comes with its payment made up. */
function multipleTrades(view: View, voice: Voice): Choice[] {
  const options = purchasesFor(view, offersIn(view))
    .filter(({ offers }) => offers.length > 1)
    .toSorted((one, other) => cardsGained(other) - cardsGained(one))
    .map((purchase) => {
      const given = purchase.payments.map(({ seat, cards }) => `${joinWords(cards)} to ${voice.who(seat)}`);
      const label = `Take ${pluralise(cardsGained(purchase), "card")}, giving ${given.join("; ")}${heldBackNote(purchase)}`;
      return { text: formatPayments(purchase.payments), label };
    });
  if (options.length === 0) return [];
  return [choice("TRADE_SEVERAL", "Take several offers", "trade {trades}", slot("trades", "Offers to take", options))];
}

function waysToContinue(view: View): Choice[] {
  if (!mustDiscard(view)) return [choice("CONTINUE", "Keep investigating", "continue")];
  const kept = cardSlot("Cards to keep", handIn(view), { max: CARDS_KEPT });
  return [
    choice("KEEP", "Keep investigating, with these cards", "continue keep {cards}", kept),
    choice("CONTINUE", "Keep investigating, and discard by lot", "continue"),
  ];
}

function accusations(view: View): Choice[] {
  const { board, rules } = view;
  const culprit = ({ suspect, number }: Motive) => ({
    text: `${suspect} ${number}`,
    label: capitalised(describeCulprit(board, number)),
  });
  // Who can have helped depends on the killer's motive, so the two are picked together.
  const partnerships = (crime: Motive) =>
    board.motives
      .filter(({ suspect }) => suspect !== crime.suspect && !crime.witnesses.includes(suspect))
      .map((help) => ({
        text: `${culprit(crime).text} with ${culprit(help).text}`,
        label: `${culprit(crime).label}, helped by ${describeCulprit(board, help.number)}`,
      }));

  function accusation(kind: string, label: string, culprits: Slot): Choice {
    const weapons = board.weapons.map(({ number, name, room }) => ({ text: `${number}`, label: `${name} (${room})` }));
    const kept = keepsIfWrong(view) ? [cardSlot("Cards to keep if wrong", handIn(view), { max: CARDS_KEPT })] : [];
    const template = `accuse {culprits} {weapon}${kept.length > 0 ? " keep {cards}" : ""}`;
    return { kind, label, template, grave: true, slots: [culprits, slot("weapon", "Weapon", weapons), ...kept] };
  }

  const alone = slot("culprits", "Killer and motive", board.motives.map(culprit));
  if (!premisesOf(rules.level).accomplices) return [accusation("ACCUSE", "Accuse", alone)];
  const helped = slot("culprits", "Killer, accomplice and motives", board.motives.flatMap(partnerships));
  return [
    accusation("ACCUSE", "Accuse a lone killer", alone),
    accusation("ACCUSE_PAIR", "Accuse a killer and an accomplice", helped),
  ];
}
