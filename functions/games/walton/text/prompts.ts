import { assertDefined } from "../../../lib/lists.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import { NAMELESS, type PromptText, type Voice } from "../../core/game.ts";
import { nameOf } from "../board/board.ts";
import { worth } from "../board/catalogue.ts";
import { premisesOf } from "../cases/levels.ts";
import { CARDS_KEPT, soloScore, variantFor, WRONG_GUESS_COST } from "../rules/variants.ts";
import { handIn, keepsIfWrong, mustDiscard, offersIn, type View } from "../rules/view.ts";
import { formatMove } from "./format-move.ts";
import { offerable, suggestInquiry, suggestOffer, suggestTrade } from "./suggestions.ts";

type Forms = PromptText["forms"];

const NEWER_ORDER_FORMS: Forms = [
  { pattern: "hold new", meaning: "Offer no card that came after the last prompt that you answered." },
  { pattern: "only CARD ...", meaning: "Offer no cards but these." },
];

const ORDER_FORMS: Forms = [
  { pattern: "hold CARD ...", meaning: "Never offer these cards." },
  { pattern: "hide REFERENCE ...", meaning: "Offer no card about these suspects or rooms." },
  { pattern: "value NUMBER", meaning: "Offer no card that is worth more than this." },
  { pattern: "cap NUMBER", meaning: 'Offer no more than this in all; "cap 0" offers nothing.' },
  { pattern: "to PLAYER ... LIMITS", meaning: "Limits for those askers alone, after a semicolon." },
];

export function prompt(view: View, voice: Voice = NAMELESS): PromptText {
  const variant = variantFor(view.detectives.length);
  const gained = variant.keepsGains ? "" : " Cards that change hands are read and then discarded.";

  switch (assertDefined(view.wanted)) {
    case "ORDERS":
      return {
        text: "Look at your hand, and say when you are ready. When a rival asks, the referee offers every matching card of yours unless your standing orders limit it. You can change them at any time.",
        example: "ready",
        forms: [
          { pattern: "ready", meaning: "Begin." },
          { pattern: "ready LIMITS", meaning: "Begin with standing orders, made of any of these:" },
          ...(view.rules.version > 1 ? NEWER_ORDER_FORMS : []),
          ...ORDER_FORMS,
        ],
      };
    case "ASK":
      return {
        text: `Round ${view.round}: ask about ${variant.references} different suspects or rooms.${view.variant === "SOLO" ? ` The deck shows you up to ${variant.draw} new cards about them.` : ""}`,
        example: formatMove(suggestInquiry(view)),
        forms: [
          {
            pattern: `ask ${Array(variant.references).fill("REFERENCE").join(", ")}`,
            meaning: "Each is a suspect or a room. Cards about the Study rule out the most weapons.",
          },
          ...standingForms(view),
        ],
      };
    case "OFFER": {
      const cards = offerable(view).map(({ number }) => number);
      const means =
        cards.length > 0
          ? `You may offer ${cards.length > 1 ? "any of cards" : "card"} ${joinWords(cards)}.`
          : "You hold no such card.";
      return {
        text: `You are asked for cards about ${subjects(view)}. ${means}`,
        example: formatMove(suggestOffer(view)),
        forms: [
          { pattern: "offer CARD ...", meaning: "The table learns only how many they are and what they are worth." },
          { pattern: "pass", meaning: "Offer nothing." },
        ],
      };
    }
    case "TRADE": {
      const offers = offersIn(view).map(
        ({ seat, cards, total }) => `${voice.who(seat)} offers ${pluralise(cards, "card")} worth ${total}`,
      );
      return {
        text: `About ${subjects(view)}, ${joinWords(offers)}. Take any offer whole, for cards of yours that are worth at least as much. Your hand is worth ${worth(handIn(view))}.${gained}`,
        example: formatMove(suggestTrade(view)),
        forms: [
          {
            pattern: "trade with PLAYER for CARD ...",
            meaning: 'Take an offer. Add "; with PLAYER for CARD ..." to take another.',
          },
          { pattern: "pass", meaning: "Take none." },
        ],
      };
    }
    case "DRAW":
      return {
        text: `Nobody offers anything about ${subjects(view)}, so you may draw ${variant.draw} cards.`,
        example: "draw",
        forms: [
          { pattern: "draw", meaning: variant.keepsGains ? "Add them to your hand." : "Read them and discard them." },
          { pattern: "pass", meaning: "Draw none." },
        ],
      };
    case "SOLVE":
      return {
        text: `Round ${view.round} is over: accuse someone, or keep investigating. ${stakes(view)}${discardText(view)}`,
        example: "continue",
        forms: [
          { pattern: "continue", meaning: "Keep investigating." },
          ...keepForms(view),
          ...accuseForms(view),
          ...standingForms(view),
        ],
      };
    case "DISCARD":
      return {
        text: `Round ${view.round} is over, and your wrong guess bars you from accusing this time.${discardText(view)}`,
        example: "continue",
        forms: [
          { pattern: "continue", meaning: "Leave the choice to chance." },
          ...keepForms(view),
          ...standingForms(view),
        ],
      };
    case "FINAL_GUESS":
      return {
        text: `${view.round < view.rules.maxRounds ? "You are the last detective left" : "The rounds are spent"}. Make a final guess, or the case may stay unsolved for good.${view.variant === "SOLO" ? "" : " A wrong one costs nothing."}`,
        example: "continue",
        forms: [...accuseForms(view), { pattern: "continue", meaning: "Make no guess." }],
      };
  }
}

