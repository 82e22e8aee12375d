export interface Concurrency {
  total: number;
  /** Less than the total, so that one busy group always leaves room for another. */
  perGroup: number;
}

/** Runs `job` when its turn comes, and gives its result. */
export type FairQueue = <Result>(group: unknown, job: () => Promise<Result>) => Promise<Result>;

/** Runs a few jobs at a time. Each group's jobs start in order, and the groups take turns. */
export function fairQueue({ total, perGroup }: Concurrency): FairQueue {
  /** A map keeps its order, so the first group is the one that has waited longest. */
  const waiting = new Map<unknown, Set<() => void>>();
  const running: unknown[] = [];

  function startNext(): void {
    if (running.length === total) return;
    for (const [group, jobs] of waiting) {
      const [start] = jobs;
      if (!start || running.filter((each) => each === group).length === perGroup) continue;
      jobs.delete(start);
      waiting.delete(group);
      if (jobs.size > 0) waiting.set(group, jobs);
      running.push(group);
      start();
      return;
    }
  }

  return async (group, job) => {
    await new Promise<void>((start) => {
      waiting.set(group, (waiting.get(group) ?? new Set()).add(start));
      startNext();
    });
    try {
      return await job();
    } finally {
      running.splice(running.indexOf(group), 1);
      startNext();
    }
  };
}
