import { createHmac } from "node:crypto";
import { expect, it } from "vitest";
import { chanceFrom } from "../../functions/games/core/chance.ts";
import { count, range } from "../../functions/lib/lists.ts";

it("reads big-endian words from HMAC-SHA-256 of the purpose and a block number", () => {
  const stream = chanceFrom("key")("dice");
  const blocks = Buffer.concat([0, 1].map((block) => createHmac("sha256", "key").update(`dice\n${block}`).digest()));
  expect(range(16).map(() => stream.below(2 ** 32))).toEqual(range(16).map((word) => blocks.readUInt32BE(word * 4)));
});

it("keeps one purpose's stream the same however much is drawn for another", () => {
  const [quiet, busy] = [chanceFrom("key"), chanceFrom("key")];
  busy("secrets").shuffle(range(50));
  expect(busy("dice").shuffle(range(20))).toEqual(quiet("dice").shuffle(range(20)));
  expect(busy("deck").shuffle(range(20))).not.toEqual(quiet("dice").shuffle(range(20)));
});

it("does not favour small numbers when the bound divides a word badly", () => {
  const stream = chanceFrom("key")("bias");
  const draws = range(3000).map(() => stream.below(3 * 2 ** 30));
  // Taking the remainder alone would put half of the draws in the lowest third.
  expect(count(draws, (draw) => draw < 2 ** 30) / draws.length).toBeCloseTo(1 / 3, 1);
});

it("deals every order of three cards about as often", () => {
  const stream = chanceFrom("key")("orders");
  const orders = range(6000).map(() => stream.shuffle(["a", "b", "c"]).join(""));
  for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"]) {
    expect(Math.abs(count(orders, (dealt) => dealt === order) - 1000)).toBeLessThan(120);
  }
});

it("refuses to choose from nothing", () => {
  expect(() => chanceFrom("key")("empty").pick([])).toThrow("Cannot choose among 0 things");
});
