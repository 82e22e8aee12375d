import { assertDefined } from "../../../lib/lists.ts";
import { type Outcome, subjectOf, type Voice } from "../../core/game.ts";
import { type Ending, rivalOf } from "../rules/state.ts";
import { type View, victimOf } from "../rules/view.ts";

export function ending({ winners, reason }: Outcome, { firstInvestigator }: View, voice: Voice): string {
  const named = subjectOf(winners, voice);
  const winner = (): number => assertDefined(winners[0]);
  switch (reason as Ending["reason"]) {
    case "SOLVED":
      return `${named} won by solving the murder of ${victimOf(firstInvestigator, winner())} Berwick.`;
    case "FEWER_ATTEMPTS":
      return `${named} won with fewer wrong accusations, after both murders were solved at once.`;
    case "FEWER_CARDS":
      return `${named} won with fewer cards drawn, after both murders were solved at once.`;
    case "PATH_GUESSED":
      return `${named} won by naming the killer's path, after both murders were solved at once.`;
    case "SHARED":
      return `${named} won together: both murders were solved, and no tie-break could part you.`;
    case "THIRD_FAILURE":
      return `${named} won, as ${voice.who(rivalOf(winner()))} made a third wrong accusation.`;
    case "RESIGNED":
      return `${named} won as the only investigator left.`;
    case "BOTH_FAILED":
      return "It is a draw, as you both made a third wrong accusation.";
    case "OUT_OF_ROUNDS":
      return "It is a draw, as the rounds ran out with neither murder solved.";
  }
}
