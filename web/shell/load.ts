import { useEffect, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "./api.ts";

const MIN_POLL_MS = 700;
const MAX_POLL_MS = 20_000;
const BACKOFF = 1.4;

export interface Loading<Value> {
  /** The last value loaded. A later failure does not clear it. */
  value: Value | undefined;
  problem: Problem | undefined;
  reload(): void;
  /** Applies a mutation's response, and discards any read that is still in flight, since that is older. */
  set(change: (value: Value) => Value): void;
  /** Like `set`, where the response is the whole value. */
  put(value: Value): void;
}

interface LoadOptions<Value> {
  /** Reads afresh whenever this changes. */
  key?: unknown;
  /** Whether to poll while the page is visible: often after a change, then less and less. */
  live?: (value: Value) => boolean;
}

export function useLoad<Value>(
  read: (before: Value | undefined) => Promise<Value>,
  { key, live }: LoadOptions<Value> = {},
): Loading<Value> {
  const [state, setState] = useState<{ value?: Value; problem?: Problem }>({});
  const latest = useRef({ read, live });
  latest.current = { read, live };
  const [poller] = useState(() => createPoller(latest, setState));

  useEffect(() => poller.reload(), [key]);
  useEffect(() => {
    document.addEventListener("visibilitychange", poller.poll);
    addEventListener("online", poller.poll);
    return () => {
      document.removeEventListener("visibilitychange", poller.poll);
      removeEventListener("online", poller.poll);
      poller.stop();
    };
  }, []);
  const { reload, set } = poller;
  return { value: state.value, problem: state.problem, reload, set, put: (value) => set(() => value) };
}

function createPoller<Value>(
  latest: { current: LoadOptions<Value> & { read(before: Value | undefined): Promise<Value> } },
  setState: (state: { value?: Value; problem?: Problem }) => void,
): Pick<Loading<Value>, "reload" | "set"> & { poll(): void; stop(): void } {
  let value: Value | undefined;
  let failed = false;
  let delay = MIN_POLL_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let generation = 0;

  const isLive = (): boolean => value !== undefined && latest.current.live?.(value) === true;

  function stop(): void {
    generation += 1;
    clearTimeout(timer);
  }

  function publish(next: Value | undefined, problem?: Problem): void {
    stop();
    const changed = JSON.stringify(next) !== JSON.stringify(value);
    delay = changed ? MIN_POLL_MS : Math.min(delay * BACKOFF, MAX_POLL_MS);
    if (changed) value = next;
    if (changed || failed || problem) setState({ value, problem });
    failed = problem !== undefined;
    if (isLive()) timer = setTimeout(poll, delay);
  }

  function reload(): void {
    stop();
    const started = generation;
    latest.current.read(value).then(
      (next) => started === generation && publish(next),
      (error) => started === generation && publish(value, asProblem(error)),
    );
  }

  function poll(): void {
    if (!document.hidden && (failed || isLive())) reload();
  }

  /** A list may lag behind the change that caused this reload, so polling starts fast again. */
  function refresh(): void {
    delay = MIN_POLL_MS;
    reload();
  }

  return { reload: refresh, set: (change) => publish(value && change(value)), poll, stop };
}
