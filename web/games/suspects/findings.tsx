import { Fragment, type VNode } from "preact";
import type { DeskProps } from "./desk.ts";
import { Paged, Paragraphs } from "./paged.tsx";
import { SymbolTally } from "./symbol-tally.tsx";

/** The symbols collected, and what the cards that fit have proved. */
export function Findings({ desk }: DeskProps): VNode {
  const { symbols, connections } = desk.dossier;
  return (
    <div class="case-tab">
      <Paged>
        <h3>Symbols</h3>
        <p>Some cards bear a symbol. Find enough of one kind, and a hidden card is unlocked.</p>
        {symbols.map((symbol) => (
          <SymbolTally key={symbol.name} desk={desk} symbol={symbol} />
        ))}
        {connections.length === 0 && <p>No two cards have been found to fit yet.</p>}
        {connections.toReversed().map(({ cards, conclusion }) => (
          <Fragment key={cards.join()}>
            <h3>{cards.map((number) => desk.card(number)?.title).join(" + ")}</h3>
            <Paragraphs text={conclusion} />
          </Fragment>
        ))}
      </Paged>
    </div>
  );
}
