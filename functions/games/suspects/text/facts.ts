import type { EventFacts } from "../../core/game.ts";
import type { Event } from "../rules/state.ts";
import { conclusionFrom, documentTitle, knownTitle, type View } from "../rules/view.ts";

export function facts(event: Event, view: View): EventFacts {
  const { kind: _, ...stored } = event;
  switch (event.kind) {
    case "drew":
    case "forced":
    case "unlocked":
      return { ...stored, title: knownTitle(view, event.card) };
    case "removed":
      return { ...stored, knownTitle: knownTitle(view, event.card) };
    case "opened":
      return { ...stored, title: documentTitle(view, event.document) };
    case "compared": {
      const { card, other, fit } = event;
      const conclusion = fit ? conclusionFrom(view, card, other) : null;
      return { ...stored, title: knownTitle(view, card), otherTitle: knownTitle(view, other), conclusion };
    }
    case "drafted":
      return { reading: null, ...stored };
    default:
      return stored;
  }
}
