import type { VNode } from "preact";
import { type ActiveMatch, useMoveDraft } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { BerwickInvestigatorSheet, BerwickView } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { type Crime, CrimeFields, crimeInWords, wholeCrime } from "../shared/cast.tsx";
import { closedDoors } from "./sheets.tsx";
import { pathsFrom, Tracing } from "./tracing.tsx";

interface ResolutionProps {
  table: ActiveMatch<BerwickView>;
  sheet: BerwickInvestigatorSheet;
}

export function Resolution({ table, sheet }: ResolutionProps): VNode {
  const { board, wanted } = table.view;
  const [crime, setCrime] = useMoveDraft<Partial<Crime>>(table, "accuse", {});
  const accuse = wholeCrime(crime);
  const stake = `You have ${pluralise(sheet.attemptsLeft, "attempt")} left.`;
  return (
    <>
      <ChoiceForm table={table} kind="CONTINUE" />
      <Disclosure
        title="Make an accusation"
        open={wanted === "FINAL_GUESS" || crime.suspect !== undefined || table.notebook?.solutions === 1}
      >
        <Form
          submit="Accuse"
          lacking={!accuse && "Name all three."}
          confirm={accuse && `Accuse ${crimeInWords(board, accuse)}? ${stake}`}
          action={async () => accuse && table.play({ berwick: { accuse } })}
        >
          <CrimeFields cast={board} notebook={table.notebook} value={crime} set={setCrime} />
        </Form>
      </Disclosure>
    </>
  );
}

export function PathGuess({ table, sheet }: ResolutionProps): VNode {
  const { board } = table.view;
  const [rooms, setRooms] = useMoveDraft<string[]>(table, "path", []);
  const isWhole = pathsFrom(board, rooms)[0]?.rooms.length === rooms.length;
  return (
    <>
      <Form
        submit="Name this path"
        lacking={!isWhole && "Trace it to the body."}
        confirm={`Stake the match on ${rooms.join(" → ")}?`}
        action={() => table.play({ berwick: { path: { rooms } } })}
      >
        <Tracing board={board} victim={sheet.victim} closed={closedDoors(board, sheet)} value={rooms} set={setRooms} />
      </Form>
      <ChoiceForm table={table} kind="PATH_RANDOM" quiet />
    </>
  );
}
