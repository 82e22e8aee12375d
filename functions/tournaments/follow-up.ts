import { outages } from "../clocks/outages.ts";
import type { Office } from "../office.ts";
import type { Entry, Head } from "../storage/journal.ts";
import { readBook } from "./address-book.ts";
import { writeLog } from "./audit-log.ts";
import { unchanged } from "./change.ts";
import { nextAlarm, nextDuty } from "./duties.ts";
import { attributed, runErrand, sendOut } from "./errands.ts";
import { enlist } from "./involvements.ts";
import { commit, headOf, ledgerOf, setAlarm } from "./ledger.ts";
import { pinPairings } from "./pairings.ts";
import { pinStandings } from "./places.ts";
import { emptyTray } from "./result-slips.ts";
import { deadlines } from "./round-deadlines.ts";
import type { Tournament } from "./state.ts";
import { dropFormerOrganisersEndpoints, publish } from "./webhooks.ts";

type Work = (office: Office, id: string, entry: Entry) => Promise<number | undefined>;

/** A tournament's entries in the journal are `KIND/ID`, and perhaps more. */
const WORK: Record<string, Work | undefined> = { tournament: followUp, errand: runErrand, alarm: answerAlarm };

/** The work that an entry of the journal calls for, if it is a tournament's. */
export function tournamentWork(office: Office, entry: Entry): Promise<number | undefined> | undefined {
  const [kind = "", id = ""] = entry.id.split("/");
  return WORK[kind]?.(office, id, entry);
}

async function followUp(office: Office, id: string, entry: Entry): Promise<undefined> {
  const ledger = ledgerOf(office, id);
  const [act, head] = await Promise.all([ledger.actOf(entry), headOf(office, id)]);
  const { state: tournament } = head;
  const book = tournament.field.length > 0 ? await readBook(office, id) : {};
  await Promise.all([
    writeLog(office, id, act),
    ...act.concerned.map(({ player, key }) => enlist(office, tournament, player, key)),
    ...act.rounds.map((round) => pinPairings(office, head, book, round)),
  ]);
  await sendOut(office, id, entry.revision, attributed(act));
  if (entry.revision > 0) await ledger.supersede(entry.revision - 1);
  // What depends on the state alone is left to the newest entry.
  const isLast = head.revision === entry.revision && !(await advance(office, head));
  if (isLast && tournament.field.length > 0) await pinStandings(office, head, book);
  await dropFormerOrganisersEndpoints(office, tournament);
  await publish(office, tournament, entry.revision, act);
}

/** Does the next duty, or sets the alarm for it. True if a newer entry has been written, by anyone, and takes over. */
async function advance(office: Office, { revision, state }: Head<Tournament>, afterOutage = false): Promise<boolean> {
  const now = office.now();
  const counted = state.status === "REGISTRATION" ? unchanged(state) : await emptyTray(office, { revision, state });
  const down = afterOutage || deadlines(state).some(({ deadline }) => deadline <= now) ? await outages(office) : [];
  const change = counted.tournament === state ? nextDuty(counted, now, down) : counted;
  if (change.tournament !== state) {
    await commit(office, revision + 1, change);
    return true;
  }
  const time = nextAlarm(state, now);
  if (time !== undefined) await setAlarm(office, state.id, time);
  return false;
}

export async function recheckTournament(office: Office, id: string): Promise<void> {
  await advance(office, await headOf(office, id), true);
}

async function answerAlarm(office: Office, id: string, { revision: time }: Entry): Promise<number | undefined> {
  if (office.now() < time) return time;
  await advance(office, await headOf(office, id));
  return undefined;
}
