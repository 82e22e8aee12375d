import { describe, expect, it } from "vitest";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { NAMELESS } from "../../../functions/games/core/game.ts";
import { walton, waltonVersion1 } from "../../../functions/games/walton/index.ts";
import { range } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";
import { HAND_OFFS_ALLOWED, handOffs } from "./measures.ts";
import {
  alone,
  begin,
  claims,
  company,
  hand,
  handSizes,
  heads,
  noSign,
  notMotive,
  notWeapon,
  passRound,
  playAll,
  RIGHT,
  rule,
  sighting,
  testimony,
} from "./support.ts";

// The rulebook's cards are not in its text, so these have the references and values that its examples imply.
const PENDERGAST = [notWeapon(1), notWeapon(2), notMotive(1), notMotive(2), noSign("burn marks")]; // G to K: 1 1 2 2 3
const MARPLE = [alone("B"), notWeapon(3), notWeapon(8), company("B", "G"), heads("Living Room", 2), notMotive(7)]; // A to F
const WANG = [testimony(4, "A"), claims("S", "Living Room"), notWeapon(20)];
const ASK = "ask the Berwick Sisters and the Living Room";

function asked(offers, hands = [PENDERGAST, MARPLE, WANG]) {
  const table = begin({ seats: hands.length, hands, options: { offers } });
  table.play(0, ASK);
  return table;
}

function offered() {
  const table = asked("IN_TURN");
  playAll(table, null, "offer 1 3 5", "offer 2");
  return table;
}

const offersAt = (table) => table.view(null).inquiry.offers.map(({ seat, cards, total }) => [seat, cards, total]);

describe("setting up", () => {
  it.each(range(7).map((n) => n + 2))("deals six cards each to %i", (seats) => {
    const table = sitDown(walton, { seats });
    expect(handSizes(table)).toEqual(Array(seats).fill(6));
    expect(table.view(null).deckSize).toBe(70 - 6 * seats);
  });

  it("draws lots for the starter unless one is named", () => {
    const starters = range(10).map((seed) => sitDown(walton, { seats: 3, seed: `${seed}` }).view(null).starter);
    expect(new Set(starters)).toEqual(new Set([0, 1, 2]));
    expect(begin({ options: { firstStarter: 2 } }).waiting()).toEqual([2]);
  });

  it.each([
    [{ level: "TRIVIAL" }, "level must be BEGINNER, VERY_EASY"],
    [{ offers: "standing" }, "offers must be STANDING, PARALLEL or IN_TURN, not standing."],
    [{ wrongGuess: "PRISON" }, "wrongGuess must be ELIMINATION or SIT_OUT"],
    [{ survivorGuess: "yes" }, "survivorGuess must be true or false"],
    [{ firstStarter: 3 }, "firstStarter must be 0, 1 or 2, not 3."],
    [{ maxRounds: 0 }, "maxRounds must be a whole number"],
  ])("refuses %j", (options, detail) => {
    expect(walton.configure(options, 3).detail).toContain(detail);
  });
});

describe("an inquiry", () => {
  it.each([
    [0, "ask A", "REFERENCE_COUNT"],
    [0, "ask A B C", "REFERENCE_COUNT"],
    [0, "ask Shed, shed", "REFERENCE_TWICE"],
    [0, { kind: "ask", references: ["A", "Attic"] }, "NO_SUCH_REFERENCE"],
    [0, RIGHT, "WRONG_MOVE"],
    [1, "ask A B", "NOT_YOUR_TURN"],
    [null, "ask A B", "OUT"],
  ])("from seat %s refuses %j", (seat, move, broken) => {
    expect(rule(begin(), seat, move)).toBe(broken);
  });
});

