import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { choiceOf } from "../../play/active-match.ts";
import type { SuspectsMark, SuspectsReveal } from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";
import { Button, Form } from "../../ui/form.tsx";
import { VerdictBadge } from "../../ui/verdict.tsx";
import { maximumScore, POINTS } from "./answers.ts";
import { type Desk, type DeskProps, STORY } from "./desk.ts";
import { Paged, Paragraphs } from "./paged.tsx";
import { play } from "./refusals.ts";
import { Tiles } from "./tile.tsx";

type RevealProps = DeskProps & { reveal: SuspectsReveal };

/** The story, and then each question with its marks. */
export function Reveal({ desk, reveal }: RevealProps): VNode {
  const { active, dossier, layout } = desk;
  const { solved = STORY } = layout;
  useLayoutEffect(() => desk.arrange({ solved }), []);
  const own = reveal.results.find(({ seats }) => seats.some((seat) => seat === active.view.seat));
  return (
    <div class="case-tab reveal" data-tab="Solution" tabIndex={-1}>
      {own && <p class="verdict">{`${own.score} of ${maximumScore(desk)} points`}</p>}
      <div class="shelves">
        <Button label="The story" aria-pressed={solved === STORY} onClick={() => desk.arrange({ solved: STORY })} />
        {dossier.questions.map((_, index) => (
          <button
            key={index}
            type="button"
            aria-pressed={solved === index}
            onClick={() => desk.arrange({ solved: index })}
          >
            Q{index + 1} {own && <b>{`${own.questions[index]?.points}/${POINTS[0]}`}</b>}
          </button>
        ))}
      </div>
      <Paged key={solved}>
        {solved === STORY ? (
          <>
            <h2>What happened</h2>
            <Paragraphs text={reveal.solution} />
          </>
        ) : (
          <Solved desk={desk} reveal={reveal} index={solved} />
        )}
      </Paged>
    </div>
  );
}

function Solved({ desk, reveal, index }: RevealProps & { index: number }): VNode {
  const { active, dossier } = desk;
  const { answer, reasoning = "", support = [] } = reveal.answers[index] ?? {};
  return (
    <>
      <h2>{`${index + 1}. ${dossier.questions[index]}`}</h2>
      <p class="typed">{answer}</p>
      {reveal.results.flatMap(({ seats, questions }) => {
        const { marks = [], points = 0 } = questions[index] ?? {};
        return [
          <h3 key={seats.join()}>{`${joinWords(seats.map(active.name))}: ${points} of ${POINTS[0]} points`}</h3>,
          ...[...new Set(marks)].map((number) => {
            const mark = reveal.marks.find((each) => each.number === number);
            const when = marks.flatMap((each, stage) => (each === number ? `${stage + 1}` : []));
            return (
              <div key={`${seats} ${number}`} class="filed-answer">
                <small class="line">{`In stage${when.length > 1 ? "s" : ""} ${joinWords(when)}`}</small>
                {mark ? <Mark desk={desk} reveal={reveal} mark={mark} /> : <i>No answer</i>}
              </div>
            );
          }),
        ];
      })}
      <h3>How it could be known</h3>
      <Paragraphs text={reasoning} />
      <p class="aside">{whenKnowable(desk, support)}</p>
      <Tiles desk={desk} title="The cards that show it" cards={support} />
    </>
  );
}

/** By the order in which this team drew the cards that the author's answer rests on. */
function whenKnowable({ dossier: { cards, checkpoints } }: Desk, support: number[]): string {
  const places = support.map((number) => cards.findIndex((card) => card.number === number));
  const missed = places.filter((place) => place < 0).length;
  if (missed > 0) return `You never saw ${missed} of the ${pluralise(support.length, "card")} that this rests on.`;
  const drawn = cards.slice(0, Math.max(...places) + 1).filter(({ kind }) => kind !== "STOP").length;
  const stage = checkpoints.filter((checkpoint) => checkpoint < drawn).length;
  return `You had all the cards that show it by the end of stage ${stage + 1}.`;
}

function Mark({ desk, reveal, mark }: RevealProps & { mark: SuspectsMark }): VNode {
  const { active } = desk;
  const { number, answer, reading, verdict, overruled } = mark;
  const dispute = reveal.disputes.find((each) => each.mark === number);
  const offered = choiceOf(active, "OVERRULE")?.slots[0]?.options.map(({ text }) => text) ?? [];
  const changes = ["right", "wrong"].filter((change) => offered.includes(`${number} ${change}`));
  const terms = dispute ? "This cannot be undone." : "You can ask only once, and whoever loses by it must agree.";
  const words = useRef<HTMLParagraphElement>(null);

  /** A changed mark is a new prompt, for which the page would go to its top. */
  async function overrule(right: boolean): Promise<void> {
    const top = (): number => words.current?.getBoundingClientRect().top ?? 0;
    const before = top();
    await play(desk, { suspects: { overrule: { mark: number, right } } });
    requestAnimationFrame(() => {
      words.current?.focus({ preventScroll: true });
      if (words.current) scrollBy(0, top() - before);
    });
  }

  return (
    <>
      <p ref={words} tabIndex={-1}>
        <VerdictBadge verdict={verdict} overruled={overruled} /> <q>{answer}</q>{" "}
        {reading && reading !== answer && <small>Read as {reading}.</small>}
      </p>
      {dispute && (
        <small>
          {active.name(dispute.seat)} asked for it to count as {dispute.right ? "right" : "wrong"}.
          {dispute.waitingFor.length > 0 && ` Waiting for ${joinWords(dispute.waitingFor.map(active.name))}.`}
        </small>
      )}
      <div class="row">
        {changes.map((change, place) => (
          <Form
            key={place}
            submit={dispute ? "Agree to the change" : `Count as ${change}`}
            confirm={reveal.needsConsent ? `Count “${answer}” as ${change}? ${terms}` : undefined}
            quiet
            action={() => overrule(change === "right")}
          />
        ))}
      </div>
    </>
  );
}
