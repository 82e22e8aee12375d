import { isTimeOfDay, isTimeZone, type QuietHours } from "../clocks/running-time.ts";
import type { Context } from "../context/context.ts";
import { idempotentBytes } from "../context/idempotency.ts";
import { without } from "../lib/lists.ts";
import { invalidInput } from "../lib/problem.ts";
import { loadForViewer } from "../matches/store/repository.ts";
import { NOTICE_LIMITS } from "../outbox/limits.ts";
import { getAccount } from "../players/accounts.ts";
import type { Caller } from "../players/tokens/authenticate.ts";
import { linkUrl } from "../players/tokens/signed-links.ts";
import type { SourceToken } from "../players/tokens/source-token.ts";
import { liveCalendar, type Preferences, preferencesOf } from "./preferences.ts";
import { pushSender } from "./send.ts";
import { type MailHealth, mailHealth } from "./suppression.ts";

export interface NotificationSettings extends Omit<Preferences, "calendar" | "calendarSource">, MailHealth {
  calendarUrl: string | null;
  pushKey: string;
}

export type SettingsChanges = Partial<Pick<Preferences, "mail" | "digestAt" | "timeZone" | "invitations">>;

export async function getSettings(context: Context, caller: Caller): Promise<NotificationSettings> {
  const player = await caller;
  return settingsFrom(context, player, await preferencesOf(context, player).read());
}

export function updateSettings(
  context: Context,
  caller: Caller,
  changes: SettingsChanges,
): Promise<NotificationSettings> {
  return updatePreferences(context, caller, () => {
    const { timeZone, digestAt } = changes;
    if (digestAt !== undefined) checkTime("digestAt", digestAt);
    if (timeZone === undefined || isTimeZone(timeZone)) return changes;
    const given = JSON.stringify(timeZone);
    throw invalidInput(`timeZone must be an IANA name, such as Europe/Berlin, not ${given}.`);
  });
}

export function setQuietHours(
  context: Context,
  caller: Caller,
  quietHours: QuietHours | null,
): Promise<NotificationSettings> {
  return updatePreferences(context, caller, () => {
    for (const [field, time] of Object.entries(quietHours ?? {})) checkTime(field, time);
    if (quietHours && quietHours.from === quietHours.to)
      throw invalidInput("Quiet hours must start and end at different times.");
    return { quietHours };
  });
}

/** Nothing takes a finished match off the list, so at the limit the oldest makes room. */
export async function setMuted(
  context: Context,
  caller: Caller,
  match: string,
  muted: boolean,
): Promise<NotificationSettings> {
  await loadForViewer(context, caller, match);
  return updatePreferences(context, caller, ({ mutedMatches }) => ({
    mutedMatches: [...without(mutedMatches, [match]), ...(muted ? [match] : [])].slice(-NOTICE_LIMITS.mutedMatches),
  }));
}

/** Any earlier URL stops working. */
export async function openCalendar(
  context: Context,
  caller: Caller,
  source: SourceToken | undefined,
  requestKey?: string,
): Promise<NotificationSettings> {
  const calendar = idempotentBytes(context, requestKey, "calendar", await caller).toString("base64url");
  return updatePreferences(context, caller, () => ({ calendar, calendarSource: source }));
}

export function closeCalendar(context: Context, caller: Caller): Promise<NotificationSettings> {
  return updatePreferences(context, caller, () => ({ calendar: null }));
}

async function updatePreferences(
  context: Context,
  caller: Caller,
  changes: (preferences: Preferences) => Partial<Preferences>,
): Promise<NotificationSettings> {
  const player = await caller;
  const updated = await preferencesOf(context, player).update((before) => ({ ...before, ...changes(before) }));
  return settingsFrom(context, player, updated);
}

async function settingsFrom(context: Context, player: string, preferences: Preferences): Promise<NotificationSettings> {
  const { calendar: _, calendarSource: __, ...chosen } = preferences;
  const calendar = await liveCalendar(context, player, preferences);
  return {
    ...chosen,
    ...(await mailHealth(context, await getAccount(context, player))),
    calendarUrl: calendar && `${linkUrl(context, { purpose: "calendar", player, binding: calendar })}.ics`,
    pushKey: pushSender(context).publicKey,
  };
}

function checkTime(field: string, time: string): void {
  if (isTimeOfDay(time)) return;
  throw invalidInput(`${field} must be a time from 00:00 to 23:59, not ${JSON.stringify(time)}.`);
}
