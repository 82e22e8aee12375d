import { useEffect, useRef, useState } from "preact/hooks";
import { type Changes, followChanges } from "../../client/changes.ts";
import type { Topic } from "../../client/topics.ts";
import { asProblem, type Problem } from "./api.ts";
import { socket } from "./socket.ts";

export interface Loading<Value> {
  /** The last value loaded. A later failure does not clear it. */
  value: Value | undefined;
  problem: Problem | undefined;
  /** Resolves once what it read is shown, with whether that worked. */
  reload(): Promise<boolean>;
  /** Applies a mutation's response, and discards any read that is still in flight, since that is older. */
  set(change: (value: Value) => Value): void;
  /** Like `set`, where the response is the whole value. */
  put(value: Value): void;
}

interface LoadOptions<Value> {
  /** Reads afresh whenever this changes. */
  key?: unknown;
  /** Whether to keep it up to date while the page is visible. */
  live?(value: Value): boolean;
  /** What tells of its changes. Without one it is polled: often after a change, then less and less. */
  topic?: Topic;
  /** For a topic whose hints name a version. */
  versionOf?(value: Value): string;
}

export function useLoad<Value>(
  read: (before: Value | undefined) => Promise<Value>,
  { key, ...options }: LoadOptions<Value> = {},
): Loading<Value> {
  const [state, setState] = useState<{ value?: Value; problem?: Problem }>({});
  const latest = useRef({ read, ...options });
  latest.current = { read, ...options };
  const [loader] = useState(() => createLoader(latest, setState));

  useEffect(() => void loader.reload(), [key]);
  useEffect(() => {
    document.addEventListener("visibilitychange", loader.catchUp);
    addEventListener("online", loader.catchUp);
    return () => {
      document.removeEventListener("visibilitychange", loader.catchUp);
      removeEventListener("online", loader.catchUp);
      loader.stop();
    };
  }, []);
  const { reload, set } = loader;
  return { value: state.value, problem: state.problem, reload, set, put: (value) => set(() => value) };
}

function createLoader<Value>(
  latest: { current: LoadOptions<Value> & { read(before: Value | undefined): Promise<Value> } },
  setState: (state: { value?: Value; problem?: Problem }) => void,
): Pick<Loading<Value>, "reload" | "set"> & Record<"catchUp" | "stop", () => void> {
  let value: Value | undefined;
  let failed = false;
  let changes: Changes | undefined;
  let generation = 0;
  const awaitingReload: ((worked: boolean) => void)[] = [];

  const isLive = (): boolean => value !== undefined && latest.current.live?.(value) === true;

  function stop(): void {
    generation += 1;
    changes?.close();
    changes = undefined;
  }

  function publish(next: Value | undefined, problem?: Problem): void {
    const published = ++generation;
    const changed = JSON.stringify(next) !== JSON.stringify(value);
    if (changed) value = next;
    if (changed || failed || problem) setState({ value, problem });
    failed = problem !== undefined;
    for (const resolve of awaitingReload.splice(0)) resolve(!failed);
    const { live, topic, versionOf } = latest.current;
    const retryAfter = problem?.retryAfter;
    const awaitsFirstValue = live && value === undefined && retryAfter !== undefined;
    if (!isLive() && !awaitsFirstValue) {
      stop();
      return;
    }

    changes ??= followChanges(socket, topic);
    changes.next({ changed, failed, retryAfter, version: value && versionOf?.(value) }).then(() => {
      if (published === generation) catchUp();
    });
  }

  function read(): void {
    const started = ++generation;
    changes?.reading();
    latest.current.read(value).then(
      (next) => started === generation && publish(next),
      (error) => started === generation && publish(value, asProblem(error)),
    );
  }

  function catchUp(): void {
    if (!document.hidden && (failed || isLive())) read();
  }

  return {
    reload() {
      changes?.expectChange();
      read();
      return new Promise((resolve) => awaitingReload.push(resolve));
    },
    set: (change) => publish(value && change(value)),
    catchUp,
    stop,
  };
}
