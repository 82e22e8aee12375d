import type { Seat } from "../games/game.ts";

/** Why a seat is written to. */
export type Occasion = { seat: Seat } & (
  | { kind: "INVITATION" | "CALLED_OFF" }
  /** There is another when a shared case's solution is revealed, and for each later decision of an organiser's. */
  | { kind: "RESULT"; revealed?: true; decision?: number }
  | { kind: "TURN"; prompt: number }
  /** The prompt is still open, and its deadline is near or has changed, or its visit was left half done. */
  | { kind: "REMINDER"; prompt: number; count: number; deadlineChange?: number }
  /** Others are out of time, `absentee` among them, and this seat may claim. */
  | { kind: "CLAIMABLE"; absentee: Seat; prompt: number }
  /** What became of a mail that the player sent. It goes by mail alone, and at once. */
  | {
      kind: "ANSWER";
      message: string;
      paragraphs: string[];
      /** How many events the seat had been told before the mail was played. */
      since?: number;
    }
);

/** Tells an occasion from the others of its match. */
export function occasionKey(occasion: Occasion): (string | number)[] {
  const { seat, kind } = occasion;
  switch (kind) {
    case "TURN":
      return [seat, kind, occasion.prompt];
    case "REMINDER":
      return [
        seat,
        kind,
        occasion.prompt,
        occasion.count,
        ...(occasion.deadlineChange ? [occasion.deadlineChange] : []),
      ];
    case "CLAIMABLE":
      return [seat, kind, occasion.absentee, occasion.prompt];
    case "RESULT":
      return [
        seat,
        kind,
        ...(occasion.revealed ? ["revealed"] : []),
        ...(occasion.decision ? [occasion.decision] : []),
      ];
    case "ANSWER":
      return [seat, kind, occasion.message];
    default:
      return [seat, kind];
  }
}
