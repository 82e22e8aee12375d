import { chairAt, type Sitting } from "../../matches/match.ts";
import { notePlayByPost } from "../../notices/live-play.ts";
import { post } from "../../notices/outbox.ts";
import type { Office } from "../../office.ts";
import { type Allowance, spend } from "../../players/allowance.ts";
import { Problem } from "../../problem.ts";
import { DAY, HOUR } from "../../time.ts";
import { grant, type Petition } from "./grant.ts";
import { REPLY_LIMITS } from "./limits.ts";
import { ANSWERED, advance, progressOf } from "./progress.ts";
import { markOf, type Slip } from "./reply-address.ts";
import type { Wish } from "./wishes.ts";

const REPLIES: Allowance = { most: REPLY_LIMITS.repliesAnHour, window: HOUR, what: "replies an hour" };
// These two end an exchange with a machine that nothing else has given away.
const SAME_WORDS: Allowance = {
  most: REPLY_LIMITS.sameRepliesADay,
  window: DAY,
  what: "replies a day in the same words for one prompt",
};
const FRUITLESS: Allowance = {
  most: REPLY_LIMITS.fruitlessRepliesADay,
  window: DAY,
  what: "answers a day to replies that play nothing",
};

const ASKS_FOR_STATUS = /^(status|help)[.!?]?$/im;
const NO_MOVE = "Nothing was played, as no move was found in your reply. Put each on a line of its own, at the top.";

/** Plays a reply and posts its answer, once however often it is delivered. */
export async function answer(
  office: Office,
  petition: Petition,
  sitting: Sitting,
  wishes: Wish[],
): Promise<"PLAYED" | "REFUSED" | "REPEAT"> {
  const { slip, message, account } = petition;
  const earlier = await progressOf(office, message);
  if (earlier?.step === ANSWERED.step) return "REPEAT";

  const words = markOf(office, slip, ...wishes.map(({ text }) => text));
  const excess = earlier
    ? undefined
    : ((await excessOver(office, SAME_WORDS, words)) ?? (await excessOver(office, REPLIES, account.id)));
  if (excess) {
    await tellOnce(office, slip, `excess ${Math.floor(office.now() / HOUR)}`, `Nothing was played. ${excess}`);
    return "REFUSED";
  }

  await notePlayByPost(office, sitting.match, slip.seat);
  const { granted, paragraphs } = await grant(office, petition, wishes);
  if (granted > 0 || !(await excessOver(office, FRUITLESS, markOf(office, slip)))) {
    const { told: since } = chairAt(sitting.match, slip.seat);
    await post(office, { kind: "ANSWER", match: slip.match, seat: slip.seat, message, paragraphs, since });
  }
  await advance(office, message, ANSWERED);
  return granted > 0 ? "PLAYED" : "REFUSED";
}

export async function answerNoMove(office: Office, { slip, message }: Petition, typed: string): Promise<void> {
  if (await excessOver(office, FRUITLESS, markOf(office, slip))) return;
  if (ASKS_FOR_STATUS.test(typed)) return tellOnce(office, slip, message, "This is how the match stands.");
  // The same words get one answer, since a machine would send them again for every answer.
  return tellOnce(office, slip, `no move in ${typed.replace(/\d+/g, "")}`, NO_MOVE);
}

/** Writes to the seat's own player, once for each reply address and cause. */
export function tellOnce(office: Office, slip: Slip, cause: string, paragraph: string): Promise<void> {
  const { match, seat } = slip;
  return post(office, { kind: "ANSWER", match, seat, message: markOf(office, slip, cause), paragraphs: [paragraph] });
}

async function excessOver(office: Office, allowance: Allowance, who: string): Promise<string | undefined> {
  try {
    await spend(office, allowance, who);
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error.message;
    throw error;
  }
}
