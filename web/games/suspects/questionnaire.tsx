import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isPlaying } from "../../play/active-match.ts";
import type { SuspectsSheet } from "../../shell/schema.ts";
import { joinWords } from "../../shell/words.ts";
import { Form } from "../../ui/form.tsx";
import { AnswerEditor } from "./answer-editor.tsx";
import { describeStake, maximumScore, mayAnswer, useUnsavedWords } from "./answers.ts";
import type { DeskProps } from "./desk.ts";
import { Paged } from "./paged.tsx";
import { play } from "./refusals.ts";
import { SavedAnswer } from "./saved-answer.tsx";

type SheetProps = DeskProps & { sheet: SuspectsSheet };

export function Questionnaire({ desk, sheet }: SheetProps): VNode {
  const { question } = desk.layout;
  useLayoutEffect(() => {
    desk.setAtQuestions(true);
    return () => desk.setAtQuestions(false);
  }, []);
  return (
    <div class="case-tab questionnaire" data-tab="Answers" tabIndex={-1}>
      {question !== undefined && mayAnswer(desk, sheet) ? (
        <AnswerEditor key={question} desk={desk} sheet={sheet} index={question} />
      ) : (
        <Questions desk={desk} sheet={sheet} />
      )}
    </div>
  );
}

function Questions({ desk, sheet }: SheetProps): VNode {
  const { active, dossier } = desk;
  const { words } = useUnsavedWords(desk);
  const isOpen = mayAnswer(desk, sheet);
  const isShared = sheet.seats.length > 1;
  return (
    <Paged>
      <h2>{isShared ? "The team's answers" : "Your answers"}</h2>
      <p>
        {isPlaying(active) && describeStake(desk)} The best possible score is {maximumScore(desk)}.{" "}
        {isOpen && "A wrong guess costs nothing."}
        {sheet.confirmed.length > 0 && ` Confirmed by ${joinWords(sheet.confirmed.map(active.name))}.`}
      </p>
      {dossier.questions.map((question, index) => (
        <div key={index} class="question">
          <div>
            <strong>{`${index + 1}. ${question}`}</strong>
            <SavedAnswer desk={desk} sheet={sheet} index={index} />
            {words[index] !== undefined && (
              <p class="unsaved">
                Not saved, and seen only by you: <q>{words[index]}</q>
              </p>
            )}
          </div>
          {isOpen && (
            <button type="button" onClick={() => desk.turnTo("Answers", { question: index })}>
              {sheet.answers[index] ? "Change" : "Answer"}
              <span class="unseen">{` question ${index + 1}`}</span>
            </button>
          )}
        </div>
      ))}
      {isOpen && isShared && active.view.phase === "DISCUSSION" && (
        <Form
          submit="Answer alone from now on"
          quiet
          confirm="Take a copy of the team's answers, and be scored on your own for the rest of the case? You cannot rejoin."
          action={() => play(desk, { suspects: { split: true } })}
        />
      )}
    </Paged>
  );
}
