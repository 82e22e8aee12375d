import { pluralise } from "../../../lib/words.ts";
import { type Outcome, subjectOf, type Voice } from "../../core/game.ts";
import type { Ending } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import { describeEnding } from "../text/narration.ts";

export function ending({ winners, reason, scores }: Outcome, _view: View, voice: Voice): string {
  if (reason !== "SOLVED") return describeEnding({ winners, reason: reason as Ending["reason"] }, voice);
  const [score] = scores ?? [];
  const points = score === undefined ? "" : `, for ${pluralise(score, "point")}`;
  return `${subjectOf(winners, voice)} won by solving the murder of Mr. Walton${points}.`;
}
