import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { DAY, epochSeconds } from "../../lib/time.ts";
import { singleKey } from "../../storage/store.ts";

/**
 * How far a reply has been played. It is written before each move, so that a second delivery goes on where the first
 * stopped, and aims the move in hand at the same prompt.
 */
export type ReplyProgress = {
  /** Counts the reply's wishes from 0. */
  step: number;
  /** The prompt that this step may answer, and the one that it may lead to. `NO_PROMPT` where there is none. */
  answers: number;
  leadsTo: number;
};

export const NO_PROMPT = 0;
export const ANSWERED: ReplyProgress = { step: Number.MAX_SAFE_INTEGER, answers: NO_PROMPT, leadsTo: NO_PROMPT };

/** Longer than any mail server or queue keeps trying. */
const REMEMBERED = 90 * DAY;

export function progressOf({ store }: Context, message: string): Promise<ReplyProgress | undefined> {
  return store.directory.get<ReplyProgress>(singleKey("reply", message));
}

/** Gives what stands afterwards, which is another delivery's if that got as far first. */
export async function saveProgress(context: Context, message: string, to: ReplyProgress): Promise<ReplyProgress> {
  const isFirst = await context.store.directory.put(
    singleKey("reply", message),
    { ...to, expiresAt: epochSeconds(context.now() + REMEMBERED) },
    { when: "attribute_not_exists(#step) OR #step < :step", values: { step: to.step } },
  );
  return isFirst ? to : assertDefined(await progressOf(context, message));
}
