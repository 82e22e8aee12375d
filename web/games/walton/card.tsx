import type { VNode } from "preact";
import type { WaltonBoard, WaltonCard } from "../../shell/schema.ts";
import { Button } from "../../ui/form.tsx";
import { Portrait, WeaponDrawing } from "../core/drawings.tsx";
import { nickname, read, weaponsOn } from "./clues.ts";
import { useSpotlight } from "./spotlight.tsx";
import type { TableProps } from "./table.ts";

/** What tapping a card in the hand does. */
export interface CardPicker {
  /** Opens the name of each card's checkbox. */
  verb: string;
  /** The word to stamp on a card that is picked. */
  stamp(card: WaltonCard): string | false | undefined;
  allows?(card: WaltonCard): boolean;
  press(card: WaltonCard): void;
}

interface CardProps extends TableProps {
  card: WaltonCard;
  isFresh: boolean;
  /** Leaves out its text and what it proves. */
  isBrief: boolean;
  picker?: CardPicker;
  /** Stamped on it when it is not picked. */
  note?: string | false;
}

export function Card({ active, card, isFresh, isBrief, picker, note }: CardProps): VNode {
  const { board } = active.view;
  const { number, family, value, proves, references, meaning, text } = card;
  const { source, headline } = read(active.view, meaning);
  const { shine } = useSpotlight(active);
  const picked = picker?.stamp(card);
  const stamp = note || (isFresh && "New");
  return (
    <li class={`clue-card ${family.toLowerCase()}${isFresh ? " fresh" : ""}`}>
      {picker && (
        <input
          type="checkbox"
          aria-label={`${picker.verb} No. ${number}, worth ${value}: ${headline}`}
          checked={Boolean(picked)}
          disabled={picker.allows?.(card) === false}
          onChange={() => picker.press(card)}
        />
      )}
      <p class="card-band">
        {picked ? <b>✓ {picked}</b> : source} <span>No. {number}</span>
      </p>
      <p class="card-art">
        <CardArt board={board} card={card} />
        {stamp && stamp !== picked && <i class="card-stamp">{stamp}</i>}
        <b class="card-worth">
          <small>worth</small> {value}
        </b>
      </p>
      <p class="card-headline">{headline}</p>
      {!isBrief && <p class="card-text">{text}</p>}
      {!isBrief && <p>{proves}</p>}
      <p class="card-foot">
        <small>About {references.map((each) => nickname(board, each)).join(", ")}</small>
        <Button look="link" label="On sheet" aria-label={`No. ${number} on sheet`} onClick={() => shine(card)} />
      </p>
    </li>
  );
}

export function CardArt({ board, card }: { board: WaltonBoard; card: WaltonCard }): VNode {
  const faces = card.references.flatMap((each) => board.suspects.filter(({ initial }) => initial === each));
  const weapons = weaponsOn(board, card.meaning);
  return (
    <span class="card-drawings">
      {faces.map(({ name }) => (
        <Portrait key={name} name={name} />
      ))}
      {weapons.map(({ name, type }) => (
        <WeaponDrawing key={name} name={name} type={type} />
      ))}
      {faces.length + weapons.length === 0 && <WeaponDrawing name={card.meaning.route ? "Door" : "Clock"} />}
    </span>
  );
}
