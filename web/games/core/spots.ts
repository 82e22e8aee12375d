import type { Notebook } from "../../shell/schema.ts";

/**
 * A place on a mansion's sheet, by its key in the board: `suspect:D`, `motive:3`, `testimony:3:E`, `evidence:3`,
 * `weapon:7`, `room:Study`, `sign:burn marks`, or `door:` and two rooms in order, as `doorSpot` writes them.
 */
export type Spot = `${string}:${string}`;

/** A spot that is lit up, and can be tapped. */
export interface Target {
  press(): void;
  picked?: boolean;
  /** A word or two on what tapping it would bring. */
  note?: string;
  /** Allowed, but of no use, so it is lit faintly. */
  isFutile?: boolean;
}

/** How the sheet shows each spot just now. */
export interface Spots {
  target?(spot: Spot): Target | undefined;
  /** Highlighted, as what the news taught or what a card points to. */
  isFresh?(spot: Spot): boolean;
  isRuledOut?(spot: Spot): boolean;
  /** Shown when a spot that is ruled out is tapped. */
  whyRuledOut?(spot: Spot): string | undefined;
  /** Leaves the pencil out, from a sheet that is not the player's own investigation. */
  noPencil?: boolean;
}

export function doorSpot(rooms: readonly string[]): Spot {
  return `door:${rooms.toSorted().join(":")}`;
}

export function notebookReason(notebook: Notebook | null, spot: Spot): string | undefined {
  return notebook?.entries.find(({ kind, id }) => spot === `${kind.toLowerCase()}:${id}`)?.reason ?? undefined;
}

export function ruledOutBy(notebook: Notebook | null): (spot: Spot) => boolean {
  return (spot) => notebookReason(notebook, spot) !== undefined;
}
