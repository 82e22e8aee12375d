import { setTimeout as pause } from "node:timers/promises";
import type { Office } from "../office.ts";
import { Problem } from "../problem.ts";
import { dueNow } from "../storage/due.ts";
import { type Head, type Journal, journalOf } from "../storage/journal.ts";
import { DAY, epochSeconds } from "../time.ts";
import { type Act, type Change, unchanged } from "./change.ts";
import { inTurn } from "./in-turn.ts";
import type { Tournament } from "./state.ts";

export const TOURNAMENT_ID_BYTES = 10;
const TOURNAMENT_ID = /^[\da-f]{20}$/;
const COMMIT_TRIES = 30;
const ALARM_LIFE = 400 * DAY;

export function ledgerOf({ store }: Office, id: string): Journal<Act, Tournament> {
  return journalOf(store, `tournament/${id}`);
}

export function checkId(id: string): void {
  if (!TOURNAMENT_ID.test(id)) throw unknown(id);
}

export async function headOf(office: Office, id: string): Promise<Head<Tournament>> {
  checkId(id);
  const head = await ledgerOf(office, id).newest();
  if (head) return head;
  throw unknown(id);
}

export async function loadTournament(office: Office, id: string): Promise<Tournament> {
  return (await headOf(office, id)).state;
}

/** The commit point. Gives nothing when another writer took the revision first. */
export async function commit(
  office: Office,
  revision: number,
  { tournament, ...consequences }: Change,
  by?: string,
): Promise<Tournament | undefined> {
  const { issued } = tournament;
  const act = { ...consequences, at: office.now(), by, logged: issued.lines };
  const state = { ...tournament, issued: { ...issued, lines: issued.lines + act.lines.length } };
  return (await ledgerOf(office, tournament.id).append(revision, act, state)) ? state : undefined;
}

/** Commits what `decide` makes of the tournament as it stands. When another writer gets in first, it decides afresh. */
export function amend(
  office: Office,
  id: string,
  decide: (change: Change) => Change | Promise<Change>,
  by?: string,
): Promise<Tournament> {
  return inTurn(office, id, async () => {
    for (let tries = 0; tries < COMMIT_TRIES; tries++) {
      const { revision, state } = await headOf(office, id);
      const change = await decide(unchanged(state));
      if (change.tournament === state) return state;
      const committed = await commit(office, revision + 1, change, by);
      if (committed) return committed;
      await pause(Math.random() * 20 * tries);
    }
    throw new Problem("BUSY", "Others kept changing the tournament, and nothing was done. Send it again.", {
      retryAfter: 1,
    });
  });
}

function unknown(id: string): Problem {
  return new Problem("NOT_FOUND", `There is no tournament with the id ${JSON.stringify(id)}.`);
}

/** Has the referee look at the tournament then. Keyed by its time, so that a round's thousand entries set one between them. */
export async function setAlarm({ store }: Office, id: string, time: number): Promise<void> {
  const key = { id: `alarm/${id}`, revision: time };
  await store.journal.insert(key, { ...dueNow(key.id), expiresAt: epochSeconds(time + ALARM_LIFE) });
}
