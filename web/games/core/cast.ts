import type { BerwickBoard } from "../../shell/schema.ts";

/** Who, why and with what: all that the two mansions' sheets have in common. */
export type Cast = Pick<BerwickBoard, "suspects" | "motives" | "weapons">;

export interface Crime {
  suspect: string;
  motive: number;
  weapon: number;
}

export function suspectName({ suspects }: Pick<Cast, "suspects">, initial: string): string {
  return suspects.find((suspect) => suspect.initial === initial)?.name ?? initial;
}

export function motiveName({ motives }: Cast, motive: number): string {
  return motives.find(({ id }) => id === motive)?.name ?? `Motive ${motive}`;
}

export function crimeInWords(cast: Cast, { suspect, motive, weapon }: Crime): string {
  const means = cast.weapons.find(({ id }) => id === weapon)?.name.toLowerCase();
  return `${suspectName(cast, suspect)}, for “${motiveName(cast, motive)}”, with the ${means}`;
}

export function wholeCrime({ suspect, motive, weapon }: Partial<Crime>): Crime | undefined {
  return suspect === undefined || motive === undefined || weapon === undefined
    ? undefined
    : { suspect, motive, weapon };
}
