import type { VNode } from "preact";
import type { SuspectsSymbol } from "../../shell/schema.ts";
import type { DeskProps } from "./desk.ts";
import { Tile } from "./tile.tsx";

/** A case only names its symbols, so each is given a shape in the order found. */
const SHAPES = "★◆▲●■▼✚✦✿❖";

/** How many of a symbol have been found, and what that has unlocked. */
export function SymbolTally({ desk, symbol }: DeskProps & { symbol: SuspectsSymbol }): VNode {
  const { name, collected, needed, unlocks } = symbol;
  const { symbols, removed } = desk.dossier;
  const shape = SHAPES.charAt(symbols.indexOf(symbol));
  const found = Math.min(collected, needed);
  const unlocked = found === needed && desk.card(unlocks);
  const fate = removed.includes(unlocks)
    ? "The card that they unlock has left the case."
    : "The card that they unlock turns up once the answers are confirmed.";
  return (
    <>
      <p class="aside">
        <span class="symbols" aria-hidden="true" data-missing={shape.repeat(needed - found)}>
          {shape.repeat(found)}
        </span>
        <span>
          <strong>Symbol: {name}.</strong>{" "}
          {found < needed
            ? `You have found ${found} of the ${needed} that unlock a hidden card.`
            : `You have found all ${needed}. ${unlocked ? "They unlocked this card:" : fate}`}
        </span>
      </p>
      {unlocked && <Tile desk={desk} paper={unlocked} />}
    </>
  );
}
