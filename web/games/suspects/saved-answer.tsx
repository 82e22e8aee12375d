import type { VNode } from "preact";
import type { SuspectsSheet } from "../../shell/schema.ts";
import { colleagueBehind } from "./answers.ts";
import type { DeskProps } from "./desk.ts";

export interface AnswerProps extends DeskProps {
  sheet: SuspectsSheet;
  /** Of the question, from 0. */
  index: number;
}

/** What the sheet says, who wrote it, and how the referee read it. */
export function SavedAnswer({ desk, sheet, index }: AnswerProps): VNode {
  const [answer, reading] = [sheet.answers[index], sheet.readings[index]];
  const colleague = colleagueBehind(desk, index);
  const filed = sheet.filed.map((answers) => answers[index]);
  const readBack = reading
    ? reading !== answer && `The referee reads this as ${reading}.`
    : answer && desk.dossier.answerKinds[index] && "This names nothing met so far, and will be read at the end.";
  const notes = [
    colleague && `Written by ${colleague}.`,
    readBack,
    filed.some((each) => each !== answer) &&
      `Filed before: ${filed.map((each) => (each ? `“${each}”` : "a blank")).join(", then ")}.`,
  ];
  return (
    <p class="saved">
      {answer ? <span class="typed">{answer}</span> : <i>No answer yet</i>}
      <small class="line">{notes.filter(Boolean).join(" ")}</small>
    </p>
  );
}
