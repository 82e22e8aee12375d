import { type Choice, type ChoiceSlot, faultIn, moveText, type Picks } from "../../../client/index.ts";
import { columns, type Screen, section, warning } from "./screen.ts";

/** Leads the player through a choice's slots. Gives the move, or nothing if they turn back. */
export async function compose(screen: Screen, choice: Choice): Promise<string | undefined> {
  const picks: Picks = {};
  for (const slot of choice.slots) {
    const picked = await fill(screen, slot);
    if (!picked) return undefined;
    picks[slot.name] = picked;
  }
  return moveText(choice, picks);
}

async function fill(screen: Screen, slot: ChoiceSlot): Promise<string[] | undefined> {
  const { label, options, min, max, minWeight } = slot;
  if (options.length > 0 && options.length === min) return options.map(({ text }) => text);

  // Letters, since cards, motives and weapons have numbers of their own.
  const keys = options.map((_, index) => letters(index));
  const rows = options.map(({ label, weight }, index) => [
    letters(index),
    label,
    minWeight > 0 ? `worth ${weight}` : "",
  ]);
  screen.show(...section(label, columns(rows)));
  const question = options.length === 0 ? label : `Pick ${min === max ? min : `${min} to ${max}`} by letter`;
  for (;;) {
    const line = await screen.ask(`${question} (or /back):`);
    if (line === "/back") return undefined;
    const typed = (options.length === 0 ? [line] : line.toLowerCase().split(/[\s,]+/)).filter(Boolean);
    const stray = options.length > 0 && typed.find((key) => !keys.includes(key));
    const picks = typed.map((key) => options[keys.indexOf(key)]?.text ?? key);
    const fault = stray ? `"${stray}" is not one of the letters.` : faultIn(slot, picks);
    if (!fault) return picks;
    screen.show(warning(fault));
  }
}

/** a to z, then aa. */
function letters(index: number): string {
  return (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + ((index % 26) + 10).toString(36);
}
