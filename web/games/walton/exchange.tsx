import type { VNode } from "preact";
import { type ActiveMatch, choiceOf, useMoveDraft } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { WaltonInquiry, WaltonView } from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";
import { Pick, Picks } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { suspectName } from "../shared/cast.tsx";
import { Cards, cardOptions, handOf, referenceOptions, worthOf } from "./cards.tsx";

interface TurnProps {
  table: ActiveMatch<WaltonView>;
}

const KEEP = -1;

export function Ask({ table }: TurnProps): VNode {
  const [references, setReferences] = useMoveDraft<string[]>(table, "ask", []);
  const wanted = choiceOf(table, "ASK")?.slots[0]?.max ?? 0;
  return (
    <Form
      submit="Ask"
      lacking={references.length < wanted && `Pick ${wanted - references.length} more.`}
      action={() => table.play({ walton: { ask: { references } } })}
    >
      <Picks
        label="Suspects and rooms"
        max={wanted}
        options={referenceOptions(table.view.board)}
        value={references}
        set={setReferences}
      />
    </Form>
  );
}

export function Offer({ table }: TurnProps): VNode {
  const [cards, setCards] = useMoveDraft<number[]>(table, "offer", []);
  const allowed = choiceOf(table, "OFFER")?.slots[0]?.options.map(({ text }) => Number(text)) ?? [];
  const matching = handOf(table.view).filter(({ number }) => allowed.includes(number));
  const worth = worthOf(matching.filter(({ number }) => cards.includes(number)));
  return (
    <>
      {matching.length > 0 && (
        <Form
          submit={`Offer ${pluralise(cards.length, "card")} worth ${worth}`}
          lacking={cards.length === 0 && "Pick some first."}
          action={() => table.play({ walton: { offer: { cards } } })}
        >
          <Picks
            label="Cards to offer"
            look="tiles"
            options={cardOptions(table.view.board, matching)}
            value={cards}
            set={setCards}
          />
        </Form>
      )}
      <ChoiceForm table={table} kind="PASS" quiet={matching.length > 0} />
    </>
  );
}

export function Trade({ table, inquiry }: TurnProps & { inquiry: WaltonInquiry }): VNode {
  const [payees, setPayees] = useMoveDraft<Record<number, number>>(table, "trade", {});
  const hand = handOf(table.view);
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
    ...deals.map(({ seat }) => ({ value: seat, label: table.name(seat) })),
  ];

  return (
    <>
      <p>
        You asked about {subjects(table.view, inquiry)}. Take any offer whole, for cards worth at least as much. Your
        hand is worth {worthOf(hand)}.
      </p>
      <Form
        submit="Trade"
        lacking={
          short
            ? `${table.name(short.seat)} wants ${short.total - short.paid} more.`
            : taken.length === 0 && "Give some cards first."
        }
        action={() => table.play({ walton: { trade: { payments } } })}
      >
        <ul class="totals plain-list" aria-label="Offers" aria-live="polite">
          {deals.map(({ seat, cards, total, paid }) => (
            <li key={seat} class={paid >= total ? "met" : undefined}>
              <span>
                {table.name(seat)}: {pluralise(cards, "card")}
              </span>
              <b>
                {paid} of {total} paid
              </b>
            </li>
          ))}
        </ul>
        <Cards
          board={table.view.board}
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
      <ChoiceForm table={table} kind="PASS" quiet />
    </>
  );
}

/** Another player's turn, as the table sees it. */
export function Overheard({ table, inquiry }: TurnProps & { inquiry: WaltonInquiry }): VNode | null {
  if (inquiry.references.length === 0) return null;
  const offers = inquiry.offers.map(({ seat, cards, total }) =>
    cards === 0
      ? `${table.name(seat)} passes.`
      : `${table.name(seat)} offers ${pluralise(cards, "card")} worth ${total}.`,
  );
  return (
    <p>
      {table.name(inquiry.asker)} asks about {subjects(table.view, inquiry)}. {offers.join(" ")}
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
