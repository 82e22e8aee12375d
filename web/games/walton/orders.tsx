import type { VNode } from "preact";
import type { ActiveMatch } from "../../play/active-match.ts";
import type { WaltonOrder, WaltonOrderInput, WaltonView } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { pluralise } from "../../shell/words.ts";
import { Count, Few, Picks } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { Cards, handOf, referenceOptions } from "./cards.tsx";

interface OrdersProps {
  table: ActiveMatch<WaltonView>;
}

type SetOrders = (orders: WaltonOrderInput[]) => void;

export function Ready({ table }: OrdersProps): VNode {
  const [orders, setOrders, sent] = useOrders(table);
  const ready = { orders: meant(orders) };
  return (
    <Form submit="I am ready" action={() => table.play({ walton: { ready } }).then(sent)}>
      <Cards board={table.view.board} cards={handOf(table.view)} />
      <Disclosure title="Limit what is offered for you" open={orders.length > 0}>
        <OrderList table={table} orders={orders} set={setOrders} />
      </Disclosure>
    </Form>
  );
}

export function StandingOrders({ table }: OrdersProps): VNode {
  const [orders, setOrders, sent] = useOrders(table);
  const given = standing(table.view);
  const isSaved = JSON.stringify(meant(orders)) === JSON.stringify(given);
  const save = (): Promise<void> => table.play({ walton: { orders: { orders: meant(orders) } } }).then(sent);
  return (
    <Form submit="Save the orders" lacking={isSaved && `${pluralise(given.length, "order")} in force.`} action={save}>
      <p>When a rival asks, the referee offers every matching card of yours, within these secret limits.</p>
      <OrderList table={table} orders={orders} set={setOrders} />
    </Form>
  );
}

function useOrders({ match, view }: ActiveMatch<WaltonView>): [WaltonOrderInput[], SetOrders, () => void] {
  return useDraft(`${match.id}:orders`, standing(view));
}

function standing({ screen }: WaltonView): WaltonOrderInput[] {
  return meant(screen?.orders ?? []);
}

/** Without the limits that were left empty, and the orders that then limit nothing. */
function meant(orders: (WaltonOrder | WaltonOrderInput)[]): WaltonOrderInput[] {
  const some = <Item,>(items: Item[] | null | undefined): Item[] | undefined => (items?.length ? items : undefined);
  return orders
    .map(({ to, hold, hide, maxValue, maxTotal }) => ({
      to: some(to),
      hold: some(hold),
      hide: some(hide),
      maxValue: maxValue ?? undefined,
      maxTotal: maxTotal ?? undefined,
    }))
    .filter(({ to: _, ...limits }) => Object.values(limits).some((limit) => limit !== undefined));
}

function OrderList({ table, orders, set }: OrdersProps & { orders: WaltonOrderInput[]; set: SetOrders }): VNode {
  return (
    <>
      {orders.map((order, index) => (
        <fieldset key={index} class="placing">
          <legend>Order {index + 1}</legend>
          <OrderFields table={table} order={order} change={(part) => set(orders.with(index, { ...order, ...part }))} />
          <button type="button" class="link" onClick={() => set(orders.toSpliced(index, 1))}>
            Remove this order
          </button>
        </fieldset>
      ))}
      <button type="button" class="link" onClick={() => set([...orders, {}])}>
        Add an order
      </button>
    </>
  );
}

function OrderFields(props: OrdersProps & { order: WaltonOrderInput; change(part: WaltonOrderInput): void }): VNode {
  const { table, order, change } = props;
  const { board, detectives, cards, screen } = table.view;
  const rivals = detectives.filter(({ seat }) => seat !== screen?.seat);
  const holdable = cards.filter(({ number }) => screen?.hand.includes(number) || order.hold?.includes(number));
  const amount = (label: string, limit: "maxValue" | "maxTotal"): VNode => (
    <Count label={label} min={0} placeholder="Any" value={order[limit]} set={(most) => change({ [limit]: most })} />
  );
  return (
    <>
      {rivals.length > 1 && (
        <Picks
          label="When asked by"
          hint="Anyone, unless you pick."
          options={rivals.map(({ seat }) => ({ value: seat, label: table.name(seat) }))}
          value={order.to ?? []}
          set={(to) => change({ to })}
        />
      )}
      <Picks
        label="Never offer"
        options={holdable.map(({ number }) => ({ value: number, label: `No. ${number}` }))}
        value={order.hold ?? []}
        set={(hold) => change({ hold })}
      />
      <Few
        label="Offer nothing about"
        options={referenceOptions(board)}
        value={order.hide ?? []}
        set={(hide) => change({ hide })}
      />
      <div class="pair">
        {amount("Most for a card", "maxValue")}
        {amount("Most in all", "maxTotal")}
      </div>
    </>
  );
}
