import type { VNode } from "preact";
import { type ActiveMatch, type GameScreen, isPlaying, useMoveDraft } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import { EventLog } from "../../play/event-log.tsx";
import { isMultiplayer } from "../../play/match-data.ts";
import { Remark } from "../../play/remark.tsx";
import type { SuspectsDossier, SuspectsView } from "../../shell/schema.ts";
import { humanise, pluralise } from "../../shell/words.ts";
import { Pick } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Prose } from "../../ui/layout.tsx";
import type { Tab } from "../../ui/tabs.tsx";
import { Card, CardsRead, Documents } from "./cards.tsx";
import { Compare } from "./compare.tsx";
import { Questionnaire } from "./questionnaire.tsx";
import { Reveal } from "./reveal.tsx";

interface CaseProps {
  active: ActiveMatch<SuspectsView>;
  dossier: SuspectsDossier;
}

const THREAD_SHOWN = 30;

export function suspectsScreen(active: ActiveMatch<SuspectsView>): GameScreen {
  const { stage, phase, dossier } = active.view;
  const currentPhase = (): VNode | null => dossier && <CurrentPhase active={active} dossier={dossier} />;
  return {
    progress: `Stage ${stage} · ${humanise(phase)}`,
    move: currentPhase,
    whileWaiting: currentPhase,
    solution: () => (dossier?.reveal ? <Reveal active={active} dossier={dossier} reveal={dossier.reveal} /> : null),
    aboutSeat(seat) {
      if (dossier?.passed.includes(seat)) return "Passed";
      const draws = phase === "INVESTIGATION" ? dossier?.shares?.own[seat] : undefined;
      return draws === undefined ? "" : `${pluralise(draws, "draw")} left`;
    },
    tabs: dossier ? tabsOf({ active, dossier }) : [],
    thread:
      dossier && isMultiplayer(active.match) ? { label: "Thread", show: () => <Thread active={active} /> } : undefined,
    hasReview: false,
  };
}

function tabsOf({ active, dossier }: CaseProps): Tab[] {
  const { documents, sheet, reveal } = dossier;
  const answersAreShown = active.view.phase === "DISCUSSION" || reveal !== null;
  const tabs = [
    { label: "Cards", show: () => <CardsRead dossier={dossier} /> },
    documents.length > 0 && { label: "Documents", show: () => <Documents dossier={dossier} /> },
    { label: "Compare", show: () => <Compare active={active} dossier={dossier} /> },
    sheet &&
      !answersAreShown && {
        label: "Answers",
        show: () => <Questionnaire active={active} dossier={dossier} sheet={sheet} />,
      },
  ];
  return tabs.flatMap((tab) => tab || []);
}

function CurrentPhase({ active, dossier }: CaseProps): VNode {
  const { prompt } = active.match;
  const { sheet, reveal } = dossier;
  if (active.view.phase === "INVESTIGATION") return <Investigation active={active} dossier={dossier} />;
  return (
    <>
      {!reveal && <Latest dossier={dossier} />}
      {prompt && <p>{prompt.text}</p>}
      {reveal ? (
        <Reveal active={active} dossier={dossier} reveal={reveal} />
      ) : (
        sheet && <Questionnaire active={active} dossier={dossier} sheet={sheet} />
      )}
      <ChoiceForm active={active} kind="ACCEPT" />
    </>
  );
}

/** The card last chosen, or before any the introduction, and the cards that it forced. */
function Latest({ dossier }: { dossier: SuspectsDossier }): VNode {
  const { title, introduction, cards, leads } = dossier;
  const chosen = cards.findLastIndex(
    ({ number }, index) =>
      leads.some((lead) => lead.card === number) && !cards.slice(0, index).some(({ draws }) => draws.includes(number)),
  );
  return (
    <>
      {chosen < 0 && (
        <>
          <h3>{title}</h3>
          <Prose text={introduction} />
        </>
      )}
      {cards.slice(Math.max(0, chosen)).map((card) => (
        <Card key={card.number} card={card} dossier={dossier} />
      ))}
    </>
  );
}

function Investigation({ active, dossier }: CaseProps): VNode {
  const { prompt } = active.match;
  const [card, setCard] = useMoveDraft<number | undefined>(active, "lead", undefined);
  const checkpoint = dossier.checkpoints[active.view.stage - 1];
  const leads = dossier.leads.filter(({ status }) => status === "OPEN");
  const chosen = leads.find((lead) => lead.card === card);
  return (
    <>
      <Latest dossier={dossier} />
      {checkpoint !== undefined && (
        <label class="gauge">
          <progress max={checkpoint} value={dossier.counted} />
          <small>
            {dossier.counted} of {checkpoint} cards to the next discussion
          </small>
        </label>
      )}
      {prompt && (
        <>
          <Form
            submit="Follow this lead"
            disabledReason={!chosen && "Pick one first."}
            action={async () => chosen && active.play({ suspects: { draw: { card: chosen.card } } })}
          >
            <Pick
              label="Open leads"
              hint={prompt.text}
              options={leads.map(({ card: value, title, kind }) => ({
                value,
                label: title,
                face: (
                  <span>
                    {title} <small class="line">{`No. ${value} · ${humanise(kind)}`}</small>
                  </span>
                ),
              }))}
              value={chosen?.card}
              set={setCard}
            />
          </Form>
          <ChoiceForm active={active} kind="PASS" quiet confirm="Give up your draws until the next discussion?" />
        </>
      )}
    </>
  );
}

function Thread({ active }: { active: ActiveMatch }): VNode {
  const said = active.events.filter(({ kind }) => kind === "SAID");
  return (
    <>
      {said.length === 0 ? <p>Nobody has written yet.</p> : <EventLog events={said} latest={THREAD_SHOWN} />}
      {isPlaying(active) && (
        <Remark
          match={active.match.id}
          label="Write to the team"
          send={(text) => active.play({ suspects: { say: { text } } })}
        />
      )}
    </>
  );
}
