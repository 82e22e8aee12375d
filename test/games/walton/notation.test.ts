import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { initials, references } from "../../../functions/games/walton/board/board.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { begin, board } from "./support.ts";

const view = begin().view(0);
const parse = (text) => walton.parseMove(text, view);

describe("move text", () => {
  it.each([
    ["  ASK   a,STUDY ", "ask A, Study"],
    ["ask about Mortimer W. Mollow and the trophy room", "ask M, Trophy Room"],
    ["ask sisters; billiard; gaffney; LivingRoom", "ask B, Billiard Room, G, Living Room"],
    ["offer cards 1, 3 and 12", "offer 1 3 12"],
    ["offer nothing", "pass"],
    ["trade with 1 for 3,4; 2 for card 5", "trade seat 1 for 3 4; seat 2 for 5"],
    ["trade seat 1 for 3 4 and seat 2 for 5", "trade seat 1 for 3 4; seat 2 for 5"],
    ["Continue, keeping 1 2 3.", "continue keep 1 2 3"],
    ["accuse Angelica, poisoned chalice, the rat poison", "accuse A 1 14"],
    ["accuse c9 kitchen knife; with Stanley Smithe, fake identity; keep 4", "accuse C 9 9 with S 18 keep 4"],
    ["accuse A 1 with Greg 10, revolver", "accuse A 1 7 with G 10"],
    ["continue; keep 1 2; orders hold 2", "continue keep 1 2 orders hold 2"],
    ["orders cap 3 hide the shed and greg; to seat 1 value 2;", "orders hide Shed G cap 3; to 1 value 2"],
    ["ready hold 2", "ready hold 2"],
    ["ready, hold new cards", "ready hold new"],
    ["orders hold new and 3, 4", "orders hold 3 4 new"],
    ["orders hold cards 3 and 4 and new ones cap 2", "orders hold 3 4 new cap 2"],
    ["orders only 1 only 2", "orders only 1 2"],
    ["offer 1-2", "offer 1 2"],
    ["accuse A-1-7", "accuse A 1 7"],
    ["orders to 1 offer only cards 1 and 5; hold new", "orders to 1 only 1 5; hold new"],
  ])("reads %j as %j", (text, canonical) => {
    expect(walton.formatMove(parse(text))).toBe(canonical);
  });

  it.each([
    ["", "Expected ask, offer, trade"],
    ["ask A Attic", 'Expected a suspect or a room, but found "attic".'],
    ["trade 1 3 4", 'Expected "for", and the cards that you give, but found "3".'],
    ["accuse A 1", "Expected a weapon, but the move ends there."],
    ["accuse A 1 7 with G", "Expected a motive"],
    ["orders hold 1-3", '"1-3" may or may not be a range'],
    ["orders hold new 2, 4 – 6", '"4-6" may or may not be a range'],
    ["trade 1 for 2-5", '"2-5" may or may not be a range'],
    ["accuse A 1 7 keep 1-3", '"1-3" may or may not be a range'],
    ["orders to 1", "Expected hold, only, hide, value or cap"],
    ["draw 3", 'Expected the end of the move, but found "3".'],
  ])("says what is wrong with %j", (text, detail) => {
    expect(parse(text)).toMatchObject({ rule: "UNREADABLE", detail: expect.stringContaining(detail) });
  });

  it("round-trips every move", () => {
    const number = fc.nat(70);
    const some = (item) => fc.array(item, { minLength: 1, maxLength: 4 });
    const [suspect, reference] = [initials(board), references(board)].map((all) => fc.constantFrom(...all));
    const record = (required, optional = {}) =>
      fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
    const move = (kind, required, optional) => record({ kind: fc.constant(kind), ...required }, optional);
    const limits = {
      hold: some(number),
      holdNew: fc.constant(true),
      only: some(number),
      hide: some(reference),
      maxValue: number,
      maxTotal: number,
    };
    const order = record({}, { to: some(number), ...limits }).filter((each) =>
      Object.keys(limits).some((key) => key in each),
    );
    const crime = { suspect, motive: number, weapon: number };

    const moves = fc.oneof(
      ...["draw", "pass", "adjourn", "persist"].map((kind) => move(kind, {})),
      move("ready", {}, { orders: fc.array(order) }),
      move("orders", { orders: fc.array(order) }),
      move("ask", { references: some(reference) }),
      move("offer", { cards: some(number) }),
      move("trade", { payments: some(record({ seat: number, cards: some(number) })) }),
      move("continue", {}, { keep: some(number), orders: fc.array(order) }),
      move("accuse", crime, { keep: some(number) }),
      move("accuse", { ...crime, accomplice: suspect, accompliceMotive: number }, { keep: some(number) }),
    );
    const property = fc.property(moves, (each) => void expect(parse(walton.formatMove(each))).toEqual(each));
    fc.assert(property, { seed: 3, numRuns: 600 });
  });
});
