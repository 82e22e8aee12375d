// Mail that answers no one match's letter: a reply to a digest, or a mail to the referee's own address.

import type { Context } from "../../context/context.ts";
import type { RateLimit } from "../../context/rate-limit.ts";
import { distinct } from "../../lib/lists.ts";
import { DAY } from "../../lib/time.ts";
import { REPLY_LIMITS } from "../limits.ts";
import type { Addressee } from "./addressee.ts";
import { answer, overLimit } from "./answer.ts";
import { isEmpty } from "./commands/interpret.ts";
import { handleReply, type ReplyOutcome } from "./handle-reply.ts";
import { turnsOf, whatCanBeDone } from "./help.ts";
import { grammarFor, readPlan, type Written } from "./read-plan.ts";

type Part = [Addressee, Written];

/** Anyone can write in a member's name, and must not be able to flood them with questions. */
const UNSOLICITED_LIMIT: RateLimit = {
  most: REPLY_LIMITS.mailsToTheRefereeADay,
  window: DAY,
  what: "mails a day to the referee",
};

/** The words are read once for each open turn. What is cut off can only spoil a proposal. */
const ROUTED_CHARACTERS = 1000;

/** A match's code, as its subject shows it, at the start of a line. */
const CODE = /^\(?([\da-f]{6})\)?(?::|$| (?=\p{L}))/imu;

export async function handlePlayerMail(
  context: Context,
  addressee: Addressee,
  written: Written,
  identity: string[],
): Promise<ReplyOutcome> {
  const parts = await route(context, addressee, written);
  return handleParts(context, parts.length > 0 ? parts : [[addressee, written]], identity);
}

/** Nothing proves who wrote it, so nothing is done until the member confirms from their own mailbox. */
export async function handleMailToReferee(
  context: Context,
  member: Addressee,
  written: Written,
  identity: string[],
  receivedAt: number,
): Promise<ReplyOutcome | "EXPLAINED"> {
  const parts = await route(context, member, written);
  if (parts.length > 0) {
    const isOver = await overLimit(context, UNSOLICITED_LIMIT, member.account.id);
    return isOver ? "REFUSED" : handleParts(context, parts, identity);
  }
  const paragraphs = await whatCanBeDone(context, member, false);
  await answer(context, member, `explained ${Math.floor(receivedAt / DAY)}`, { paragraphs });
  return "EXPLAINED";
}

async function handleParts(context: Context, parts: Part[], identity: string[]): Promise<ReplyOutcome> {
  const outcomes: ReplyOutcome[] = [];
  for (const [addressee, written] of parts) outcomes.push(await handleReply(context, addressee, written, identity));
  return outcomes.find((outcome) => outcome === "PLAYED" || outcome === "PROPOSED") ?? outcomes[0] ?? "NO_MOVE";
}

/**
 * Gives each match the words below its code. Words with no code go to the one match in which they make a move. The turn
 * may have changed since the writer last saw it, so a move that comes this way is always proposed.
 */
async function route(context: Context, player: Addressee, written: Written): Promise<Part[]> {
  const turns = await turnsOf(context, player);
  const forTurn = (turn: Addressee, typed: string): Part => [
    turn,
    { ...written, typed: typed.slice(0, ROUTED_CHARACTERS), signature: "", needsConfirming: true },
  ];
  const turnWith = (code = ""): Addressee | undefined =>
    turns.find(({ table }) => table?.match.startsWith(code.toLowerCase()));

  const [opening = "", ...sections] = written.typed.split(new RegExp(CODE, "gimu"));
  const codes = distinct(sections.filter((_, index) => index % 2 === 0).map((code) => code.toLowerCase()));
  const coded = codes.flatMap((code) => {
    const [turn, own] = [turnWith(code), sections.filter((_, index) => sections[index - 1]?.toLowerCase() === code)];
    return turn ? [forTurn(turn, own.map((each) => each.trim()).join("\n"))] : [];
  });
  const typed = coded.length > 0 ? opening.trim() : written.typed;
  const general: Part = [player, { ...written, typed }];
  const inGeneral = await readPlan(context, ...general, "");
  const asksInGeneral = !isEmpty({ ...inGeneral, notes: [] });
  // The general answer lists the open turns, which tells of a code that has none.
  if (coded.length > 0) return [...coded, ...(asksInGeneral || coded.length < codes.length ? [general] : [])];
  if (inGeneral.unsure.some(({ kind }) => kind === "PLAY")) return [general];

  const fitting: Part[] = [];
  for (const part of turns.map((turn) => forTurn(turn, typed))) {
    const [move] = (await readPlan(context, ...part, "")).unsure.filter(
      ({ kind }) => kind === "MOVE" || kind === "SAY",
    );
    if (move && (turns.length === 1 || !grammarFor(context, part[0]).refusalOf(move))) fitting.push(part);
  }
  return fitting.length === 1 ? fitting : asksInGeneral ? [general] : [];
}
