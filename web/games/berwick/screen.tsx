import { Fragment, type VNode } from "preact";
import type { ActiveMatch, GameScreen } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { BerwickView } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { crimeInWords } from "../core/cast.tsx";
import { DiceRow, Investigation } from "./investigation.tsx";
import { Orchestration } from "./orchestration.tsx";
import { PathGuess, Resolution } from "./resolution.tsx";
import { InvestigatorSheet, MastermindSheet, Murder } from "./sheets.tsx";

export function berwickScreen(active: ActiveMatch<BerwickView>): GameScreen {
  const { board, round, maxRounds, roll, investigator, mastermind, solutions } = active.view;
  const accused = investigator?.sealed?.hypothesis;
  return {
    progress: round === 0 ? "Planning" : `Round ${round} of ${maxRounds}`,
    move: () => (
      <>
        <p>{active.match.prompt?.text}</p>
        {controls(active)}
      </>
    ),
    whileWaiting: () => (
      <>
        {roll && <DiceRow roll={roll} />}
        {accused && <p>Your sealed accusation: {crimeInWords(board, accused)}.</p>}
      </>
    ),
    solution: () => (
      <>
        {solutions.map(({ victim, murder, mastermind: seat }) => (
          <Fragment key={victim}>
            <h3>
              {victim}, as planned by {active.name(seat)}
            </h3>
            <Murder board={board} victim={victim} murder={murder} />
          </Fragment>
        ))}
      </>
    ),
    hasReview: true,
    aboutSeat(seat) {
      const sheet = seat === active.match.mySeat ? investigator : mastermind;
      return sheet ? `${pluralise(sheet.attemptsLeft, "attempt")} left` : "";
    },
    tabs:
      investigator && mastermind
        ? [
            { label: "Sheet", show: () => <InvestigatorSheet board={board} sheet={investigator} /> },
            { label: "My murder", show: () => <MastermindSheet active={active} sheet={mastermind} /> },
          ]
        : [],
  };
}

function controls(active: ActiveMatch<BerwickView>): VNode | null {
  const { wanted, roll, investigator, mastermind } = active.view;
  switch (wanted) {
    case "ORCHESTRATE":
      return mastermind && <Orchestration active={active} victim={mastermind.victim} />;
    case "INVESTIGATE":
    case "BONUS_QUERY":
      return roll && <Investigation active={active} roll={roll} />;
    case "INTERROGATE":
      return <ChoiceForm active={active} kind="INTERROGATE" />;
    case "GUESS_PATH":
      return investigator && <PathGuess active={active} sheet={investigator} />;
    default:
      return investigator && <Resolution active={active} sheet={investigator} />;
  }
}
