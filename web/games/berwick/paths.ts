import type { BerwickPath } from "../../shell/schema.ts";
import type { Spot, Target } from "../core/spots.ts";

/** Those that begin with these rooms. */
export function pathsFrom(paths: BerwickPath[], traced: string[]): BerwickPath[] {
  return paths.filter(({ rooms }) => traced.every((room, index) => rooms[index] === room));
}

export function isWholePath(paths: BerwickPath[], traced: string[]): boolean {
  return pathsFrom(paths, traced)[0]?.rooms.length === traced.length;
}

/** Lights the rooms in which one of `paths` goes on, and those traced so far, to step back to. */
export function pathTarget(
  paths: BerwickPath[],
  traced: string[],
  set: (traced: string[]) => void,
  spot: Spot,
): Target | undefined {
  const step = traced.findIndex((room) => spot === `room:${room}`);
  if (step >= 0) return { picked: true, press: () => set(traced.slice(0, step)) };
  const next = pathsFrom(paths, traced)
    .map(({ rooms }) => rooms[traced.length])
    .find((room) => spot === `room:${room}`);
  return next === undefined ? undefined : { press: () => set([...traced, next]) };
}

export function tracingInstruction(paths: BerwickPath[], traced: string[]): string {
  if (traced.length === 0) return "Tap a starting room, then each lit room in turn. The fifth must hold the body.";
  const left = (paths[0]?.rooms.length ?? 0) - traced.length;
  return `${traced.join(" → ")}${left > 0 ? `, and ${left} more` : ""}. Tap a numbered room to step back.`;
}
