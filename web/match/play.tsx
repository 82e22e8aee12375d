import { Fragment, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { screenOf } from "../games/index.ts";
import {
  type ActiveMatch,
  activeMatch,
  type GameScreen,
  isPlaying,
  type Move,
  moveDrafts,
} from "../play/active-match.ts";
import { EventLog } from "../play/event-log.tsx";
import { hasCompany, type MatchData } from "../play/match-data.ts";
import { isSeated, nameOf } from "../play/seat-status.tsx";
import { asProblem } from "../shell/api.ts";
import type { Match, View } from "../shell/schema.ts";
import { clearDrafts } from "../shell/session.ts";
import { joinWords } from "../shell/words.ts";
import { Panel } from "../ui/layout.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { NotebookPage } from "./notebook.tsx";
import { Notes } from "./notes.tsx";
import { Claim, OtherMoves } from "./other-moves.tsx";
import { useReadPosition } from "./read-position.ts";
import { Result } from "./result.tsx";
import { Seats } from "./seats.tsx";
import { useTalkTab } from "./talk.tsx";

interface PlayProps {
  file: MatchData;
  view: View;
  changed(match: Match): void;
  reload(): void;
}

const NEWS_SHOWN = 8;
const RECORD_SHOWN = 60;

/** A match that has begun: the news and the move on one side, and the papers on the other. */
export function Play({ file, view, changed, reload }: PlayProps): VNode {
  const { match, events, notebook } = file;
  const visit = useReadPosition(match.id, events);
  const desk = useRef<HTMLDivElement>(null);
  const papers = useRef<HTMLDivElement>(null);
  const plain = activeMatch(file, view);

  async function play(move: Move): Promise<Match> {
    const after = await plain.play(move).catch((error) => {
      if (asProblem(error).code !== "ILLEGAL_MOVE") reload();
      throw error;
    });
    if (after.prompt?.id !== match.prompt?.id || after.prompt?.text !== match.prompt?.text) {
      clearDrafts(moveDrafts(match));
      visit.turnPage();
      // The controls that had the focus are about to go.
      desk.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    changed(after);
    return after;
  }

  const table = { ...plain, play };
  const screen = screenOf(table);
  const talk = useTalkTab(table, reload);
  const hasTalk = isSeated(match) && hasCompany(match) && (!screen.thread || file.talk.length > 0);
  const tabs = [
    ...screen.tabs,
    notebook && { label: "Notebook", show: () => <NotebookPage notebook={notebook} /> },
    isSeated(match) && { label: "Notes", show: () => <Notes id={match.id} /> },
    screen.thread,
    hasTalk && talk,
    { label: "Record", show: () => <EventLog events={events} latest={RECORD_SHOWN} /> },
  ].flatMap((tab) => tab || []);

  return (
    <>
      <Seats match={match} about={screen.aboutSeat} />
      <div class="spread">
        <div class="stack" ref={desk} tabIndex={-1}>
          {match.outcome && (
            <Result table={table} outcome={match.outcome} reviewed={screen.reviewed}>
              {screen.solution()}
            </Result>
          )}
          {visit.news.length > 0 && (
            <Panel title={visit.title}>
              <EventLog events={visit.news} latest={NEWS_SHOWN} />
            </Panel>
          )}
          {!match.outcome && <Turn table={table} screen={screen} />}
        </div>
        <div class="papers" ref={papers} tabIndex={-1}>
          <Tabs name={`${match.id}:tab`} label="Papers" tabs={tabs} />
        </div>
      </div>
      <nav class="thumb-index" aria-label="This page">
        <button type="button" onClick={() => turnTo(desk.current)}>
          {match.prompt ? "Your move" : "News"}
        </button>
        <button type="button" onClick={() => turnTo(papers.current)}>
          Papers
        </button>
      </nav>
    </>
  );
}

function turnTo(side: HTMLElement | null): void {
  (side?.querySelector(".urgent") ?? side)?.scrollIntoView();
  side?.focus({ preventScroll: true });
}

function Turn({ table, screen }: { table: ActiveMatch; screen: GameScreen }): VNode {
  const { prompt, seats } = table.match;
  const awaited = seats.filter(({ waiting }) => waiting).map(nameOf);
  return (
    <Panel title={prompt ? "Your move" : "Waiting"} aside={<small>{screen.progress}</small>} urgent={prompt !== null}>
      {prompt ? (
        <Fragment key={prompt.id}>{screen.move()}</Fragment>
      ) : (
        <>
          <p>
            {awaited.length > 0 && `Waiting for ${joinWords(awaited)}.`}
            {isPlaying(table) &&
              hasCompany(table.match) &&
              " You can close this page: we will write when you are wanted."}
          </p>
          {screen.meanwhile?.()}
        </>
      )}
      <Claim table={table} />
      <OtherMoves table={table} />
    </Panel>
  );
}
