import type { VNode } from "preact";
import type { WaltonAlibi, WaltonBoard, WaltonSolution, WaltonView } from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";
import { Table } from "../../ui/table.tsx";
import { type Cast, crimeInWords, Motives, motiveName, suspectName, Weapons } from "../core/cast.tsx";
import { FloorPlan } from "../core/floor-plan.tsx";
import { layoutOf } from "./mansion.ts";

export function castOf({ suspects, motives, weapons }: WaltonBoard): Cast {
  return {
    suspects,
    motives: motives.map((motive) => ({ ...motive, id: motive.number })),
    weapons: weapons.map((weapon) => ({ ...weapon, id: weapon.number })),
  };
}

export function solutionInWords(board: WaltonBoard, solution: WaltonSolution): string {
  const { killer, accomplice, accompliceMotive } = solution;
  const cast = castOf(board);
  const crime = crimeInWords(cast, { ...solution, suspect: killer });
  if (accomplice === null || accompliceMotive === null) return crime;
  return `${crime}, helped by ${suspectName(cast, accomplice)}, for “${motiveName(cast, accompliceMotive)}”`;
}

export function TrackingSheet({ view: { board, sheet } }: { view: WaltonView }): VNode {
  const cast = castOf(board);
  const noteOn = (id: number) => sheet.motives.find(({ motive }) => motive === id);
  const facts = [
    ...sheet.headCounts.flatMap(({ room, guests }) =>
      guests === null ? [] : `The ${room} held ${pluralise(guests, "guest")}.`,
    ),
    ...sheet.sightings.map(
      ({ room, suspects }) => `Seen in the ${room}: ${joinWords(suspects.map((each) => suspectName(board, each)))}.`,
    ),
  ];

  function roomNote(name: string): string {
    const claimed = sheet.alibis.filter(({ room }) => room === name).map(({ suspect }) => suspect);
    const guests = sheet.headCounts.find(({ room }) => room === name)?.guests ?? null;
    return [...claimed, ...(guests === null ? [] : [`(${guests})`])].join(" ");
  }

  return (
    <>
      <h2>Who killed Mr. Walton?</h2>
      <FloorPlan plan={layoutOf(board)} label="Mr. Walton's mansion" closed={sheet.closedRoutes} contents={roomNote} />
      {facts.length > 0 && (
        <ul>
          {facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
      )}
      <Table
        caption="Suspects"
        columns={["Suspect", "Room", "Noted"]}
        rows={sheet.alibis.map((alibi) => ({
          key: alibi.suspect,
          cells: [
            <>
              <b>{alibi.suspect}</b> {suspectName(board, alibi.suspect)}
            </>,
            alibi.room ?? "?",
            claimsOf(alibi),
          ],
        }))}
      />
      <Motives
        cast={cast}
        about={({ id }) => `(${board.motives.find(({ number }) => number === id)?.type})`}
        testified={(id, witness) => noteOn(id)?.witnesses.includes(witness) || undefined}
        found={(id) => noteOn(id)?.evidence || undefined}
        dismissed={(id) => noteOn(id)?.dismissed}
      />
      <Weapons
        cast={cast}
        absentSigns={sheet.absentSigns}
        dismissed={(id) => sheet.weapons.find(({ weapon }) => weapon === id)?.dismissed}
      />
    </>
  );
}

function claimsOf({ company, alone, conspiring }: WaltonAlibi): string {
  const claims = [
    company.length > 0 && `with ${joinWords(company)}`,
    alone && "alone",
    conspiring !== null && (conspiring ? "caught conspiring" : "no accomplice"),
  ];
  return claims.filter(Boolean).join("; ");
}
