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
import { isMultiplayer, type MatchData } from "../play/match-data.ts";
import { isSeated, nameOf } from "../play/seat-status.tsx";
import { asProblem } from "../shell/api.ts";
import type { Match, View } from "../shell/schema.ts";
import { clearDrafts } from "../shell/session.ts";
import { joinWords } from "../shell/words.ts";
import { Button } from "../ui/form.tsx";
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
  data: MatchData;
  view: View;
  changed(match: Match): void;
  reload(): void;
}

const NEWS_SHOWN = 8;
const RECORD_SHOWN = 60;

/** A match that has begun: new events and the move on one side, and the tabs on the other. */
export function Play({ data, view, changed, reload }: PlayProps): VNode {
  const { match, events, notebook } = data;
  const position = useReadPosition(match.id, events);
  const movePane = useRef<HTMLDivElement>(null);
  const tabsPane = useRef<HTMLDivElement>(null);
  const base = activeMatch(data, view);

  async function play(move: Move): Promise<Match> {
    const after = await base.play(move).catch((error) => {
      if (asProblem(error).code !== "ILLEGAL_MOVE") reload();
      throw error;
    });
    if (after.prompt?.id !== match.prompt?.id || after.prompt?.text !== match.prompt?.text) {
      clearDrafts(moveDrafts(match));
      position.markAllRead();
      // The controls that had the focus are about to go.
      movePane.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    changed(after);
    return after;
  }

  const active = { ...base, play };
  const screen = screenOf(active);
  const talk = useTalkTab(active, reload);
  const hasTalk = isSeated(match) && isMultiplayer(match) && (!screen.thread || data.talk.length > 0);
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
        <div class="stack" ref={movePane} tabIndex={-1}>
          {match.outcome && (
            <Result active={active} outcome={match.outcome} hasReview={screen.hasReview}>
              {screen.solution()}
            </Result>
          )}
          {position.unread.length > 0 && (
            <Panel title={position.title}>
              <EventLog events={position.unread} latest={NEWS_SHOWN} />
            </Panel>
          )}
          {!match.outcome && <Turn active={active} screen={screen} />}
        </div>
        <div class="papers" ref={tabsPane} tabIndex={-1}>
          <Tabs name={`${match.id}:tab`} label="Papers" tabs={tabs} />
        </div>
      </div>
      <nav class="thumb-index" aria-label="This page">
        <Button label={match.prompt ? "Your move" : "News"} onClick={() => scrollToPane(movePane.current)} />
        <Button label="Papers" onClick={() => scrollToPane(tabsPane.current)} />
      </nav>
    </>
  );
}

function scrollToPane(pane: HTMLElement | null): void {
  (pane?.querySelector(".urgent") ?? pane)?.scrollIntoView();
  pane?.focus({ preventScroll: true });
}

function Turn({ active, screen }: { active: ActiveMatch; screen: GameScreen }): VNode {
  const { prompt, seats } = active.match;
  const awaited = seats.filter(({ waiting }) => waiting).map(nameOf);
  return (
    <Panel title={prompt ? "Your move" : "Waiting"} aside={<small>{screen.progress}</small>} urgent={prompt !== null}>
      {prompt ? (
        <Fragment key={prompt.id}>{screen.move()}</Fragment>
      ) : (
        <>
          <p>
            {awaited.length > 0 && `Waiting for ${joinWords(awaited)}.`}
            {isPlaying(active) &&
              isMultiplayer(active.match) &&
              " You can close this page: we will write when you are wanted."}
          </p>
          {screen.whileWaiting?.()}
        </>
      )}
      <Claim active={active} />
      <OtherMoves active={active} />
    </Panel>
  );
}
