import type { VNode } from "preact";
import { Hint } from "../../play/hint.tsx";
import type { WaltonAlibi, WaltonView } from "../../shell/schema.ts";
import { capitalised, joinWords } from "../../shell/words.ts";
import { Portrait } from "../core/drawings.tsx";
import { FloorPlan, RoomPeople, RoomWeapons } from "../core/floor-plan.tsx";
import { SheetSpot } from "../core/sheet-spot.tsx";
import { notebookReason, type Spot, type Spots, type Target } from "../core/spots.ts";
import { SuspectCards } from "../core/suspect-cards.tsx";
import { WeaponRack } from "../core/weapon-rack.tsx";
import { agreeing, castOf, guestsIn, headCount, nickname, read, shortName } from "./clues.ts";
import { type Asking, useAsking } from "./exchange.tsx";
import { layoutOf } from "./mansion.ts";
import { type Accusing, useAccusing } from "./solving.tsx";
import { useSpotlight } from "./spotlight.tsx";
import { freshCards, isRuledOut, type TableProps, type WaltonMatch } from "./table.ts";

function useSpots(active: WaltonMatch): Spots {
  const { view } = active;
  const [asking, accusing, { card }] = [useAsking(active), useAccusing(active), useSpotlight(active)];
  const marked = (card ? [card] : freshCards(active)).flatMap(({ meaning }) => read(view, meaning).places);
  const asRole = (spot: Spot): Spot =>
    accusing?.part === "accomplice"
      ? (spot.replace(/^suspect/, "accomplice").replace(/^motive/, "accomplice_motive") as Spot)
      : spot;
  return {
    target: (spot) => (asking ? askTarget(asking, spot) : accusing && accuseTarget(view, accusing, spot)),
    isFresh: (spot) => marked.includes(spot),
    isRuledOut: (spot) => isRuledOut(active, asRole(spot)),
    whyRuledOut: (spot) => notebookReason(active.notebook, asRole(spot)),
  };
}

function askTarget({ references, press }: Asking, spot: Spot): Target | undefined {
  const reference = /^(?:room|suspect):(.+)/.exec(spot)?.[1];
  return reference ? { picked: references.includes(reference), press: () => press(reference) } : undefined;
}

function accuseTarget({ board }: WaltonView, accusing: Accusing, spot: Spot): Target | undefined {
  const { part, killer, helper, weapon, change } = accusing;
  const motive = board.motives.find(({ number }) => spot === `motive:${number}`);
  const means = board.weapons.find(({ number }) => spot === `weapon:${number}`)?.number;
  if (!part) return undefined;
  if (means) return { picked: means === weapon, press: () => change({ weapon: means }) };
  if (!motive || !accusing.allows(motive)) return undefined;
  return { picked: motive === (part === "accomplice" ? helper : killer), press: () => accusing.pressMotive(motive) };
}

export function House({ active }: TableProps): VNode {
  const { view } = active;
  const { board, sheet } = view;
  const spots = useSpots(active);
  const cast = castOf(board);

  function contents(room: string): VNode {
    const guests = sheet.headCounts.find((count) => count.room === room)?.guests ?? null;
    const pairs = sheet.sightings.filter((sighting) => sighting.room === room).map(({ suspects }) => suspects);
    const seen = `Crossed by ${pairs.map((pair) => joinWords(pair.map((each) => shortName(board, each)))).join("; ")}.`;
    return (
      <>
        <span class="room-things">
          <RoomPeople cast={cast} suspects={guestsIn(sheet.alibis, room)} />
          <RoomWeapons cast={cast} room={room} spots={spots} />
        </span>
        {guests !== null && <span class="staff-note">{headCount(guests)} at 12</span>}
        {pairs.length > 0 && (
          <span class="staff-note" role="img" aria-label={seen} title={seen}>
            {pairs.map((pair) => pair.join("+")).join(", ")} crossed
          </span>
        )}
      </>
    );
  }

  return (
    <>
      <div class="guest-row">
        {board.suspects.map(({ initial, name }) => (
          <SheetSpot key={initial} spots={spots} spot={`suspect:${initial}`} look="guest">
            <Portrait name={name} />
            <b>{nickname(board, initial)}</b>
            <small>{initial}</small>
          </SheetSpot>
        ))}
      </div>
      <FloorPlan
        plan={layoutOf(board)}
        label="Mr. Walton's house"
        spots={spots}
        closed={sheet.closedRoutes}
        contents={contents}
      />
      <p class="legend">
        Faces show where guests say they were.
        {sheet.headCounts.some(({ guests }) => guests !== null) && " Head counts, at midnight, omit the killer."}
        {sheet.sightings.length > 0 && " A room's weapons could be taken only by those who crossed it earlier."}
        <span class="on-desktop"> Motives list witnesses and evidence: ✓ once read.</span>
      </p>
      <Hint name="walton:house">
        The killer walked from their own room to the Study through open doors, taking the weapon on the way.
      </Hint>
    </>
  );
}

export function Suspects({ active }: TableProps): VNode {
  const { view } = active;
  const { board, sheet } = view;
  const noteOn = (id: number) => sheet.motives.find(({ motive }) => motive === id);
  return (
    <>
      <p class="legend on-phone">By each motive: witnesses, and evidence. ✓ once read.</p>
      <SuspectCards
        cast={castOf(board)}
        spots={useSpots(active)}
        about={(initial) => sheet.alibis.map((alibi) => alibi.suspect === initial && alibiInWords(view, alibi))}
        aboutMotive={(id) => board.motives.find(({ number }) => number === id)?.type}
        testified={(id, witness) => noteOn(id)?.witnesses.includes(witness) || undefined}
        found={(id) => noteOn(id)?.evidence || undefined}
      />
    </>
  );
}

function alibiInWords({ board }: WaltonView, { suspect, room, company, alone, conspiring }: WaltonAlibi): string {
  const claims = [
    room && `in the ${room}`,
    company.length > 0 && `with ${joinWords(company.map((each) => shortName(board, each)))}`,
    alone && "alone",
  ].filter(Boolean);
  const notes = [
    claims.length > 0 ? `${agreeing(board, suspect, "say")} “${claims.join(", ")}”` : "alibi unknown",
    conspiring !== null && (conspiring ? "caught conspiring" : "helped nobody"),
  ];
  return capitalised(notes.filter(Boolean).join(" · "));
}

export function Weapons({ active }: TableProps): VNode {
  const { board, sheet } = active.view;
  return (
    <>
      <p class="legend on-phone">Each weapon leaves two signs. One that is not on the body (✕) rules it out.</p>
      <WeaponRack cast={castOf(board)} spots={useSpots(active)} absentSigns={sheet.absentSigns} />
    </>
  );
}
