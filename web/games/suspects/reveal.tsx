import type { VNode } from "preact";
import { type ActiveMatch, isPlaying } from "../../play/active-match.ts";
import type { SuspectsDossier, SuspectsMark, SuspectsReveal } from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";
import { Form } from "../../ui/form.tsx";
import { Badge, Prose } from "../../ui/layout.tsx";

interface RevealProps {
  active: ActiveMatch;
  dossier: SuspectsDossier;
  reveal: SuspectsReveal;
}

export function Reveal({ active, dossier, reveal: { solution, answers, marks, results } }: RevealProps): VNode {
  const scored = (points: (result: (typeof results)[number]) => number): string =>
    results
      .map((result) => `${joinWords(result.seats.map(active.name))}: ${pluralise(points(result), "point")}.`)
      .join(" ");
  return (
    <>
      <h3>What happened</h3>
      <Prose text={solution} />
      {answers.map(({ answer, reasoning, support }, index) => (
        <div key={index} class="clue">
          <strong>
            {index + 1}. {dossier.questions[index]}
          </strong>
          <p>
            {answer} {reasoning} <small>Cards {joinWords(support.map(String))}.</small>
          </p>
          {marks
            .filter(({ question }) => question === index + 1)
            .map((mark) => (
              <Mark key={mark.number} active={active} mark={mark} />
            ))}
          <small>{scored(({ questions }) => questions[index]?.points ?? 0)}</small>
        </div>
      ))}
      {!active.match.outcome && <p>In all, as the marks stand. {scored(({ score }) => score)}</p>}
    </>
  );
}

function Mark({ active, mark }: { active: ActiveMatch; mark: SuspectsMark }): VNode {
  const { number, answer, right, overruled } = mark;
  return (
    <div class="row">
      <Badge tone={right ? "green" : "red"}>{`${right ? "Right" : "Wrong"}${overruled ? ", overruled" : ""}`}</Badge>
      <q>{answer}</q>
      {isPlaying(active) && (
        <Form
          submit={right ? "Count as wrong" : "Count as right"}
          quiet
          action={() => active.play({ suspects: { overrule: { mark: number, right: !right } } })}
        />
      )}
    </div>
  );
}
