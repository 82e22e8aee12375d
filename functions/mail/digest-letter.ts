import { counted } from "../games/words.ts";
import { type Announcement, announcementOf } from "../notices/announcement.ts";
import type { Digest, Tidings } from "../notices/outbox.ts";
import type { Office } from "../office.ts";
import type { Account } from "../players/accounts.ts";
import { loadTournament } from "../tournaments/ledger.ts";
import { findListed } from "../tournaments/registration.ts";
import { isInvolved, isOver, personAt } from "../tournaments/state.ts";
import type { Block, Letter } from "./letter.ts";
import { matchLetter } from "./match-letters.ts";
import { newsLetter } from "./news-letter.ts";
import type { Reader } from "./way-out.ts";

/** What still holds of a day's notices, the most pressing first. There is no letter if nothing does. */
export async function digestLetter(office: Office, { gathered }: Digest): Promise<[Letter, Reader] | undefined> {
  const entries = new Map<unknown, Announcement>();
  for (const tidings of gathered) {
    const announcement = await announcementOf(office, tidings);
    if (!announcement || announcement.isMuted || announcement.preferences.mail === "OFF") continue;
    if (await hasLapsed(office, tidings, announcement.account)) continue;
    // A reminder takes the place of its turn.
    entries.set(announcement.call ?? tidings, announcement);
  }
  const urgency = ({ deadline }: Announcement): number => deadline ?? Number.MAX_SAFE_INTEGER;
  const sorted = [...entries.values()].sort((one, other) => urgency(one) - urgency(other));
  const [first] = sorted;
  if (!first) return undefined;

  const { account } = first;
  const invitedBy = sorted.every((entry) => entry.invitedBy) ? first.invitedBy : undefined;
  const blocks = (await Promise.all(sorted.map((entry) => blocksFor(office, entry)))).flat();
  const subject = `Your Poisonpen digest: ${counted(sorted.length, "notice")}`;
  return [
    { to: account.address, subject, blocks },
    { account, invitedBy },
  ];
}

/** Whether it invites the reader to a tournament that has since ended, or gone on without them. */
async function hasLapsed(office: Office, tidings: Tidings, reader: Account): Promise<boolean> {
  if (tidings.kind !== "NEWS" || tidings.invitesTo === undefined) return false;
  const tournament = await loadTournament(office, tidings.invitesTo);
  const listed = await findListed(office, tournament, reader);
  return listed === undefined || isOver(tournament) || !isInvolved(personAt(tournament, listed));
}

async function blocksFor(office: Office, { message: { bulletin }, account, tidings }: Announcement): Promise<Block[]> {
  const isNews = tidings.kind === "NEWS";
  const letter = isNews
    ? newsLetter(office, account.address, tidings)
    : await matchLetter(office, tidings.match, tidings);
  const label = isNews ? 'Or write "accept" or "decline"' : 'Or answer by mail, where "status" brings the whole letter';
  return [
    { title: bulletin.title, lines: bulletin.text.split("\n") },
    { label: "Open it", link: bulletin.url },
    ...(letter?.replyTo ? [{ label, link: `mailto:${letter.replyTo}` }] : []),
  ];
}
