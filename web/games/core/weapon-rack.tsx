import type { VNode } from "preact";
import { Pencil } from "../../play/pencil.tsx";
import { capitalised } from "../../shell/words.ts";
import type { Cast } from "./cast.ts";
import { WeaponDrawing } from "./drawings.tsx";
import { SheetSpot } from "./sheet-spot.tsx";
import type { Spots } from "./spots.ts";

interface WeaponRackProps {
  cast: Cast;
  spots: Spots;
  /** Signs that are not on the body. */
  absentSigns: string[];
  aboutType?(type: string): string | undefined;
}

/** The weapons by type, each with its room and the signs that it leaves. */
export function WeaponRack({ cast, spots, absentSigns, aboutType }: WeaponRackProps): VNode {
  return (
    <div class="weapon-rack">
      {[...new Set(cast.weapons.map(({ type }) => type))].map((kind) => (
        <div key={kind}>
          <p>
            <b>{capitalised(kind)}</b> {aboutType?.(kind)}
          </p>
          <ul class="plain-list">
            {cast.weapons.map(
              ({ id, name, type, room, signs }) =>
                type === kind && (
                  <li key={id}>
                    <SheetSpot spots={spots} spot={`weapon:${id}`} look="weapon pencilled">
                      <WeaponDrawing name={name} type={type} />
                      <b>{name}</b>
                      <small class="where">
                        <span class="unseen">, in the </span>
                        {room}
                        <span class="unseen">. It leaves</span>
                      </small>
                      {signs.map((sign) => (
                        <Sign key={sign} sign={sign} spots={spots} isAbsent={absentSigns.includes(sign)} />
                      ))}
                    </SheetSpot>
                    {!spots.noPencil && <Pencil subject={`weapon:${id}`} label={name} />}
                  </li>
                ),
            )}
          </ul>
        </div>
      ))}
    </div>
  );
}

function Sign({ sign, spots, isAbsent }: { sign: string; spots: Spots; isAbsent: boolean }): VNode {
  const classes = ["sign", isAbsent && "absent", spots.isFresh?.(`sign:${sign}`) && "fresh"];
  return (
    <small data-spot={`sign:${sign}`} class={classes.filter(Boolean).join(" ")}>
      {isAbsent && <span aria-hidden="true">✕ </span>}
      {sign}
      <span class="unseen">{isAbsent ? " (not on the body);" : ";"}</span>
    </small>
  );
}