describe("the rulebook's offer", () => {
  it("lets Mrs. Marple offer any of A, C, D and E, and nothing else", () => {
    const table = asked("IN_TURN");
    expect(table.prompt(1).example).toBe("offer 1 3 4 5");
    expect(["offer 2", "offer 1 6", "offer 9", "offer 1 1", "pass"].map((move) => rule(table, 1, move))).toEqual([
      "OFF_TOPIC",
      "OFF_TOPIC",
      "NOT_IN_HAND",
      "CARD_TWICE",
      undefined,
    ]);
  });

  it("declares A, C and E as three cards worth 4, finally, before the next player chooses", () => {
    const table = asked("IN_TURN");
    expect(table.waiting()).toEqual([1]);
    table.play(1, "offer 1 3 5");
    expect(offersAt(table)).toEqual([[1, 3, 4]]);
    expect(table.waiting()).toEqual([2]);
    expect(rule(table, 1, "offer 1")).toBe("NOT_YOUR_TURN");
  });

  it("in parallel asks everyone at once and shows the totals together", () => {
    const table = asked("PARALLEL");
    expect(table.waiting()).toEqual([1, 2]);
    table.play(2, "offer 2");
    expect(offersAt(table)).toEqual([]);
    table.play(1, "pass");
    expect(offersAt(table)).toEqual([
      [1, 0, 0],
      [2, 1, 2],
    ]);
  });

  it.each(["PARALLEL", "IN_TURN"])("in %s waits even for a player with nothing to offer", (mode) => {
    expect(asked(mode, [PENDERGAST, [notWeapon(3)], WANG]).waiting()).toContain(1);
  });
});

describe("the rulebook's exchange", () => {
  it.each([
    ["G and K", "1 5"],
    ["I and J", "3 4"],
    ["G, H and I", "1 2 3"],
    ["J and K, generously", "4 5"],
  ])("lets Pendergast pay with %s", (_, cards) => {
    const table = offered();
    table.play(0, `trade seat 1 for ${cards}`);
    const paid = cards.split(" ").map(Number);
    expect(hand(table, 0)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].filter((card) => !paid.includes(card)));
    expect(hand(table, 1)).toEqual([2, 4, 6, ...paid.map((_, index) => 7 + index)]);
    expect(table.prompt(1).kind).toBe("ASK");
  });

  it("trades with several players at once", () => {
    const table = offered();
    table.play(0, "trade 1 for 1 5; 2 for 3");
    expect(handSizes(table)).toEqual([6, 5, 3]);
  });

  it.each([
    ["trade 1 for 5", "UNDERPAID"],
    ["trade 1 for 3 4; 2 for 4", "CARD_TWICE"],
    ["trade 1 for 3 4; 2 for 6", "NOT_IN_HAND"],
    ["trade 2 for 3; 2 for 4", "PARTNER_TWICE"],
    ["trade 0 for 3", "NO_SUCH_OFFER"],
    [{ kind: "trade", payments: [] }, "EMPTY_TRADE"],
    ["draw", "OFFER_MADE"],
  ])("refuses %j", (move, broken) => {
    expect(rule(offered(), 0, move)).toBe(broken);
  });

  it("gives no draw for an offer that is not taken", () => {
    const table = offered();
    table.play(0, "pass");
    expect(handSizes(table)).toEqual([5, 6, 3]);
  });

  it.each([
    ["draw", 8],
    ["pass", 5],
  ])("with no offer at all allows %s", (move, size) => {
    const table = asked("PARALLEL");
    playAll(table, null, "pass", "pass");
    table.play(0, move);
    expect(hand(table, 0)).toHaveLength(size);
  });

  it("keeps a card on the sheet, under the same number, after it has gone and come back", () => {
    const table = offered();
    table.play(0, "trade 1 for 1 5");
    expect(table.view(0).sheet.absentSigns).toEqual(["burn marks"]);
    table.play(1, "ask A Study");
    table.play(2, "pass");
    table.play(0, "offer 3");
    table.play(1, "trade 0 for 7");
    expect(hand(table, 0)).toContain(5);
    expect(table.view(0).cards).toHaveLength(8);
    expect(table.story(0)).toContain("From Seat 1 you got card 5, which you had seen before.");
  });
});

