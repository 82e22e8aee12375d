import type { Context } from "../context/context.ts";
import { LIMITS } from "../lib/limits.ts";
import { sum } from "../lib/lists.ts";
import { invalidInput } from "../lib/problem.ts";
import { DAY, formatDuration, timestamp } from "../lib/time.ts";
import { singleKey } from "../storage/store.ts";
import { type VersionedRecord, versionedRecord } from "../storage/versioned-record.ts";
import { parseDurationField } from "./clock.ts";
import type { Pause } from "./running-time.ts";
import { askedAt } from "./unread-replies.ts";

export interface VacationResponse {
  until: string | null;
  left: string;
}

const BUDGET = LIMITS.vacationDaysAYear * DAY;
const RETENTION = 2 * 365 * DAY;

export function vacationsOf(context: Context, player: string): Promise<Pause[]> {
  return vacationRecord(context, player).read();
}

export async function getVacation(context: Context, player: string): Promise<VacationResponse> {
  return presentVacation(await vacationsOf(context, player), context.now());
}

/** Starts when it was asked for, and replaces the remainder of any current vacation. */
export function startVacation(context: Context, player: string, length: string): Promise<VacationResponse> {
  const span = parseDurationField("length", length, DAY, BUDGET);
  return updateVacations(context, player, (taken, now) => {
    const current = taken.find(({ to }) => to > now);
    const past = taken.filter(({ to }) => to <= now);
    const start = current ? now : Math.max(askedAt(context, now), ...past.map(({ to }) => to));
    const from = current?.from ?? start;
    const left = budgetLeft(past, from) - (start - from);
    if (span <= left) return [...past, { from, to: start + span }];
    throw invalidInput(`You have ${formatDuration(left)} of vacation left this year, not ${length}.`);
  });
}

export function endVacation(context: Context, player: string): Promise<VacationResponse> {
  return updateVacations(context, player, (taken, now) =>
    taken.map(({ from, to }) => ({ from, to: Math.min(to, now) })),
  );
}

export function eraseVacations(context: Context, player: string): Promise<void> {
  return vacationRecord(context, player).erase();
}

async function updateVacations(
  context: Context,
  player: string,
  change: (taken: Pause[], now: number) => Pause[],
): Promise<VacationResponse> {
  const now = context.now();
  const taken = await vacationRecord(context, player).update((before) =>
    change(before, now).filter(({ to }) => to > now - RETENTION),
  );
  return presentVacation(taken, now);
}

/** A vacation belongs to the year in which it begins, and costs a day at least. */
function budgetLeft(taken: Pause[], now: number): number {
  const yearOf = (time: number): number => new Date(time).getUTCFullYear();
  const thisYear = taken.filter(({ from }) => yearOf(from) === yearOf(now));
  return Math.max(0, BUDGET - sum(thisYear.map(({ from, to }) => Math.max(DAY, to - from))));
}

function presentVacation(taken: Pause[], now: number): VacationResponse {
  const current = taken.find(({ to }) => to > now);
  return { until: current ? timestamp(current.to) : null, left: formatDuration(budgetLeft(taken, now)) };
}

function vacationRecord({ store }: Context, player: string): VersionedRecord<Pause[]> {
  const [key, binding] = [singleKey("vacation", player), { owner: `player/${player}`, field: "vacations" }];
  const layout = { table: "directory", key, binding, attribute: "taken", counter: "revision" } as const;
  return versionedRecord<Pause[]>(store, layout, []);
}
