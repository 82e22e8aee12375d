import { describe, expect, it } from "vitest";
import { walton } from "../../../functions/games/walton/index.ts";
import { sitDown } from "../../support/table.ts";
import { begin, claims, notMotive, passRound } from "./support.ts";

const NAMES = ["Ann", "Bob Jones", "Greg"];
const guessed = (table, text, seat = 0) =>
  walton.guessMoves(text, table.view(seat), NAMES).map(walton.formatMove).join(" / ");

const HANDS = [[1, 2, 3, 4, 5, 6].map(notMotive), [claims("A", "Library")], [claims("C", "Vestibule")]];

function trading(references = "A, C", options = {}) {
  const table = begin({ hands: HANDS, options });
  table.play(0, `ask ${references}`);
  return table;
}

it.each([
  ["trade with Bob for 1, 2, 4 and 6", "trade seat 1 for 1 2 4 6"],
  ["trade with bob jones for 1 trade with Greg for card 2", "trade seat 1 for 1; seat 2 for 2"],
  ["ask Angelica ask about the Kitchen", "ask A, Kitchen"],
  ["ask Angelica Albinson (A), Kitchen", "ask A, Kitchen"],
  ["keep 1 2 3", "continue keep 1 2 3"],
  ["keep 1 2 3 continue", "continue keep 1 2 3"],
  ["accuse Angelica, motive 1, weapon 7", "accuse A 1 7"],
  ["accuse A, 1 Poisoned chalice, Revolver (7), accomplice Greg, motive 10", "accuse A 1 7 with G 10"],
  ["orders to Bob and Greg cap 3 orders hold 2", "orders to 1 2 cap 3; hold 2"],
])("reads %j outright as %j", (text, canonical) => {
  expect(walton.formatMove(walton.parseMove(text, begin().view(0), NAMES))).toBe(canonical);
});

it.each([
  [NAMES, "trade with Bob Jones for 1, 2"],
  [["Ann", "Bob", "Bob"], "trade seat 1 for 1 2"],
  [["Ann", "2", "Cy"], "trade seat 1 for 1 2"],
  [["Ann", "🕵", "Cy"], "trade seat 1 for 1 2"],
])("spells a trade among %j so that it reads back", (names, text) => {
  const move = { kind: "trade", payments: [{ seat: 1, cards: [1, 2] }] };
  expect(walton.spellMove(move, begin().view(0), names)).toBe(text);
});

