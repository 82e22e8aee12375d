import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isPlaying } from "../../play/active-match.ts";
import { Hint } from "../../play/hint.tsx";
import { toggled } from "../../shell/lists.ts";
import type { WaltonBoard, WaltonCard, WaltonOrder, WaltonOrderInput } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { pluralise } from "../../shell/words.ts";
import { type Bound, Check, fieldsOf, type Option, optionsOf, Pick, Picks, Select } from "../../ui/fields.tsx";
import { Button, Form } from "../../ui/form.tsx";
import { CardArt, type CardPicker } from "./card.tsx";
import { nickname, read } from "./clues.ts";
import { TabLink } from "./tab-link.tsx";
import { handOf, type TableProps, type WaltonMatch, wantedOf, worthOf } from "./table.ts";

/** As many as the server stores. */
const MOST = { orders: 8, entries: 40 };
const CAPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const LIMITS = { hold: "By card", only: "All but some", hide: "By subject", worth: "By worth" };

export function referenceOptions(board: WaltonBoard): Option<string>[] {
  const references = [...board.suspects.map(({ initial }) => initial), ...board.rooms.map(({ name }) => name)];
  return references.map((value) => ({ value, label: nickname(board, value) }));
}

export function isInPlay(active: WaltonMatch): boolean {
  const { detectives, screen } = active.view;
  return isPlaying(active) && detectives[screen?.seat ?? -1]?.standing === "PLAYING";
}

export function takesOrders(active: WaltonMatch): boolean {
  return isInPlay(active) && active.view.variant !== "SOLO" && active.view.rules.offers === "STANDING";
}

interface Orders {
  draft: WaltonOrderInput[];
  set(orders: WaltonOrderInput[]): void;
  isSaved: boolean;
  /** Why they cannot be sent, if they cannot. */
  fault: string | false;
  send(as: "ready" | "orders"): Promise<void>;
}

function useOrders(active: WaltonMatch): Orders {
  const saved = withoutEmpty(active.view.screen?.orders ?? []);
  const [draft, set, sent] = useDraft(`${active.match.id}:orders`, saved);
  const orders = withoutEmpty(draft);
  const entries = orders.flatMap(({ to, hold, only, hide }) =>
    [to, hold, only, hide].flatMap<unknown>((list) => list ?? []),
  );
  return {
    draft,
    set,
    isSaved: JSON.stringify(orders) === JSON.stringify(saved),
    fault: entries.length > MOST.entries && `Pick at most ${MOST.entries} things in all.`,
    send: (as) => active.play({ walton: as === "ready" ? { ready: { orders } } : { orders: { orders } } }).then(sent),
  };
}

/** When no prompt needs the cards, a tap holds one back from every rival. */
export function useHoldPicker(active: WaltonMatch): { stamp(card: WaltonCard): string | false; picker?: CardPicker } {
  const { draft, set } = useOrders(active);
  const general = draft.find(({ to }) => !to?.length);
  const isBetweenTurns = (wantedOf(active) ?? "ORDERS") === "ORDERS";
  const isFree = takesOrders(active) && isBetweenTurns && (general || draft.length < MOST.orders);
  // While the bar has no button to save a change, the cards show only what is in force.
  const shown: (WaltonOrder | WaltonOrderInput)[] = isFree ? draft : (active.view.screen?.orders ?? []);
  const held = shown.find(({ to }) => !to?.length)?.hold ?? [];
  const stamp = ({ number }: WaltonCard): string | false => held.includes(number) && "Held back";
  const press = ({ number }: WaltonCard): void =>
    set([{ ...general, hold: toggled(held, number) }, ...draft.filter((order) => order !== general)]);
  return { stamp, picker: isFree ? { verb: "Hold back", stamp, press } : undefined };
}

function HeldBack({ active }: TableProps): VNode {
  const held = handOf(active.view).filter(useHoldPicker(active).stamp);
  return (
    <p class="picks" role="status">
      {held.length > 0
        ? `Holding back ${pluralise(held.length, "card")} worth ${worthOf(held)}`
        : "Tap a card to hold it back"}{" "}
      · <Button look="link" label="Other limits" onClick={() => active.show("Orders")} />
    </p>
  );
}

export function Ready({ active }: TableProps): VNode {
  const { send, fault } = useOrders(active);
  return (
    <>
      <Hint name="walton:aim">
        Be first to name the killer, motive and weapon. Every clue card that you read is noted for you under House,
        Suspects and Weapons.
      </Hint>
      <p>
        <strong>Read your hand.</strong> When a rival asks, your matching <TabLink active={active} to="Cards" /> are
        offered for you.
      </p>
      <HeldBack active={active} />
      <Form submit="I am ready" disabledReason={fault} action={() => send("ready")} />
    </>
  );
}

