import type { Limits, Move, Payment } from "../rules/moves.ts";

export function formatMove(move: Move): string {
  switch (move.kind) {
    case "ready":
      return move.orders ? `ready ${formatOrders(move.orders)}` : "ready";
    case "orders":
      return `orders ${formatOrders(move.orders)}`;
    case "ask":
      return `ask ${move.references.join(", ")}`;
    case "offer":
      return `offer ${move.cards.join(" ")}`;
    case "trade":
      return `trade ${formatPayments(move.payments)}`;
    case "continue":
      return line("continue", clause("keep", move.keep), move.orders && `orders ${formatOrders(move.orders)}`);
    case "accuse": {
      const { suspect, motive, weapon, accomplice, accompliceMotive, keep } = move;
      const help = accomplice && `with ${accomplice} ${accompliceMotive}`;
      return line(`accuse ${suspect} ${motive} ${weapon}`, help, clause("keep", keep));
    }
    case "draw":
    case "pass":
    case "adjourn":
    case "persist":
      return move.kind;
  }
}

export function formatPayments(payments: readonly Payment[]): string {
  return payments.map(({ seat, cards }) => `seat ${seat} for ${cards.join(" ")}`).join("; ");
}

function formatOrders(orders: readonly Limits[]): string {
  const each = orders.map(({ to, hold, holdNew, only, hide, maxValue, maxTotal }) =>
    line(
      clause("to", to),
      clause("hold", [...(hold ?? []), ...(holdNew ? ["new"] : [])]),
      clause("only", only),
      clause("hide", hide),
      clause("value", maxValue),
      clause("cap", maxTotal),
    ),
  );
  return each.join("; ") || "clear";
}

function clause(word: string, given: number | readonly (string | number)[] | null | undefined): string {
  const values = [given ?? []].flat();
  return values.length > 0 ? `${word} ${values.join(" ")}` : "";
}

function line(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
