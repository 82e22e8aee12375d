import type { VNode } from "preact";
import type { ActiveMatch, GameScreen } from "../../play/active-match.ts";
import type { BerwickView } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import type { Tab } from "../../ui/tabs.tsx";
import { crimeInWords } from "../core/cast.ts";
import { notebookReason, ruledOutBy, type Spots } from "../core/spots.ts";
import { useDiceDraft } from "./dice-draft.ts";
import { ChooseTopic, Investigation } from "./investigation.tsx";
import { MastermindSheet } from "./mastermind.tsx";
import { Reveal } from "./murder.tsx";
import { freshSpots, newsOf } from "./news.tsx";
import { Orchestration, planningSheet, usePlanning } from "./orchestration.tsx";
import { PathGuess, Resolution, useGuessOnSheet } from "./resolution.tsx";
import { investigatorSheet } from "./sheet.tsx";

export function useBerwickScreen(given: ActiveMatch<BerwickView>): GameScreen {
  // A replay shows what a seat was asked, but nothing there can be answered.
  const active = given.match.prompt ? given : { ...given, view: { ...given.view, wanted: null } };
  const { board, round, maxRounds, roll, investigator, mastermind, wanted } = active.view;
  const planning = usePlanning(active);
  const dice = useDiceDraft(active);
  const guess = useGuessOnSheet(active);
  const accused = investigator?.sealed?.hypothesis;

  function move(): VNode | null {
    switch (wanted) {
      case "ORCHESTRATE":
        return <Orchestration active={active} planning={planning} />;
      case "INVESTIGATE":
      case "BONUS_QUERY":
        return roll && <Investigation active={active} roll={roll} draft={dice} />;
      case "INTERROGATE":
        return <ChooseTopic active={active} />;
      case "GUESS_PATH":
        return <PathGuess active={active} />;
      default:
        return investigator && <Resolution active={active} sheet={investigator} />;
    }
  }

  function sheet(): Tab[] {
    if (wanted === "ORCHESTRATE") return planningSheet(planning);
    const fresh = freshSpots(active);
    const spots: Spots = {
      target: (spot) => dice.targets.get(spot) ?? guess.target?.(spot),
      isFresh: (spot) => fresh.has(spot),
      isRuledOut: ruledOutBy(active.notebook),
      whyRuledOut: (spot) => notebookReason(active.notebook, spot),
    };
    return investigator
      ? investigatorSheet({ board, sheet: investigator, spots, path: guess.path, dice: dice.dice })
      : [];
  }

  return {
    progress: round === 0 ? "Planning" : `Round ${round} of ${maxRounds}`,
    move,
    whileWaiting: () => (accused ? <p>Your sealed accusation: {crimeInWords(board, accused)}.</p> : null),
    news: (events) => newsOf(active, events),
    solution: () => <Reveal active={active} />,
    hasReview: true,
    aboutSeat(seat) {
      const side = seat === active.match.mySeat ? investigator : mastermind;
      return side ? `${pluralise(side.attemptsLeft, "attempt")} left` : "";
    },
    sheet: sheet(),
    opensAt: wanted === "GUESS_PATH" ? "Mansion" : wanted === "ORCHESTRATE" ? planning.section : undefined,
    tabs: mastermind
      ? [{ label: "My murder", show: () => <MastermindSheet active={active} sheet={mastermind} /> }]
      : [],
  };
}
