import type { VNode } from "preact";
import type { ActiveMatch } from "../../play/active-match.ts";
import type { WaltonOrder, WaltonOrderInput, WaltonView } from "../../shell/schema.ts";
import { type Draft, useDraft } from "../../shell/session.ts";
import { pluralise } from "../../shell/words.ts";
import { type Bound, Check, Count, fieldsOf, MultiSelect, Picks } from "../../ui/fields.tsx";
import { Button, Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { Cards, handOf, referenceOptions } from "./cards.tsx";

interface OrdersProps {
  active: ActiveMatch<WaltonView>;
}

export function Ready({ active }: OrdersProps): VNode {
  const [orders, setOrders, sent] = useOrders(active);
  const ready = { orders: withoutEmpty(orders) };
  return (
    <Form submit="I am ready" action={() => active.play({ walton: { ready } }).then(sent)}>
      <Cards board={active.view.board} cards={handOf(active.view)} />
      <Disclosure title="Limit what is offered for you" open={orders.length > 0}>
        <OrderList active={active} value={orders} set={setOrders} />
      </Disclosure>
    </Form>
  );
}

export function StandingOrders({ active }: OrdersProps): VNode {
  const [orders, setOrders, sent] = useOrders(active);
  const given = savedOrders(active.view);
  const isSaved = JSON.stringify(withoutEmpty(orders)) === JSON.stringify(given);
  const save = (): Promise<void> => active.play({ walton: { orders: { orders: withoutEmpty(orders) } } }).then(sent);
  return (
    <Form
      submit="Save the orders"
      disabledReason={isSaved && `${pluralise(given.length, "order")} in force.`}
      action={save}
    >
      <p>When a rival asks, the referee offers every matching card of yours, within these secret limits.</p>
      <OrderList active={active} value={orders} set={setOrders} />
    </Form>
  );
}

function useOrders({ match, view }: ActiveMatch<WaltonView>): Draft<WaltonOrderInput[]> {
  return useDraft(`${match.id}:orders`, savedOrders(view));
}

function savedOrders({ screen }: WaltonView): WaltonOrderInput[] {
  return withoutEmpty(screen?.orders ?? []);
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

function OrderList({ active, value: orders, set }: OrdersProps & Bound<WaltonOrderInput[]>): VNode {
  return (
    <>
      {orders.map((order, index) => (
        <fieldset key={index} class="placing">
          <legend>Order {index + 1}</legend>
          <OrderFields active={active} value={order} set={(changed) => set(orders.with(index, changed))} />
          <Button look="link" label="Remove this order" onClick={() => set(orders.toSpliced(index, 1))} />
        </fieldset>
      ))}
      <Button look="link" label="Add an order" onClick={() => set([...orders, {}])} />
    </>
  );
}

function OrderFields({ active, value: order, set }: OrdersProps & Bound<WaltonOrderInput>): VNode {
  const field = fieldsOf(order, set);
  const { board, rules, detectives, cards, screen } = active.view;
  const rivals = detectives.filter(({ seat }) => seat !== screen?.seat);
  const inHandOr = (named: number[] | null | undefined) =>
    cards
      .filter(({ number }) => screen?.hand.includes(number) || named?.includes(number))
      .map(({ number }) => ({ value: number, label: `No. ${number}` }));
  return (
    <>
      {rivals.length > 1 && (
        <Picks
          label="When asked by"
          hint="Anyone, unless you pick."
          options={rivals.map(({ seat }) => ({ value: seat, label: active.name(seat) }))}
          {...field("to")}
        />
      )}
      <Picks label="Never offer" options={inHandOr(order.hold)} {...field("hold")} />
      {rules.version > 1 && (
        <>
          <Picks
            label="Offer only"
            hint="Any card, unless you pick."
            options={inHandOr(order.only)}
            {...field("only")}
          />
          <Check
            label="Hold back new cards"
            hint="Until you have answered a prompt since they came."
            {...field("holdNew")}
          />
        </>
      )}
      <MultiSelect label="Offer nothing about" options={referenceOptions(board)} {...field("hide")} />
      <div class="pair">
        <Count label="Most for a card" min={0} placeholder="Any" {...field("maxValue")} />
        <Count label="Most in all" min={0} placeholder="Any" {...field("maxTotal")} />
      </div>
    </>
  );
}
