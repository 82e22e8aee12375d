import type { ComponentChildren, VNode } from "preact";
import type { News } from "../../play/active-match.ts";
import type { Event } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { Button } from "../../ui/form.tsx";
import { useShelf } from "./cards.tsx";
import { nickname, read, solutionInWords } from "./clues.ts";
import { takesOrders } from "./orders.tsx";
import { useSpotlight } from "./spotlight.tsx";
import { FIRST_HAND, freshCards, soldCards, type TableProps, type WaltonMatch } from "./table.ts";
import { type Appraisal, appraise } from "./usefulness.ts";

/** The rest get only their headlines, so as not to push the sheet off a phone's second screen. */
const CARDS_EXPLAINED = 3;
const CARDS_NAMED = 10;

export function newsOf(active: WaltonMatch, events: Event[]): News {
  // Once the case is closed, no clue is news.
  const isOpen = active.view.phase !== "OVER";
  const cards = (isOpen ? freshCards(active) : [])
    .map((card) => appraise(active, card))
    .sort((one, other) => other.weight - one.weight);
  const mine: ComponentChildren[] = cards.slice(0, CARDS_NAMED).map((each, index) =>
    index < CARDS_EXPLAINED ? (
      <CardNews key={each.card.number} active={active} {...each} />
    ) : (
      <span key={each.card.number} class="card-brief">
        {read(active.view, each.card.meaning).headline}
        {each.weight === 0 && " (no help)"}.
      </span>
    ),
  );
  if (cards.length > CARDS_NAMED) mine.push(`And ${cards.length - CARDS_NAMED} more that help less, under Cards.`);
  if (isOpen && soldCards(active).length > 0) mine.push(<Sales active={active} />);
  mine.push(...ownDoings(active, events));
  return { mine, latest: mine.length, others: othersDoings(active, events) };
}

function CardNews({ active, card, gist }: TableProps & Appraisal): VNode {
  const { shine } = useSpotlight(active);
  return (
    <button type="button" class="card-news" onClick={() => shine(card)}>
      <b>{read(active.view, card.meaning).headline}.</b> {gist}
    </button>
  );
}

function Sales({ active }: TableProps): VNode {
  const [, turnTo] = useShelf(active);
  const sold = soldCards(active);
  const unseen = freshCards(active).filter((card) => sold.includes(card)).length;
  function show(): void {
    turnTo("sold");
    active.show("Cards");
  }
  return (
    <>
      {takesOrders(active) ? "The referee sold, for you," : "You sold"}{" "}
      <Button look="link" label={pluralise(sold.length, "card")} onClick={show} />
      {unseen > 0 && `, ${unseen} of them new`}. Your sheet keeps the clues.{" "}
      {unseen > 0 && takesOrders(active) && active.view.rules.version > 1 && (
        <Button look="link" label="Hold back new cards" onClick={() => active.show("Orders")} />
      )}
    </>
  );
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
      freshCards(active).length < CARDS_EXPLAINED &&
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
    const share = fromMe === got ? " from you" : `, ${fromMe} from you`;
    const gain = got > 0 && `got ${pluralise(got, "card")}${fromMe > 0 ? share : ""}`;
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
