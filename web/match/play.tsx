import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES, screenOf } from "../games/index.ts";
import { type ActiveMatch, activeMatch, type GameScreen, type Move, moveDrafts } from "../play/active-match.ts";
import { AnnotationsContext, useSyncedAnnotations } from "../play/annotations.ts";
import { EventLog } from "../play/event-log.tsx";
import { type FollowedMatch, isMultiplayer } from "../play/match-data.ts";
import { isSeated, MatchBadge, mySeatOf, opponentNames } from "../play/seat-status.tsx";
import { asProblem } from "../shell/api.ts";
import type { Match, View } from "../shell/schema.ts";
import { clearDrafts, useDraft } from "../shell/session.ts";
import { holdTaps } from "../ui/hold-taps.ts";
import { When } from "../ui/layout.tsx";
import type { Tab } from "../ui/tabs.tsx";
import { useWideScreen } from "../ui/wide-screen.ts";
import { AboutMatch } from "./about-match.tsx";
import { ActionBar } from "./action-bar.tsx";
import { useBackToFirstTab } from "./back-button.ts";
import { NewsPanel } from "./news.tsx";
import { NotebookPage } from "./notebook.tsx";
import { Notes } from "./notes.tsx";
import { Papers } from "./papers.tsx";
import { useReadPosition } from "./read-position.ts";
import { Solution } from "./result.tsx";
import { useRoomBelow } from "./room-below.ts";
import { Seats } from "./seats.tsx";
import { useSteadySheet } from "./steady-sheet.ts";
import { useTalkTab } from "./talk.tsx";

interface PlayProps {
  data: FollowedMatch;
  view: View;
  /** Resolves once the match is on the screen, with the events that led to it. */
  changed(match: Match): Promise<void>;
  reload(): void;
}

/** A match that has begun: the news, the move, and the sheet on which it is made. */
export function Play(props: PlayProps): VNode {
  return isSeated(props.data.match) ? <Seated {...props} /> : <Table {...props} />;
}

function Seated(props: PlayProps): VNode {
  const annotations = useSyncedAnnotations(props.data.match.id, props.data.arrival);
  if (!annotations) return <p class="fetching">Fetching the file…</p>;
  return (
    <AnnotationsContext.Provider value={annotations}>
      <Table {...props} />
    </AnnotationsContext.Provider>
  );
}

function Table({ data, view, changed, reload }: PlayProps): VNode {
  const { match, events } = data;
  const position = useReadPosition(match.id, events);
  const [chosen, choose] = useDraft(`${match.id}:${match.outcome ? "closed-tab" : "tab"}`, "");
  const turnTo = useBackToFirstTab(choose);
  const [turns, setTurns] = useState(0);
  const table = useRef<HTMLDivElement>(null);
  const bar = useRoomBelow(`${turns}`);
  const isWide = useWideScreen();
  const base = activeMatch(data, view);

  async function play(move: Move): Promise<Match> {
    const after = await base.play(move).catch((error) => {
      if (asProblem(error).code !== "ILLEGAL_MOVE") reload();
      throw error;
    });
    await changed(after);
    holdTaps();
    if (after.prompt?.id !== match.prompt?.id) clearDrafts(`${moveDrafts(match)}${match.prompt?.id}:`);
    if (after.prompt?.id !== match.prompt?.id || after.prompt?.text !== match.prompt?.text) {
      position.restart();
      setTurns((count) => count + 1);
    }
    return after;
  }

  function show(label: string, keepsPlace = false): void {
    const papers = table.current?.querySelector(".papers");
    const isInView = keepsPlace && label === chosen && (papers?.getBoundingClientRect().top ?? 0) <= 0;
    turnTo(label);
    // Once the new tab has given the page its height.
    if (!isInView) queueMicrotask(() => papers?.scrollIntoView());
  }

  const active = { ...base, fresh: position.fresh, play, show };
  const screen = screenOf(active);
  const rest = usePapers(active, screen, reload);
  const solution = match.outcome && { label: "Solution", show: () => <Solution active={active} screen={screen} /> };

  // The end of the match starts the page afresh, as a move does.
  useSteadySheet(table, events.length, turns + (match.outcome ? 1 : 0));
  useLayoutEffect(holdTaps, [match.prompt?.id, match.status, match.claim?.seat]);
  useLayoutEffect(() => {
    if (screen.opensAt && !match.outcome) choose(screen.opensAt);
    // The controls that had the focus have gone.
    if (turns > 0) bar.current?.focus({ preventScroll: true });
  }, [turns]);

  return (
    <div class={`game-table ${match.game}`} ref={table}>
      <div class="rail">
        <Header match={match} progress={screen.progress} />
        <NewsPanel
          key={turns}
          title={position.title}
          events={position.fresh}
          screen={screen}
          isOver={match.outcome !== null}
        />
        {isWide && <Seats match={match} about={screen.aboutSeat} />}
        <ActionBar active={active} screen={screen} bar={bar} />
      </div>
      <Papers
        first={solution ?? undefined}
        sheet={screen.sheet}
        thread={screen.thread}
        rest={rest}
        chosen={chosen}
        choose={turnTo}
      />
    </div>
  );
}

function usePapers(active: ActiveMatch, screen: GameScreen, reload: () => void): Tab[] {
  const { match, notebook, events } = active;
  const talk = useTalkTab(active, reload);
  const hasTalk = isSeated(match) && isMultiplayer(match) && (!screen.thread || active.talk.length > 0);
  return [
    ...screen.tabs,
    notebook && { label: "Notebook", show: () => <NotebookPage notebook={notebook} /> },
    isSeated(match) && { label: "Notes", show: () => <Notes id={match.id} /> },
    hasTalk && talk,
    { label: "Record", show: () => <EventLog events={events} /> },
    { label: "Match", show: () => <AboutMatch active={active} screen={screen} /> },
  ].flatMap((tab) => tab || []);
}

function Header({ match, progress }: { match: Match; progress: string }): VNode {
  const deadline = mySeatOf(match)?.deadline;
  return (
    <div class="match-header">
      <h1>{GAMES[match.game].title}</h1>
      <MatchBadge match={match} />
      <p>
        {progress}
        {isMultiplayer(match) && match.seats.length === 2 && match.mySeat !== null && ` · ${opponentNames(match)}`}
        {deadline && (
          <>
            {" · Due "}
            <When at={deadline} />
            {deadline === match.roundEndsAt && ", as the round ends"}
          </>
        )}
        {match.tournament && (
          <>
            {" · "}
            <a href={`#/tournaments/${match.tournament.id}`}>{match.tournament.name}</a>
          </>
        )}
        {match.paused && " · The organiser has stopped the clocks"}
      </p>
      {match.rulesUrl && <a href={match.rulesUrl}>Rules</a>}
    </div>
  );
}
