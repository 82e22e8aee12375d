import type { Outcome } from "../channels/outcome.ts";
import type { Office } from "../office.ts";
import { namedLayout, type VersionedRecord, versionedRecord } from "../storage/record.ts";
import { DAY, SECOND, timestamp } from "../time.ts";
import type { Endpoint } from "./endpoint.ts";
import { NOTICE_LIMITS } from "./limits.ts";

/** One try at one message, as its endpoint's owner is shown it. */
export interface Attempt {
  id: string;
  message: string;
  type: string;
  at: string;
  delivered: boolean;
  status: number | null;
  detail: string;
  retryAt: string | null;
}

/** An unbroken row of failures. */
export interface Trouble {
  run: number;
  since: number;
  failures: number;
  /** Nothing is sent before this, whichever message it is. */
  notBefore: number;
  /** Whether it last failed by not answering, which is the slow way to fail. */
  silent: boolean;
  /** Why it was switched off, once it has been. */
  off: string | null;
}

export interface Health {
  /** Newest first. */
  log: Attempt[];
  trouble: Trouble | null;
}

export interface Trial {
  message: string;
  type: string;
  at: number;
  outcome: Outcome;
  retryAt?: number | undefined;
}

export const PATIENCE = NOTICE_LIMITS.retryDays * DAY;

/** Two failures, however far apart, may be two accidents. */
const FEWEST_FAILURES = 3;
const REST_AFTER_SILENCE = 30 * SECOND;

export function healthOf(office: Office, { id }: Pick<Endpoint, "id">): VersionedRecord<Health> {
  return versionedRecord<Health>(office.store, namedLayout("outbox", `health/${id}`), { log: [], trouble: null });
}

export async function forgetHealth(office: Office, endpoints: Endpoint[]): Promise<void> {
  await Promise.all(endpoints.map((endpoint) => healthOf(office, endpoint).erase()));
}

export function troubleOf({ trouble }: Health, { run }: Endpoint): Trouble | null {
  return trouble?.run === run ? trouble : null;
}

export function withLogged(health: Health, { message, type, at, outcome, retryAt }: Trial): Health {
  const attempt = {
    id: String(Number(health.log[0]?.id ?? 0) + 1),
    message,
    type,
    at: timestamp(at),
    delivered: outcome.kind === "DELIVERED",
    status: outcome.status ?? null,
    detail: outcome.detail,
    retryAt: retryAt === undefined ? null : timestamp(retryAt),
  };
  return { ...health, log: [attempt, ...health.log].slice(0, NOTICE_LIMITS.deliveriesLogged) };
}

export function troubleAfter(health: Health, endpoint: Endpoint, { at, outcome }: Trial): Trouble | null {
  const before = troubleOf(health, endpoint);
  if (before?.off) return before;
  // A message that was already on its way does not take back another's Retry-After.
  if (outcome.kind === "DELIVERED") return before && !before.silent && before.notBefore > at ? before : null;

  const [since, failures] = [before?.since ?? at, (before?.failures ?? 0) + 1];
  const silent = outcome.status === undefined;
  const notBefore = Math.max(before?.notBefore ?? 0, at + (silent ? REST_AFTER_SILENCE : (outcome.retryAfter ?? 0)));
  const isLost = outcome.kind === "GONE" || (failures >= FEWEST_FAILURES && at - since >= PATIENCE);
  return { run: endpoint.run, since, failures, notBefore, silent, off: isLost ? outcome.detail : null };
}

/**
 * The trouble that keeps a message from going now, if any. A silent endpoint lets one message through at a time, so
 * that however many wait for it, it keeps at most one of the courier's lanes waiting.
 */
export async function obstacleTo(office: Office, endpoint: Endpoint): Promise<Trouble | null> {
  let obstacle: Trouble | null = null;
  await healthOf(office, endpoint).amend((health) => {
    const [trouble, now] = [troubleOf(health, endpoint), office.now()];
    obstacle = trouble && (trouble.off || trouble.notBefore > now) ? trouble : null;
    if (obstacle || !trouble?.silent) return health;
    return { ...health, trouble: { ...trouble, notBefore: now + REST_AFTER_SILENCE } };
  });
  return obstacle;
}
