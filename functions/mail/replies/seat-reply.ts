import type { Context } from "../../context/context.ts";
import { consume, type RateLimit } from "../../context/rate-limit.ts";
import { Problem } from "../../lib/problem.ts";
import { DAY, HOUR } from "../../lib/time.ts";
import { type LoadedMatch, seatAt } from "../../matches/model/match.ts";
import { recordMoveByMail } from "../../notifications/bot-match-delay.ts";
import { enqueue } from "../../outbox/outbox.ts";
import { REPLY_LIMITS } from "../limits.ts";
import { replyDigest, type SeatReplyToken } from "../reply-address.ts";
import type { ReplyCommand } from "./commands/parse-commands.ts";
import { execute, type VerifiedReply } from "./execute.ts";
import { ANSWERED, progressOf, saveProgress } from "./progress.ts";

const REPLIES: RateLimit = { most: REPLY_LIMITS.repliesAnHour, window: HOUR, what: "replies an hour" };
// These two end an exchange with a machine that nothing else has given away.
const SAME_WORDS: RateLimit = {
  most: REPLY_LIMITS.sameRepliesADay,
  window: DAY,
  what: "replies a day in the same words for one prompt",
};
const FRUITLESS: RateLimit = {
  most: REPLY_LIMITS.fruitlessRepliesADay,
  window: DAY,
  what: "answers a day to replies that play nothing",
};

const ASKS_FOR_STATUS = /^(status|help)[.!?]?$/im;
const NO_MOVE = "Nothing was played, as no move was found in your reply. Put each on a line of its own, at the top.";

/** Plays a reply and posts its answer, once however often it is delivered. */
export async function handleSeatReply(
  context: Context,
  verified: VerifiedReply,
  loaded: LoadedMatch,
  commands: ReplyCommand[],
): Promise<"PLAYED" | "REFUSED" | "REPEAT"> {
  const { slip, message, account } = verified;
  const earlier = await progressOf(context, message);
  if (earlier?.step === ANSWERED.step) return "REPEAT";

  const words = replyDigest(context, slip, ...commands.map(({ text }) => text));
  const excess = earlier
    ? undefined
    : ((await excessOver(context, SAME_WORDS, words)) ?? (await excessOver(context, REPLIES, account.id)));
  if (excess) {
    await notifyOnce(context, slip, `excess ${Math.floor(context.now() / HOUR)}`, `Nothing was played. ${excess}`);
    return "REFUSED";
  }

  await recordMoveByMail(context, loaded.match, slip.seat);
  const { granted, paragraphs } = await execute(context, verified, commands);
  if (granted > 0 || !(await excessOver(context, FRUITLESS, replyDigest(context, slip)))) {
    const { told: since } = seatAt(loaded.match, slip.seat);
    await enqueue(context, { kind: "ANSWER", match: slip.match, seat: slip.seat, message, paragraphs, since });
  }
  await saveProgress(context, message, ANSWERED);
  return granted > 0 ? "PLAYED" : "REFUSED";
}

export async function handleEmptyReply(
  context: Context,
  { slip, message }: VerifiedReply,
  typed: string,
): Promise<void> {
  if (await excessOver(context, FRUITLESS, replyDigest(context, slip))) return;
  if (ASKS_FOR_STATUS.test(typed)) return notifyOnce(context, slip, message, "This is how the match stands.");
  // The same words get one answer, since a machine would send them again for every answer.
  return notifyOnce(context, slip, `no move in ${typed.replace(/\d+/g, "")}`, NO_MOVE);
}

/** Writes to the seat's own player, once for each reply address and cause. */
export function notifyOnce(context: Context, slip: SeatReplyToken, cause: string, paragraph: string): Promise<void> {
  const { match, seat } = slip;
  return enqueue(context, {
    kind: "ANSWER",
    match,
    seat,
    message: replyDigest(context, slip, cause),
    paragraphs: [paragraph],
  });
}

async function excessOver(context: Context, allowance: RateLimit, who: string): Promise<string | undefined> {
  try {
    await consume(context, allowance, who);
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error.message;
    throw error;
  }
}
