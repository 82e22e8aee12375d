import type { VNode } from "preact";
import type { BerwickBoard, BerwickFindings, BerwickInvestigatorSheet } from "../../shell/schema.ts";
import { joinWords } from "../../shell/words.ts";
import type { Tab } from "../../ui/tabs.tsx";
import { crimeInWords, suspectName } from "../core/cast.ts";
import { RoomPeople, RoomWeapons } from "../core/floor-plan.tsx";
import { SheetSpot } from "../core/sheet-spot.tsx";
import type { Spots } from "../core/spots.ts";
import { SuspectCards } from "../core/suspect-cards.tsx";
import { WeaponRack } from "../core/weapon-rack.tsx";
import { Die } from "./die.tsx";
import { Mansion } from "./mansion.tsx";
import type { Placement } from "./placements.ts";

export type Section = "Mansion" | "Suspects" | "Weapons";

/** What the move at hand does to the sheet. */
export interface OnSheet {
  target?: Spots["target"];
  path?: string[];
}

interface SheetProps {
  board: BerwickBoard;
  sheet: BerwickInvestigatorSheet;
  spots: Spots;
  path?: string[];
  /** Those that lie in a room are drawn there. */
  dice: Placement[];
}

export const BOXES_LEGEND = "A true motive has all three: two witnesses, and evidence.";

export function investigatorSheet(props: SheetProps): Tab[] {
  return [
    { label: "Mansion", show: () => <MansionSection {...props} /> },
    { label: "Suspects", show: () => <SuspectsSection {...props} /> },
    { label: "Weapons", show: () => <WeaponsSection {...props} /> },
  ];
}

function MansionSection({ board, sheet, spots, path, dice }: SheetProps): VNode {
  const { victim, findings, unusedConnections, connectionCardsLeft, failures } = sheet;
  const closed = board.connections.filter(({ id }) => unusedConnections.includes(id)).map(({ rooms }) => rooms);
  const contents = (room: string): VNode => (
    <>
      <RoomContents board={board} findings={findings} room={room} spots={spots} />
      <span class="placed">{dice.map((die, index) => die.room === room && <Die key={index} face={die.face} />)}</span>
    </>
  );
  return (
    <>
      <Mansion board={board} victim={victim} spots={spots} closed={closed} path={path} contents={contents} />
      <SheetSpot spots={spots} spot="deck:doors" look="deck">
        <span>
          <b>Door cards</b>, {connectionCardsLeft} left. Each is a door that the killer did not use.
        </span>
      </SheetSpot>
      {findings.help.length > 0 && <p class="legend">“not” and initials: those suspects kept out of that room.</p>}
      {failures.length > 0 && (
        <p class="legend">Wrong: {failures.map((failure) => crimeInWords(board, failure)).join("; ")}.</p>
      )}
    </>
  );
}

interface RoomContentsProps {
  board: BerwickBoard;
  findings: Pick<BerwickFindings, "alibis" | "help">;
  room: string;
  spots?: Spots;
}

export function RoomContents({ board, findings, room, spots }: RoomContentsProps): VNode {
  const said = (what: "cleared" | "passed"): string[] =>
    [...new Set(findings.help.flatMap((use) => (use.room === room ? use[what] : [])))].toSorted();
  const line = (lead: string, meaning: string, initials: string[]): VNode | false => {
    const words = `${meaning}: ${joinWords(initials.map((initial) => suspectName(board, initial)))}.`;
    return (
      initials.length > 0 && (
        <span class="kept-out" role="img" aria-label={words} title={words}>
          {lead} {initials.join("\u2009")}
        </span>
      )
    );
  };
  const alibis = findings.alibis.filter((alibi) => alibi.room === room).map(({ suspect }) => suspect);
  return (
    <>
      <RoomPeople cast={board} suspects={alibis} />
      <RoomWeapons cast={board} room={room} spots={spots} />
      {line("not", "Kept out", said("cleared"))}
      {line("crossed:", "Passed through", said("passed"))}
    </>
  );
}

function SuspectsSection({ board, sheet, spots }: SheetProps): VNode {
  return (
    <>
      <p class="legend">{BOXES_LEGEND}</p>
      <Findings board={board} findings={sheet.findings} spots={spots} />
    </>
  );
}

export function Findings(props: { board: BerwickBoard; findings: BerwickFindings; spots: Spots }): VNode {
  const { board, findings, spots } = props;
  const { alibis, favourites, testimonies, evidence } = findings;
  const about = (initial: string): string => {
    const room = alibis.find(({ suspect }) => suspect === initial)?.room;
    const type = favourites.find(({ suspect }) => suspect === initial)?.type;
    return `Alibi: ${room ?? "?"} · Favours: ${type ?? "?"}`;
  };
  return (
    <SuspectCards
      cast={board}
      spots={spots}
      about={about}
      testified={(id, by) => testimonies.find(({ motive, witness }) => motive === id && witness === by)?.given}
      found={(id) => evidence.find(({ motive }) => motive === id)?.found}
    />
  );
}

function WeaponsSection({ board, sheet, spots }: SheetProps): VNode {
  const { absentSigns, forensicCardsLeft, findings } = sheet;
  const favouredBy = (kind: string): string | undefined => {
    const names = findings.favourites
      .filter(({ type }) => type === kind)
      .map(({ suspect }) => suspectName(board, suspect));
    return names.length > 0 ? `· favoured by ${joinWords(names)}` : undefined;
  };
  return (
    <>
      <SheetSpot spots={spots} spot="deck:signs" look="deck">
        <span>
          <b>Forensic cards</b>, {forensicCardsLeft} left. Each is a sign that is not on the body.
        </span>
      </SheetSpot>
      <WeaponRack cast={board} spots={spots} absentSigns={absentSigns} aboutType={favouredBy} />
    </>
  );
}
