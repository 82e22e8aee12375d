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

const REPLY_LIMIT: RateLimit = { most: REPLY_LIMITS.repliesAnHour, window: HOUR, what: "replies an hour" };
// These two limits end a loop with an auto-responder that was not detected as one.
const SAME_REPLY_LIMIT: RateLimit = {
  most: REPLY_LIMITS.sameRepliesADay,
  window: DAY,
  what: "replies a day in the same words for one prompt",
};
const NO_MOVE_LIMIT: RateLimit = {
  most: REPLY_LIMITS.fruitlessRepliesADay,
  window: DAY,
  what: "answers a day to replies that play nothing",
};

const ASKS_FOR_STATUS = /^(status|help)[.!?]?$/im;
const NO_MOVE = "Nothing was played, as no move was found in your reply. Put each on a line of its own, at the top.";

/** Executes a reply and queues the answer. A second delivery of the same reply does nothing. */
export async function handleSeatReply(
  context: Context,
  verified: VerifiedReply,
  loaded: LoadedMatch,
  commands: ReplyCommand[],
): Promise<"PLAYED" | "REFUSED" | "REPEAT"> {
  const { token, message, account } = verified;
  const earlier = await progressOf(context, message);
  if (earlier?.step === ANSWERED.step) return "REPEAT";

  const commandsDigest = replyDigest(context, token, ...commands.map(({ text }) => text));
  const limitError = earlier
    ? undefined
    : ((await rateLimitError(context, SAME_REPLY_LIMIT, commandsDigest)) ??
      (await rateLimitError(context, REPLY_LIMIT, account.id)));
  if (limitError) {
    await notifyOnce(context, token, `excess ${Math.floor(context.now() / HOUR)}`, `Nothing was played. ${limitError}`);
    return "REFUSED";
  }

  await recordMoveByMail(context, loaded.match, token.seat);
  const { executed, paragraphs } = await execute(context, verified, commands);
  if (executed > 0 || !(await rateLimitError(context, NO_MOVE_LIMIT, replyDigest(context, token)))) {
    const { told: since } = seatAt(loaded.match, token.seat);
    await enqueue(context, { kind: "ANSWER", match: token.match, seat: token.seat, message, paragraphs, since });
  }
  await saveProgress(context, message, ANSWERED);
  return executed > 0 ? "PLAYED" : "REFUSED";
}

export async function handleEmptyReply(
  context: Context,
  { token, message }: VerifiedReply,
  typed: string,
): Promise<void> {
  if (await rateLimitError(context, NO_MOVE_LIMIT, replyDigest(context, token))) return;
  if (ASKS_FOR_STATUS.test(typed)) return notifyOnce(context, token, message, "This is how the match stands.");
  // Answer the same text only once, since an auto-responder would send it again after every answer.
  return notifyOnce(context, token, `no move in ${typed.replace(/\d+/g, "")}`, NO_MOVE);
}

/** Writes to the seat's own player, once for each reply address and cause. */
export function notifyOnce(context: Context, token: SeatReplyToken, cause: string, paragraph: string): Promise<void> {
  const { match, seat } = token;
  return enqueue(context, {
    kind: "ANSWER",
    match,
    seat,
    message: replyDigest(context, token, cause),
    paragraphs: [paragraph],
  });
}

async function rateLimitError(context: Context, limit: RateLimit, who: string): Promise<string | undefined> {
  try {
    await consume(context, limit, who);
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error.message;
    throw error;
  }
}
