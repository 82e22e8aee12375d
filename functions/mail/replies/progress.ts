import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { DAY, epochSeconds } from "../../lib/time.ts";
import { bindingOf, singleKey } from "../../storage/store.ts";
import type { Reading } from "./commands/interpret.ts";

/**
 * How far a reply has been executed. It is saved before each command, so that a second delivery resumes where the first
 * stopped and applies the interrupted move to the same prompt.
 */
export type ReplyProgress = {
  /** The index of the command. */
  step: number;
  /** The prompt that this step may answer, and the one that it may lead to. `NO_PROMPT` where there is none. */
  answers: number;
  leadsTo: number;
  /** How the reply was read. Its own moves change the match, so a second delivery could read it otherwise. */
  reading?: Reading;
};

type Row = Omit<ReplyProgress, "reading"> & { reading?: Uint8Array };

export const NO_PROMPT = 0;
export const ANSWERED: ReplyProgress = { step: Number.MAX_SAFE_INTEGER, answers: NO_PROMPT, leadsTo: NO_PROMPT };

/** Longer than any mail server or queue keeps trying. */
const PROGRESS_TTL = 90 * DAY;

export async function progressOf({ store }: Context, message: string): Promise<ReplyProgress | undefined> {
  const key = singleKey("reply", message);
  const row = await store.directory.get<Row>(key);
  return row && { ...row, reading: row.reading && (await store.keys.unseal<Reading>(bindingOf(key), row.reading)) };
}

/** Returns the stored progress, which is another delivery's if that one reached this step first. */
export async function saveProgress(context: Context, message: string, to: ReplyProgress): Promise<ReplyProgress> {
  const [key, { reading, ...position }] = [singleKey("reply", message), to];
  const sealed = reading && { reading: context.store.keys.seal(bindingOf(key), reading) };
  const isFirst = await context.store.directory.put(
    key,
    { ...position, ...sealed, expiresAt: epochSeconds(context.now() + PROGRESS_TTL) },
    { when: "attribute_not_exists(#step) OR #step < :step", values: { step: to.step } },
  );
  return isFirst ? to : assertDefined(await progressOf(context, message));
}
