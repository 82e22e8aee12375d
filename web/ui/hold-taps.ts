/** Longer than the gap in a double tap, and shorter than it takes to read a new question and aim at its answer. */
const HOLD_MS = 400;

let release: ReturnType<typeof setTimeout> | undefined;

/** Ignores taps for a moment. Call it when what lies under the player's finger is replaced. The keyboard still works. */
export function holdTaps(): void {
  const { classList } = document.documentElement;
  classList.add("holding-taps");
  clearTimeout(release);
  release = setTimeout(() => classList.remove("holding-taps"), HOLD_MS);
}
