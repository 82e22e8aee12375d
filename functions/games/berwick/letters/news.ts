import type { News, Reader } from "../../core/letters.ts";
import type { Event } from "../rules/events.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { hypothesisText, murderText, narrate } from "../text/narration.ts";

export function news(events: Event[], view: View, reader: Reader<Move>): News {
  const told = (place: Place): Event[] =>
    events.filter((event, index) => placeOf(event, reader.seat, index === events.length - 1) === place);
  return {
    accusations: told("FIRST").map((event) => sentenceFor(event, view, reader)),
    learnt: told("LEARNT").map((event) => ({ paragraph: asFact(narrate(event, view, reader)) })),
    others: told("OTHERS").map((event) => sentenceFor(event, view, reader)),
  };
}

function sentenceFor(event: Event, view: View, reader: Reader<Move>): string {
  switch (event.kind) {
    case "MURDER_PLANNED":
      return `Your secret, for your rival to solve: ${murderText(view.board, event.murder)}.`;
    case "ACCUSED":
      return event.seat === reader.seat
        ? `Your accusation was ${event.right ? "right" : "wrong"}: ${hypothesisText(view.board, event.hypothesis)}.`
        : narrate(event, view, reader);
    case "ASKED": {
      const queries = reader.spell({ kind: "ask", queries: event.queries }).replace(/^ask /, "");
      return `${reader.Who(event.seat)} asked: ${queries}.`;
    }
    default:
      return narrate(event, view, reader);
  }
}

type Place = "FIRST" | "LEARNT" | "OTHERS" | "NOWHERE";

/**
 * A rival's answers come from the reader's own murder, so their queries say all. The dice are shown with the turn, and
 * the ending in the result's first line.
 */
function placeOf(event: Event, reader: number, isLatest: boolean): Place {
  switch (event.kind) {
    case "ACCUSED":
      return event.seat === reader ? "FIRST" : "OTHERS";
    case "TESTIMONIES":
    case "EVIDENCE":
    case "FAVOURITES":
    case "ALIBIS":
    case "HELP":
    case "CONNECTIONS_UNUSED":
    case "SIGN_ABSENT":
      return event.seat === reader ? "LEARNT" : "NOWHERE";
    case "MURDER_READY":
    case "ASKED":
    case "CONTINUED":
      return event.seat === reader ? "NOWHERE" : "OTHERS";
    case "SEALED":
      return event.seat !== reader && isLatest ? "OTHERS" : "NOWHERE";
    case "ROLLED":
    case "BONUS_ROLLED":
    case "REROLLED":
    case "DISCARDED":
    case "DREW":
    case "ENDED":
      return "NOWHERE";
    case "BEGAN":
    case "MURDER_PLANNED":
    case "RANKED":
    case "ROUNDS_SPENT":
    case "TIED":
    case "PATH_GUESSED":
    case "MURDER_REVEALED":
      return "OTHERS";
  }
}

/** The heading has said "You learnt" already. */
function asFact(sentence: string): string {
  return sentence.replace(/^You learnt that (.)/, (_, first: string) => first.toUpperCase());
}
