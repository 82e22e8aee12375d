import { assertDefined } from "../../../lib/lists.ts";
import type { Seat } from "../../core/game.ts";
import type { View } from "../rules/view.ts";

/** Follows `nextAutomatic` in rules.ts, as far as the viewer can know what it will find. */
export function afterForfeit({ detectives, screen, rules, phase }: View, absentee: Seat): string | undefined {
  const { sealed, seat: viewer } = assertDefined(screen);
  const staying = detectives.filter(({ seat, standing }) => standing === "PLAYING" && seat !== absentee);
  const isAlone = staying.every(({ seat }) => seat === viewer);
  if (isAlone && detectives.every(({ standing }) => standing !== "ELIMINATED")) return "You win, as the last one left.";
  if (isAlone && sealed?.accusation) return "Your sealed accusation is then judged, and you win only if it is right.";
  if (staying.every(({ adjourns }) => adjourns)) {
    return "All who are left have voted to adjourn, so the match ends unsolved unless a sealed accusation is right.";
  }
  if (!isAlone) return undefined;
  const mayGuess = phase === "FINAL_GUESS" ? !sealed : rules.survivorGuess;
  return mayGuess
    ? "You then have one final guess, and win only if it is right."
    : "The match then ends unsolved, and nobody wins.";
}
