import { afterQuietHours, nextDaily, type QuietHours } from "../clocks/running-time.ts";
import type { Context } from "../context/context.ts";
import { HOUR } from "../lib/time.ts";
import { isSourceTokenLive, type SourceToken } from "../players/tokens/source-token.ts";
import { namedLayout, type VersionedRecord, versionedRecord } from "../storage/versioned-record.ts";

export type MailChoice = "IMMEDIATE" | "DIGEST" | "OFF";

export interface Preferences {
  mail: MailChoice;
  digestAt: string;
  timeZone: string;
  quietHours: QuietHours | null;
  invitations: boolean;
  mutedMatches: string[];
  /** What the calendar feed's URL is derived from, while there is a feed. */
  calendar: string | null;
  /** The token that made the feed. */
  calendarSource?: SourceToken;
}

const DEFAULTS: Preferences = {
  mail: "IMMEDIATE",
  digestAt: "08:00",
  timeZone: "UTC",
  quietHours: null,
  invitations: true,
  mutedMatches: [],
  calendar: null,
};

/** A notice is held back only if that leaves its reader this long to act. */
const TIME_TO_ACT = 2 * HOUR;

export function preferencesOf(context: Context, player: string): VersionedRecord<Preferences> {
  return versionedRecord(context.store, namedLayout("directory", `preferences/${player}`), DEFAULTS);
}

/** What the feed's URL is derived from, unless there is no feed or it has stopped with its token. */
export async function liveCalendar(context: Context, player: string, preferences: Preferences): Promise<string | null> {
  const { calendar, calendarSource } = preferences;
  return calendar !== null && (await isSourceTokenLive(context, player, calendarSource)) ? calendar : null;
}

/** The end of the quiet hours, if a notice is to wait for it. */
export function quietUntil({ quietHours, timeZone }: Preferences, now: number, deadline?: number): number | undefined {
  const end = quietHours ? afterQuietHours(now, quietHours, timeZone) : now;
  return end > now && isInTime(end, deadline) ? end : undefined;
}

/** The time of the next digest, if a notice is to wait for it. */
export function digestDue(preferences: Preferences, now: number, deadline?: number): number | undefined {
  if (preferences.mail !== "DIGEST") return undefined;
  const next = nextDigest(preferences, now);
  return isInTime(next, deadline) ? next : undefined;
}

export function nextDigest({ digestAt, timeZone }: Preferences, now: number): number {
  return nextDaily(now, digestAt, timeZone);
}

function isInTime(time: number, deadline = Infinity): boolean {
  return time + TIME_TO_ACT <= deadline;
}
