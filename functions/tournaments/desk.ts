import type { Office } from "../office.ts";
import { spend } from "../players/allowance.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { timestamp } from "../time.ts";
import { type Change, changed, logged, told } from "./change.ts";
import { fillPlaces, start } from "./field.ts";
import { mustBe, mustOrganise } from "./guards.ts";
import { amend } from "./ledger.ts";
import { checkWhole, TOURNAMENT_ALLOWANCES, TOURNAMENT_LIMITS } from "./limits.ts";
import { close, finish } from "./rounds.ts";
import {
  checkAdmission,
  parseAdmission,
  parseFuture,
  parseNote,
  parseTiming,
  parseTitle,
  type RegistrationRequest,
  type ScheduleRequest,
} from "./settings.ts";
import { having, involved, type Tournament } from "./state.ts";
import { checkSchedule, inWords } from "./timetable.ts";

/** Who comes to which tournament's desk. */
export interface Visit {
  caller: Caller;
  id: string;
  /** Makes an act that is not harmless twice happen once. */
  once?: { key: string; request: object };
}

export interface Revision {
  name?: string;
  description?: string;
  startsAt?: string;
  schedule?: ScheduleRequest;
  registration?: RegistrationRequest;
}

const REQUESTS_KEPT = 50;

/** Commits an organiser's act. */
export async function atDesk(
  office: Office,
  { caller, id, once }: Visit,
  decide: (change: Change, organiser: string) => Change | Promise<Change>,
): Promise<Tournament> {
  const organiser = await caller;
  const digest = (...parts: string[]): string => office.store.keys.digest(...parts).toString("base64url", 0, 9);
  const request: [string, string] | undefined = once && [
    digest(organiser, once.key),
    digest(JSON.stringify(once.request)),
  ];

  async function act(change: Change): Promise<Change> {
    const { requests } = change.tournament;
    mustOrganise(change.tournament, organiser);
    if (!request) return decide(change, organiser);
    const earlier = requests.find(([key]) => key === request[0]);
    if (!earlier)
      return changed(await decide(change, organiser), { requests: [request, ...requests].slice(0, REQUESTS_KEPT) });
    if (earlier[1] === request[1]) return change;
    throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key came with a different request. Use a new key.");
  }
  return amend(office, id, act, organiser);
}

export function revise(change: Change, revision: Revision, now: number): Change {
  const { tournament: was } = change;
  const { name = was.name, description = was.description, registration = {} } = revision;
  mustBe(was, "REGISTRATION", "RUNNING");
  const retimed =
    revision.startsAt === undefined && revision.schedule === undefined ? change : retime(change, revision, now);
  const { format, timing, startsAt } = retimed.tournament;
  const admission = parseAdmission(format, registration, timing.timeZone, was.admission);
  checkWhole("capacity", admission.capacity, having(was, "ENTERED").length, TOURNAMENT_LIMITS.entrants);
  if (retimed !== change || revision.registration) checkAdmission(format, admission, startsAt);

  // Whoever was called to a check-in that has since moved is called again.
  const called = retimed.tournament.called.filter(
    (call) => call !== "CHECK_IN" || admission.checkIn === was.admission.checkIn,
  );
  const revised = changed(retimed, {
    name: parseTitle(name),
    description: parseNote("description", description),
    admission,
    called,
  });
  checkSchedule(revised.tournament);
  const fields = Object.keys(revision);
  return fields.length === 0 ? change : logged(fillPlaces(revised), "UPDATED", [`Changed: ${fields.join(", ")}.`]);
}

function retime(change: Change, revision: Revision, now: number): Change {
  const { tournament: was } = change;
  mustBe(was, "REGISTRATION");
  const schedule = revision.schedule ? { timeZone: was.timing.timeZone, ...revision.schedule } : was.timing;
  const timing = parseTiming(was.format, revision.startsAt ?? was.timing.start, schedule);
  const startsAt = parseFuture("startsAt", timing.start, timing.timeZone, now);
  if (startsAt === was.startsAt) return changed(change, { timing });
  const moved = changed(change, { timing, startsAt, called: [] });
  return told(
    moved,
    having(was, "ENTERED", "WAITING"),
    "a new start",
    `It now starts on ${inWords(moved.tournament, startsAt)}.`,
  );
}

export function startNow(change: Change, now: number): Change {
  const { tournament } = change;
  if (tournament.status === "RUNNING") return change;
  mustBe(tournament, "REGISTRATION");
  const started = start(
    changed(change, {
      startsAt: now,
      timing: { ...tournament.timing, start: timestamp(Math.min(now, tournament.startsAt)) },
    }),
    false,
  );
  if (started.tournament.status === "RUNNING") return started;
  throw new Problem("WRONG_STATUS", "Too few have entered to play a match.");
}

export function finishNow(change: Change, reason?: string): Change {
  if (change.tournament.status === "FINISHED") return change;
  mustBe(change.tournament, "RUNNING");
  return finish(change, parseNote("reason", reason));
}

export function cancel(change: Change, reason?: string): Change {
  const { tournament } = change;
  if (tournament.status === "CANCELLED") return change;
  mustBe(tournament, "REGISTRATION", "RUNNING");
  const note = parseNote("reason", reason);
  const cancelled = told(
    close(change, "CANCELLED"),
    involved(tournament),
    "called off",
    "An organiser has called it off.",
    note,
  );
  return logged(cancelled, "CANCELLED", ["Called the tournament off."], note);
}

export async function announce(office: Office, change: Change, organiser: string, text: string): Promise<Change> {
  const note = parseNote("text", text);
  if (note === "") throw new Problem("INVALID_INPUT", "text must not be empty.");
  await spend(office, TOURNAMENT_ALLOWANCES.announcements, organiser);
  const announced = told(
    change,
    having(change.tournament, "ENTERED", "WAITING"),
    "an announcement",
    ...note.split(/\n{2,}/),
  );
  return logged(announced, "ANNOUNCED", ["Made an announcement."], note);
}
