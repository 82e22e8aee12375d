import { ascending } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import { isRefusal } from "../../core/refusal.ts";
import type { Board, Initial } from "../board/board.ts";
import type { Move, Query } from "../rules/moves.ts";
import { formatMove, formatQueries } from "./format-move.ts";
import { parseMove } from "./parse-move.ts";

/** On a custom board one name may run into another, and the move is then given in its canonical form. */
export function spellMove(move: Move, board: Board): string {
  const [spelt, canonical] = [inFull(move, board), formatMove(move)];
  const read = parseMove(spelt, board);
  return !isRefusal(read) && formatMove(read) === canonical ? spelt : canonical;
}

function inFull(move: Move, board: Board): string {
  const nameOf = (initial: Initial): string => board.suspects.find((each) => each.initial === initial)?.name ?? initial;
  const firstNames = (suspects: Initial[] = []): string =>
    joinWords(suspects.map((initial) => nameOf(initial).split(" ")[0] ?? initial));
  const numbered = (label: "motive" | "weapon", id: number | undefined): string => {
    const name = board[`${label}s`].find((each) => each.id === id)?.name;
    return `${label} ${id ?? "any"}${name ? ` (${name})` : ""}`;
  };
  const crime = (suspect: Initial | undefined, motive: number | undefined, weapon: number | undefined): string =>
    `${suspect ? nameOf(suspect) : "killer any"}, ${numbered("motive", motive)}, ${numbered("weapon", weapon)}`;
  const query = (each: Query): string =>
    formatQueries(["suspects" in each && each.suspects ? { ...each, suspects: [firstNames(each.suspects)] } : each]);

  switch (move.kind) {
    case "murder": {
      const { killer, motive, weapon, ...details } = move;
      if ([killer, motive, weapon].every((part) => part === undefined)) return formatMove(move);
      return formatMove(details).replace("random", () => crime(killer, motive, weapon));
    }
    case "accuse":
      return `accuse ${crime(move.suspect, move.motive, move.weapon)}`;
    case "ask":
      return `ask ${move.queries.map(query).join("; ") || "nothing"}`;
    case "interrogate":
    case "rank":
      return formatMove(move.suspects ? { ...move, suspects: [firstNames(move.suspects)] } : move);
    case "reroll":
      return `reroll ${joinWords(ascending(move.dice))}`;
    default:
      return formatMove(move);
  }
}
