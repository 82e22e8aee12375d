import type { Move } from "../../play/active-match.ts";
import { Problem } from "../../shell/api.ts";
import type { Desk } from "./desk.ts";

const OVERTAKEN = "A colleague has just moved, and that lead is no longer open. Pick another.";

/** The referee's own words for these give card numbers, draft numbers and moves to type. */
const REWORDED: Record<string, string> = {
  CARD_READ: OVERTAKEN,
  CARD_REMOVED: OVERTAKEN,
  DRAFT_CHANGED: "A colleague has just changed an answer. Read it, and confirm again.",
  DISPUTE_OPEN: "A change to that mark has just been asked for.",
};

/** Makes a move, and words any refusal for someone who is tapping rather than typing. */
export function play({ active }: Desk, move: Move): Promise<unknown> {
  return active.play(move).catch((error) => {
    if (!(error instanceof Problem) || !error.rule) throw error;
    const detail = REWORDED[error.rule] ?? error.message.replace(/, as in "answer .*?"(?=\.)/, "");
    throw new Problem(error.code, detail, error.rule);
  });
}
