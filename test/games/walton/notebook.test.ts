import { describe, expect, it } from "vitest";
import { walton } from "../../../functions/games/walton/index.ts";
import { range } from "../../../functions/lib/lists.ts";
import { notebookFaults, positionsOf, reasonFaults } from "./positions.ts";
import {
  begin,
  claims,
  closed,
  company,
  heads,
  noSign,
  notMotive,
  notWeapon,
  passRound,
  playAll,
  testimony,
} from "./support.ts";

function reasonsFrom(cards, options = {}) {
  const { entries } = walton.notebook(begin({ hands: [cards], options }).view(0));
  const ruledOut = entries.filter(({ possible }) => !possible);
  return Object.fromEntries(ruledOut.map(({ kind, id, reason }) => [`${kind} ${id}`, reason]));
}

describe("over seeded positions", () => {
  const positions = range(7).flatMap(positionsOf);
  const every = (step) => positions.filter((_, index) => index % step === 0);

  it("never rules out the truth, and leaves exactly what brute force leaves", () => {
    expect(every(3).filter(({ view }) => view.screen.failures.length > 0)).not.toEqual([]);
    expect(every(3).flatMap((position) => notebookFaults(position, walton.notebook(position.view)))).toEqual([]);
  });

  it("cites cards that prove each reason", () => {
    expect(every(37).flatMap((position) => reasonFaults(position, walton.notebook(position.view)))).toEqual([]);
  });

  it("would be caught citing the wrong card, or ruling out too much", () => {
    const position = { ...positions[0], view: begin({ hands: [[notWeapon(1), notWeapon(2)]] }).view(0) };
    const entries = [{ kind: "WEAPON", id: "3", possible: false, reason: "dismissed, card 2" }];
    expect(reasonFaults(position, { entries })).toEqual(entries);
    expect(notebookFaults(position, { solutions: 324, entries })).toContain("WEAPON 3");
  });
});

describe("a reason", () => {
  it("names the card that strikes a thing out", () => {
    expect(reasonsFrom([noSign("heavy bleeding"), notMotive(1), notMotive(2), notMotive(3)])).toMatchObject({
      "WEAPON 7": "no heavy bleeding, card 1",
      "MOTIVE 2": "dismissed, card 3",
      "SUSPECT A": "every motive dismissed, cards 2, 3 and 4",
    });
  });

  it("follows the killer's way through the mansion, and cites no idle card", () => {
    const cards = [
      claims("C", "Library"),
      heads("Vestibule", 1),
      closed("Living Room", "Library"),
      closed("Library", "Shed"),
    ];
    expect(reasonsFrom(cards)).toMatchObject({
      "SUSPECT C": "no way to a weapon that is left and on to the Study, cards 1, 3 and 4",
      "MOTIVE 7": "Claudette Cazelar cannot be the killer, cards 1, 3 and 4",
      "ROUTE Library-Shed": "closed, card 4",
    });
  });

  it("trusts an alibi only when it cannot be an accomplice's", () => {
    expect(reasonsFrom([company("B", "A")])["SUSPECT A"]).toBe("the alibi holds, card 1");
    expect(reasonsFrom([company("B", "A")], { level: "HARD" })).toEqual({
      "MOTIVE 1": "only one of its witnesses could have been the accomplice, card 1",
    });
    expect(reasonsFrom([company("B", "A"), testimony(1, "B")], { level: "HARD" })["SUSPECT A"]).toBe(
      "the alibi holds, cards 1 and 2",
    );
  });

  it("is the head count, where no card vouches for the suspect", () => {
    const cards = [claims("G", "Vestibule"), claims("S", "Vestibule"), heads("Library", 5)];
    expect(reasonsFrom(cards)["SUSPECT A"]).toBe("the head count would be wrong with them gone, cards 1, 2 and 3");
  });

  it("may be the player's own wrong accusation, which tells a rival nothing", () => {
    const allButTwo = [
      ...range(18)
        .slice(1)
        .map((index) => notMotive(index + 1)),
      ...range(18).map((index) => notWeapon(index + 3)),
    ];
    const table = passRound(begin({ hands: [allButTwo, allButTwo], options: { wrongGuess: "SIT_OUT" } }));
    const keep = "keep 1 2 3";
    playAll(table, `accuse A 1 2 ${keep}`, `continue ${keep}`, "continue");
    const [mine, theirs] = [0, 1].map((seat) => {
      const view = table.view(seat);
      return walton.notebook({ ...view, cards: view.cards.slice(0, allButTwo.length) });
    });
    expect([mine.solutions, theirs.solutions]).toEqual([1, 2]);
    expect(mine.entries.find(({ kind, id }) => kind === "WEAPON" && id === "2").reason).toBe(
      "fits only what you have wrongly accused",
    );
  });
});

it("keeps none for someone with no seat", () => {
  expect(walton.notebook(begin().view(null))).toBeUndefined();
});
