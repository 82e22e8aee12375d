import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { choiceOf, useMoveDraft } from "../../play/active-match.ts";
import { Hint } from "../../play/hint.tsx";
import { toggled } from "../../shell/lists.ts";
import type { WaltonCard, WaltonOffer, WaltonView } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { Form } from "../../ui/form.tsx";
import { Slot } from "../core/accusation.tsx";
import type { CardPicker } from "./card.tsx";
import { nickname, subjectsInWords } from "./clues.ts";
import { TabLink } from "./tab-link.tsx";
import { handOf, isSolved, type TableProps, type WaltonMatch, wantedOf, worthOf } from "./table.ts";

/** Of a reshuffled deck, this many are turned face up for everyone. */
const SHOWN_ON_RESHUFFLE = 3;
const ORDINALS = ["First", "Second", "Third", "Fourth"];

export interface Asking {
  references: string[];
  due: number;
  /** Past the number due, the earliest pick is dropped. */
  press(reference: string): void;
}

export function useAsking(active: WaltonMatch): Asking | undefined {
  const due = choiceOf(active, "ASK")?.slots[0]?.max;
  // With nothing left to learn, any question will do.
  const ready = isSolved(active) ? active.view.board.rooms.slice(0, due).map(({ name }) => name) : [];
  const [references, set] = useMoveDraft<string[]>(active, "ask", ready);
  return due ? { references, due, press: (reference) => set(toggled(references, reference).slice(-due)) } : undefined;
}

export function Ask({ active }: TableProps): VNode {
  const { board, variant, deckSize } = active.view;
  const { references = [], due = 0 } = useAsking(active) ?? {};
  return (
    <>
      {variant === "SOLO" && (
        <Hint name="walton:solo">
          Find the killer, motive and weapon. Each question turns up three more clue cards, and the fewer you read, the
          more you score.
        </Hint>
      )}
      {variant === "TWO_PLAYER" && (
        <Hint name="walton:two">
          With two players you ask about four things. Cards that you gain are read, noted on your sheet and discarded.
        </Hint>
      )}
      <Hint name="walton:ask">The Study brings clues about weapons. You may accuse as each round ends.</Hint>
      <p>
        {isSolved(active) ? (
          <>
            <Solved /> You must ask first, and anything will do.
          </>
        ) : (
          <>
            <strong>Ask about {due} rooms or suspects:</strong> tap them in the <TabLink active={active} to="House" />.
          </>
        )}
        {variant === "SOLO" && deckSize === 0 && " You have read the whole deck, so nothing more will turn up."}
      </p>
      <div class="slots asking" aria-live="polite">
        {ORDINALS.slice(0, due).map((title, index) => (
          <Slot
            key={title}
            title={title}
            value={references[index] && nickname(board, references[index])}
            press={() => active.show("House")}
          />
        ))}
      </div>
      <Form
        submit="Ask"
        disabledReason={references.length < due && `Pick ${due - references.length} more.`}
        action={() => active.play({ walton: { ask: { references } } })}
      />
    </>
  );
}

function Solved(): VNode {
  return <strong>One solution is left, but accusing comes at the round's end.</strong>;
}

export function useOfferPicker(active: WaltonMatch): { cards: WaltonCard[]; picker: CardPicker } {
  const [numbers, set] = useMoveDraft<number[]>(active, "offer", []);
  const asked = active.view.inquiry?.references ?? [];
  return {
    cards: handOf(active.view).filter(({ number }) => numbers.includes(number)),
    picker: {
      verb: "Offer",
      stamp: ({ number }) => numbers.includes(number) && "Offer",
      allows: ({ references }) => references.some((reference) => asked.includes(reference)),
      press: ({ number }) => set(toggled(numbers, number)),
    },
  };
}

export function Offer({ active }: TableProps): VNode {
  const { cards } = useOfferPicker(active);
  const canOffer = choiceOf(active, "OFFER") !== undefined;
  return (
    <>
      <Hint name="walton:offer">
        The asker sees only how many cards you offer and their worth, and must pay as much in cards to take them.
      </Hint>
      <p>
        <strong>{inquiryInWords(active)}</strong>{" "}
        {canOffer ? (
          <>
            Tap the <TabLink active={active} to="Cards" /> to offer.
          </>
        ) : (
          "You hold no such card."
        )}
      </p>
      <div class="row">
        <Pass
          active={active}
          label="Offer nothing"
          quiet={canOffer}
          confirm={cards.length > 0 && "Put back the cards that you picked, and offer nothing?"}
        />
        {canOffer && (
          <Form
            submit={`Offer ${pluralise(cards.length, "card")} worth ${worthOf(cards)}`}
            disabledReason={cards.length === 0 && "Pick a card first."}
            action={() => active.play({ walton: { offer: { cards: cards.map(({ number }) => number) } } })}
          />
        )}
      </div>
    </>
  );
}

interface Deal extends WaltonOffer {
  given: WaltonCard[];
  paid: number;
  isAffordable: boolean;
}

interface Trading {
  deals: Deal[];
  /** The offer that the next card tapped will pay for. */
  paying: Deal | undefined;
  pay(seat: number): void;
  picker: CardPicker | undefined;
}