describe("standing orders", () => {
  it("wait once for everyone, and then let the asker ask and trade without waiting", () => {
    expect(sitDown(walton, { seats: 3 }).waiting()).toEqual([0, 1, 2]);
    expect(asked("STANDING").prompt(0).kind).toBe("TRADE");
  });

  it.each([
    ["orders clear", [1, 3, 4, 5]],
    ["orders hold 4", [1, 3, 5]],
    ["orders hide G", [1, 3, 5]],
    ["orders value 1", [1, 3]],
    ["orders cap 4", [1, 3, 5]],
    ["orders only 3 4 6", [3, 4]],
    ["orders only 3 4; only 4 5", [4]],
    ["orders only 3 4 hold 4", [3]],
    ["orders hold new", [1, 3, 4, 5]],
    ["orders to 0 cap 0", []],
    ["orders to 2 cap 0", [1, 3, 4, 5]],
    ["orders hold 1; to 0 2 hide Living Room", [4]],
  ])("%s offers %j", (orders, cards) => {
    const table = begin({ hands: [PENDERGAST, MARPLE, WANG] });
    table.play(1, orders);
    table.play(0, ASK);
    expect(table.view(1).screen.offered).toEqual(cards);
  });

  it("cannot take back an offer", () => {
    const table = asked("STANDING");
    table.play(1, "orders cap 0");
    expect(offersAt(table)[0]).toEqual([1, 4, 7]);
  });

  it.each([
    ["orders to 1 cap 0", "NO_SUCH_RIVAL"],
    ["orders hold 7", "NO_SUCH_CARD"],
    ["orders only 7", "NO_SUCH_CARD"],
    [`orders only ${"1 ".repeat(41)}`, "TOO_MANY_ORDERS"],
    [{ kind: "orders", orders: [{ only: [] }] }, "EMPTY_ORDER"],
    [{ kind: "orders", orders: [{ holdNew: false }] }, "EMPTY_ORDER"],
    ["orders value 4", "ORDER_LIMIT"],
    [`orders ${"cap 1;".repeat(9)}`, "TOO_MANY_ORDERS"],
    [`orders hold ${"1 ".repeat(41)}`, "TOO_MANY_ORDERS"],
    [{ kind: "orders", orders: [{ to: [0] }] }, "EMPTY_ORDER"],
    [{ kind: "orders", orders: [{ maxTotal: 1.5 }] }, "ORDER_LIMIT"],
  ])("refuse %j", (move, broken) => {
    expect(rule(begin({ hands: [PENDERGAST, MARPLE] }), 1, move)).toBe(broken);
  });

  describe("that hold new cards back", () => {
    /** Wang has just been paid Pendergast's card about Angelica, as card 4, and has had no prompt since. */
    function paid(orders) {
      const deck = ["Shed", "Garage"].flatMap((room) => [..."BCGMS"].map((other) => sighting(room, "A", other)));
      const table = begin({ hands: [PENDERGAST, MARPLE, WANG], deck });
      table.play(2, orders);
      table.play(0, "ask Library, Kitchen");
      table.play(0, "trade 2 for 3");
      return table;
    }
    function offeredTo(table, asker) {
      table.play(asker, "ask A, S");
      return table.view(2).screen.offered;
    }

    it("keep a card that came as payment, which would otherwise be offered unread", () => {
      expect(offeredTo(paid("orders clear"), 1)).toEqual([1, 2, 4]);
      expect(offeredTo(paid("orders hold new"), 1)).toEqual([1, 2]);
    });

    it("do not take other orders, or a vote, for a sign that it was read", () => {
      const table = paid("orders hold new");
      table.play(2, "orders hold new cap 9");
      table.play(2, "adjourn");
      expect(offeredTo(table, 1)).toEqual([1, 2]);
    });

    it("let it go once its owner has answered a prompt, and keep the next deal back instead", () => {
      const table = passRound(paid("orders hold new"));
      playAll(table, "continue", "continue", "continue keep 1 2 4");
      const dealt = table
        .view(2)
        .cards.slice(4)
        .map(({ references }) => references);
      expect(dealt).toEqual(Array(3).fill(expect.arrayContaining(["A"])));
      expect(offeredTo(table, 1)).toEqual([1, 2, 4]);
    });

    it("are refused in a match of version 1, as is a list of the only cards to offer", () => {
      const table = begin({ game: waltonVersion1 });
      expect(["hold new", "only 1", "hold 1"].map((order) => rule(table, 1, `orders ${order}`))).toEqual([
        "OLDER_RULES",
        "OLDER_RULES",
        undefined,
      ]);
    });
  });

  describe("keep the cards that they hold back out of suggested payments", () => {
    function offeredSeven(orders) {
      const table = begin({ hands: [PENDERGAST, MARPLE, WANG] });
      table.play(0, orders);
      table.play(0, ASK);
      return table;
    }
    const standIn = (table) =>
      walton.bot(table.view(0), { strength: "WEAK", mayAccuse: false, chance: chanceFrom("stand-in") });

    function letter(table) {
      const reader = { ...NAMELESS, seat: 0, notebook: null, spell: walton.formatMove };
      return walton.letters.turn(table.view(0), reader).choices;
    }

    it("when other cards will do", () => {
      expect(offeredSeven("orders clear").prompt(0).example).toBe("trade seat 1 for 1 2 3 5");
      expect(offeredSeven("orders hold 1").prompt(0).example).toBe("trade seat 1 for 3 4 5");
      expect(offeredSeven("orders to 2 hold 1").prompt(0).example).toBe("trade seat 1 for 1 2 3 5");
    });

    it("and otherwise only describe the trade, with a warning", () => {
      const table = offeredSeven("orders hide Study");
      const moves = letter(table).flatMap(({ moves }) => moves);
      expect([table.prompt(0).example, ...moves].join()).not.toMatch(/seat 1|5/);
      expect(standIn(table).payments.flatMap(({ cards }) => cards)).not.toContain(5);
      expect(
        letter(table)
          .map(({ note }) => note)
          .join(),
      ).toContain("(your orders hold back card 5)");
    });
  });

  it("belong to their own mode", () => {
    expect(rule(asked("PARALLEL"), 1, "orders cap 1")).toBe("NO_STANDING_ORDERS");
  });
});

