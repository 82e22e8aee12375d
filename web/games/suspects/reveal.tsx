import type { VNode } from "preact";
import { type ActiveMatch, isPlaying } from "../../play/active-match.ts";
import type { SuspectsDossier, SuspectsMark, SuspectsReveal } from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";
import { Form } from "../../ui/form.tsx";
import { Prose } from "../../ui/layout.tsx";
import { VerdictBadge } from "../../ui/verdict.tsx";

interface RevealProps {
  active: ActiveMatch;
  dossier: SuspectsDossier;
  reveal: SuspectsReveal;
}

export function Reveal({ active, dossier, reveal }: RevealProps): VNode {
  const { solution, answers, marks, results } = reveal;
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
              <Mark key={mark.number} active={active} reveal={reveal} mark={mark} />
            ))}
          <small>{scored(({ questions }) => questions[index]?.points ?? 0)}</small>
        </div>
      ))}
      {!active.match.outcome && <p>In all, as the marks stand. {scored(({ score }) => score)}</p>}
    </>
  );
}

function Mark({ active, reveal, mark }: Omit<RevealProps, "dossier"> & { mark: SuspectsMark }): VNode {
  const { number, answer, reading, verdict, overruled } = mark;
  const dispute = reveal.disputes.find((each) => each.mark === number);
  const overrule = (right: boolean, submit: string, confirm?: string): VNode => (
    <Form
      key={submit}
      submit={submit}
      confirm={confirm}
      quiet
      action={() => active.play({ suspects: { overrule: { mark: number, right } } })}
    />
  );
  const once = reveal.needsConsent
    ? "A mark can be disputed only once, and whoever loses by it must agree. Go on?"
    : undefined;
  const mayChange = isPlaying(active) && !dispute;
  return (
    <div class="row">
      <VerdictBadge verdict={verdict} overruled={overruled} />
      <q>{answer}</q>
      {reading && reading !== answer && <small>Read as {reading}.</small>}
      {mayChange && verdict !== "RIGHT" && overrule(true, "Count as right", once)}
      {mayChange && verdict !== "WRONG" && overrule(false, "Count as wrong", once)}
      {dispute && (
        <small>
          {active.name(dispute.seat)} asked for it to count as {dispute.right ? "right" : "wrong"}.
          {dispute.waitingFor.length > 0 && ` Waiting for ${joinWords(dispute.waitingFor.map(active.name))}.`}
        </small>
      )}
      {dispute?.waitingFor.some((seat) => seat === active.match.mySeat) &&
        overrule(dispute.right, "Agree to the change")}
    </div>
  );
}
