import type { Context } from "../../context/context.ts";
import { type Seat, type Voice, voiceFor } from "../../games/core/game.ts";
import { assertDefined } from "../../lib/lists.ts";
import { pluralise } from "../../lib/words.ts";
import { type LoadedMatch, nameAt, seatAt } from "../../matches/model/match.ts";
import type { MatchResponse } from "../../matches/model/present.ts";
import { recentRemarks } from "../../matches/play/talk.ts";
import { eventsAfter } from "../../matches/queries/events.ts";
import { oneLine } from "../../notifications/channels/request.ts";
import { matchUrl } from "../../notifications/resolve-notice.ts";
import type { Block } from "../letter.ts";
import { curl } from "./curl.ts";

/** What a letter is written from: the match as one seat sees it now. */
export interface LetterData {
  context: Context;
  loaded: LoadedMatch;
  seat: Seat;
  response: MatchResponse;
  address: string;
  timeZone: string;
  invitesReply: boolean;
}

export const TOKEN = "$TOKEN";

export const HOW_TO_ACCEPT: Block = {
  paragraph:
    'Or reply to this mail with "accept" or "decline" on a line of its own. ' +
    'If you are new here, "accept as Your Name" tells the others what to call you.',
};

const MAX_EVENTS = 80;
const MAX_REMARKS = 10;

export function button({ context, response }: LetterData, label: string): Block {
  return { label, link: matchUrl(context, response.id), prominent: true };
}

export function voiceOf({ loaded, seat }: LetterData): Voice {
  return voiceFor(seat, (other) => nameAt(loaded.match, other));
}

export function brief(data: LetterData): Block[] {
  return data.loaded.game.brief(assertDefined(data.response.view), voiceOf(data));
}

export function apiUrl({ context, response }: LetterData, path: string): string {
  return `${context.publicUrl}/v1/matches/${response.id}/${path}`;
}

export function apiCall(data: LetterData, path: string, body?: object): Block {
  return { command: curl(apiUrl(data, path), body, TOKEN) };
}

export function howToSignIn({ context, address: email }: LetterData): Block {
  return {
    label: `No ${TOKEN}? Sign in to get one`,
    link: `${context.publicUrl}/sign-in?${new URLSearchParams({ email })}`,
  };
}

/** The events from the seat's last move on, or from `since` if that is earlier. */
export async function recentEvents(
  { context, loaded, seat }: LetterData,
  { title, since }: { title?: string; since?: number } = {},
): Promise<Block> {
  const { told, toldBeforeMove } = seatAt(loaded.match, seat);
  const start = Math.min(toldBeforeMove, since ?? told);
  const after = Math.max(start, told - MAX_EVENTS);
  const { items } = await eventsAfter(context, loaded, seat, after, MAX_EVENTS);
  const omitted = after > start ? [`(${pluralise(after - start, "earlier event")} left out.)`] : [];
  return {
    title: title ?? (start > 0 ? "Your last move, and since" : "So far"),
    lines: [...omitted, ...items.map(({ text }) => text)],
  };
}

/** What the others have said since the last prompt that this seat answered was issued. */
export async function tableTalk({ context, loaded, seat }: LetterData): Promise<Block[]> {
  const { match } = loaded;
  const { status, toldBeforeMove } = seatAt(match, seat);
  const remarks = status === "INVITED" ? [] : await recentRemarks(context, match, seat, MAX_REMARKS);
  if (remarks.length === 0) return [];

  const [last] = toldBeforeMove > 0 ? (await eventsAfter(context, loaded, seat, toldBeforeMove - 1, 1)).items : [];
  const lines = remarks
    .filter(({ at }) => !last || Date.parse(at) >= Date.parse(last.at))
    // On one line, so that no remark can pass for a part of the letter.
    .map((remark) => `${nameAt(match, remark.seat)}: "${oneLine(remark.text)}"`);
  return lines.length > 0 ? [{ title: "Table talk", lines }] : [];
}
