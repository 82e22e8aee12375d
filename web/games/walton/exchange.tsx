import type { VNode } from "preact";
import { type ActiveMatch, choiceOf, useMoveDraft } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { WaltonInquiry, WaltonView } from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";
import { Pick, Picks } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { suspectName } from "../core/cast.tsx";
import { Cards, cardOptions, handOf, referenceOptions, worthOf } from "./cards.tsx";

interface TurnProps {
  active: ActiveMatch<WaltonView>;
}

const KEEP = -1;

export function Ask({ active }: TurnProps): VNode {
  const [references, setReferences] = useMoveDraft<string[]>(active, "ask", []);
  const wanted = choiceOf(active, "ASK")?.slots[0]?.max ?? 0;
  return (
    <Form
      submit="Ask"
      disabledReason={references.length < wanted && `Pick ${wanted - references.length} more.`}
      action={() => active.play({ walton: { ask: { references } } })}
    >
      <Picks
        label="Suspects and rooms"
        max={wanted}
        options={referenceOptions(active.view.board)}
        value={references}
        set={setReferences}
      />
    </Form>
  );
}

export function Offer({ active }: TurnProps): VNode {
  const [cards, setCards] = useMoveDraft<number[]>(active, "offer", []);
  const allowed = choiceOf(active, "OFFER")?.slots[0]?.options.map(({ text }) => Number(text)) ?? [];
  const matching = handOf(active.view).filter(({ number }) => allowed.includes(number));
  const worth = worthOf(matching.filter(({ number }) => cards.includes(number)));
  return (
    <>
      {matching.length > 0 && (
        <Form
          submit={`Offer ${pluralise(cards.length, "card")} worth ${worth}`}
          disabledReason={cards.length === 0 && "Pick some first."}
          action={() => active.play({ walton: { offer: { cards } } })}
        >
          <Picks
            label="Cards to offer"
            look="tiles"
            options={cardOptions(active.view.board, matching)}
            value={cards}
            set={setCards}
          />
        </Form>
      )}
      <ChoiceForm active={active} kind="PASS" quiet={matching.length > 0} />
    </>
  );
}

export function Trade({ active, inquiry }: TurnProps & { inquiry: WaltonInquiry }): VNode {
  const [payees, setPayees] = useMoveDraft<Record<number, number>>(active, "trade", {});
  const hand = handOf(active.view);
  const deals = inquiry.offers
    .filter(({ cards }) => cards > 0)
    .map((offer) => {
      const given = hand.filter(({ number }) => payees[number] === offer.seat);
      return { ...offer, given, paid: worthOf(given) };
    });
  const taken = deals.filter(({ given }) => given.length > 0);
  const short = taken.find(({ paid, total }) => paid < total);
  const payments = taken.map(({ seat, given }) => ({ seat, cards: given.map(({ number }) => number) }));
  const options = [
    { value: KEEP, label: "Keep" },
    ...deals.map(({ seat }) => ({ value: seat, label: active.name(seat) })),
  ];

  return (
    <>
      <p>
        You asked about {subjects(active.view, inquiry)}. Take any offer whole, for cards worth at least as much. Your
        hand is worth {worthOf(hand)}.
      </p>
      <Form
        submit="Trade"
        disabledReason={
          short
            ? `${active.name(short.seat)} wants ${short.total - short.paid} more.`
            : taken.length === 0 && "Give some cards first."
        }
        action={() => active.play({ walton: { trade: { payments } } })}
      >
        <ul class="totals plain-list" aria-label="Offers" aria-live="polite">
          {deals.map(({ seat, cards, total, paid }) => (
            <li key={seat} class={paid >= total ? "met" : undefined}>
              <span>
                {active.name(seat)}: {pluralise(cards, "card")}
              </span>
              <b>
                {paid} of {total} paid
              </b>
            </li>
          ))}
        </ul>
        <Cards
          board={active.view.board}
          cards={hand}
          foot={({ number }) => (
            <Pick
              label={`Give No. ${number} to`}
              options={options}
              value={payees[number] ?? KEEP}
              set={(seat) => setPayees({ ...payees, [number]: seat })}
            />
          )}
        />
      </Form>
      <ChoiceForm active={active} kind="PASS" quiet />
    </>
  );
}

/** Another player's turn, as the table sees it. */
export function OthersInquiry({ active, inquiry }: TurnProps & { inquiry: WaltonInquiry }): VNode | null {
  if (inquiry.references.length === 0) return null;
  const offers = inquiry.offers.map(({ seat, cards, total }) =>
    cards === 0
      ? `${active.name(seat)} passes.`
      : `${active.name(seat)} offers ${pluralise(cards, "card")} worth ${total}.`,
  );
  return (
    <p>
      {active.name(inquiry.asker)} asks about {subjects(active.view, inquiry)}. {offers.join(" ")}
    </p>
  );
}

function subjects({ board }: WaltonView, { references }: WaltonInquiry): string {
  return joinWords(
    references.map((each) =>
      board.rooms.some(({ name }) => name === each) ? `the ${each}` : suspectName(board, each),
    ),
  );
}
