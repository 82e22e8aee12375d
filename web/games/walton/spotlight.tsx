import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { WaltonCard } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { Button } from "../../ui/form.tsx";
import { holdTaps } from "../../ui/hold-taps.ts";
import { read } from "./clues.ts";
import type { TableProps, WaltonMatch } from "./table.ts";

interface Spotlight {
  card: WaltonCard | undefined;
  /** Goes to the card's place on the sheet. Without a card, puts the light out. */
  shine(card?: WaltonCard): void;
}

export function useSpotlight(active: WaltonMatch): Spotlight {
  const { match, view } = active;
  const [number, setNumber] = useDraft<number | undefined>(`${match.id}:spotlight`, undefined);
  const card = view.cards.find((each) => each.number === number);
  return {
    card,
    shine(next) {
      setNumber(next?.number);
      if (!next) return;
      holdTaps();
      active.show(read(view, next.meaning).section);
    },
  };
}

/** The whole text of the card whose place is lit in this section. It lies over the page, so as not to move it. */
export function SpotlightNote({ active, section }: TableProps & { section: string }): VNode | null {
  const { card, shine } = useSpotlight(active);
  if (!card || read(active.view, card.meaning).section !== section) return null;
  return <Note key={card.number} active={active} card={card} close={() => shine()} />;
}

function Note({ active, card, close }: TableProps & { card: WaltonCard; close(): void }): VNode {
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => {
    note.current?.focus({ preventScroll: true });
    document.querySelector(".papers :is(.spot, .door).fresh")?.scrollIntoView({ block: "center" });
    const leave = new AbortController();
    const closeOutside = ({ target }: Event): void => void (note.current?.contains(target as Node) || close());
    for (const type of ["click", "focusin"])
      addEventListener(type, closeOutside, { signal: leave.signal, capture: true });
    return () => leave.abort();
  }, []);

  function stay(): void {
    holdTaps();
    note.current?.closest<HTMLElement>("[role=tabpanel]")?.focus({ preventScroll: true });
    close();
  }

  function back(): void {
    stay();
    active.show("Cards");
    setTimeout(() => document.querySelector<HTMLElement>(`[aria-label="No. ${card.number} on sheet"]`)?.focus());
  }

  return (
    <div class="spotlight-note" role="note" tabIndex={-1} ref={note}>
      <p>
        <b>No. {card.number}.</b> {card.text} <em>{card.proves}</em>
      </p>
      <div class="pair">
        <Button look="quiet" label="Back to cards" onClick={back} />
        <Button look="quiet" label="Close" onClick={stay} />
      </div>
    </div>
  );
}
