import type { VNode } from "preact";
import { type ActiveMatch, useMoveDraft } from "../../play/active-match.ts";
import { Hint } from "../../play/hint.tsx";
import type { BerwickInvestigatorSheet, BerwickView } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { Button, Form } from "../../ui/form.tsx";
import { holdTaps } from "../../ui/hold-taps.ts";
import { CrimeSlots, crimeTarget } from "../core/accusation.tsx";
import { type Crime, crimeInWords, wholeCrime } from "../core/cast.ts";
import { ruledOutBy } from "../core/spots.ts";
import { isWholePath, pathTarget, tracingInstruction } from "./paths.ts";
import type { OnSheet } from "./sheet.tsx";

interface Guess {
  /** Whether the sheet is lit for an accusation. */
  isAccusing: boolean;
  crime: Partial<Crime>;
  path: string[];
}

interface ResolutionProps {
  active: ActiveMatch<BerwickView>;
  sheet: BerwickInvestigatorSheet;
}

function useGuess(active: ActiveMatch<BerwickView>): [Guess, (change: Partial<Guess>) => void] {
  const blank = { isAccusing: active.view.wanted === "FINAL_GUESS", crime: {}, path: [] };
  const [guess, set] = useMoveDraft<Guess>(active, "guess", blank);
  return [guess, (change) => set({ ...guess, ...change })];
}

export function useGuessOnSheet(active: ActiveMatch<BerwickView>): OnSheet {
  const { board, wanted } = active.view;
  const [{ isAccusing, crime, path }, change] = useGuess(active);
  if (wanted === "GUESS_PATH") {
    return { path, target: (spot) => pathTarget(board.paths, path, (next) => change({ path: next }), spot) };
  }
  return isAccusing ? { target: (spot) => crimeTarget(board, crime, (next) => change({ crime: next }), spot) } : {};
}

export function Resolution({ active, sheet }: ResolutionProps): VNode {
  const { board, wanted } = active.view;
  const [{ isAccusing, crime }, change] = useGuess(active);
  const isFinal = wanted === "FINAL_GUESS";
  const accuse = wholeCrime(crime);
  const isStruck = ([`motive:${crime.motive}`, `weapon:${crime.weapon}`] as const).some(ruledOutBy(active.notebook));
  const solutions = active.notebook?.solutions;
  const stake = isFinal
    ? "This is your last guess."
    : sheet.attemptsLeft === 1
      ? "If you are wrong, you lose the match."
      : `You have ${pluralise(sheet.attemptsLeft, "attempt")} left, and a wrong one may earn your rival a query.`;
  const loss = isFinal
    ? "End the match with no guess?"
    : crime.suspect || crime.weapon
      ? "Go on without accusing? What you had picked is not kept."
      : undefined;
  const pass = (
    <Form
      submit={isFinal ? "Make no guess" : "Keep investigating"}
      quiet={isFinal || solutions === 1}
      confirm={loss}
      action={() => active.play({ berwick: { continue: true } })}
    />
  );

  function setAccusing(next: boolean): void {
    holdTaps();
    change({ isAccusing: next });
    if (next) active.show("Suspects");
  }

  if (!isAccusing) {
    return (
      <>
        <Hint name="berwick:resolve">
          Accuse only when you are sure of killer, motive and weapon.{" "}
          {active.notebook && "Tap anything struck out to see why. "}A pencil marks a thing for you alone: ✕ out, ?
          suspected.
        </Hint>
        <p>
          {solutions !== undefined && `${pluralise(solutions, "solution fits", "solutions fit")} your sheet. `}
          Will you accuse now?
        </p>
        <div class="row">
          <Button look={solutions === 1 ? "primary" : "quiet"} label="Accuse…" onClick={() => setAccusing(true)} />
          {pass}
        </div>
      </>
    );
  }
  return (
    <>
      <p>{isFinal && "The rounds are spent. "}Tap a motive under Suspects, and one of the Weapons.</p>
      <CrimeSlots cast={board} crime={crime} show={active.show} />
      <div class="row">
        {isFinal ? pass : <Button look="quiet" label="Back" onClick={() => setAccusing(false)} />}
        <Form
          submit="Accuse"
          disabledReason={!accuse && "Name all three."}
          confirm={
            accuse && `Accuse ${crimeInWords(board, accuse)}? ${isStruck ? "Your clues rule this out. " : ""}${stake}`
          }
          action={async () => accuse && active.play({ berwick: { accuse } })}
        />
      </div>
    </>
  );
}

export function PathGuess({ active }: { active: ActiveMatch<BerwickView> }): VNode {
  const { paths } = active.view.board;
  const [{ path }] = useGuess(active);
  return (
    <>
      <p>You are both right, and level. Whoever names the killer's path wins.</p>
      <p aria-live="polite">{tracingInstruction(paths, path)}</p>
      <div class="row">
        <Form
          submit="Leave it to chance"
          quiet
          confirm="Stake the match on a path picked by chance, among those that fit your cards?"
          action={() => active.play({ berwick: { path: {} } })}
        />
        <Form
          submit="Name this path"
          disabledReason={!isWholePath(paths, path) && "Trace it to the body."}
          confirm={`Stake the match on ${path.join(" → ")}?`}
          action={() => active.play({ berwick: { path: { rooms: path } } })}
        />
      </div>
    </>
  );
}
