import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { DAY } from "../../lib/time.ts";
import { pluralise } from "../../lib/words.ts";
import { matchCode, type ResolvedNotice, resolveNotice } from "../../notifications/resolve-notice.ts";
import type { SentUpdate } from "../../notifications/sent-letters.ts";
import type { Digest, News, PlayerNotice } from "../../outbox/outbox.ts";
import type { Account } from "../../players/accounts.ts";
import { isOver, personAt } from "../../tournaments/model/tournament.ts";
import { findPerson } from "../../tournaments/registration/registration.ts";
import { loadTournament } from "../../tournaments/store/repository.ts";
import type { Block, Letter, Link } from "../letter.ts";
import { NO_PROPOSAL, replyAddress } from "../reply-address.ts";
import { mailTo } from "./layout.ts";
import { type LetterData, letterData } from "./letter-data.ts";
import { matchLinks } from "./letter-parts.ts";
import { draftFor, whatItTells } from "./match-letters.ts";
import { newsLetter } from "./news-letter.ts";
import { whatIsWanted } from "./turn-letter.ts";
import type { UnsubscribeTarget } from "./unsubscribe.ts";

interface Entry extends ResolvedNotice {
  /** For a match's notice. */
  data: LetterData | undefined;
}

interface WrittenDigest {
  letter: Letter;
  target: UnsubscribeTarget;
  tells: SentUpdate | undefined;
}

/** The day's notices that are still true and have not been sent, the most urgent first. Undefined if there is none. */
export async function digestLetter(context: Context, { gathered }: Digest): Promise<WrittenDigest | undefined> {
  const entries = await currentEntries(context, gathered);
  const [first] = entries;
  if (!first) return undefined;

  const { account } = first;
  const awaited = entries.filter(awaitsAnswer);
  // A reply can mean only one thing then, so that entry comes in full, as its own letter would.
  const only = awaited.length === 1 ? awaited[0] : undefined;
  const whole = only && (await inFull(context, only));
  const replyTo = whole?.replyTo ?? (await replyAddress(context, { player: account.id, proposal: NO_PROPOSAL }));
  const others = await Promise.all(entries.filter((entry) => entry !== only).map((entry) => inBrief(context, entry)));
  return {
    letter: {
      to: account.address,
      subject: `Your Poisonpen digest: ${pluralise(entries.length, "notice")}`,
      replyTo,
      blocks: [...(whole?.blocks ?? opening(awaited, replyTo)), ...others.flat()],
    },
    target: { account, invitedBy: entries.every((entry) => entry.invitedBy) ? first.invitedBy : undefined },
    tells: whole?.tells,
  };
}

async function currentEntries(context: Context, gathered: PlayerNotice[]): Promise<Entry[]> {
  const entries = new Map<unknown, Entry>();
  for (const queued of gathered) {
    const resolved = await resolveNotice(context, queued);
    if (!resolved || resolved.isMuted || resolved.preferences.mail === "OFF") continue;
    const { notice, loaded, account } = resolved;
    const data =
      notice.kind === "NEWS" ? undefined : await letterData(context, assertDefined(loaded), notice.seat, resolved);
    if (notice.kind === "NEWS" ? await hasLapsed(context, notice, account) : isSent(notice, assertDefined(data)))
      continue;
    // A reminder replaces the notice of the same turn, and a later result or claim an earlier one.
    const key = notice.kind === "NEWS" ? notice : (resolved.promptKey ?? `${notice.match}/${notice.kind}`);
    entries.set(key, { ...resolved, data });
  }
  const urgency = ({ deadline }: Entry): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return [...entries.values()].sort((one, other) => urgency(one) - urgency(other));
}

/** Whether the turn has reached the reader since it was gathered, in an urgent reminder or the answer to a reply. */
function isSent({ kind }: PlayerNotice, { context, sent, promptKey, isPromptSent }: LetterData): boolean {
  if (kind === "TURN") return isPromptSent;
  return kind === "REMINDER" && sent.promptKey === promptKey && (sent.promptAt ?? 0) > context.now() - DAY;
}

/** Whether its deadline has passed, or it invites the reader to a tournament that no longer waits for their answer. */
async function hasLapsed(
  context: Context,
  { deadline = Infinity, invitesTo }: News,
  reader: Account,
): Promise<boolean> {
  if (deadline <= context.now()) return true;
  if (invitesTo === undefined) return false;
  const tournament = await loadTournament(context, invitesTo);
  const personIndex = await findPerson(context, tournament, reader);
  return personIndex === undefined || isOver(tournament) || personAt(tournament, personIndex).status !== "INVITED";
}

function awaitsAnswer({ notice, promptKey }: Entry): boolean {
  return notice.kind === "NEWS"
    ? notice.invitesTo !== undefined
    : notice.kind === "INVITATION" || promptKey !== undefined;
}

function opening(awaited: Entry[], replyTo: string | undefined): Block[] {
  const [first] = awaited;
  if (!first) return [{ paragraph: "Nothing in this digest needs an answer." }];
  const soonest = first.data?.promptKey ? ` ${whatIsWanted(first.data, "First,")}` : "";
  const turn = awaited.find(({ promptKey }) => promptKey)?.match;
  const byCode = `To move, tap a match's link, or reply with its code before your move, as "CODE: move". "${matchCode(turn ?? "")}: status" brings that match's whole letter.`;
  return [
    { paragraph: `${awaited.length} things wait for you.${soonest}` },
    ...(replyTo && turn ? [{ paragraph: byCode }] : []),
  ];
}

async function inFull(
  context: Context,
  { notice, data, account, message }: Entry,
): Promise<Pick<Letter, "blocks" | "replyTo"> & { tells?: SentUpdate | undefined }> {
  const named = (blocks: Block[]): Block[] => blocks.toSpliced(1, 0, { title: message.bulletin.title, lines: [] });
  if (notice.kind === "NEWS") {
    const { blocks, replyTo } = await newsLetter(context, account.address, notice);
    return { blocks: named(blocks), replyTo };
  }
  const seatData = assertDefined(data);
  const draft = assertDefined(await draftFor(seatData, notice));
  return {
    blocks: [...named(draft.blocks), matchLinks(seatData)],
    replyTo: seatData.replyTo,
    tells: whatItTells(seatData, draft),
  };
}

async function inBrief(context: Context, entry: Entry): Promise<Block[]> {
  const { notice, data, account, promptKey } = entry;
  const { title, text, url } = entry.message.bulletin;
  const replyTo = notice.kind === "NEWS" ? (await newsLetter(context, account.address, notice)).replyTo : data?.replyTo;
  const lines = data && promptKey ? [whatIsWanted(data, `Code ${matchCode(data.loaded.match.id)}:`)] : text.split("\n");
  const link = (label: string, ...body: string[]): Link[] =>
    replyTo ? [{ label, link: mailTo(replyTo, title, body) }] : [];
  const byMail =
    awaitsAnswer(entry) && !promptKey
      ? link("Accept by mail", "accept")
      : [...(promptKey ? link("Move by mail") : []), ...(data ? link("Get the whole letter", "status") : [])];
  return [{ title, lines }, { smallPrint: [...byMail, { label: "Open it", link: url }] }];
}
