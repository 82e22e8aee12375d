import type { ComponentChildren, VNode } from "preact";
import { Pencil } from "../../play/pencil.tsx";
import type { BerwickMotive } from "../../shell/schema.ts";
import { type Cast, suspectName } from "./cast.ts";
import { Portrait } from "./drawings.tsx";
import { SheetSpot, Tick } from "./sheet-spot.tsx";
import type { Spot, Spots } from "./spots.ts";

interface SuspectCardsProps {
  cast: Cast;
  spots: Spots;
  /** One short line under the name. A target's note takes its place. */
  about(suspect: string): ComponentChildren;
  aboutMotive?(motive: number): string | undefined;
  testified(motive: number, witness: string): boolean | undefined;
  found(motive: number): boolean | undefined;
}

/** Each suspect with their motives, and each motive with its two testimonies and its evidence. */
export function SuspectCards(props: SuspectCardsProps): VNode {
  const { cast, spots, about } = props;
  return (
    <ul class="suspect-cards plain-list">
      {cast.suspects.map(({ initial, name }) => (
        <li key={initial}>
          <div class="suspect-line">
            <SheetSpot spots={spots} spot={`suspect:${initial}`} look="suspect pencilled">
              <Portrait name={name} />
              <span>
                <b>{name}</b>
                <small>{spots.target?.(`suspect:${initial}`)?.note ?? about(initial)}</small>
              </span>
            </SheetSpot>
            {!spots.noPencil && <Pencil subject={`suspect:${initial}`} label={name} />}
          </div>
          <ul class="plain-list">
            {cast.motives.map(
              (motive) => motive.suspect === initial && <MotiveLine key={motive.id} {...props} motive={motive} />,
            )}
          </ul>
        </li>
      ))}
    </ul>
  );
}

function MotiveLine(props: SuspectCardsProps & { motive: BerwickMotive }): VNode {
  const { cast, spots, aboutMotive, testified, found, motive } = props;
  const { id, name, witnesses, evidenceRoom } = motive;
  const noteOn = (spot: Spot): string => spots.target?.(spot)?.note ?? "";
  return (
    <li class="motive-line">
      <SheetSpot spots={spots} spot={`motive:${id}`} look="motive pencilled">
        <span>
          <small>{id}</small> {name} <small>{aboutMotive?.(id)}</small>
        </span>
      </SheetSpot>
      {witnesses.map((witness) => (
        <SheetSpot key={witness} spots={spots} spot={`testimony:${id}:${witness}`} look="clue-box testimony">
          <Tick known={testified(id, witness)} />
          <span aria-hidden="true" title={`Testimony of ${suspectName(cast, witness)}`}>
            {witness}
          </span>
          <span class="unseen">{`${suspectName(cast, witness)}'s testimony to “${name}”. ${noteOn(`testimony:${id}:${witness}`)}`}</span>
        </SheetSpot>
      ))}
      <SheetSpot spots={spots} spot={`evidence:${id}`} look="clue-box evidence">
        <Tick known={found(id)} />
        <span>
          {evidenceRoom}
          <span class="unseen">{`: evidence of “${name}”. ${noteOn(`evidence:${id}`)}`}</span>
        </span>
      </SheetSpot>
      {!spots.noPencil && <Pencil subject={`motive:${id}`} label={name} />}
    </li>
  );
}
