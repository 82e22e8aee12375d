import type { Voice } from "../../core/game.ts";
import { type Event, LAST_STAGE } from "../rules/state.ts";
import { conclusionFrom, documentTitle, knownTitle, type View } from "../rules/view.ts";

export const AS_TYPED = "names nothing met so far, and will be read at the end";

export function narrate(event: Event, view: View, voice: Voice): string {
  const titled = (card: number): string => {
    const title = knownTitle(view, card);
    return title === null ? `card ${card}` : `card ${card} (${title})`;
  };

  switch (event.kind) {
    case "stageBegan":
      return event.stage === 1 ? "The case was opened." : `The answers were filed, and stage ${event.stage} began.`;
    case "drew":
      return `${voice.Who(event.seat)} drew ${titled(event.card)}.`;
    case "forced":
      return `The team had to draw ${titled(event.card)}.`;
    case "removed":
      return `The deck lost ${titled(event.card)}, unread.`;
    case "unlocked":
      return `The symbols collected unlocked ${titled(event.card)}.`;
    case "opened":
      return `Document ${event.document} (${documentTitle(view, event.document)}) was opened.`;
    case "passed":
      return `${voice.Who(event.seat)} left the rest of the stage's draws to the others.`;
    case "compared": {
      const { seat, card, other, fit } = event;
      const laid = `${voice.Who(seat)} laid ${titled(card)} beside ${titled(other)}`;
      if (!fit) return `${laid}, and nothing fitted.`;
      return `${laid}, and the strips fitted. ${conclusionFrom(view, card, other)}`;
    }
    case "said":
      return `${voice.Who(event.seat)} said: “${event.text}”`;
    case "discussionBegan":
      return event.stage === LAST_STAGE
        ? "Every card had been read, and the last discussion began."
        : `The team reached a checkpoint, and the ${event.stage === 1 ? "first" : "second"} discussion began.`;
    case "drafted":
      return event.text === ""
        ? `${voice.Who(event.seat)} left question ${event.question} blank.`
        : `${voice.Who(event.seat)} drafted an answer to question ${event.question}: “${event.text}”${readBack(event.reading)}`;
    case "confirmed":
      return `${voice.Who(event.seat)} confirmed the answers.`;
    case "split":
      return `${voice.Who(event.seat)} split from the team's sheet to answer alone.`;
    case "revealed":
      return "The final answers were filed, and the solution was unfolded.";
    case "overruled":
      return `${voice.Who(event.seat)} changed mark ${event.mark} to ${event.right ? "right" : "wrong"}.`;
    case "disputed":
      return `${voice.Who(event.seat)} asked for mark ${event.mark} to be ${event.right ? "right" : "wrong"}, if all who lose by it agree.`;
    case "markKept":
      return `${voice.Who(event.seat)} did not agree to change mark ${event.mark}, so it stood.`;
    case "markChanged":
      return `An organiser changed mark ${event.mark} to ${event.right ? "right" : "wrong"}.`;
    case "accepted":
      return `${voice.Who(event.seat)} accepted the marks.`;
    case "closed":
      return "The marks were settled, and the case was closed.";
    case "sealed":
      return "The final answers were filed, and the solution was kept sealed until every table should finish.";
    case "unsealed":
      return "Every table had finished, and the solution was unfolded.";
    case "abandoned":
      return "The last detective had left, and the case was abandoned with its solution sealed.";
  }
}

function readBack(reading: string | null | undefined): string {
  if (reading === undefined) return "";
  return reading === null ? `, which ${AS_TYPED}.` : `, read as ${reading}.`;
}
