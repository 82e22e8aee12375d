import type { VNode } from "preact";
import { type ActiveMatch, useMoveDraft } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { BerwickInvestigatorSheet, BerwickView } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { type Crime, CrimeFields, crimeInWords, wholeCrime } from "../core/cast.tsx";
import { closedDoors } from "./sheets.tsx";
import { pathsFrom, Tracing } from "./tracing.tsx";

interface ResolutionProps {
  active: ActiveMatch<BerwickView>;
  sheet: BerwickInvestigatorSheet;
}

export function Resolution({ active, sheet }: ResolutionProps): VNode {
  const { board, wanted } = active.view;
  const [crime, setCrime] = useMoveDraft<Partial<Crime>>(active, "accuse", {});
  const accuse = wholeCrime(crime);
  const stake = `You have ${pluralise(sheet.attemptsLeft, "attempt")} left.`;
  return (
    <>
      <ChoiceForm active={active} kind="CONTINUE" />
      <Disclosure
        title="Make an accusation"
        open={wanted === "FINAL_GUESS" || crime.suspect !== undefined || active.notebook?.solutions === 1}
      >
        <Form
          submit="Accuse"
          disabledReason={!accuse && "Name all three."}
          confirm={accuse && `Accuse ${crimeInWords(board, accuse)}? ${stake}`}
          action={async () => accuse && active.play({ berwick: { accuse } })}
        >
          <CrimeFields cast={board} notebook={active.notebook} value={crime} set={setCrime} />
        </Form>
      </Disclosure>
    </>
  );
}

export function PathGuess({ active, sheet }: ResolutionProps): VNode {
  const { board } = active.view;
  const [rooms, setRooms] = useMoveDraft<string[]>(active, "path", []);
  const isWhole = pathsFrom(board, rooms)[0]?.rooms.length === rooms.length;
  return (
    <>
      <Form
        submit="Name this path"
        disabledReason={!isWhole && "Trace it to the body."}
        confirm={`Stake the match on ${rooms.join(" → ")}?`}
        action={() => active.play({ berwick: { path: { rooms } } })}
      >
        <Tracing board={board} victim={sheet.victim} closed={closedDoors(board, sheet)} value={rooms} set={setRooms} />
      </Form>
      <ChoiceForm active={active} kind="PATH_RANDOM" quiet />
    </>
  );
}
