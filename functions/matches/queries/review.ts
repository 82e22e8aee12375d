import type { Context } from "../../context/context.ts";
import type { Seat } from "../../games/core/game.ts";
import { boundedCache } from "../../lib/bounded-cache.ts";
import { assertDefined, range } from "../../lib/lists.ts";
import { memoise, memoiseByObject } from "../../lib/memoise.ts";
import { invalidInput } from "../../lib/problem.ts";
import { yieldToEventLoop } from "../../lib/yield.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import type { LoadedMatch } from "../model/match.ts";
import { loadForViewer, type ViewerMatch } from "../store/repository.ts";
import { CHECKPOINT_EVERY, type Checkpoint, checkpointAt, stepsAfter, storeCheckpoints } from "./checkpoints.ts";
import { assertSecretsVisible } from "./export.ts";

export interface Review {
  seats: { seat: Seat; certainInRound: number | null }[];
}

const CACHE_SIZE = 200;

/** A finished match never changes, and each of its players is mailed the same review. */
const reviews = memoiseByObject((_: Context) => boundedCache<Promise<Review> | undefined>(CACHE_SIZE));

/** In which round each player could first have been certain of the solution. */
export async function reviewMatch(context: Context, caller: Caller, id: string): Promise<Review> {
  const loaded = await loadForViewer(context, caller, id);
  const { title, notebook } = loaded.game;
  if (!notebook) throw invalidInput(`${title} has no notebook, and so no review.`);
  assertSecretsVisible(loaded);
  if (!reviews(context).get(id)) await storeCheckpoints(context, loaded);
  return reviewOf(context, loaded);
}

/** It writes nothing, so the courier may call it. */
export function reviewOf(context: Context, loaded: Omit<ViewerMatch, "player">): Promise<Review> {
  assertSecretsVisible(loaded);
  const [cache, { id }] = [reviews(context), loaded.match];
  const review =
    cache.get(id) ??
    computeReview(context, loaded).catch((error) => {
      cache.set(id, undefined);
      throw error;
    });
  cache.set(id, review);
  return review;
}

/** Knowledge only grows, so the first certain step is found by binary search: among the checkpoints, then between two. */
async function computeReview(context: Context, loaded: LoadedMatch): Promise<Review> {
  const { match, game, box } = loaded;
  const last = await checkpointAt(context, loaded);
  const checkpoints = last.step / CHECKPOINT_EVERY;
  const checkpoint = memoise(
    async (index: number): Promise<Checkpoint> =>
      index === checkpoints ? last : checkpointAt(context, loaded, index * CHECKPOINT_EVERY),
  );

  /** The states from one checkpoint to the next, or from the last checkpoint to the end. */
  const segment = memoise(async (index: number): Promise<unknown[]> => {
    const start = await checkpoint(index);
    const states = [start.state];
    for await (const { step, state } of stepsAfter(context, loaded, start)) {
      states.push(state);
      if (index < checkpoints && step === (index + 1) * CHECKPOINT_EVERY) break;
    }
    // The end shows everyone the solution, which is no deduction.
    return states.filter((state) => !game.outcome(state));
  });

  async function certainInRound(seat: Seat): Promise<number | null> {
    // A seat that is out goes on seeing the cards that are shown to all, but can no longer use them.
    const isTooLate = (state: unknown): boolean => game.outcome(state) !== undefined || !!game.isOut?.(state, seat);
    const isCertain = (state: unknown): boolean =>
      isTooLate(state) || game.notebook?.(game.view(state, seat, box))?.solutions === 1;
    const states = await segment(await bisect(checkpoints, async (at) => isCertain((await checkpoint(at + 1)).state)));
    const state = states[await bisect(states.length, (at) => isCertain(states[at]))];
    const view = state === undefined || isTooLate(state) ? undefined : game.view(state, seat, box);
    return view && !game.isShownSolution?.(view) ? assertDefined(game.notebook?.(view)).round : null;
  }

  const seats: Review["seats"] = [];
  for (const seat of range(match.seats.length)) seats.push({ seat, certainInRound: await certainInRound(seat) });
  return { seats };
}

/** The first index below `length` that passes a test which every later one passes too, or else `length`. */
async function bisect(length: number, predicate: (index: number) => boolean | Promise<boolean>): Promise<number> {
  let [low, high] = [0, length];
  while (low < high) {
    await yieldToEventLoop();
    const middle = (low + high) >> 1;
    if (await predicate(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
