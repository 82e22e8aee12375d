import { localTime } from "../clocks/words.ts";
import type { Seat } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import { listOf } from "../games/words.ts";
import { whoIsLate } from "../matches/claims.ts";
import { CREATOR, chairAt, type Match, nameAt, resultOf, type Sitting } from "../matches/match.ts";
import { callTo, stillHolds } from "../matches/occasions.ts";
import { picture } from "../matches/picture.ts";
import { load } from "../matches/sittings.ts";
import { released } from "../matches/stoppages.ts";
import type { Office } from "../office.ts";
import { type Account, findAccount, playerOf } from "../players/accounts.ts";
import { hasBlocked, hasBlockedAny } from "../players/blocks.ts";
import { isAgainstBots } from "./live-play.ts";
import type { Message } from "./message.ts";
import type { Occasion } from "./occasion.ts";
import type { News, Tidings } from "./outbox.ts";
import { type Preferences, preferencesOf } from "./preferences.ts";

/** Tidings as they stand at the moment of sending, and whom they are for. */
export interface Announcement extends Reader {
  /** As they were posted, less the words of anyone whom the reader has blocked. Letters are written from these. */
  tidings: Tidings;
  message: Message;
  match?: string;
  deadline?: number | undefined;
  /** Names the prompt that it calls for an answer to, if it does. */
  call?: string | undefined;
  /** Whether the reader would know nothing of that prompt, or of its deadline, without it. */
  isFirstWord?: boolean;
  /** It tells of a turn, with no clock running, that follows at once on the reader's own. */
  isLive?: boolean;
  /** Who asks the reader to join something, as long as they have not. */
  invitedBy: string | undefined;
  isMuted: boolean;
}

interface Reader {
  account: Account;
  preferences: Preferences;
}

/**
 * Nothing, if the occasion has passed, its reader has gone or has blocked its sender, or it is an invitation to someone
 * who refuses them. Every channel asks at the moment of sending, so a block also stops what was queued before it.
 */
export async function announcementOf(office: Office, posted: Tidings): Promise<Announcement | undefined> {
  const tidings = posted.kind === "NEWS" ? await afterBlocks(office, posted) : posted;
  if (!tidings) return undefined;
  const found = await (tidings.kind === "NEWS" ? ofNews(office, tidings) : ofOccasion(office, tidings.match, tidings));
  if (!found) return undefined;
  const { invitedBy, preferences, account } = found;
  if (invitedBy && (!preferences.invitations || (await hasBlocked(office, account.id, invitedBy)))) return undefined;
  return { ...found, tidings };
}

async function afterBlocks<Posted extends News>(office: Office, news: Posted): Promise<Posted | undefined> {
  const { player, senders = [], quoted } = news;
  if (await hasBlockedAny(office, player, senders)) return undefined;
  if (!quoted || !(await hasBlocked(office, player, quoted.by))) return news;
  const paragraphs = news.paragraphs.filter((paragraph) => !quoted.paragraphs.includes(paragraph));
  return paragraphs.length > 0 ? { ...news, paragraphs } : undefined;
}

export function matchTitle({ match, game }: Sitting): string {
  const place = match.host ? `in ${match.host.name}` : `at ${nameAt(match, CREATOR)}'s table`;
  return `${game.title}, ${place} (${match.id.slice(0, 6)})`;
}

/** The match as it will stand once this seat has its letter: a clock that waits for the letter starts with it. */
export async function loadForLetter(office: Office, id: string, seat: Seat): Promise<Sitting> {
  const sitting = sure(await load(office, id));
  return { ...sitting, match: released(sitting.match, seat, office.now()) };
}

export function endOf(match: Match, who: (seat: Seat) => string): string {
  const { winners, reason } = sure(resultOf(match));
  if (match.decision && reason !== "AWARDED") return "An organiser has voided the match. It counts for nothing.";
  const over = reason === "AWARDED" ? "An organiser has decided the match." : "The match is over.";
  if (winners.length > 0) return `${over} It goes to ${listOf(winners.map(who))}.`;
  return match.veiled && !match.decision ? over : `${over} Nobody won.`;
}