export function subjects({ board, inquiry }: View): string {
  const names = assertDefined(inquiry).references.map((reference) => nameOf(board, reference));
  return joinWords(names, "or");
}

export function stakes(view: View): string {
  const { rules, variant, cards, screen } = view;
  const score = soloScore(rules.version, cards.length, assertDefined(screen).failures.length);
  return `${variant === "SOLO" ? `Solving it now scores ${score}. ` : ""}A wrong guess ${penalty(view)}.`;
}

function penalty({ rules, variant }: View): string {
  if (rules.wrongGuess === "ELIMINATION") return `puts you out of the match${rules.version > 1 ? ", as a loss" : ""}`;
  const cost = variant === "SOLO" ? WRONG_GUESS_COST[rules.version] : 0;
  return `${cost > 0 ? `costs ${cost} points and ` : ""}bars you from accusing next round`;
}

function discardText(view: View): string {
  return mustDiscard(view) ? ` Choose ${CARDS_KEPT} cards to keep for the next round, or chance will.` : "";
}

function keepForms(view: View): Forms {
  if (!mustDiscard(view)) return [];
  return [{ pattern: "continue keep CARD CARD CARD", meaning: "Go on, keeping these cards and discarding the rest." }];
}

function accuseForms(view: View): Forms {
  const alone = {
    pattern: "accuse SUSPECT MOTIVE WEAPON",
    meaning: `Name the killer, the motive and the weapon.${keepsIfWrong(view) ? ' Add "keep CARD ..." in case you are wrong.' : ""}`,
  };
  const helped = {
    pattern: `${alone.pattern} with SUSPECT MOTIVE`,
    meaning: "Name an accomplice and their motive too.",
  };
  return premisesOf(view.rules.level).accomplices ? [alone, helped] : [alone];
}

function standingForms({ rules, variant, wanted }: View): Forms {
  if (variant === "SOLO") return [];
  const orders = {
    pattern: "orders LIMITS",
    meaning: 'At any time: replace your standing orders, as in "orders hold 2 hide Study cap 4" or "orders clear".',
  };
  const adjourn = {
    pattern: "adjourn",
    meaning: 'At any time: vote to end the match unsolved. "persist" takes it back.',
  };
  return [...(rules.offers === "STANDING" ? [orders] : []), ...(wanted === "ASK" ? [] : [adjourn])];
}
