import type { Context } from "../../context/context.ts";
import { pluralise } from "../../lib/words.ts";
import { type ResolvedNotice, resolveNotice } from "../../notifications/resolve-notice.ts";
import type { Digest, PlayerNotice } from "../../outbox/outbox.ts";
import type { Account } from "../../players/accounts.ts";
import { isInvolved, isOver, personAt } from "../../tournaments/model/tournament.ts";
import { findPerson } from "../../tournaments/registration/registration.ts";
import { loadTournament } from "../../tournaments/store/repository.ts";
import type { Block, Letter } from "../letter.ts";
import { matchLetter } from "./match-letters.ts";
import { newsLetter } from "./news-letter.ts";
import type { UnsubscribeTarget } from "./unsubscribe.ts";

/** The day's notices that are still current, the most urgent first. Undefined if none is. */
export async function digestLetter(
  context: Context,
  { gathered }: Digest,
): Promise<[Letter, UnsubscribeTarget] | undefined> {
  const entries = new Map<unknown, ResolvedNotice>();
  for (const notice of gathered) {
    const resolved = await resolveNotice(context, notice);
    if (!resolved || resolved.isMuted || resolved.preferences.mail === "OFF") continue;
    if (await isExpiredInvitation(context, notice, resolved.account)) continue;
    // Keyed by prompt, so that a reminder replaces the turn notice for the same prompt.
    entries.set(resolved.promptKey ?? notice, resolved);
  }
  const urgency = ({ deadline }: ResolvedNotice): number => deadline ?? Number.MAX_SAFE_INTEGER;
  const sorted = [...entries.values()].sort((one, other) => urgency(one) - urgency(other));
  const [first] = sorted;
  if (!first) return undefined;

  const { account } = first;
  const invitedBy = sorted.every((entry) => entry.invitedBy) ? first.invitedBy : undefined;
  const blocks = (await Promise.all(sorted.map((entry) => blocksFor(context, entry)))).flat();
  const subject = `Your Poisonpen digest: ${pluralise(sorted.length, "notice")}`;
  return [
    { to: account.address, subject, blocks },
    { account, invitedBy },
  ];
}

/** Whether it invites the reader to a tournament that has since ended, or gone on without them. */
async function isExpiredInvitation(context: Context, notice: PlayerNotice, reader: Account): Promise<boolean> {
  if (notice.kind !== "NEWS" || notice.invitesTo === undefined) return false;
  const tournament = await loadTournament(context, notice.invitesTo);
  const personIndex = await findPerson(context, tournament, reader);
  return personIndex === undefined || isOver(tournament) || !isInvolved(personAt(tournament, personIndex));
}

async function blocksFor(
  context: Context,
  { message: { bulletin }, account, notice }: ResolvedNotice,
): Promise<Block[]> {
  const isNews = notice.kind === "NEWS";
  const letter = isNews
    ? await newsLetter(context, account.address, notice)
    : await matchLetter(context, notice.match, notice);
  const label = isNews ? 'Or write "accept" or "decline"' : 'Or answer by mail, where "status" brings the whole letter';
  return [
    { title: bulletin.title, lines: bulletin.text.split("\n") },
    { label: "Open it", link: bulletin.url },
    ...(letter?.replyTo ? [{ label, link: `mailto:${letter.replyTo}` }] : []),
  ];
}