/** For the bar, between turns. */
export function OrdersBetweenTurns({ active }: TableProps): VNode {
  const { isSaved, send, fault } = useOrders(active);
  return (
    <>
      <HeldBack active={active} />
      {!isSaved && <Form submit="Save the change" disabledReason={fault} action={() => send("orders")} />}
    </>
  );
}

export function StandingOrders({ active }: TableProps): VNode {
  const { draft, set, isSaved, fault, send } = useOrders(active);
  const [chosen, choose] = useState(0);
  const orders = draft.length > 0 ? draft : [{}];
  const index = Math.min(chosen, orders.length - 1);

  function add(): void {
    set([...orders, {}]);
    choose(orders.length);
  }

  return (
    <Form
      submit="Save the orders"
      disabledReason={fault || (isSaved && `${pluralise(withoutEmpty(draft).length, "order")} in force.`)}
      action={() => send("orders")}
      beside={
        orders.length < MOST.orders &&
        active.view.detectives.length > 2 && <Button look="link" label="Add an order" onClick={add} />
      }
    >
      <p>When a rival asks, the referee offers every matching card of yours, within these secret limits.</p>
      {orders.length > 1 && (
        <div class="row ends">
          <Select
            label="Order"
            options={orders.map((_, value) => ({ value, label: `${value + 1} of ${orders.length}` }))}
            value={index}
            set={(next = 0) => choose(next)}
          />
          <Button look="quiet" label="Remove it" onClick={() => set(orders.toSpliced(index, 1))} />
        </div>
      )}
      <OrderFields active={active} value={orders[index] ?? {}} set={(order) => set(orders.with(index, order))} />
    </Form>
  );
}

/** Without the limits that were left empty, and the orders that then limit nothing. */
function withoutEmpty(orders: (WaltonOrder | WaltonOrderInput)[]): WaltonOrderInput[] {
  const some = <Item,>(items: Item[] | null | undefined): Item[] | undefined => (items?.length ? items : undefined);
  return orders
    .map(({ to, hold, holdNew, only, hide, maxValue, maxTotal }) => ({
      to: some(to),
      hold: some(hold),
      holdNew: holdNew || undefined,
      only: some(only),
      hide: some(hide),
      maxValue: maxValue ?? undefined,
      maxTotal: maxTotal ?? undefined,
    }))
    .filter(({ to: _, ...limits }) => Object.values(limits).some((limit) => limit !== undefined));
}

function OrderFields({ active, value: order, set }: TableProps & Bound<WaltonOrderInput>): VNode {
  const [limit, setLimit] = useState<keyof typeof LIMITS>("hold");
  const field = fieldsOf(order, set);
  const { view } = active;
  const { board, rules, detectives, cards, screen } = view;
  const rivals = detectives.filter(({ seat }) => seat !== screen?.seat);
  const inHandOr = (named: number[] | null | undefined): Option<number>[] =>
    cards
      .filter(({ number }) => screen?.hand.includes(number) || named?.includes(number))
      .map((card) => ({
        value: card.number,
        label: `No. ${card.number}`,
        face: (
          <>
            <CardArt board={board} card={card} /> No. {card.number}
            <span class="unseen">: {read(view, card.meaning).headline}</span>
          </>
        ),
      }));
  const upTo = (amounts: number[], now: number | null | undefined): Option<number>[] =>
    [...new Set([...amounts, now ?? 0])].map((value) => ({ value, label: `${value}` }));
  const limits = optionsOf(LIMITS)
    .filter(({ value }) => value !== "only" || rules.version > 1)
    .map(({ value, label }) => {
      const isSet = value === "worth" ? (order.maxValue ?? order.maxTotal) !== undefined : order[value]?.length;
      return { value, label: isSet ? `${label} ✓` : label };
    });
  return (
    <div class="stack order-fields">
      {rivals.length > 1 && (
        <Picks
          label="For askers (anyone, unless you pick)"
          options={rivals.map(({ seat }) => ({ value: seat, label: active.name(seat) }))}
          {...field("to")}
        />
      )}
      <Pick label="Hold back" options={limits} value={limit} set={setLimit} />
      {limit === "hold" && <Picks label="Never offer" options={inHandOr(order.hold)} {...field("hold")} />}
      {limit === "hold" && rules.version > 1 && (
        <Check label="Hold back new cards until my next move" {...field("holdNew")} />
      )}
      {limit === "only" && <Picks label="Offer only" options={inHandOr(order.only)} {...field("only")} />}
      {limit === "hide" && <Picks label="Offer nothing about" options={referenceOptions(board)} {...field("hide")} />}
      {limit === "worth" && (
        <div class="pair">
          <Select
            label="Most for a card"
            blank="Any"
            options={upTo([0, 1, 2], order.maxValue)}
            {...field("maxValue")}
          />
          <Select label="Most in all" blank="Any" options={upTo(CAPS, order.maxTotal)} {...field("maxTotal")} />
        </div>
      )}
    </div>
  );
}
