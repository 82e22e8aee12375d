import { alarmTime, repliesReadTo } from "../../clocks/unread-replies.ts";
import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { SECOND } from "../../lib/time.ts";
import { type Activity, enqueue } from "../../outbox/outbox.ts";
import type { JournalEntry } from "../../storage/journal.ts";
import { activityOf } from "../model/activity.ts";
import { isTimed, nextAlarm } from "../model/deadline.ts";
import { type Match, type MatchRecord, seatAt, seatsWhere } from "../model/match.ts";
import { type MatchReport, reportOf } from "../model/report.ts";
import { isCheckpointDue, storeCheckpoints } from "../queries/checkpoints.ts";
import { updateMatchLists } from "../store/match-lists.ts";
import { commitMatch, isMatchId, matchJournal, toLoadedMatch } from "../store/repository.ts";
import { recordCasePlayers } from "../store/seen-cases.ts";
import { handleMatchAlarm } from "./alarms.ts";
import { announceEntry } from "./announce-entry.ts";
import { moveByReferee } from "./bot-moves.ts";
import { recheckMatch, withVacationsOf } from "./recheck.ts";

/** What follows from an entry in the layers above matches. */
interface EntryListeners {
  onFinished(report: MatchReport): Promise<void>;
  onActivity(activity: Activity): Promise<void>;
}

/** An older copy of an entry may hold a state that has since been dropped, with a name that has been erased. */
const FRESH_FOR = 10 * SECOND;

/** Whether it is a move that has just been made and ends nothing. What follows from one is harmless twice at once. */
export async function isFreshPlay(context: Context, entry: JournalEntry): Promise<boolean> {
  if (!isMatchId(entry.id)) return false;
  const { at, deed, finishes } = await matchJournal(context, entry.id).readRecord(entry);
  return deed.kind === "move" && !finishes && context.now() - at < FRESH_FOR;
}

/** Runs the side effects of one journal entry, and returns the time of the match's next alarm, if any. */
export async function processMatchEntry(
  context: Context,
  entry: JournalEntry,
  { onFinished, onActivity }: EntryListeners,
): Promise<number | undefined> {
  const journal = matchJournal(context, entry.id);
  const head = await journal.readHead(entry);
  const record = entry.returning ? undefined : await journal.readRecord(entry);
  if (record) {
    const latest = head ?? assertDefined(await journal.newest());
    await recordCasePlayers(context, latest.state);
    // Lists come first, so that whoever hears of the change finds its match waiting for them.
    if (record.relists) await updateMatchLists(context, latest, record.advertises);
    await Promise.all([
      // Before any letter is written, since a letter gives the deadline.
      applyVacations(context, latest.state, record),
      announceEntry(context, latest.state, record, entry.revision),
      ...activityOf(latest.state, record).map(onActivity),
    ]);
    await publishEntry(context, record, latest.state, onFinished);
    if (entry.revision > 0) await journal.supersede(entry.revision - 1);
    if (isCheckpointDue(entry.revision)) await storeCheckpoints(context, await toLoadedMatch(context, latest));
  }
  if (!head) return undefined;

  // The entry may have been superseded by now. If so the commit fails, and the newer entry's own due mark takes over.
  const loaded = await toLoadedMatch(context, head);
  const alarm = nextAlarm(loaded.match);
  const readTo = repliesReadTo(context);
  const change =
    moveByReferee(loaded, context.log) ??
    (alarm <= readTo ? await handleMatchAlarm(context, loaded, readTo) : undefined);
  if (change) await commitMatch(context, loaded, change);
  return change || alarm === Infinity ? undefined : alarmTime(context, alarm);
}

/** Applies the players' vacations to the clocks that this entry started. */
async function applyVacations(context: Context, match: Match, { at }: MatchRecord): Promise<void> {
  const started = isTimed(match) ? seatsWhere(match, ({ watch }) => watch.since === at) : [];
  if ((await withVacationsOf(context, match, started)) !== match) await recheckMatch(context, match.id);
}

async function publishEntry(
  context: Context,
  record: MatchRecord,
  match: Match,
  onFinished: EntryListeners["onFinished"],
): Promise<void> {
  const { deed } = record;
  const finish = async (): Promise<unknown> => record.finishes && onFinished(reportOf(match, context.now()));
  // A casual match's letter says whether it was rated. A tournament's must come before the news of the next round.
  if (!match.host) await finish();
  await Promise.all(record.occasions.map((notice) => enqueue(context, { ...notice, match: match.id })));
  if (match.host) await finish();
  if (!record.finishes && deed.kind === "leave" && deed.how === "FORFEITED")
    await notifyForfeit(context, match, deed.seat);
}

async function notifyForfeit(context: Context, match: Match, seat: number): Promise<void> {
  const { holder } = seatAt(match, seat);
  if (holder === null) return;
  await enqueue(context, {
    kind: "NEWS",
    id: `${match.id}/forfeit`,
    player: holder,
    subject: `You have forfeited your seat in ${context.games.get(match.game).title}`,
    paragraphs: ["The table goes on without you. You will hear how it ends."],
    path: `/#/matches/${match.id}`,
  });
}
