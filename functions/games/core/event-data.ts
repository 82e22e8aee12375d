import { capitalised } from "../../lib/words.ts";
import type { EventFacts, Seat } from "./game.ts";

/** What the API gives of an event besides its words. */
export interface TypedEvent {
  /** A stable code in capitals. */
  kind: string;
  seat: Seat | null;
  /** `type` names its member of the union `EventData`. */
  data: { type: string };
}

/** `source` is a game's name or `table`. Walton's `ROUND_BEGAN`, or `roundBegan`, is a `WaltonRoundBeganEvent`. */
export function typedEvent(source: string, kind: string, { seat = null, ...facts }: EventFacts): TypedEvent {
  const words = kind.split(/_|(?<=[a-z])(?=[A-Z])/);
  const type = [source, ...words, "event"].map((word) => capitalised(word.toLowerCase())).join("");
  return { kind: words.join("_").toUpperCase(), seat, data: Object.assign({ type }, facts as object) };
}
