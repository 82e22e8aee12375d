import assert from "node:assert/strict";
import { describe, expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { distinct, range } from "../../../functions/lib/lists.ts";
import { bruteForce, eventsSeenBy, summary } from "./brute-force.ts";
import { positions, verifiedNotebook } from "./positions.ts";
import { DESMOND, FIRST, inquire, investigating, orchestrating, RIGHT, resolve, SECOND } from "./support.ts";

function reasonFor(table, kind, id) {
  return verifiedNotebook(table).entries.find((entry) => entry.kind === kind && entry.id === `${id}`).reason;
}

/** One query a round. */
function after(table, ...queries) {
  for (const query of queries) inquire(table, [query.split(" ")[0].toUpperCase()], query);
  return table;
}

function facing(murder) {
  const table = orchestrating();
  table.play(SECOND, murder);
  table.play(FIRST, DESMOND);
  return table;
}

it("has nothing for a spectator, or before the murders are planned", () => {
  expect([investigating().view(null), orchestrating().view(FIRST)].map(berwick.notebook)).toEqual([
    undefined,
    undefined,
  ]);
});

it("begins with every accusation open", () => {
  const { round, solutions, entries } = verifiedNotebook(investigating());
  expect([round, solutions, entries.filter(({ possible, reason }) => !possible || reason)]).toEqual([1, 18 * 20, []]);
});

describe("gives as its reason", () => {
  it("a card, with the round in which it was drawn", () => {
    const table = after(investigating(), "evidence Bedroom", "forensics", "forensics");
    const [sign] = table.view(FIRST).investigator.absentSigns;
    const { id } = table.box.weapons.find(({ signs }) => signs.includes(sign));
    expect(reasonFor(table, "WEAPON", id)).toBe(`no "${sign}" on the body, round 2`);
  });

  it("an empty box, with the round in which it was first asked about", () => {
    const table = after(investigating(), "evidence Study", "evidence Study");
    expect(reasonFor(table, "MOTIVE", 5)).toBe("no evidence of motive 5 in the Study, round 1");
  });

  it("the number of false pieces of evidence", () => {
    const table = after(investigating(), "evidence Study", "evidence Greenhouse", "evidence Bathroom");
    expect(reasonFor(table, "MOTIVE", 2)).toBe(
      "motives 1, 7, 10 and 15 have evidence, and only 3 pieces are false, rounds 1, 2 and 3",
    );
  });

  it("the number of false testimonies", () => {
    const pairs = ["D E", "D Y", "E Q", "Q Y", "R Y"];
    const table = after(investigating(), ...pairs.map((pair) => `testimonies ${pair}`));
    expect(reasonFor(table, "MOTIVE", 16)).toMatch(
      /^of the 6 testimonies given only 5 are false.*rounds 1, 2, 3, 4 and 5$/,
    );
  });

  it("another motive of the same suspect with all three clues", () => {
    const table = after(investigating(), "testimonies D E", "testimonies D Y", "evidence Greenhouse");
    expect(reasonFor(table, "MOTIVE", 2)).toBe(
      "motive 1 has all three clues, and no suspect has two such motives, rounds 1, 2 and 3",
    );
  });

  it("false clues that have nowhere left to lie but on a second motive of the killer's", () => {
    // All four pieces of evidence must lie in the two rooms left, so motive 1 has its third clue and 3 cannot.
    const table = facing("murder Y 14 7; testimonies 1E, 1Y, 3E; evidence 1, 3, 4");
    const rooms = ["Study", "Porch", "Dining room", "Tea room", "Bathroom", "Gallery", "Guest house"];
    after(table, "testimonies D E", "testimonies D Y", ...rooms.map((room) => `evidence ${room}`));
    expect(reasonFor(table, "MOTIVE", 3)).toMatch(/^the false clues not yet found would give a suspect two motives/);
  });

  it("a full room", () => {
    const table = facing("murder Y 15 7; from Tea room; alibis D Porch, E Porch, Q Porch");
    after(table, "interrogation D E alibi", "interrogation Q R alibi");
    table.play(SECOND, "rank all D E Q");
    after(table, "help Greenhouse");
    const { id } = table.box.paths.find(({ rooms }) => rooms[0] === "Porch" && rooms.includes("Greenhouse"));
    expect(reasonFor(table, "ROUTE", id)).toContain(
      "Desmond Duncan, Emily Eckhart and Quinton Quills fill the Porch, rounds 1 and 2",
    );
  });

  it("the favourite types", () => {
    const table = after(investigating(), ...["D E", "Q R", "Y Z"].map((pair) => `interrogation ${pair} weapon`));
    expect(reasonFor(table, "WEAPON", 17)).toContain("Quinton Quills's favourite type is blades, round 2; Remedios");
  });

  it("an alibi from which every path is barred", () => {
    const table = investigating();
    table.play(SECOND, "rank all Q");
    after(table, "interrogation Q R alibi", "help Greenhouse", "help Gallery");
    expect(reasonFor(table, "SUSPECT", "Q")).toBe(
      "no route and weapon still fit: Quinton Quills's alibi is the Tea room, round 1; Quinton Quills kept out of the Greenhouse and the Gallery, rounds 2 and 3",
    );
  });

  it("someone caught passing", () => {
    const table = after(investigating({ twoCardHelp: true }), "help Study Y Z");
    expect(reasonFor(table, "SUSPECT", "D")).toBe("Yoriko Yagami passed through the Study, round 1");
  });

  it("a right accusation, while the path is to break the tie", () => {
    expect(reasonFor(resolve(investigating(), ...RIGHT), "WEAPON", 1)).toBe("your accusation was right");
  });
});

it("strikes out a failed accusation, and nothing else", () => {
  expect(verifiedNotebook(resolve(investigating(), "accuse Y 15 1", "continue")).solutions).toBe(18 * 20 - 1);
});

it("keeps the truth and equals a brute force, on our board and on random ones", () => {
  const reasons = range(20).flatMap((index) =>
    Array.from(positions(index), (table) => verifiedNotebook(table).entries.map(({ reason }) => reason)).flat(),
  );
  for (const inference of ["pieces are false", "testimonies given", "all three clues", "favourite", "failed"]) {
    assert.ok(
      reasons.some((reason) => reason?.includes(inference)),
      inference,
    );
  }
});

it("cites rounds whose clues are enough by themselves", () => {
  for (const index of range(4)) {
    const table = [...positions(index, 7)].at(-1);
    const { entries } = berwick.notebook(table.view(FIRST));
    const open = entries.filter(({ kind, possible }) => kind === "MOTIVE" && possible).map(({ id }) => Number(id));
    const seen = eventsSeenBy(table, FIRST);

    for (const { kind, id, reason } of entries.filter(({ possible }) => !possible)) {
      const rounds = distinct(reason.match(/(?<=, rounds? [\d, and]*)\d+/g) ?? []).map(Number);
      const crimes = bruteForce(
        table.box,
        seen.filter(({ round }) => rounds.includes(round)),
      ).filter(({ motive }) => !reason.startsWith("nobody still suspected") || open.includes(motive.id));
      assert.ok(!summary(crimes).possible.includes(`${kind} ${id}`), reason);
    }
  }
});
