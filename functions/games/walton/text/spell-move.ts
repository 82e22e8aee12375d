import { joinWords } from "../../../lib/words.ts";
import { isRefusal } from "../../core/refusal.ts";
import { type Board, nameOf } from "../board/board.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { formatMove } from "./format-move.ts";
import { parseMove } from "./parse-move.ts";

/** A player's name may be shared, or read as something else. The move is then given in its canonical form. */
export function spellMove(move: Move, { board }: View, names: readonly string[]): string {
  const [spelt, canonical] = [inFull(move, board, names), formatMove(move)];
  const read = parseMove(spelt, board, names);
  return !isRefusal(read) && formatMove(read) === canonical ? spelt : canonical;
}

function inFull(move: Move, board: Board, names: readonly string[]): string {
  const numbered = (label: "motive" | "weapon", number: number | undefined): string =>
    `${label} ${number} (${board[`${label}s`].find((each) => each.number === number)?.name})`;

  switch (move.kind) {
    case "ask":
      return `ask about ${joinWords(move.references.map((reference) => nameOf(board, reference)))}`;
    case "trade":
      return `trade ${move.payments.map(({ seat, cards }) => `with ${names[seat]} for ${cards.join(", ")}`).join("; ")}`;
    case "accuse": {
      const { suspect, motive, weapon, accomplice, accompliceMotive, keep } = move;
      return [
        `accuse ${nameOf(board, suspect)}`,
        numbered("motive", motive),
        numbered("weapon", weapon),
        ...(accomplice ? [`with accomplice ${nameOf(board, accomplice)}`, numbered("motive", accompliceMotive)] : []),
        ...(keep ? [`keep ${keep.join(" ")}`] : []),
      ].join(", ");
    }
    case "ready":
    case "orders": {
      const orders = move.orders?.map((order) => ({ ...order, hide: order.hide?.map((each) => nameOf(board, each)) }));
      return formatMove(orders ? { ...move, orders } : move);
    }
    default:
      return formatMove(move);
  }
}