export function matchPage({ publicUrl }: Office, id: string): string {
  return `${publicUrl}/#/matches/${id}`;
}

async function ofNews(office: Office, news: News): Promise<Omit<Announcement, "tidings"> | undefined> {
  const reader = await readerOf(office, news.player);
  const { player, subject, paragraphs, path = "", thread, deadline, invitedBy } = news;
  const url = office.publicUrl + path;
  const bulletin = { title: subject, text: paragraphs.join("\n"), url };
  const message = { type: "news", data: { player, subject, paragraphs, url }, bulletin, topic: thread };
  return reader && { ...reader, message, deadline, invitedBy, isMuted: false };
}

async function ofOccasion(
  office: Office,
  id: string,
  occasion: Occasion,
): Promise<Omit<Announcement, "tidings"> | undefined> {
  const { seat, kind } = occasion;
  const sitting = await loadForLetter(office, id, seat);
  const { match } = sitting;
  const chair = chairAt(match, seat);
  const reader = chair.holder !== null && stillHolds(occasion, sitting) && (await readerOf(office, chair.holder));
  if (!reader) return undefined;

  const { account, preferences } = reader;
  const { status, seats, prompt, outcome } = picture(sitting, seat);
  const due = sure(seats[seat]).deadline;
  const deadline = due === null ? undefined : Date.parse(due);
  const words = [headline(occasion, sitting, playerOf(account).name)];
  if (deadline !== undefined) words.push(`Due by ${localTime(deadline, preferences.timeZone)}.`);

  return {
    ...reader,
    match: id,
    deadline,
    call: kind === "TURN" || kind === "REMINDER" ? callTo(match, seat) : undefined,
    isFirstWord: kind !== "REMINDER" || occasion.deadlineChange !== undefined || chair.watch.leftOffAt !== null,
    isLive: kind === "TURN" && deadline === undefined && isAgainstBots(match, seat),
    invitedBy: chair.status === "INVITED" ? (chairAt(match, CREATOR).player?.id ?? id) : undefined,
    isMuted: preferences.mutedMatches.includes(id),
    message: {
      type: `match.${kind.toLowerCase()}`,
      topic: id,
      data: {
        player: account.id,
        match: id,
        game: match.game,
        status,
        seat,
        prompt: prompt && { id: prompt.id, kind: prompt.kind },
        deadline: due,
        winners: outcome?.winners ?? null,
        url: `${office.publicUrl}/v1/matches/${id}`,
      },
      bulletin: { title: matchTitle(sitting), text: words.join(" "), url: matchPage(office, id) },
    },
  };
}

async function readerOf(office: Office, player: string): Promise<Reader | undefined> {
  const [account, preferences] = await Promise.all([findAccount(office, player), preferencesOf(office, player).read()]);
  return account && { account, preferences };
}

/** It names its reader, since a chat has many. What is being asked is left out: that can be a secret. */
function headline(occasion: Occasion, sitting: Sitting, reader: string): string {
  const { match } = sitting;
  switch (occasion.kind) {
    case "INVITATION":
      return `${reader}, you are invited to play.`;
    case "TURN":
      return `${reader}, it is your move.`;
    case "REMINDER":
      return occasion.deadlineChange
        ? `${reader}, your deadline has changed.`
        : `${reader}, the table is still waiting for you.`;
    case "CLAIMABLE":
      return `${whoIsLate(sitting, occasion.seat)} ${reader}, you may claim or wait.`;
    case "CALLED_OFF":
      return "This match will not be played.";
    case "RESULT":
      return endOf(match, (seat) => nameAt(match, seat));
    default:
      return `${reader}, there is news of this match.`;
  }
}
