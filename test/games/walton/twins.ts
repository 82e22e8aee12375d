import { range } from "../../../functions/lib/lists.ts";
import { EXAMPLE, type Twins } from "../../support/twins.ts";
import { alone, claims, noSign, notMotive, notWeapon, SOLUTION, sighting, stacked, WRONG } from "./support.ts";

// Every card that comes into play is placed, so these hold whatever the seed.
const MINE = [notWeapon(1), notWeapon(2), notMotive(1), notMotive(2), noSign("burn marks"), alone("A")];
const THEIRS = [notWeapon(3), notWeapon(4), notMotive(4), notMotive(7), alone("B"), claims("G", "Library")];
const THIRD = [notWeapon(5), notWeapon(6), notMotive(10), notMotive(13), alone("C"), claims("M", "Vestibule")];
const deckAbout = (room) => ["B", "C", "G", "M", "S"].map((suspect) => sighting(room, "A", suspect));
const DECK = ["Bedroom", "Garage", "Kitchen"].flatMap(deckAbout);
const OTHER_DECK = ["Shed", "Trophy Room", "Vestibule"].flatMap(deckAbout);

const usual = stacked({ hands: [MINE, THEIRS, THIRD], deck: DECK });
const PROBES = ["ask A A", "offer 7", "trade 1 for 1", "trade 2 for 7", "draw", "accuse A 1 7", "orders hold 9"];

const table = (options, twins): Twins => ({
  games: [usual, usual],
  seats: 3,
  options: { firstStarter: 0, ...options },
  probes: PROBES,
  ...twins,
});

const READY = range(3).map((seat) => [seat, "ready"]);
const IDLE_ROUND = range(3).flatMap((seat) => [
  [seat, "ask S, Living Room"],
  [seat, "pass"],
]);

/** Another solution, other hands and another deck. Seat 0 sees only what it is dealt, and that is the same. */
export const anotherCase = table(
  {},
  {
    games: [
      usual,
      stacked({
        solution: { ...SOLUTION, killer: "S", motive: 17, weapon: 19 },
        hands: [MINE, THIRD, THEIRS],
        deck: DECK.map((card, index) => (index % 3 === 2 ? card : OTHER_DECK[index])),
      }),
    ],
    viewers: [0, null],
    script: [...READY, ...IDLE_ROUND, [0, "continue keep 1 2 3"], [1, EXAMPLE], [2, EXAMPLE]],
  },
);

/** One twin's seat 1 holds a card that it could offer, the other's holds none, and both are waited for. */
const nothingToOffer = (offers): Twins =>
  table(
    { offers },
    {
      games: [usual, stacked({ hands: [MINE, THEIRS.with(0, notWeapon(20)), THIRD], deck: DECK })],
      viewers: [0, 2, null],
      script: [
        [0, "ask Shed, S"],
        [1, "pass"],
        [2, "pass"],
        [0, "draw"],
      ],
    },
  );
export const nothingToOfferInTurn = nothingToOffer("IN_TURN");
export const nothingToOfferInParallel = nothingToOffer("PARALLEL");

/** Different cards of equal worth change hands, and a card that seat 2 gave away may or may not be among them. */
export const otherCardsTraded = table(
  { offers: "PARALLEL", firstStarter: 2 },
  {
    viewers: [2, null],
    script: [
      [2, "ask A, S"],
      [0, "offer 6"],
      [1, "pass"],
      [2, "trade 0 for 1"],
      [0, "ask Shed, Billiard Room"],
      [1, "offer 1", "offer 2"],
      [2, "pass"],
      [0, "trade 1 for 7", "trade 1 for 1"],
    ],
  },
);

/** Until all offers are in, not even the size of one shows. */
export const sealedOffer = table(
  { offers: "PARALLEL" },
  {
    viewers: [0, 2, null],
    script: [
      [0, "ask B, C"],
      [1, "offer 3 4 5", "pass"],
    ],
  },
);

/** Orders are given, or not, and hold back different cards of equal worth. */
export const otherOrders = table(
  {},
  {
    viewers: [0, 2, null],
    script: [
      [1, "ready", "ready to 2 cap 0"],
      [0, "ready"],
      [2, "ready"],
      [1, "orders value 1", null],
      [1, "orders hold 1", "orders hide Billiard Room"],
      [0, "ask Shed, Billiard Room"],
      [0, "pass"],
    ],
  },
);

/** The newer orders are as secret as the others. */
export const newerOrders = table(
  {},
  {
    viewers: [0, 2, null],
    script: [
      [1, "ready hold new", "ready only 1 2 3 4 5 6"],
      [0, "ready"],
      [2, "ready"],
      [0, "ask Shed, Living Room"],
      [0, "trade 1 for 1"],
      [1, "ask S, Living Room"],
      [1, "pass"],
      [1, "orders only 2", "orders hold 7 new"],
      [2, "ask Garage, Billiard Room"],
    ],
  },
);

/** Orders that come with a discard do not show in it. */
export const ordersWithDiscard = table(
  {},
  { viewers: [0, 2, null], script: [...READY, ...IDLE_ROUND, [1, "continue orders cap 0", "continue"]] },
);

/** A sealed accusation looks like a pass, even when it is right. */
export const sealedAccusation = table(
  {},
  { viewers: [0, 2, null], script: [...READY, ...IDLE_ROUND, [1, "accuse A 1 7", "continue keep 1"], [0, "continue"]] },
);

/** Who failed is public, but not what they guessed, how nearly, or what they discarded. */
export const otherWrongGuess = table(
  { wrongGuess: "SIT_OUT" },
  {
    viewers: [0, 2, null],
    script: [
      ...READY,
      ...IDLE_ROUND,
      [1, `${WRONG} keep 1 2 3`, "accuse A 1 8 keep 4 5 6"],
      [0, "continue keep 1 2 3"],
      [2, "continue keep 1 2 3"],
    ],
  },
);

/** The survivor comes to a final guess knowing who is out, but not what they guessed. */
export const otherFatalGuess = table(
  {},
  {
    viewers: [0, null],
    script: [...READY, ...IDLE_ROUND, [0, "continue"], [1, WRONG, "accuse A 1 8"], [2, "accuse A 2 7", WRONG]],
  },
);

/** Seat 1 came by the same cards in another order, which must not show when they are traded or revealed. */
export const otherOrderOfHand = table(
  {},
  {
    games: [usual, stacked({ hands: [MINE, THEIRS.toReversed(), THIRD], deck: DECK })],
    viewers: [0, 2, null],
    script: [...READY, [0, "ask B, G"], [0, "trade 1 for 3 5"], [1, "resign"]],
  },
);
