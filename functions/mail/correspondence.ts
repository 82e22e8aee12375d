import { oneLine } from "../channels/request.ts";
import { type Seat, type Voice, voiceFor } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import { counted } from "../games/words.ts";
import { eventsAfter } from "../matches/events.ts";
import { chairAt, nameAt, type Sitting } from "../matches/match.ts";
import type { MatchPicture } from "../matches/picture.ts";
import { lastHeard } from "../matches/talk.ts";
import { matchPage } from "../notices/announcement.ts";
import type { Office } from "../office.ts";
import { curl } from "./curl.ts";
import type { Block } from "./letter.ts";

/** One seat's side of a match, at the moment of writing. */
export interface Correspondence {
  office: Office;
  sitting: Sitting;
  seat: Seat;
  seen: MatchPicture;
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

export function button({ office, seen }: Correspondence, label: string): Block {
  return { label, link: matchPage(office, seen.id), prominent: true };
}

export function voiceOf({ sitting, seat }: Correspondence): Voice {
  return voiceFor(seat, (other) => nameAt(sitting.match, other));
}

export function brief(about: Correspondence): Block[] {
  return about.sitting.game.brief(sure(about.seen.view), voiceOf(about));
}

export function apiUrl({ office, seen }: Correspondence, path: string): string {
  return `${office.publicUrl}/v1/matches/${seen.id}/${path}`;
}

export function apiCall(about: Correspondence, path: string, body?: object): Block {
  return { command: curl(apiUrl(about, path), body, TOKEN) };
}

export function howToSignIn({ office, address: email }: Correspondence): Block {
  return {
    label: `No ${TOKEN}? Sign in to get one`,
    link: `${office.publicUrl}/sign-in?${new URLSearchParams({ email })}`,
  };
}

/** The events from the seat's last move on, or from `since` if that is earlier. */
export async function story(
  { office, sitting, seat }: Correspondence,
  { title, since }: { title?: string; since?: number } = {},
): Promise<Block> {
  const { told, toldBeforeMove } = chairAt(sitting.match, seat);
  const start = Math.min(toldBeforeMove, since ?? told);
  const after = Math.max(start, told - EVENTS_TOLD);
  const { items } = await eventsAfter(office, sitting, seat, after, EVENTS_TOLD);
  const untold = after > start ? [`(${counted(after - start, "earlier event")} left out.)`] : [];
  return {
    title: title ?? (start > 0 ? "Your last move, and since" : "So far"),
    lines: [...untold, ...items.map(({ text }) => text)],
  };
}

/** What the others have said since the seat's last answered prompt was put. */
export async function tableTalk({ office, sitting, seat }: Correspondence): Promise<Block[]> {
  const { match } = sitting;
  const { status, toldBeforeMove } = chairAt(match, seat);
  const remarks = status === "INVITED" ? [] : await lastHeard(office, match, seat, REMARKS_TOLD);
  if (remarks.length === 0) return [];

  const [last] = toldBeforeMove > 0 ? (await eventsAfter(office, sitting, seat, toldBeforeMove - 1, 1)).items : [];
  const lines = remarks
    .filter(({ at }) => !last || Date.parse(at) >= Date.parse(last.at))
    // On one line, so that no remark can pass for a part of the letter.
    .map((remark) => `${nameAt(match, remark.seat)}: "${oneLine(remark.text)}"`);
  return lines.length > 0 ? [{ title: "Table talk", lines }] : [];
}
