import { assertDefined } from "../../../lib/lists.ts";
import type { News, Part, Reader } from "../../core/letters.ts";
import type { Event, Move } from "../rules/state.ts";
import type { Dossier, View } from "../rules/view.ts";
import { marking, paragraphs, solution } from "../text/brief.ts";
import { narrate } from "../text/narration.ts";

export function news(events: Event[], view: View, reader: Reader<Move>): News {
  const dossier = assertDefined(view.dossier);
  const isOwn = (event: Event): boolean => "seat" in event && event.seat === reader.seat;
  const isShown = ({ kind }: Event): boolean => kind === "drew" || kind === "forced" || kind === "opened";
  return {
    learnt: events.flatMap((event) =>
      (event.kind === "compared" || (event.kind === "drafted" && event.reading !== undefined)) && isOwn(event)
        ? [{ paragraph: narrate(event, view, reader) }]
        : readingFor(event, dossier, reader),
    ),
    others: events.filter((event) => !isShown(event) && !isOwn(event)).map((event) => narrate(event, view, reader)),
  };
}

function readingFor(event: Event, dossier: Dossier, reader: Reader<Move>): Part[] {
  const { reveal } = dossier;
  switch (event.kind) {
    case "stageBegan":
      return event.stage > 1 ? [] : [{ card: { name: dossier.title, lines: paragraphs(dossier.introduction) } }];
    case "drew":
      return [card(dossier, event.card, event.seat === reader.seat ? [] : [`Drawn by ${reader.who(event.seat)}.`])];
    case "forced":
      return [card(dossier, event.card, [])];
    case "opened": {
      const { letter, title, text } = assertDefined(dossier.documents.find((each) => each.letter === event.document));
      return [{ card: { name: `Document ${letter}: ${title}`, lines: paragraphs(text) } }];
    }
    case "revealed":
      return reveal ? solution(dossier, reveal) : [];
    case "unsealed":
      return reveal ? [...solution(dossier, reveal), ...marking(dossier, reveal, reader)] : [];
    case "closed":
      return reveal ? marking(dossier, reveal, reader).slice(-1) : [];
    default:
      return [];
  }
}

function card({ cards }: Dossier, drawn: number, notes: string[]): Part {
  const { number, title, text, symbols, strips } = assertDefined(cards.find((each) => each.number === drawn));
  const edges = strips.map(({ colour, edge }) => `${colour} (${edge.toLowerCase()})`);
  const footer = [
    ...notes,
    ...(symbols.length > 0 ? [`Symbols: ${symbols.join(", ")}.`] : []),
    ...(edges.length > 0 ? [`Strips: ${edges.join(", ")}.`] : []),
  ].join(" ");
  return { card: { name: `Card ${number}: ${title}`, lines: paragraphs(text), ...(footer && { footer }) } };
}
