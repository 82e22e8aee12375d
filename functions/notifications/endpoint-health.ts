import type { Context } from "../context/context.ts";
import { DAY, SECOND, timestamp } from "../lib/time.ts";
import { NOTICE_LIMITS } from "../outbox/limits.ts";
import { namedLayout, type VersionedRecord, versionedRecord } from "../storage/versioned-record.ts";
import type { DeliveryResult } from "./channels/delivery-result.ts";
import type { Endpoint } from "./endpoint-store.ts";

/** One try at one message, as its endpoint's owner is shown it. */
export interface DeliveryAttempt {
  id: string;
  message: string;
  type: string;
  at: string;
  delivered: boolean;
  status: number | null;
  detail: string;
  retryAt: string | null;
}

export interface FailureStreak {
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

export interface EndpointHealth {
  /** Newest first. */
  log: DeliveryAttempt[];
  /** The latest streak of consecutive failures, if it has not ended. */
  trouble: FailureStreak | null;
}

export interface AttemptResult {
  message: string;
  type: string;
  at: number;
  outcome: DeliveryResult;
  retryAt?: number | undefined;
}

export const RETRY_WINDOW = NOTICE_LIMITS.retryDays * DAY;

/** Two failures, however far apart, may be two accidents. */
const MIN_FAILURES = 3;
const NO_RESPONSE_WAIT = 30 * SECOND;
/** Standard Webhooks asks a sender to slow down after these, whether or not they name a wait. */
const OVERLOAD_STATUSES = [429, 502, 504];
const OVERLOAD_WAIT = 5 * SECOND;

export function healthRecord(context: Context, { id }: Pick<Endpoint, "id">): VersionedRecord<EndpointHealth> {
  return versionedRecord<EndpointHealth>(context.store, namedLayout("outbox", `health/${id}`), {
    log: [],
    trouble: null,
  });
}

export async function eraseHealth(context: Context, endpoints: Endpoint[]): Promise<void> {
  await Promise.all(endpoints.map((endpoint) => healthRecord(context, endpoint).erase()));
}

export function currentStreak({ trouble }: EndpointHealth, { run }: Endpoint): FailureStreak | null {
  return trouble?.run === run ? trouble : null;
}

export function withAttempt(
  health: EndpointHealth,
  { message, type, at, outcome, retryAt }: AttemptResult,
): EndpointHealth {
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

export function streakAfter(
  health: EndpointHealth,
  endpoint: Endpoint,
  { at, outcome }: AttemptResult,
): FailureStreak | null {
  const before = currentStreak(health, endpoint);
  if (before?.off) return before;
  // A message that was already on its way does not take back another's Retry-After.
  if (outcome.kind === "DELIVERED") return before && !before.silent && before.notBefore > at ? before : null;

  const [since, failures] = [before?.since ?? at, (before?.failures ?? 0) + 1];
  const silent = outcome.status === undefined;
  const notBefore = Math.max(before?.notBefore ?? 0, at + waitAfter(outcome));
  const shouldSwitchOff = outcome.kind === "GONE" || (failures >= MIN_FAILURES && at - since >= RETRY_WINDOW);
  return { run: endpoint.run, since, failures, notBefore, silent, off: shouldSwitchOff ? outcome.detail : null };
}

function waitAfter({ status, retryAfter }: DeliveryResult): number {
  if (status === undefined) return NO_RESPONSE_WAIT;
  return retryAfter ?? (OVERLOAD_STATUSES.includes(status) ? OVERLOAD_WAIT : 0);
}

/**
 * The failure streak that keeps a message from going now, if any. An unresponsive endpoint gets one message at a time,
 * so that it ties up at most one of the courier's concurrent jobs.
 */
export async function blockingStreak(context: Context, endpoint: Endpoint): Promise<FailureStreak | null> {
  let blocking: FailureStreak | null = null;
  await healthRecord(context, endpoint).update((health) => {
    const [streak, now] = [currentStreak(health, endpoint), context.now()];
    blocking = streak && (streak.off || streak.notBefore > now) ? streak : null;
    if (blocking || !streak?.silent) return health;
    return { ...health, trouble: { ...streak, notBefore: now + NO_RESPONSE_WAIT } };
  });
  return blocking;
}
