import type { ComponentChildren, VNode } from "preact";
import { type Cast, type Crime, motiveName, suspectName } from "./cast.ts";
import { Portrait, WeaponDrawing } from "./drawings.tsx";
import type { Spot, Target } from "./spots.ts";

/** Lights the suspects, motives and weapons, to be named. Tapping a motive names its suspect too. */
export function crimeTarget(
  cast: Cast,
  crime: Partial<Crime>,
  set: (crime: Partial<Crime>) => void,
  spot: Spot,
): Target | undefined {
  const suspect = cast.suspects.find(({ initial }) => spot === `suspect:${initial}`)?.initial;
  const motive = cast.motives.find(({ id }) => spot === `motive:${id}`);
  const weapon = cast.weapons.find(({ id }) => spot === `weapon:${id}`)?.id;
  const naming = (picked: boolean, change: Partial<Crime>): Target => ({
    picked,
    press: () => void (picked || set({ ...crime, ...change })),
  });
  if (suspect) return naming(crime.suspect === suspect, { suspect, motive: undefined });
  if (motive) return naming(crime.motive === motive.id, { suspect: motive.suspect, motive: motive.id });
  return weapon === undefined ? undefined : naming(crime.weapon === weapon, { weapon });
}

interface CrimeSlotsProps {
  cast: Cast;
  crime: Partial<Crime>;
  /** Opens the section of the sheet where that part is picked. */
  show(section: "Suspects" | "Weapons"): void;
}

/** For the action bar: what has been named so far. */
export function CrimeSlots({ cast, crime: { suspect, motive, weapon }, show }: CrimeSlotsProps): VNode {
  const name = suspect && suspectName(cast, suspect);
  const means = cast.weapons.find(({ id }) => id === weapon);
  return (
    <div class="slots">
      <Slot title="Killer" value={name} press={() => show("Suspects")}>
        {name && <Portrait name={name} />}
      </Slot>
      <Slot
        title="Motive"
        value={motive === undefined ? motive : motiveName(cast, motive)}
        press={() => show("Suspects")}
      />
      <Slot title="Weapon" value={means?.name} press={() => show("Weapons")}>
        {means && <WeaponDrawing name={means.name} type={means.type} />}
      </Slot>
    </div>
  );
}

interface SlotProps {
  title: string;
  value: string | undefined;
  /** In place of a value. */
  blank?: string;
  /** For one of several that take turns to light the sheet. */
  isCurrent?: boolean;
  press(): void;
  /** A drawing. */
  children?: ComponentChildren;
}

/** One part of a move, in a row of `.slots`. */
export function Slot({ title, value, blank = "Choose", isCurrent, press, children }: SlotProps): VNode {
  return (
    <button type="button" class={value ? "slot filled" : "slot"} aria-pressed={isCurrent} onClick={press}>
      <b>
        {children}
        {title}
      </b>{" "}
      <span>{value ?? blank}</span>
    </button>
  );
}

/** For a reveal: the killer and the weapon, drawn. */
export function CrimePicture({ cast, crime }: { cast: Cast; crime: Crime }): VNode {
  const name = suspectName(cast, crime.suspect);
  const weapon = cast.weapons.find(({ id }) => id === crime.weapon);
  return (
    <p class="crime-picture">
      <Portrait name={name} />
      <span>
        <strong>{name}</strong>, for “{motiveName(cast, crime.motive)}”, with the {weapon?.name.toLowerCase()}.
      </span>
      {weapon && <WeaponDrawing name={weapon.name} type={weapon.type} />}
    </p>
  );
}
