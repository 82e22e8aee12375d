import { Fragment, type VNode } from "preact";
import type { ActiveMatch, GameScreen } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { BerwickView } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { crimeInWords } from "../shared/cast.tsx";
import { Investigation, Tray } from "./investigation.tsx";
import { Orchestration } from "./orchestration.tsx";
import { PathGuess, Resolution } from "./resolution.tsx";
import { InvestigatorSheet, MastermindSheet, Murder } from "./sheets.tsx";

export function berwickScreen(table: ActiveMatch<BerwickView>): GameScreen {
  const { board, round, maxRounds, roll, investigator, mastermind, solutions } = table.view;
  const accused = investigator?.sealed?.hypothesis;
  return {
    progress: round === 0 ? "Planning" : `Round ${round} of ${maxRounds}`,
    move: () => (
      <>
        <p>{table.match.prompt?.text}</p>
        {controls(table)}
      </>
    ),
    meanwhile: () => (
      <>
        {roll && <Tray roll={roll} />}
        {accused && <p>Your sealed accusation: {crimeInWords(board, accused)}.</p>}
      </>
    ),
    solution: () => (
      <>
        {solutions.map(({ victim, murder, mastermind: seat }) => (
          <Fragment key={victim}>
            <h3>
              {victim}, as planned by {table.name(seat)}
            </h3>
            <Murder board={board} victim={victim} murder={murder} />
          </Fragment>
        ))}
      </>
    ),
    reviewed: true,
    aboutSeat(seat) {
      const sheet = seat === table.match.mySeat ? investigator : mastermind;
      return sheet ? `${pluralise(sheet.attemptsLeft, "attempt")} left` : "";
    },
    tabs:
      investigator && mastermind
        ? [
            { label: "Sheet", show: () => <InvestigatorSheet board={board} sheet={investigator} /> },
            { label: "My murder", show: () => <MastermindSheet table={table} sheet={mastermind} /> },
          ]
        : [],
  };
}

function controls(table: ActiveMatch<BerwickView>): VNode | null {
  const { wanted, roll, investigator, mastermind } = table.view;
  switch (wanted) {
    case "ORCHESTRATE":
      return mastermind && <Orchestration table={table} victim={mastermind.victim} />;
    case "INVESTIGATE":
    case "BONUS_QUERY":
      return roll && <Investigation table={table} roll={roll} />;
    case "INTERROGATE":
      return <ChoiceForm table={table} kind="INTERROGATE" />;
    case "GUESS_PATH":
      return investigator && <PathGuess table={table} sheet={investigator} />;
    default:
      return investigator && <Resolution table={table} sheet={investigator} />;
  }
}
