import type { Seat } from "../games/game.ts";
import { range, sure } from "../games/lists.ts";
import { oncePer, remembered } from "../games/remembered.ts";
import { giveWay } from "../give-way.ts";
import type { Office } from "../office.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { memory } from "../storage/memory.ts";
import { mustBeOpen } from "./export.ts";
import type { Sitting } from "./match.ts";
import { type Visit, visit } from "./sittings.ts";
import { CHECKPOINT_EVERY, checkpointAt, type Position, stepsAfter, storeCheckpoints } from "./steps.ts";

export interface Review {
  seats: { seat: Seat; certainInRound: number | null }[];
}

const REVIEWS_REMEMBERED = 200;

/** A finished match never changes, and each of its players is mailed the same review. */
const reviews = oncePer((_: Office) => memory<Promise<Review> | undefined>(REVIEWS_REMEMBERED));

/** In which round each player could first have been certain of the solution. */
export async function reviewMatch(office: Office, caller: Caller, id: string): Promise<Review> {
  const visited = await visit(office, caller, id);
  const { title, notebook } = visited.game;
  if (!notebook) throw new Problem("INVALID_INPUT", `${title} has no notebook, and so no review.`);
  mustBeOpen(visited);
  if (!reviews(office).get(id)) await storeCheckpoints(office, visited);
  return reviewOf(office, visited);
}

/** It writes nothing, so the courier may call it. */
export function reviewOf(office: Office, visited: Omit<Visit, "player">): Promise<Review> {
  mustBeOpen(visited);
  const [known, { id }] = [reviews(office), visited.match];
  const review =
    known.get(id) ??
    workOut(office, visited).catch((error) => {
      known.set(id, undefined);
      throw error;
    });
  known.set(id, review);
  return review;
}

/** Knowledge only grows, so the first certain step is found by halving: among the checkpoints, then between two. */
async function workOut(office: Office, sitting: Sitting): Promise<Review> {
  const { match, game, box } = sitting;
  const last = await checkpointAt(office, sitting);
  const checkpoints = last.step / CHECKPOINT_EVERY;
  const checkpoint = remembered(
    async (index: number): Promise<Position> =>
      index === checkpoints ? last : checkpointAt(office, sitting, index * CHECKPOINT_EVERY),
  );

  /** The states from one checkpoint to the next, or from the last checkpoint to the end. */
  const stretch = remembered(async (index: number): Promise<unknown[]> => {
    const start = await checkpoint(index);
    const states = [start.state];
    for await (const { step, state } of stepsAfter(office, sitting, start)) {
      states.push(state);
      if (index < checkpoints && step === (index + 1) * CHECKPOINT_EVERY) break;
    }
    // The end shows everyone the solution, which is no deduction.
    return states.filter((state) => !game.outcome(state));
  });

  async function certainInRound(seat: Seat): Promise<number | null> {
    const isCertain = (state: unknown): boolean =>
      game.outcome(state) !== undefined || game.notebook?.(game.view(state, seat, box))?.solutions === 1;
    const states = await stretch(await firstOf(checkpoints, async (at) => isCertain((await checkpoint(at + 1)).state)));
    const state = states[await firstOf(states.length, (at) => isCertain(states[at]))];
    const view = state === undefined ? undefined : game.view(state, seat, box);
    return view && !game.isShownSolution?.(view) ? sure(game.notebook?.(view)).round : null;
  }

  const seats: Review["seats"] = [];
  for (const seat of range(match.seats.length)) seats.push({ seat, certainInRound: await certainInRound(seat) });
  return { seats };
}

/** The first index below `length` that passes a test which every later one passes too, or else `length`. */
async function firstOf(length: number, passes: (index: number) => boolean | Promise<boolean>): Promise<number> {
  let [low, high] = [0, length];
  while (low < high) {
    await giveWay();
    const middle = (low + high) >> 1;
    if (await passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
