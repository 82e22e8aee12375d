import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { endings } from "../../../functions/games/suspects/authoring/endings.ts";
import { prove } from "../../../functions/games/suspects/authoring/proof.ts";
import { packShape, suspects } from "../../../functions/games/suspects/index.ts";
import { assemble } from "../../../functions/games/suspects/packs/deck.ts";
import { ascending, range } from "../../../functions/lib/lists.ts";
import { barePack } from "./support.ts";

const faults = (text) => suspects.box.check(text).map(({ field, detail }) => `${field}: ${detail}`);

describe("the proof", () => {
  it("finds a card that nothing leads to, and a ring of cards that lead only to each other", () => {
    expect(faults(barePack([1, 2, 3], { 1: {}, 2: {}, 3: {}, 4: { leads: [5] }, 5: { leads: [4] } }))).toEqual([
      expect.stringContaining("cards[3]: No order of play reaches card 4"),
      expect.stringContaining("cards[4]: No order of play reaches card 5"),
    ]);
  });

  it("finds a card that is always removed before its lead appears", () => {
    const pack = barePack([1, 2], { 1: {}, 2: { leads: [3], removes: [4] }, 3: { leads: [4] }, 4: {} });
    expect(faults(pack)).toEqual([expect.stringContaining("No order of play reaches card 4")]);
  });

  it("names the order of play that strands a team", () => {
    const pack = barePack([1, 2, 3, 5], { 1: {}, 2: { removes: [3] }, 3: { leads: [4] }, 4: {}, 5: {} });
    expect(faults(pack)).toEqual([expect.stringContaining("cards[3]: A team that draws 2 is stranded: card 4")]);
  });

  it("finds a removal that leaves too few symbols", () => {
    const cards = { 1: { symbols: ["key"] }, 2: { symbols: ["key"] }, 3: { removes: [2] }, 4: {}, 5: {} };
    const pack = barePack([1, 2, 3, 5], cards, { symbols: [{ name: "key", needed: 2, unlocks: 4 }] });
    expect(faults(pack)).toEqual([expect.stringContaining("A team that draws 3 is stranded: card 4")]);
  });

  it("finds an order that ends at a checkpoint, not counting the STOP card", () => {
    const pack = barePack([1, 2, 3, 4], { 1: {}, 2: { removes: [3] }, 3: {}, 4: { kind: "stop" } });
    expect(faults(pack)).toEqual([
      expect.stringContaining("checkpoints: A team that draws 2 runs out after 2 counted"),
    ]);
  });

  it("finds an answer whose support can all be removed", () => {
    const pack = barePack([1, 2, 3, 4], { 1: {}, 2: { removes: [1] }, 3: {}, 4: {} });
    expect(faults(pack)).toEqual([expect.stringContaining("questions[0].support: A team that draws 2 never sees")]);
  });

  it("tells apart two teams that have read the same cards but owe their forced draws in another order", () => {
    const cards = { 1: { draws: [2, 3, 4] }, 2: { draws: [1, 4, 3] }, 3: { removes: [4] }, 4: { removes: [3] } };
    expect(faults(barePack([1, 2], cards))).toEqual([]);
  });

  const withChoices = (choices) => {
    const numbers = range(150).map((index) => index + 1);
    const rival = (number) => (number > 150 - 2 * choices ? { removes: [number % 2 ? number + 1 : number - 1] } : {});
    const card = (number) => ({
      ...rival(number),
      leads: number <= 4 ? numbers.slice(number * 37 - 36, number * 37 + 2) : [],
    });
    return barePack([1], Object.fromEntries(numbers.map((number) => [number, card(number)])));
  };

  it("proves the largest deck with ten either-or choices", () => {
    expect(faults(withChoices(10))).toEqual([]);
  });

  it("refuses what it cannot finish proving", () => {
    expect(faults(withChoices(20))).toEqual([expect.stringContaining("too many orders of play")]);
  });
});

/** Every order of play, on a model of the table that shares no code with the rules. */
function everyEnding(pack) {
  const found = new Map();
  const seen = new Set();

  function explore(read, removed, open, queue) {
    const position = JSON.stringify([ascending(read), ascending(removed), queue]);
    if (seen.has(position)) return;
    seen.add(position);

    const inDeck = (number) => !read.includes(number) && !removed.includes(number);
    const [forced, ...waiting] = queue.filter(inDeck);
    const choices = forced ? [forced] : open.filter(inDeck);
    if (choices.length === 0) found.set(String(ascending(read)), { read, removed });

    for (const number of choices) {
      const card = pack.deck.get(number);
      const held = (name) => [...read, number].filter((each) => pack.deck.get(each).symbols.includes(name)).length;
      const won = pack.symbols.filter(({ name, needed }) => card.symbols.includes(name) && held(name) === needed);
      const unlocked = (force) => won.filter((symbol) => symbol.forced === force).map(({ unlocks }) => unlocks);
      explore(
        [...read, number],
        [...removed, ...card.removes.filter(inDeck)],
        [...open, ...card.leads, ...unlocked(false)],
        [...waiting, ...card.draws, ...unlocked(true)],
      );
    }
  }

  explore([], [], pack.introduction.leads, pack.introduction.draws);
  return found;
}

const SIZE = 8;
const number = fc.integer({ min: 1, max: SIZE });
const seldom = (arbitrary, odds) => fc.oneof({ weight: odds, arbitrary: fc.constant([]) }, { weight: 1, arbitrary });
const numbers = (minLength, maxLength) => fc.uniqueArray(number, { minLength, maxLength });
const anyCard = fc.record({
  leads: numbers(0, 3),
  draws: seldom(numbers(1, 2), 4),
  removes: seldom(numbers(1, 2), 3),
  symbols: seldom(fc.constant(["key"]), 2),
});
const anyPack = fc
  .tuple(numbers(2, 5), fc.array(anyCard, { minLength: SIZE, maxLength: SIZE }), number, fc.boolean())
  .map(([leads, cards, unlocks, forced]) => {
    const deck = cards.map((card, at) => [
      at + 1,
      { ...card, removes: card.removes.filter((each) => each !== at + 1) },
    ]);
    const symbols = [{ name: "key", needed: 2, unlocks, forced }];
    return barePack(leads, Object.fromEntries(deck), { symbols, checkpoints: [2, 5] });
  });

it("agrees with an exhaustive search on random packs, in its endings and its verdict", () => {
  const met = { sound: 0, unsound: 0, branching: 0 };

  const agrees = (text) => {
    const box = assemble(packShape().parse(JSON.parse(text)));
    const truth = everyEnding(box);
    const found = endings(box).map(({ read }) => String(ascending(read)));
    expect(found.toSorted()).toEqual([...truth.keys()].toSorted());

    const ends = [...truth.values()];
    const sound =
      new Set(ends.flatMap(({ read }) => read)).size === SIZE &&
      ends.every(({ read, removed }) => read.length + removed.length === SIZE && read.length > 5 && read.includes(1));
    expect(prove(box).length === 0).toBe(sound);
    met[sound ? "sound" : "unsound"]++;
    if (ends.length > 2) met.branching++;
  };
  fc.assert(fc.property(anyPack, agrees), { seed: 4, numRuns: 2000 });
  expect(Math.min(...Object.values(met))).toBeGreaterThan(100);
});
