import { isTimeOfDay, isTimeZone, type QuietHours } from "../clocks/calendar.ts";
import { without } from "../games/lists.ts";
import { visit } from "../matches/sittings.ts";
import type { Office } from "../office.ts";
import { accountOf } from "../players/accounts.ts";
import { bytesFor } from "../players/idempotency.ts";
import type { SourceToken } from "../players/source-token.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { NOTICE_LIMITS } from "./limits.ts";
import { linkFor } from "./links.ts";
import { liveCalendar, type Preferences, preferencesOf } from "./preferences.ts";
import { pushSender } from "./requests.ts";
import { type MailHealth, mailHealth } from "./suppression.ts";

export interface Settings extends Omit<Preferences, "calendar" | "calendarSource">, MailHealth {
  calendarUrl: string | null;
  pushKey: string;
}

export type Choices = Partial<Pick<Preferences, "mail" | "digestAt" | "timeZone" | "invitations">>;

export async function getSettings(office: Office, caller: Caller): Promise<Settings> {
  const player = await caller;
  return settingsFrom(office, player, await preferencesOf(office, player).read());
}

export function choose(office: Office, caller: Caller, choices: Choices): Promise<Settings> {
  return amend(office, caller, () => {
    const { timeZone, digestAt } = choices;
    if (digestAt !== undefined) checkTime("digestAt", digestAt);
    if (timeZone === undefined || isTimeZone(timeZone)) return choices;
    const given = JSON.stringify(timeZone);
    throw new Problem("INVALID_INPUT", `timeZone must be an IANA name, such as Europe/Berlin, not ${given}.`);
  });
}

export function setQuietHours(office: Office, caller: Caller, quietHours: QuietHours | null): Promise<Settings> {
  return amend(office, caller, () => {
    for (const [field, time] of Object.entries(quietHours ?? {})) checkTime(field, time);
    if (quietHours && quietHours.from === quietHours.to) throw new Problem("INVALID_INPUT", "from and to must differ.");
    return { quietHours };
  });
}

/** Nothing takes a finished match off the list, so at the limit the oldest makes room. */
export async function setMuted(office: Office, caller: Caller, match: string, muted: boolean): Promise<Settings> {
  await visit(office, caller, match);
  return amend(office, caller, ({ mutedMatches }) => ({
    mutedMatches: [...without(mutedMatches, [match]), ...(muted ? [match] : [])].slice(-NOTICE_LIMITS.mutedMatches),
  }));
}

/** Any earlier URL stops working. */
export async function openCalendar(
  office: Office,
  caller: Caller,
  source: SourceToken | undefined,
  requestKey?: string,
): Promise<Settings> {
  const calendar = bytesFor(office, requestKey, "calendar", await caller).toString("base64url");
  return amend(office, caller, () => ({ calendar, calendarSource: source }));
}

export function closeCalendar(office: Office, caller: Caller): Promise<Settings> {
  return amend(office, caller, () => ({ calendar: null }));
}

async function amend(
  office: Office,
  caller: Caller,
  changes: (preferences: Preferences) => Partial<Preferences>,
): Promise<Settings> {
  const player = await caller;
  const amended = await preferencesOf(office, player).amend((before) => ({ ...before, ...changes(before) }));
  return settingsFrom(office, player, amended);
}

async function settingsFrom(office: Office, player: string, preferences: Preferences): Promise<Settings> {
  const { calendar: _, calendarSource: __, ...chosen } = preferences;
  const calendar = await liveCalendar(office, player, preferences);
  return {
    ...chosen,
    ...(await mailHealth(office, await accountOf(office, player))),
    calendarUrl: calendar && `${linkFor(office, { purpose: "calendar", player, binding: calendar })}.ics`,
    pushKey: pushSender(office).publicKey,
  };
}

function checkTime(field: string, time: string): void {
  if (isTimeOfDay(time)) return;
  throw new Problem("INVALID_INPUT", `${field} must be a time from 00:00 to 23:59, not ${JSON.stringify(time)}.`);
}
