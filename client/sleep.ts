/** Ends early, and without an error, if `signal` aborts. */
export function sleep(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, signal?.aborted ? 0 : seconds * 1000);
    signal?.addEventListener("abort", wake);
    function wake(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    }
  });
}

/** Seconds to wait: doubled for each failure, with jitter so that clients which failed together do not return together. */
export function backOff(failures: number, mostSeconds = Number.POSITIVE_INFINITY): number {
  return Math.min(2 ** failures / 4, mostSeconds) * (0.5 + Math.random() / 2);
}
