import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { enqueue } from "../../outbox/outbox.ts";
import type { JournalEntry, JournalHead } from "../../storage/journal.ts";
import { isTimed, nextAlarm } from "../model/deadline.ts";
import { type Match, type MatchRecord, seatAt, seatsWhere } from "../model/match.ts";
import { type MatchReport, reportOf } from "../model/report.ts";
import { isCheckpointDue, storeCheckpoints } from "../queries/checkpoints.ts";
import { updateMatchLists } from "../store/match-lists.ts";
import { commitMatch, matchJournal, withRules } from "../store/repository.ts";
import { recordCasePlayers } from "../store/seen-cases.ts";
import { handleMatchAlarm } from "./alarms.ts";
import { moveByReferee } from "./bot-moves.ts";
import { recheckMatch, withVacationsOf } from "./recheck.ts";

export type OnFinished = (report: MatchReport) => Promise<void>;

/** Does what follows from one entry of a match, and gives the time at which to come back to it. */
export async function processMatchEntry(
  context: Context,
  entry: JournalEntry,
  onFinished?: OnFinished,
): Promise<number | undefined> {
  const history = matchJournal(context, entry.id);
  const head = await history.readHead(entry);
  const record = entry.returning ? undefined : await history.readRecord(entry);
  if (record) {
    const latest = head ?? assertDefined(await history.newest());
    // Before any letter is written, since a letter gives the deadline.
    await noteVacations(context, latest.state, record);
    await recordCasePlayers(context, latest.state);
    await announce(context, record, latest, onFinished);
    if (entry.revision > 0) await history.supersede(entry.revision - 1);
    if (isCheckpointDue(entry.revision)) await storeCheckpoints(context, await withRules(context, latest));
  }
  if (!head) return undefined;

  // The entry may have been superseded by now. If so the commit fails, and the newer entry's own mark takes over.
  const loaded = await withRules(context, head);
  const alarm = nextAlarm(loaded.match);
  const change =
    moveByReferee(loaded, context.log) ??
    (alarm <= context.now() ? await handleMatchAlarm(context, loaded) : undefined);
  if (change) await commitMatch(context, loaded, change);
  return change || alarm === Infinity ? undefined : alarm;
}

/** Sets the watches that the act started for their players' vacations. */
async function noteVacations(context: Context, match: Match, { at }: MatchRecord): Promise<void> {
  const started = isTimed(match) ? seatsWhere(match, ({ watch }) => watch.since === at) : [];
  if ((await withVacationsOf(context, match, started)) !== match) await recheckMatch(context, match.id);
}

async function announce(
  context: Context,
  record: MatchRecord,
  head: JournalHead<Match>,
  onFinished?: OnFinished,
): Promise<void> {
  const { state: match } = head;
  const { deed } = record;
  // Lists come first, so that whoever reads a mail finds its match waiting for them.
  if (record.relists) await updateMatchLists(context, head, record.advertises);
  const finish = async (): Promise<unknown> => record.finishes && onFinished?.(reportOf(match, context.now()));
  // A casual match's letter says whether it was rated. A tournament's must come before the news of the next round.
  if (!match.host) await finish();
  await Promise.all(record.occasions.map((notice) => enqueue(context, { ...notice, match: match.id })));
  if (match.host) await finish();
  if (!record.finishes && deed.kind === "leave" && deed.how === "FORFEITED")
    await tellForfeit(context, match, deed.seat);
}

async function tellForfeit(context: Context, match: Match, seat: number): Promise<void> {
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
