/** A target that is not met is named, and fails the run. */
export function demand(met, target) {
  if (met) return;
  console.error(`Missed: ${target}.`);
  process.exitCode = 1;
}
