import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { WaltonBoard, WaltonCard, WaltonView } from "../../shell/schema.ts";
import { humanise } from "../../shell/words.ts";
import { type Option, Select } from "../../ui/fields.tsx";
import { suspectName, suspectOptions } from "../core/cast.tsx";

export function handOf({ cards, screen }: WaltonView): WaltonCard[] {
  return cards.filter(({ number }) => screen?.hand.includes(number));
}

export function worthOf(cards: WaltonCard[]): number {
  return cards.reduce((total, { value }) => total + value, 0);
}

export function referenceOptions(board: WaltonBoard): Option<string>[] {
  return [...suspectOptions(board), ...board.rooms.map(({ name }) => ({ value: name, label: name }))];
}

export function cardOptions(board: WaltonBoard, cards: WaltonCard[]): Option<number>[] {
  return cards.map((card) => ({ value: card.number, label: card.text, face: <Face board={board} card={card} /> }));
}

function Face({ board, card }: { board: WaltonBoard; card: WaltonCard }): VNode {
  const { number, family, value, text, proves, references, revealed } = card;
  return (
    <span class="face">
      <span class="face-head">
        {`No. ${number} · ${humanise(family)}${revealed ? " · face up" : ""} `}
        <b class="worth">
          <span class="unseen">worth </span>
          {value}
        </b>
      </span>
      <span> {text} </span>
      <small class="proves">{proves} </small>
      <small>{references.map((reference) => suspectName(board, reference)).join(" · ")}</small>
    </span>
  );
}

interface CardsProps {
  board: WaltonBoard;
  cards: WaltonCard[];
  /** Controls to put at the foot of each. */
  foot?(card: WaltonCard): ComponentChildren;
}

export function Cards({ board, cards, foot }: CardsProps): VNode {
  return (
    <ul class="tiles plain-list">
      {cards.map((card) => (
        <li key={card.number} class="clue">
          <Face board={board} card={card} />
          {foot?.(card)}
        </li>
      ))}
    </ul>
  );
}

export function CardsSeen({ view }: { view: WaltonView }): VNode {
  const { board, cards, deckSize, discardSize } = view;
  const [about, setAbout] = useState<string>();
  const hand = handOf(view);
  const matching = cards.filter(({ references }) => about === undefined || references.includes(about));
  const piles: [string, WaltonCard[]][] = [
    ["In your hand", matching.filter((card) => hand.includes(card))],
    ["Seen, and not in your hand", matching.filter((card) => !hand.includes(card)).toReversed()],
  ];
  return (
    <>
      <Select
        label="Cards about"
        hint={`You have seen ${cards.length}. The deck holds ${deckSize}, and the discards ${discardSize}.`}
        blank="Anything"
        options={referenceOptions(board)}
        value={about}
        set={setAbout}
      />
      {matching.length === 0 && <p>You have seen no such card.</p>}
      {piles.map(
        ([heading, pile]) =>
          pile.length > 0 && (
            <div key={heading} class="stack">
              <h3>{heading}</h3>
              <Cards board={board} cards={pile} />
            </div>
          ),
      )}
    </>
  );
}
