import type { ComponentChildren, VNode } from "preact";
import type { News } from "../../play/active-match.ts";
import type { Event, WaltonCard } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { Button } from "../../ui/form.tsx";
import { useShelf } from "./cards.tsx";
import { nickname, read, solutionInWords } from "./clues.ts";
import { useSpotlight } from "./spotlight.tsx";
import { FIRST_HAND, freshCards, type TableProps, type WaltonMatch } from "./table.ts";

/** More would push the sheet off a phone's second screen. */
const CARDS_TOLD = 4;

export function newsOf(active: WaltonMatch, events: Event[]): News {
  const cards = freshCards(active);
  const told = cards.slice(0, CARDS_TOLD);
  const mine: ComponentChildren[] = told.map((card) => <CardNews key={card.number} active={active} card={card} />);
  if (told.length < cards.length) mine.push(<MoreCards active={active} count={cards.length - told.length} />);
  return { mine: [...mine, ...ownDoings(active, events)], others: othersDoings(active, events) };
}

function CardNews({ active, card }: TableProps & { card: WaltonCard }): VNode {
  const { headline, gist } = read(active.view, card.meaning);
  const { shine } = useSpotlight(active);
  return (
    <button type="button" class="card-news" onClick={() => shine(card)}>
      <b>{headline}.</b> {gist}
    </button>
  );
}

function MoreCards({ active, count }: TableProps & { count: number }): VNode {
  const [, turnTo] = useShelf(active);
  function show(): void {
    turnTo("new");
    active.show("Cards");
  }
  return <Button look="link" label={`And ${pluralise(count, "more new card")}`} onClick={show} />;
}

function ownDoings(active: WaltonMatch, events: Event[]): string[] {
  const { view } = active;
  const own = events.filter(({ seat }) => seat === view.screen?.seat).map(({ data }) => data);
  const failure = own.some(({ type }) => type === "WaltonFailedEvent") && view.screen?.failures.at(-1);
  const repeats = events.filter(({ data }) => data.type === "WaltonReadEvent" && data.again).length;
  return [
    failure && `You were wrong to accuse ${solutionInWords(view.board, failure)}.`,
    own.some((data) => data.type === "WaltonDrewEvent" && data.count === 0) && "The deck had nothing for you.",
    repeats > 0 &&
      freshCards(active).length < CARDS_TOLD &&
      `You got ${pluralise(repeats, "card")} that you had read before.`,
  ].flatMap((line) => line || []);
}

/** A line for each rival's turn. What changes the match comes last, where it always shows. */
function othersDoings({ view, name }: WaltonMatch, events: Event[]): string[] {
  const turns: Turn[] = [];
  const notable = new Set<string>();
  for (const { data, seat, text } of events) {
    if (data.type === "WaltonReshuffledEvent") notable.add("The deck was reshuffled, and its top cards shown.");
    if (seat === null || seat === view.screen?.seat) continue;
    if (data.type === "WaltonVotedEvent") notable.add(text);
    if (data.type === "WaltonFailedEvent") {
      notable.add(
        `${name(seat)} accused wrongly${view.detectives[seat]?.standing === "ELIMINATED" ? " and is out" : ""}.`,
      );
    }
    const about =
      data.type === "WaltonAskedEvent" && data.references.map((each) => nickname(view.board, each)).join(", ");
    const got = data.type === "WaltonTradedEvent" ? data.taken : data.type === "WaltonDrewEvent" ? data.count : 0;
    if (about || (got > 0 && turns.at(-1)?.seat !== seat)) turns.push({ seat, about, got: 0, fromMe: 0 });
    const turn = turns.at(-1);
    if (turn) turn.got += got;
    if (turn && data.type === "WaltonTradedEvent" && data.partner === view.screen?.seat) turn.fromMe += got;
  }
  const lines = turns.map(({ seat, about, got, fromMe }) => {
    const gain = got > 0 && `got ${got}${fromMe > 0 ? ` (${fromMe} yours)` : ""}`;
    return `${name(seat)} ${[about && `asked about ${about}`, gain].filter(Boolean).join("; ")}.`;
  });
  const opening = events.filter(({ data }) => data.type === "WaltonBeganEvent" && view.cards.length <= FIRST_HAND);
  return [...opening.map(({ text }) => text), ...lines, ...notable];
}

interface Turn {
  seat: number;
  /** False if the inquiry itself is old news. */
  about: string | false;
  got: number;
  fromMe: number;
}