describe("two players", () => {
  const twoAsked = (inquiry) => {
    const table = begin({ seats: 2, hands: [PENDERGAST, MARPLE] });
    expect(rule(table, 0, "ask A B")).toBe("REFERENCE_COUNT");
    table.play(0, inquiry);
    return table;
  };

  it("ask about four references, and read and discard what they exchange", () => {
    const table = twoAsked("ask A, S, Shed, Garage");
    table.play(0, "trade 1 for 1");
    expect(handSizes(table)).toEqual([4, 5]);
    expect([0, 1].map((seat) => table.view(seat).cards.length)).toEqual([6, 7]);
    expect(table.view(0).discardSize).toBe(2);
  });

  it("read and discard two cards when there is no offer", () => {
    const table = twoAsked("ask A, S, M, Garage");
    table.play(0, "draw");
    expect(table.view(0)).toMatchObject({ discardSize: 2, cards: { length: 7 }, screen: { hand: { length: 5 } } });
  });
});

describe("playing alone", () => {
  it("shows the top three cards on the references asked, and scores the cards never seen", () => {
    const table = begin({ seats: 1 });
    table.play(0, "ask Study, A");
    const found = table.view(0).cards.slice(6);
    expect(found.map(({ references }) => references.some((each) => ["Study", "A"].includes(each)))).toEqual([
      true,
      true,
      true,
    ]);
    table.play(0, RIGHT);
    expect(table.outcome()).toEqual({ winners: [0], reason: "SOLVED", scores: [61] });
  });

  it("scores nothing for a wrong guess", () => {
    const table = passRound(begin({ seats: 1 }));
    table.play(0, "accuse A 1 8");
    expect(table.outcome()).toEqual({ winners: [], reason: "UNSOLVED", scores: [0] });
  });

  it("can come to see the whole deck", () => {
    const table = begin({ seats: 1, options: { maxRounds: 100 } });
    table.playExamples(() => table.view(0).cards.length === 70);
    expect(table.outcome()).toBeUndefined();
  });
});

describe.each(Object.keys(HAND_OFFS_ALLOWED))("a round with %s offers", (offers) => {
  it.each([2, 4, 8])("stays within its hand-offs for %i", (seats) => {
    const table = begin({ seats, options: { offers } });
    const waits = handOffs(table, () => table.state().round === 2);
    expect(waits).toBeGreaterThanOrEqual(seats);
    expect(waits).toBeLessThanOrEqual(HAND_OFFS_ALLOWED[offers](seats));
  });
});
