import { sure } from "../games/lists.ts";
import { post } from "../notices/outbox.ts";
import type { Office } from "../office.ts";
import type { Entry, Head } from "../storage/journal.ts";
import { isTimed, nextAlarm } from "./deadline.ts";
import { relist } from "./lists.ts";
import { type Act, chairAt, type Match, seatsWhere } from "./match.ts";
import { recheckMatch, withVacationsOf } from "./recheck.ts";
import { type Report, reportOf } from "./report.ts";
import { notePlayers } from "./seen-cases.ts";
import { commit, historyOf, sittingOf } from "./sittings.ts";
import { moveByReferee } from "./stand-ins.ts";
import { isCheckpointDue, storeCheckpoints } from "./steps.ts";
import { answerAlarm } from "./timekeeping.ts";

export type OnFinished = (report: Report) => Promise<void>;

/** Does what follows from one entry of a match, and gives the time at which to come back to it. */
export async function followUp(office: Office, entry: Entry, onFinished?: OnFinished): Promise<number | undefined> {
  const history = historyOf(office, entry.id);
  const head = await history.headOf(entry);
  const act = entry.returning ? undefined : await history.actOf(entry);
  if (act) {
    const latest = head ?? sure(await history.newest());
    // Before any letter is written, since a letter gives the deadline.
    await noteVacations(office, latest.state, act);
    await notePlayers(office, latest.state);
    await announce(office, act, latest, onFinished);
    if (entry.revision > 0) await history.supersede(entry.revision - 1);
    if (isCheckpointDue(entry.revision)) await storeCheckpoints(office, await sittingOf(office, latest));
  }
  if (!head) return undefined;

  // The entry may have been superseded by now. If so the commit fails, and the newer entry's own mark takes over.
  const sitting = await sittingOf(office, head);
  const alarm = nextAlarm(sitting.match);
  const change =
    moveByReferee(sitting, office.log) ?? (alarm <= office.now() ? await answerAlarm(office, sitting) : undefined);
  if (change) await commit(office, sitting, change);
  return change || alarm === Infinity ? undefined : alarm;
}

/** Sets the watches that the act started for their players' vacations. */
async function noteVacations(office: Office, match: Match, { at }: Act): Promise<void> {
  const started = isTimed(match) ? seatsWhere(match, ({ watch }) => watch.since === at) : [];
  if ((await withVacationsOf(office, match, started)) !== match) await recheckMatch(office, match.id);
}

async function announce(office: Office, act: Act, head: Head<Match>, onFinished?: OnFinished): Promise<void> {
  const { state: match } = head;
  const { deed } = act;
  // Lists come first, so that whoever reads a mail finds its match waiting for them.
  if (act.relists) await relist(office, head, act.advertises);
  const finish = async (): Promise<unknown> => act.finishes && onFinished?.(reportOf(match, office.now()));
  // A casual match's letter says whether it was rated. A tournament's must come before the news of the next round.
  if (!match.host) await finish();
  await Promise.all(act.occasions.map((occasion) => post(office, { ...occasion, match: match.id })));
  if (match.host) await finish();
  if (!act.finishes && deed.kind === "leave" && deed.how === "FORFEITED") await tellForfeit(office, match, deed.seat);
}

async function tellForfeit(office: Office, match: Match, seat: number): Promise<void> {
  const { holder } = chairAt(match, seat);
  if (holder === null) return;
  await post(office, {
    kind: "NEWS",
    id: `${match.id}/forfeit`,
    player: holder,
    subject: `You have forfeited your seat in ${office.shelf.game(match.game).title}`,
    paragraphs: ["The table goes on without you. You will hear how it ends."],
    path: `/#/matches/${match.id}`,
  });
}
