import { timingSafeEqual } from "node:crypto";
import type { Context } from "../context/context.ts";
import type { Seat } from "../games/core/game.ts";

/** What a reply address names. Only that seat is ever sent it. */
export interface SeatReplyToken {
  match: string;
  seat: Seat;
  /** The seat's latest prompt when the letter was written, whether open or not. 0 before its first. */
  prompt: number;
}

/** What the reply address of an invitation to a tournament names. */
export interface InviteReplyToken {
  tournament: string;
  player: string;
}

const SIGNATURE_BYTES = 15;
const CARD_SIGNATURE_BYTES = 9;
// In hex, which no change of letter case can harm. At its longest it is the 64 characters that a local part may have.
const LOCAL_PART = /([\da-f]{20})\.(\d{1,2})\.(\d{1,9})\.([\da-f]{30})@/gi;
const CARD_LOCAL_PART = /([\da-f]{20})\.([\da-f]{24})\.([\da-f]{18})@/gi;

/** Nothing, on a server that no mail can reach. */
export function seatReplyAddress(context: Context, slip: SeatReplyToken): string | undefined {
  const localPart = [slip.match, slip.seat, slip.prompt, signatureOf(context, slip).toString("hex")].join(".");
  return context.replyDomain && `${localPart}@${context.replyDomain}`;
}

/** The first reply address in a text that is truly one of ours. */
export function findSeatToken(context: Context, text: string): SeatReplyToken | undefined {
  for (const [, match = "", seat, prompt, signature = ""] of text.matchAll(LOCAL_PART)) {
    const slip = { match: match.toLowerCase(), seat: Number(seat), prompt: Number(prompt) };
    if (timingSafeEqual(Buffer.from(signature, "hex"), signatureOf(context, slip))) return slip;
  }
  return undefined;
}

export function inviteReplyAddress(context: Context, card: InviteReplyToken): string | undefined {
  const localPart = [card.tournament, card.player, cardSignature(context, card).toString("hex")].join(".");
  return context.replyDomain && `${localPart}@${context.replyDomain}`;
}

export function findInviteToken(context: Context, text: string): InviteReplyToken | undefined {
  for (const [, tournament = "", player = "", signature = ""] of text.toLowerCase().matchAll(CARD_LOCAL_PART)) {
    const card = { tournament, player };
    if (timingSafeEqual(Buffer.from(signature, "hex"), cardSignature(context, card))) return card;
  }
  return undefined;
}

/** A name for something that came to this address, which gives away neither. */
export function replyDigest({ store }: Context, { match, seat, prompt }: SeatReplyToken, ...parts: string[]): string {
  return store.keys.digest("reply", match, `${seat}`, `${prompt}`, ...parts).toString("base64url", 0, 18);
}

function signatureOf({ store }: Context, { match, seat, prompt }: SeatReplyToken): Buffer {
  return store.keys.digest("reply address", match, `${seat}`, `${prompt}`).subarray(0, SIGNATURE_BYTES);
}

function cardSignature({ store }: Context, { tournament, player }: InviteReplyToken): Buffer {
  return store.keys.digest("invitation address", tournament, player).subarray(0, CARD_SIGNATURE_BYTES);
}
