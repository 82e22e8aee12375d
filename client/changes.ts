// Says when to read something again: at a hint from the socket, or by polling while there are none to be had. What is
// shown always comes over HTTP, so it has no limit of size, and is the same whichever way the news came.

import type { Socket } from "./socket.ts";
import type { Topic } from "./topics.ts";

export interface LastRead {
  changed?: boolean;
  failed?: boolean;
  /** The seconds that the server asked to be left alone for. */
  retryAfter?: number;
  /** Of what is in hand. A hint that names it is no news. */
  version?: string;
}

export interface Changes {
  /** Call it as a read begins, since that read will cover every hint so far. */
  reading(): void;
  /** Resolves when it is time to read again, or on `close`. An earlier call that is still waiting never resolves. */
  next(last: LastRead): Promise<void>;
  /** The caller has changed something, and what it reads may lag behind that. */
  expectChange(): void;
  close(): void;
}

type Timer = ReturnType<typeof setTimeout>;

const MIN_POLL_MS = 700;
const MAX_POLL_MS = 20_000;
const POLL_BACKOFF = 1.4;
/** A hint can be lost. */
const SAFETY_READ_MS = 300_000;
/** How long a subscription may take to begin, before polling does. */
const GRACE_MS = 5000;
/** How far a list may trail a hint, or the server's record of a subscription its sending. */
const LAG_MS = 2000;

/** With no `topic` it only polls. */
export function followChanges(socket: Socket, topic?: Topic): Changes {
  let [isLive, isClosed] = [topic !== undefined, false];
  let hint: { version?: string } | undefined;
  let pollMs = MIN_POLL_MS;
  let waiting: { last: LastRead; resolve(): void } | undefined;
  let due: Timer | undefined;
  let echo: Timer | undefined;
  let grace: Timer | undefined;

  function wake(): void {
    clearTimeout(due);
    waiting?.resolve();
    waiting = undefined;
  }

  function schedule(): void {
    clearTimeout(due);
    if (!waiting) return;
    const slowMs = topic?.slowPollMs ?? SAFETY_READ_MS;
    const { failed, retryAfter = 0 } = waiting.last;
    due = setTimeout(wake, isLive && !failed ? slowMs : Math.max(pollMs, retryAfter * 1000));
  }

  function wakeIfNews(): void {
    const { version, retryAfter } = waiting?.last ?? {};
    if (isClosed || (hint && !retryAfter && (!hint.version || hint.version !== version))) wake();
  }

  function hear(version?: string): void {
    hint = { version };
    wakeIfNews();
  }

  function hearAgainSoon(): void {
    clearTimeout(echo);
    echo = setTimeout(hear, LAG_MS);
  }

  function setLive(now: boolean): void {
    clearTimeout(grace);
    if (isLive === now) return;
    isLive = now;
    // If the socket was closed because the token is no longer good, the next read finds that out.
    pollMs = MIN_POLL_MS;
    schedule();
  }

  if (topic) grace = setTimeout(setLive, GRACE_MS, false);
  const unsubscribe =
    topic &&
    socket.subscribe({
      payload: topic.payload,
      sent() {
        if (topic.catchesUp) return;
        setLive(true);
        hearAgainSoon();
      },
      message(data) {
        setLive(true);
        hear(topic.versionIn?.(data));
        if (topic.lags) hearAgainSoon();
      },
      lost: () => setLive(false),
    });

  return {
    reading() {
      hint = waiting = undefined;
      clearTimeout(due);
    },
    next(last) {
      pollMs = last.changed ? MIN_POLL_MS : Math.min(pollMs * POLL_BACKOFF, MAX_POLL_MS);
      return new Promise((resolve) => {
        waiting = { last, resolve };
        schedule();
        wakeIfNews();
      });
    },
    expectChange() {
      pollMs = MIN_POLL_MS;
      if (topic?.lags) hearAgainSoon();
    },
    close() {
      isClosed = true;
      unsubscribe?.();
      for (const timer of [echo, grace]) clearTimeout(timer);
      wake();
    },
  };
}
