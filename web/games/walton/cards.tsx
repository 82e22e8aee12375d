import type { VNode } from "preact";
import { Hint } from "../../play/hint.tsx";
import type { WaltonCard } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { pluralise } from "../../shell/words.ts";
import { type Option, Select } from "../../ui/fields.tsx";
import { Button, Form } from "../../ui/form.tsx";
import { holdTaps } from "../../ui/hold-taps.ts";
import { Card, type CardPicker } from "./card.tsx";
import { canDraw, useOfferPicker, useTrade } from "./exchange.tsx";
import { referenceOptions, useHoldPicker } from "./orders.tsx";
import { useKeepPicker } from "./solving.tsx";
import { freshCards, handOf, soldCards, type TableProps, type WaltonMatch, wantedOf } from "./table.ts";

const PAGE_SIZE = 6;
/** In a hand that is longer than a page, only so many new cards are shown with what they prove. */
const NEW_IN_FULL = 2;

interface Shelf {
  /** "hand", "new", "sold", "all" or a reference. */
  pile?: string;
  page: number;
  /** The prompt that was open when it was chosen. Each new prompt starts from the hand. */
  prompt?: string;
}

export function useShelf({ match }: WaltonMatch): [Shelf, (pile: string | undefined, page?: number) => void] {
  const prompt = match.prompt?.id;
  const [shelf, store] = useDraft<Shelf>(`${match.id}:cards`, { page: 0 });
  return [shelf.prompt === prompt ? shelf : { page: 0 }, (pile, page = 0) => store({ pile, page, prompt })];
}

/** The hand, or any other pile of the cards that the viewer has seen, a page at a time. */
export function Cards({ active }: TableProps): VNode {
  const { view } = active;
  const [shelf, turnTo] = useShelf(active);
  const hold = useHoldPicker(active);
  const picker = useCardPicker(active) ?? hold.picker;
  const [hand, fresh] = [handOf(view), freshCards(active)];
  const seen = view.cards.toReversed();
  // Those that can be picked come first, where they are seen.
  const rank = (card: WaltonCard): number => Number(wantedOf(active) === "OFFER" && !picker?.allows?.(card));

  const piles: (Option<string> & { cards: WaltonCard[] })[] = [
    { value: "hand", label: "Your hand", cards: hand.toReversed().sort((one, other) => rank(one) - rank(other)) },
    { value: "all", label: view.screen ? "All you have read" : "Face up", cards: seen },
    { value: "new", label: "New", cards: fresh },
    { value: "sold", label: "Just sold", cards: soldCards(active) },
    ...referenceOptions(view.board).map(({ value, label }) => ({
      value,
      label: `About ${label}`,
      cards: seen.filter(({ references }) => references.includes(value)),
    })),
  ].filter(({ cards }) => cards.length > 0);
  const pile = piles.find(({ value }) => value === shelf.pile) ?? piles[0];
  if (!pile) return <p>No card has been turned face up yet. The players' hands are their secret.</p>;

  // Whoever must pick from their hand sees all of it at once.
  const size = pile.value === "hand" && picker ? Math.max(PAGE_SIZE, hand.length) : PAGE_SIZE;
  const pages = Math.ceil(pile.cards.length / size);
  const page = Math.min(shelf.page, pages - 1);
  const later = pile.cards.length - (page + 1) * size;
  const turnOver = (): void => {
    holdTaps();
    turnTo(pile.value, page + 1);
    active.show("Cards");
    document.querySelector<HTMLElement>(".card-shelf select")?.focus({ preventScroll: true });
  };
  const pageButton = (label: string, name: string, to: number): VNode => (
    <Button
      label={label}
      aria-label={name}
      aria-disabled={to < 0 || to >= pages}
      onClick={() => to >= 0 && to < pages && turnTo(pile.value, to)}
    />
  );
  return (
    <>
      {wantedOf(active) === "TRADE" && (
        <Hint name="walton:trade">
          Offers are face down. Pay at least an offer's worth to take it. What your cards told you stays on your sheet.
        </Hint>
      )}
      <div class="card-shelf">
        <Select
          label="Cards to show"
          options={piles.map(({ value, label, cards }) => ({ value, label: `${label} (${cards.length})` }))}
          value={pile.value}
          set={(next) => turnTo(next)}
        />
        {wantedOf(active) === "DRAW" && canDraw(view) && (
          <div class="draw-pile">
            <Form submit="Deck" action={() => active.play({ walton: { draw: true } })} />
          </div>
        )}
        {pages > 1 && (
          <>
            {pageButton("‹", "Previous cards", page - 1)}
            <span role="status">{`${page + 1} of ${pages}`}</span>
            {pageButton("›", "Next cards", page + 1)}
          </>
        )}
      </div>
      <ul class="card-grid plain-list" aria-label={pile.label}>
        {pile.cards.slice(page * size, (page + 1) * size).map((card, index) => (
          <Card
            key={card.number}
            active={active}
            card={card}
            isFresh={fresh.includes(card)}
            isBrief={size > PAGE_SIZE && !(index < NEW_IN_FULL && fresh.includes(card))}
            picker={hand.includes(card) ? picker : undefined}
            note={
              hand.includes(card)
                ? (view.screen?.offered?.includes(card.number) && "Offered") || hold.stamp(card)
                : hand.length > 0 && !fresh.includes(card) && "Not in hand"
            }
          />
        ))}
      </ul>
      {later > 0 && <Button look="quiet" label={`${pluralise(later, "more card")} ›`} onClick={turnOver} />}
    </>
  );
}

function useCardPicker(active: WaltonMatch): CardPicker | undefined {
  const [offer, trade, keep] = [useOfferPicker(active), useTrade(active).picker, useKeepPicker(active).picker];
  const wanted = wantedOf(active);
  return wanted === "OFFER" ? offer.picker : wanted === "TRADE" ? trade : keep;
}
