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

/** One seat's side of a match, at the moment of writing. */
export interface LetterData {
  context: Context;
  loaded: LoadedMatch;
  seat: Seat;
  seen: MatchResponse;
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

const EVENTS_TOLD = 80;
const REMARKS_TOLD = 10;

export function button({ context, seen }: LetterData, label: string): Block {
  return { label, link: matchUrl(context, seen.id), prominent: true };
}

export function voiceOf({ loaded, seat }: LetterData): Voice {
  return voiceFor(seat, (other) => nameAt(loaded.match, other));
}

export function brief(about: LetterData): Block[] {
  return about.loaded.game.brief(assertDefined(about.seen.view), voiceOf(about));
}

export function apiUrl({ context, seen }: LetterData, path: string): string {
  return `${context.publicUrl}/v1/matches/${seen.id}/${path}`;
}

export function apiCall(about: LetterData, path: string, body?: object): Block {
  return { command: curl(apiUrl(about, path), body, TOKEN) };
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
  const after = Math.max(start, told - EVENTS_TOLD);
  const { items } = await eventsAfter(context, loaded, seat, after, EVENTS_TOLD);
  const untold = after > start ? [`(${pluralise(after - start, "earlier event")} left out.)`] : [];
  return {
    title: title ?? (start > 0 ? "Your last move, and since" : "So far"),
    lines: [...untold, ...items.map(({ text }) => text)],
  };
}

/** What the others have said since the seat's last answered prompt was put. */
export async function tableTalk({ context, loaded, seat }: LetterData): Promise<Block[]> {
  const { match } = loaded;
  const { status, toldBeforeMove } = seatAt(match, seat);
  const remarks = status === "INVITED" ? [] : await recentRemarks(context, match, seat, REMARKS_TOLD);
  if (remarks.length === 0) return [];

  const [last] = toldBeforeMove > 0 ? (await eventsAfter(context, loaded, seat, toldBeforeMove - 1, 1)).items : [];
  const lines = remarks
    .filter(({ at }) => !last || Date.parse(at) >= Date.parse(last.at))
    // On one line, so that no remark can pass for a part of the letter.
    .map((remark) => `${nameAt(match, remark.seat)}: "${oneLine(remark.text)}"`);
  return lines.length > 0 ? [{ title: "Table talk", lines }] : [];
}
