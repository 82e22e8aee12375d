import { assertDefined } from "../../../lib/lists.ts";
import { pluralise } from "../../../lib/words.ts";
import { type Outcome, subjectOf, type Voice } from "../../core/game.ts";
import type { View } from "../rules/view.ts";

export function ending({ winners, reason, scores }: Outcome, _view: View, voice: Voice): string {
  if (reason === "SEALED") return "The final answers are filed.";
  if (winners.length === 0) return "No answer was right, so the case went unsolved.";
  const [named, all] = [subjectOf(winners, voice), assertDefined(scores)];
  const points = pluralise(Math.max(...all), "point");
  if (winners.length < all.length) return `${named} won with the best score, ${points}.`;
  return `${named} solved ${reason === "SOLVED" ? "" : "part of "}the case, for ${points}.`;
}