describe("a guess", () => {
  it.each([
    ["I'm ready!", "ready"],
    ["Ready, but please don't offer anything I haven't seen yet.", "ready hold new"],
    ["Let's go. Hold back card 2 and any new cards.", "ready hold 2 new"],
    ["I'm ready. Please only offer cards 1 and 3.", "ready only 1 3"],
    ["Ready. I like the new cards!", "ready"],
    ["Let's go. Please hold back cards 2 and 5.", "ready hold 2 5"],
    ["I'm not ready yet", ""],
  ])("at the start in %j is %j", (text, move) => expect(guessed(sitDown(walton, { seats: 3 }), text)).toBe(move));

  it.each([
    ["Claudette looks clean. I'd like to ask about Greg and the Study.", "ask G, Study"],
    ["What do you all know about the sisters and the trophy room?", "ask B, Trophy Room"],
    ["Angelica and the kitchen please", "ask A, Kitchen"],
    ["aks Anglica, Kitchn", "ask A, Kitchen"],
    ["Mortimer was in the garage, hmm. I want to know more about him, and the Study again.", "ask M, Study"],
    ["Got it! It was Angelica with the frying pan, because of her sinister plans.", "accuse A 3 2"],
    ["orders hold nwe", "orders hold new"],
    ["orders onyl 1", "orders only 1"],
    ["only 1 2", "orders only 1 2"],
    ["A fine day, isn't it", ""],
  ])("at an inquiry in %j is %j", (text, move) => expect(guessed(begin(), text)).toBe(move));

  it.each([
    ["A, C", "I'll take Bob's 1 card worth 2, and pay with cards 3 and 4", "trade seat 1 for 3 4"],
    ["A, C", "Give 1 and 2 to Bob, and 5 to Greg.", "trade seat 1 for 1 2; seat 2 for 5"],
    ["A, Shed", "Deal. I'll give card 6. Card 2 is too good to lose.", "trade seat 1 for 6"],
    ["A, C", "I'll take both. Greg can have card 5, and Bob gets 1, 2 and 4.", "trade seat 2 for 5; seat 1 for 1 2 4"],
    ["A, C", "I was going to swap 2 and 3 with Bob, but I'll leave it.", "pass"],
    ["A, Shed", "I'll take Bob's. He can have everything in my hand except 6.", "trade seat 1 for 1 2 3 4 5"],
    ["A, Shed", "I'll take Bob's four. He can have my whole hand.", "trade seat 1 for 1 2 3 4 5 6"],
    ["A, Shed", "Buy it with cards 2 to 4", "trade seat 1 for 2 3 4"],
    ["A, C", "Just Greg's, for card 6. Nothing from Bob.", "trade seat 2 for 6"],
    ["A, C", "I'll take both. Card 4 goes to Greg, and Bob can have 5 and 6.", "trade seat 2 for 4; seat 1 for 5 6"],
    ["A, Shed", "you missed one. 2, 3 and 5", "trade seat 1 for 2 3 5"],
    ["A, Shed", "Deal, but I'd rather pay with 4 and 5 and keep 1 and 2.", "trade seat 1 for 4 5"],
    ["A, C", "No thanks", "pass"],
    ["A, C", "I won't trade this time", "pass"],
    ["Shed, Garage", "Yes please", "draw"],
    ["Shed, Garage", "Nobody offers anything, so I'll draw 3 cards", "draw"],
  ])("after asking about %s in %j is %j", (asked, text, move) => expect(guessed(trading(asked), text)).toBe(move));

  it("lifts a hold beside the move", () => {
    const table = passRound(begin({ hands: HANDS }));
    table.play(0, "orders hold 5 6 cap 4");
    expect(guessed(table, "Keep 4, 5 and 6, and you can stop holding 6 back now")).toBe(
      "continue keep 4 5 6 / orders hold 5 cap 4",
    );
  });

  it("pays with the cheapest cards when none are named", () => {
    const table = trading();
    expect(table.refusal(0, guessed(table, "I'll take both offers"))).toBeUndefined();
    expect(guessed(table, "I'll take both offers")).toMatch(/^trade seat 1 for .+; seat 2 for/);
  });

  it.each([
    ["I'll offer card 1", "offer 1"],
    ["Offer everything I have", "offer 1"],
    ["Nothing from me", "pass"],
  ])("when asked for an offer in %j is %j", (text, move) => {
    expect(guessed(trading("A, C", { offers: "PARALLEL" }), text, 1)).toBe(move);
  });

  it.each([
    ["No accusation yet. I'll keep 1, 2 and 5 for the next round.", "continue keep 1 2 5"],
    ["Keep going, and throw away 4, 5 and 6", "continue keep 1 2 3"],
    [
      "It was Angelica with the revolver, for the poisoned chalice. If I'm wrong, keep 1 2 3",
      "accuse A 1 7 keep 1 2 3",
    ],
    [
      "I accuse Claudette (fraud) with the kitchen knife, helped by Greg over the stolen recipe",
      "accuse C 7 9 with G 10",
    ],
    ["one more round. ditch everything except 4, 5 and 6", "continue keep 4 5 6"],
    ["not accusing yet. keep the best three", "continue keep 1 2 3"],
    ["It can hardly be the machete. Stanley used the strap to hide his fake identity.", "accuse S 18 17"],
    ["I accuse Stanley.", ""],
  ])("at the end of a round in %j is %j", (text, move) => {
    expect(guessed(passRound(begin({ hands: HANDS, options: { level: "HARD" } })), text)).toBe(move);
  });
});
