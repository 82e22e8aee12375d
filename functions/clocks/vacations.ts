import { sum } from "../games/lists.ts";
import { LIMITS } from "../limits.ts";
import type { Office } from "../office.ts";
import { Problem } from "../problem.ts";
import { type VersionedRecord, versionedRecord } from "../storage/record.ts";
import { sole } from "../storage/store.ts";
import { DAY, formatDuration, timestamp } from "../time.ts";
import type { Pause } from "./calendar.ts";
import { spanOf } from "./clock.ts";

export interface VacationPicture {
  until: string | null;
  left: string;
}

const BUDGET = LIMITS.vacationDaysAYear * DAY;
const KEPT_FOR = 2 * 365 * DAY;

export function vacationsOf(office: Office, player: string): Promise<Pause[]> {
  return recordOf(office, player).read();
}

export async function getVacation(office: Office, player: string): Promise<VacationPicture> {
  return pictureOf(await vacationsOf(office, player), office.now());
}

/** From now on, in place of what is left of one under way. */
export function startVacation(office: Office, player: string, length: string): Promise<VacationPicture> {
  const span = spanOf("length", length, DAY, BUDGET);
  return rewrite(office, player, (taken, now) => {
    const from = taken.find(({ to }) => to > now)?.from ?? now;
    const over = taken.filter(({ to }) => to <= now);
    const left = budgetLeft(over, from) - (now - from);
    if (span <= left) return [...over, { from, to: now + span }];
    throw new Problem("INVALID_INPUT", `You have ${formatDuration(left)} of vacation left this year, not ${length}.`);
  });
}

export function endVacation(office: Office, player: string): Promise<VacationPicture> {
  return rewrite(office, player, (taken, now) => taken.map(({ from, to }) => ({ from, to: Math.min(to, now) })));
}

export function forgetVacations(office: Office, player: string): Promise<void> {
  return recordOf(office, player).erase();
}

async function rewrite(
  office: Office,
  player: string,
  change: (taken: Pause[], now: number) => Pause[],
): Promise<VacationPicture> {
  const now = office.now();
  const taken = await recordOf(office, player).amend((before) =>
    change(before, now).filter(({ to }) => to > now - KEPT_FOR),
  );
  return pictureOf(taken, now);
}

/** A vacation belongs to the year in which it begins, and costs a day at least. */
function budgetLeft(taken: Pause[], now: number): number {
  const yearOf = (time: number): number => new Date(time).getUTCFullYear();
  const thisYear = taken.filter(({ from }) => yearOf(from) === yearOf(now));
  return Math.max(0, BUDGET - sum(thisYear.map(({ from, to }) => Math.max(DAY, to - from))));
}

function pictureOf(taken: Pause[], now: number): VacationPicture {
  const current = taken.find(({ to }) => to > now);
  return { until: current ? timestamp(current.to) : null, left: formatDuration(budgetLeft(taken, now)) };
}

function recordOf({ store }: Office, player: string): VersionedRecord<Pause[]> {
  const [key, place] = [sole("vacation", player), { owner: `player/${player}`, field: "vacations" }];
  return versionedRecord<Pause[]>(
    store,
    { table: "directory", key, place, attribute: "taken", counter: "revision" },
    [],
  );
}
