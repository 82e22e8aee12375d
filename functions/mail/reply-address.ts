import { timingSafeEqual } from "node:crypto";
import type { Context } from "../context/context.ts";
import type { Seat } from "../games/core/game.ts";

/** What a match letter's reply address encodes. The address is a credential, sent only to that seat's player. */
export interface SeatReplyToken {
  match: string;
  seat: Seat;
  /** The seat's latest prompt when the letter was written, whether open or not. 0 before its first. */
  prompt: number;
}

/** What the reply address of a tournament invitation encodes. */
export interface InviteReplyToken {
  tournament: string;
  player: string;
}

const SEAT_SIGNATURE_BYTES = 15;
const INVITE_SIGNATURE_BYTES = 9;
// Hex survives mail servers that change letter case. At its longest this fills a local part's 64 characters.
const SEAT_LOCAL_PART = /([\da-f]{20})\.(\d{1,2})\.(\d{1,9})\.([\da-f]{30})@/gi;
const INVITE_LOCAL_PART = /([\da-f]{20})\.([\da-f]{24})\.([\da-f]{18})@/gi;

/** Undefined on a server that takes no replies. */
export function seatReplyAddress(context: Context, token: SeatReplyToken): string | undefined {
  const localPart = [token.match, token.seat, token.prompt, seatSignature(context, token).toString("hex")].join(".");
  return context.replyDomain && `${localPart}@${context.replyDomain}`;
}

/** The first seat reply address in the text that has a valid signature. */
export function findSeatToken(context: Context, text: string): SeatReplyToken | undefined {
  for (const [, match = "", seat, prompt, signature = ""] of text.matchAll(SEAT_LOCAL_PART)) {
    const token = { match: match.toLowerCase(), seat: Number(seat), prompt: Number(prompt) };
    if (timingSafeEqual(Buffer.from(signature, "hex"), seatSignature(context, token))) return token;
  }
  return undefined;
}

export function inviteReplyAddress(context: Context, token: InviteReplyToken): string | undefined {
  const localPart = [token.tournament, token.player, inviteSignature(context, token).toString("hex")].join(".");
  return context.replyDomain && `${localPart}@${context.replyDomain}`;
}

export function findInviteToken(context: Context, text: string): InviteReplyToken | undefined {
  for (const [, tournament = "", player = "", signature = ""] of text.toLowerCase().matchAll(INVITE_LOCAL_PART)) {
    const token = { tournament, player };
    if (timingSafeEqual(Buffer.from(signature, "hex"), inviteSignature(context, token))) return token;
  }
  return undefined;
}

/** A keyed hash of the token and `parts`, for use as an id that reveals neither. */
export function replyDigest({ store }: Context, { match, seat, prompt }: SeatReplyToken, ...parts: string[]): string {
  return store.keys.digest("reply", match, `${seat}`, `${prompt}`, ...parts).toString("base64url", 0, 18);
}

function seatSignature({ store }: Context, { match, seat, prompt }: SeatReplyToken): Buffer {
  return store.keys.digest("reply address", match, `${seat}`, `${prompt}`).subarray(0, SEAT_SIGNATURE_BYTES);
}

function inviteSignature({ store }: Context, { tournament, player }: InviteReplyToken): Buffer {
  return store.keys.digest("invitation address", tournament, player).subarray(0, INVITE_SIGNATURE_BYTES);
}
