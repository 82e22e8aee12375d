import type { VNode } from "preact";
import type { SuspectsCard, SuspectsDossier, SuspectsStrip } from "../../shell/schema.ts";
import { joinWords } from "../../shell/words.ts";

const FACING = { LEFT: "RIGHT", RIGHT: "LEFT", TOP: "BOTTOM", BOTTOM: "TOP" } as const;

/** Colours that cases use and CSS does not know. Any other unknown one is drawn hatched. */
const COLOURS = new Map([["amber", "#ffbf00"]]);

/** The strip of `card` that would touch one of its colour on `other`. */
export function facingStrip(card: SuspectsCard, other: SuspectsCard): SuspectsStrip | undefined {
  if (card.number === other.number) return undefined;
  return card.strips.find(({ colour, edge }) =>
    other.strips.some((strip) => strip.colour === colour && strip.edge === FACING[edge]),
  );
}

/** What has come of testing two cards: the conclusion if they fit, `false` if they do not, or nothing yet. */
export function testResult(
  { connections, misfits }: SuspectsDossier,
  pair: (number | undefined)[],
): string | false | undefined {
  const isPair = (cards: number[]): boolean => cards.every((card) => pair.includes(card));
  return connections.find(({ cards }) => isPair(cards))?.conclusion ?? (misfits.some(isPair) ? false : undefined);
}

export function describeStrips({ strips }: SuspectsCard): string {
  return joinWords(strips.map(({ colour, edge }) => `${colour} at the ${edge.toLowerCase()}`));
}

/** Strips on one edge share it, unless `only` picks one out to be drawn in the middle. */
export function Strips({ card, only }: { card: SuspectsCard | undefined; only?: string }): VNode {
  const strips = card?.strips.filter(({ colour }) => !only || colour === only) ?? [];
  return (
    <>
      {Object.keys(FACING).map((side) => {
        const here = strips.filter(({ edge }) => edge === side);
        return (
          here.length > 0 && (
            <span key={side} class={`strips ${side.toLowerCase()}`}>
              {here.map(({ colour }) => (
                <i key={colour} style={{ background: COLOURS.get(colour) ?? colour.replace(/[^a-z]/g, "") }} />
              ))}
            </span>
          )
        );
      })}
    </>
  );
}
