import { idOf } from "../../../functions/games/walton/board/catalogue.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { without } from "../../../functions/lib/lists.ts";
import { boxOf, rigged, sitDown } from "../../support/table.ts";

export const box = boxOf(walton);
export const { board } = box;

export const claims = (suspect, room) => ({ kind: "WHEREABOUTS", suspect, room });
export const company = (suspect, companion) => ({ kind: "COMPANY", suspect, companion });
export const alone = (suspect) => ({ kind: "ALONE", suspect });
export const heads = (room, guests) => ({ kind: "HEAD_COUNT", room, guests });
export const testimony = (motive, witness) => ({ kind: "TESTIMONY", motive, witness });
export const evidence = (motive) => ({ kind: "EVIDENCE", motive });
export const notMotive = (motive) => ({ kind: "MOTIVE_DISMISSED", motive });
export const closed = (...route) => ({ kind: "ROUTE_CLOSED", route });
export const sighting = (room, ...suspects) => ({ kind: "SIGHTING", room, suspects });
export const noSign = (sign) => ({ kind: "SIGN_ABSENT", sign });
export const notWeapon = (weapon) => ({ kind: "WEAPON_DISMISSED", weapon });

export const SOLUTION = { killer: "A", motive: 1, weapon: 7, accomplice: null, accompliceMotive: null };
export const RIGHT = "accuse A 1 7";
export const WRONG = "accuse S 16 20";

/** The game with these hands, which are numbered in the order given. Seats left out keep the cards that they had. */
export function stacked({ hands = [], deck = undefined, solution = SOLUTION, game = walton }) {
  const ids = (clues) => clues.map((clue) => idOf(board, clue));
  return rigged(game, (state) => {
    const placed = ids([...hands.flat(), ...(deck ?? [])]);
    const detectives = state.detectives.map((detective, seat) => {
      if (hands[seat]) return { ...detective, hand: ids(hands[seat]), seen: ids(hands[seat]) };
      return { ...detective, hand: without(detective.hand, placed), seen: without(detective.seen, placed) };
    });
    return {
      ...state,
      solution,
      detectives,
      deck: deck ? ids(deck) : without(state.deck, placed),
    };
  });
}

/** A table at seat 0's first inquiry. */
export function begin({ seats = 3, options = {}, ...stack } = {}) {
  const table = sitDown(stacked(stack), { seats, options: { firstStarter: 0, ...options } });
  table.playExamples(() => table.view(null).round > 0);
  return table;
}

/** Plays until everyone has had their turn, with no card changing hands. */
export function passRound(table) {
  while (table.view(null).inquiry) {
    const [seat] = table.waiting();
    const { kind, example } = table.prompt(seat);
    table.play(seat, kind === "ASK" ? example : "pass");
  }
  return table;
}

export function playAll(table, ...moves) {
  for (const [seat, move] of moves.entries()) if (move) table.play(seat, move);
}

export const hand = (table, seat) => table.view(seat).screen.hand;
export const handSizes = (table) => table.view(null).detectives.map(({ handSize }) => handSize);
export const rule = (table, seat, move) => table.refusal(seat, move)?.rule;
