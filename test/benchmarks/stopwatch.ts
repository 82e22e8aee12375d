/** Gives a function that reads the milliseconds since now, by the clock and of this process's CPU. */
export function startWatch() {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  return () => {
    const wall = performance.now() - start;
    const { user, system } = process.cpuUsage(usage);
    return { wall, cpu: (user + system) / 1000 };
  };
}

/** What `work` gives, and what it took. */
export function timed(work) {
  const read = startWatch();
  return [work(), read()];
}