export function useTrade(active: WaltonMatch): Trading {
  const [payees, setPayees] = useMoveDraft<Record<number, number | undefined>>(active, "trade", {});
  const [chosen, pay] = useMoveDraft<number | undefined>(active, "paying", undefined);
  const hand = handOf(active.view);
  const offers = wantedOf(active) === "TRADE" ? (active.view.inquiry?.offers ?? []) : [];
  const deals = offers
    .filter(({ cards }) => cards > 0)
    .map((offer) => {
      const given = hand.filter(({ number }) => payees[number] === offer.seat);
      return { ...offer, given, paid: worthOf(given), isAffordable: offer.total <= worthOf(hand) };
    });
  const paying = deals.find(({ seat }) => seat === chosen) ?? deals.find(({ isAffordable }) => isAffordable);

  function press({ number, value }: WaltonCard, { seat, paid, total }: Deal): void {
    const payee = payees[number];
    setPayees({ ...payees, [number]: payee === undefined ? seat : undefined });
    const left = worthOf(hand.filter((card) => payees[card.number] === undefined)) - value;
    const next = deals.find((deal) => deal.seat !== seat && deal.paid < deal.total && deal.total - deal.paid <= left);
    // Once an offer is paid for, more cards would be wasted on it.
    pay(payee ?? (paid + value >= total && next ? next.seat : seat));
  }

  const stamp = ({ number }: WaltonCard): string | false =>
    payees[number] !== undefined && `To ${active.name(payees[number])}`;
  return { deals, paying, pay, picker: paying && { verb: "Pay with", stamp, press: (card) => press(card, paying) } };
}

export function Trade({ active }: TableProps): VNode {
  const { deals, paying, pay } = useTrade(active);
  const group = useId();
  const taken = deals.filter(({ given }) => given.length > 0);
  const short = taken.find(({ paid, total }) => paid < total);
  const payments = taken.map(({ seat, given }) => ({ seat, cards: given.map(({ number }) => number) }));
  const gained = taken.reduce((count, { cards }) => count + cards, 0);
  return (
    <>
      <p>
        {isSolved(active) ? (
          <>
            <Solved /> You need no offer.
          </>
        ) : paying ? (
          <>
            <strong>{deals.length > 1 ? "Buy one offer or several" : "Buy this offer"}</strong> about{" "}
            {subjectsInWords(active.view.board, active.view.inquiry?.references ?? [])}: tap{" "}
            <TabLink active={active} to="Cards" /> to pay.
          </>
        ) : (
          `Your hand is worth ${worthOf(handOf(active.view))}, which is too little for any offer.`
        )}
      </p>
      <div class="offers" role="radiogroup" aria-label="Offers" aria-live="polite">
        {deals.map(({ seat, cards, total, paid, isAffordable }) => (
          <label key={seat} class={paid >= total ? "chip met" : "chip"}>
            <input
              type="radio"
              name={group}
              checked={seat === paying?.seat}
              disabled={!isAffordable}
              onChange={() => pay(seat)}
            />
            <b>{active.name(seat)}</b>{" "}
            <span>
              <span class="unseen">offers </span>
              {pluralise(cards, "card")},
            </span>{" "}
            <span>{isAffordable ? `paid ${paid} of ${total}` : `${total} is too dear`}</span>
          </label>
        ))}
      </div>
      <div class="row">
        <Pass
          active={active}
          label="Take no offer"
          quiet={Boolean(paying) && !isSolved(active)}
          confirm={paying && (gained > 0 || !isSolved(active)) && "End your turn with no new cards?"}
        />
        {paying && (
          <Form
            submit={gained > 0 && !short ? `Trade for ${pluralise(gained, "card")}` : "Trade"}
            disabledReason={
              short
                ? `${active.name(short.seat)} wants ${short.total - short.paid} more.`
                : gained === 0 && "Pay for an offer first."
            }
            action={() => active.play({ walton: { trade: { payments } } })}
          />
        )}
      </div>
    </>
  );
}

export function canDraw({ deckSize, discardSize }: WaltonView): boolean {
  return deckSize + discardSize > 0;
}

export function Draw({ active }: TableProps): VNode {
  const { view } = active;
  const { board, inquiry, variant, deckSize, discardSize } = view;
  const count = Math.min(variant === "TWO_PLAYER" ? 2 : 3, deckSize + Math.max(0, discardSize - SHOWN_ON_RESHUFFLE));
  const may = canDraw(view);
  return (
    <>
      <p>
        <strong>Nobody offers a card about {subjectsInWords(board, inquiry?.references ?? [])}.</strong>{" "}
        {isSolved(active) ? <Solved /> : may ? "You may draw from the deck, free." : "The deck is empty too."}
      </p>
      <div class="row">
        <Pass
          active={active}
          label={may ? "Draw none" : "End my turn"}
          quiet={may}
          confirm={may && !isSolved(active) && "End your turn with no new cards?"}
        />
        {may && (
          <Form
            submit={count > 0 ? `Draw ${pluralise(count, "card")}` : "Turn the last cards face up"}
            action={() => active.play({ walton: { draw: true } })}
          />
        )}
      </div>
    </>
  );
}

function Pass({
  active,
  label,
  quiet,
  confirm,
}: TableProps & { label: string; quiet: boolean; confirm?: string | false }): VNode {
  return (
    <Form
      submit={label}
      quiet={quiet}
      confirm={confirm || undefined}
      action={() => active.play({ walton: { pass: true } })}
    />
  );
}

export function inquiryInWords({ view: { board, inquiry, screen }, name }: WaltonMatch): string {
  if (!inquiry?.references.length) return "";
  const asks = inquiry.asker === screen?.seat ? "You ask" : `${name(inquiry.asker)} asks`;
  return `${asks} about ${subjectsInWords(board, inquiry.references)}.`;
}
