import type { VNode } from "preact";
import { type ActiveMatch, type GameScreen, isPlaying, useMoveDraft } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import { EventLog } from "../../play/event-log.tsx";
import { hasCompany } from "../../play/match-data.ts";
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
  table: ActiveMatch<SuspectsView>;
  dossier: SuspectsDossier;
}

const THREAD_SHOWN = 30;

export function suspectsScreen(table: ActiveMatch<SuspectsView>): GameScreen {
  const { stage, phase, dossier } = table.view;
  const desk = (): VNode | null => dossier && <Desk table={table} dossier={dossier} />;
  return {
    progress: `Stage ${stage} · ${humanise(phase)}`,
    move: desk,
    meanwhile: desk,
    solution: () => (dossier?.reveal ? <Reveal table={table} dossier={dossier} reveal={dossier.reveal} /> : null),
    aboutSeat(seat) {
      if (dossier?.passed.includes(seat)) return "Passed";
      const draws = phase === "INVESTIGATION" ? dossier?.shares?.own[seat] : undefined;
      return draws === undefined ? "" : `${pluralise(draws, "draw")} left`;
    },
    tabs: dossier ? tabsOf({ table, dossier }) : [],
    thread: dossier && hasCompany(table.match) ? { label: "Thread", show: () => <Thread table={table} /> } : undefined,
    reviewed: false,
  };
}

function tabsOf({ table, dossier }: CaseProps): Tab[] {
  const { documents, sheet, reveal } = dossier;
  const isOnDesk = table.view.phase === "DISCUSSION" || reveal !== null;
  const tabs = [
    { label: "Cards", show: () => <CardsRead dossier={dossier} /> },
    documents.length > 0 && { label: "Documents", show: () => <Documents documents={documents} /> },
    { label: "Compare", show: () => <Compare table={table} dossier={dossier} /> },
    sheet &&
      !isOnDesk && { label: "Answers", show: () => <Questionnaire table={table} dossier={dossier} sheet={sheet} /> },
  ];
  return tabs.flatMap((tab) => tab || []);
}

function Desk({ table, dossier }: CaseProps): VNode {
  const { prompt } = table.match;
  const { sheet, reveal } = dossier;
  if (table.view.phase === "INVESTIGATION") return <Investigation table={table} dossier={dossier} />;
  return (
    <>
      {!reveal && <Latest dossier={dossier} />}
      {prompt && <p>{prompt.text}</p>}
      {reveal ? (
        <Reveal table={table} dossier={dossier} reveal={reveal} />
      ) : (
        sheet && <Questionnaire table={table} dossier={dossier} sheet={sheet} />
      )}
      <ChoiceForm table={table} kind="ACCEPT" />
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

function Investigation({ table, dossier }: CaseProps): VNode {
  const { prompt } = table.match;
  const [card, setCard] = useMoveDraft<number | undefined>(table, "lead", undefined);
  const checkpoint = dossier.checkpoints[table.view.stage - 1];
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
            lacking={!chosen && "Pick one first."}
            action={async () => chosen && table.play({ suspects: { draw: { card: chosen.card } } })}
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
          <ChoiceForm table={table} kind="PASS" quiet confirm="Give up your draws until the next discussion?" />
        </>
      )}
    </>
  );
}

function Thread({ table }: { table: ActiveMatch }): VNode {
  const said = table.events.filter(({ kind }) => kind === "SAID");
  return (
    <>
      {said.length === 0 ? <p>Nobody has written yet.</p> : <EventLog events={said} latest={THREAD_SHOWN} />}
      {isPlaying(table) && (
        <Remark
          match={table.match.id}
          label="Write to the team"
          send={(text) => table.play({ suspects: { say: { text } } })}
        />
      )}
    </>
  );
}
