import type { EventFacts } from "../../core/game.ts";
import type { Event } from "../rules/events.ts";
import type { Query } from "../rules/moves.ts";
import { rivalOf } from "../rules/state.ts";
import { type View, victimOf } from "../rules/view.ts";

export function facts(event: Event, { firstInvestigator }: View): EventFacts {
  const victimBy = (mastermind: number): string => victimOf(firstInvestigator, rivalOf(mastermind));

  switch (event.kind) {
    case "BEGAN":
      return { first: event.first, victim: victimOf(firstInvestigator, event.first) };
    case "MURDER_READY":
      return { seat: event.seat, victim: victimBy(event.seat) };
    case "RANKED":
      return { seat: event.seat, onlyIn: event.room, suspects: event.suspects };
    case "ASKED":
      return { seat: event.seat, queries: event.queries.map(queryFacts) };
    case "DREW":
      return { seat: event.seat, deck: event.deck.toUpperCase(), count: event.cards };
    case "PATH_GUESSED":
      return { seat: event.seat, path: event.rooms, right: event.right };
    case "MURDER_REVEALED":
      return { mastermind: event.seat, victim: victimBy(event.seat), murder: event.murder };
    default: {
      const { kind: _, ...stored } = event;
      return stored;
    }
  }
}

function queryFacts({ kind, ...named }: Query): object {
  return { kind: kind.toUpperCase(), suspects: null, room: null, topic: null, ...named };
}
