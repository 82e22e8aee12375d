import { assertDefined } from "../../../lib/lists.ts";
import type { EventFacts } from "../../core/game.ts";
import { premisesOf } from "../cases/levels.ts";
import type { Event } from "../rules/events.ts";
import { cardMeaning, padOrder, type SeenCard, type View } from "../rules/view.ts";

export function facts(event: Event, view: View): EventFacts {
  // An event that only one seat is told does not name it.
  const viewer = view.screen?.seat;

  switch (event.kind) {
    case "BEGAN":
      return { level: view.rules.level, mayHaveAccomplice: premisesOf(view.rules.level).accomplices };
    case "OFFERED":
      return { seat: event.seat, count: event.cards, total: event.total };
    case "DREW":
      return { seat: event.seat, count: event.cards };
    case "REVEALED":
      return { from: event.from, ...cardFacts(cardMeaning(view, event.clue)) };
    case "ENDED": {
      const { winners, reason, scores } = event.ending;
      return { winners, reason, score: reason === "SOLVED" ? (scores?.[0] ?? null) : null, solution: event.solution };
    }
    case "UNVEILED":
      return { unveiled: event.solution };
    case "ORDERED":
      return { seat: viewer, orders: event.orders.map(padOrder) };
    case "READ": {
      const { source, from, again, card } = event;
      return { seat: viewer, source, from, again, ...cardFacts(assertDefined(view.cards[card - 1])) };
    }
    default: {
      const { kind, ...stored } = event;
      return ["GAVE", "DISCARDED", "ACCUSED"].includes(kind) ? { seat: viewer, ...stored } : stored;
    }
  }
}

function cardFacts({ number, text, proves, meaning }: SeenCard): object {
  return { card: number, text, proves, meaning };
}
