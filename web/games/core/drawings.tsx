import type { VNode } from "preact";
import { BUST, type Layers, PORTRAITS, WEAPON_TYPES, WEAPONS } from "./drawings-paths.ts";

/** A suspect of a published board, or a plain cameo with the initial for anyone else. */
export function Portrait({ name }: { name: string }): VNode {
  const index = Object.keys(PORTRAITS).indexOf(name);
  const layers = index < 0 ? undefined : PORTRAITS[name];
  return (
    <svg class={layers ? `portrait ground-${index % 6}` : "portrait"} viewBox="0 0 32 32" aria-hidden="true">
      {paths(layers ?? BUST)}
      {!layers && (
        <text x="16" y="19.5">
          {[...name][0]}
        </text>
      )}
    </svg>
  );
}

/** A weapon of a published board, or else one of the same type, or else a parcel. */
export function WeaponDrawing({ name, type = "" }: { name: string; type?: string }): VNode {
  const layers = WEAPONS.get(name) ?? WEAPONS.get(WEAPON_TYPES.get(type) ?? "Parcel") ?? {};
  return (
    <svg class="weapon-drawing" viewBox="0 0 32 32" aria-hidden="true">
      <g transform={layers.tilt && `rotate(${layers.tilt} 16 16)`}>{paths(layers)}</g>
    </svg>
  );
}

function paths({ tilt: _, ...layers }: Layers): VNode[] {
  return Object.entries(layers).map(([paint, outline]) => <path key={paint} class={`paint-${paint}`} d={outline} />);
}
