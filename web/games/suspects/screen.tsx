import type { VNode } from "preact";
import { type ActiveMatch, type GameScreen, isPlaying } from "../../play/active-match.ts";
import { isMultiplayer } from "../../play/match-data.ts";
import type { SuspectsPhase, SuspectsView } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import type { Tab } from "../../ui/tabs.tsx";
import { useWideScreen } from "../../ui/wide-screen.ts";
import { POINTS } from "./answers.ts";
import { Board } from "./board.tsx";
import { type Desk, useDesk } from "./desk.ts";
import { Findings } from "./findings.tsx";
import { suspectsNews } from "./news.ts";
import { Questionnaire } from "./questionnaire.tsx";
import { Reader } from "./reader.tsx";
import { Reveal } from "./reveal.tsx";
import { useThreadTab } from "./thread.tsx";
import { whyNoDraws } from "./tile.tsx";
import { cardsToGo, Opening, Turn } from "./turn.tsx";

export function useSuspectsScreen(active: ActiveMatch<SuspectsView>): GameScreen {
  const desk = useDesk(active);
  const thread = useThreadTab(active);
  const isWide = useWideScreen();
  const common = { progress: progressOf(active.view), news: suspectsNews.bind(null, active), hasReview: false };
  if (!desk) {
    const closed = (): VNode => <p>Only the detectives see the case, so that it is not spoilt for you.</p>;
    return { ...common, move: () => null, solution: closed, sheet: [{ label: "Case", show: closed }], tabs: [] };
  }

  const { dossier, needsIntroduction } = desk;
  const { reveal, passed, shares } = dossier;
  const { phase } = active.view;
  const answers = answersTab(desk);
  const board = { label: "Board", unread: desk.unread.length, show: () => <Board desk={desk} /> };
  const findings = { label: "Findings", show: () => <Findings desk={desk} /> };
  return {
    ...common,
    move: () => <Turn desk={desk} />,
    whileWaiting: () => (needsIntroduction ? <Opening desk={desk} /> : <p>{whyWaiting(desk)}</p>),
    idle: isPlaying(active) ? undefined : "You have left the case, but can still read it.",
    solution: () => (reveal ? <Reveal desk={desk} reveal={reveal} /> : <p>{whySealed(phase)}</p>),
    aboutSeat(seat) {
      if (passed.includes(seat)) return "Lets others draw";
      const draws = phase === "INVESTIGATION" ? shares?.own[seat] : undefined;
      return draws === undefined ? "" : `${pluralise(Math.min(draws, cardsToGo(desk) ?? draws), "draw")} left`;
    },
    sheet: [board, { label: "Card", show: () => <Reader desk={desk} /> }, ...(isWide ? [] : answers)],
    opensAt: needsIntroduction ? "Card" : reveal ? "Solution" : undefined,
    tabs: [...(isWide ? answers : []), findings],
    thread: isMultiplayer(active.match) ? thread : undefined,
  };
}

/** The questionnaire, and then the solution until the frame shows that itself. */
function answersTab(desk: Desk): Tab[] {
  const { sheet, reveal } = desk.dossier;
  if (!reveal) return sheet ? [{ label: "Answers", show: () => <Questionnaire desk={desk} sheet={sheet} /> }] : [];
  if (desk.active.match.outcome && !desk.isReplay) return [];
  return [{ label: "Solution", show: () => <Reveal desk={desk} reveal={reveal} /> }];
}

function progressOf({ stage, phase }: SuspectsView): string {
  const doing = { INVESTIGATION: "Following leads", DISCUSSION: "Answering" };
  if (phase === "INVESTIGATION" || phase === "DISCUSSION")
    return `Stage ${stage} of ${POINTS.length} · ${doing[phase]}`;
  return { REVIEW: "The solution", CLOSED: "Closed", ABANDONED: "Abandoned" }[phase];
}

function whyWaiting(desk: Desk): string {
  const { active } = desk;
  const { phase } = active.view;
  if (!isPlaying(active)) return "";
  if (phase === "REVIEW") return "You have accepted the marks.";
  if (phase === "DISCUSSION") return "You have confirmed the answers.";
  return `${whyNoDraws(desk)} You can still read, test strips and write answers.`;
}

function whySealed(phase: SuspectsPhase): string {
  return phase === "ABANDONED"
    ? "Everybody left the case, so its solution stays sealed."
    : "The solution is sealed until the case has been played to its end, at every table that has it.";
}
