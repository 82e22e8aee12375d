import assert from "node:assert/strict";
import { expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { distinct, range } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";
import { filledIn } from "../aids.ts";
import { FIRST, inquire, investigating, loadDice, RIGHT, resolve, toPrompt } from "./support.ts";

function expectAnyPicksLegal(table, seat, stream) {
  const choices = berwick.choices(table.view(seat));
  for (const choice of choices) {
    for (const { options } of choice.slots)
      assert.equal(distinct(options.map(({ text }) => text)).length, options.length);
    for (const text of range(3).map(() => filledIn(choice, stream)))
      assert.equal(table.refusal(seat, text), undefined, text);
  }
  return choices;
}

const slotsOfAsk = (table) =>
  Object.fromEntries(berwick.choices(table.view(FIRST))[0].slots.map(({ name, options }) => [name, options.length]));

it("makes a legal move of any picks, until the decks and the help are spent", () => {
  const offered = new Set();
  for (const index of range(4)) {
    const table = sitDown(berwick, {
      seed: `choices ${index}`,
      options: { maxRounds: 25, twoCardHelp: index % 2 === 0 },
    });
    const stream = chanceFrom("picks")(`${index}`);
    while (!table.outcome()) {
      const seat = stream.pick(table.waiting());
      const choices = expectAnyPicksLegal(table, seat, stream);
      for (const { kind } of choices) offered.add(`${table.view(seat).wanted} ${kind}`);
      const likely = choices.filter(({ kind }) => !["ACCUSE", "ASK_NOTHING"].includes(kind));
      table.play(seat, filledIn(stream.pick(stream.below(12) > 0 && likely.length > 0 ? likely : choices), stream));
    }
  }
  expect([...offered]).toEqual(
    expect.arrayContaining([
      "ORCHESTRATE MURDER_BY_PATH",
      "INVESTIGATE ASK_TWO_CARD_HELP",
      "INVESTIGATE DISCARD",
      "INTERROGATE INTERROGATE",
      "BONUS_QUERY ASK",
      "FINAL_GUESS ACCUSE",
    ]),
  );
});

it("offers every path in the last tie-break", () => {
  const table = resolve(investigating(), ...RIGHT);
  const [named] = expectAnyPicksLegal(table, FIRST, chanceFrom("picks")("path"));
  expect(named.slots[0].options).toHaveLength(table.box.paths.length);
});

it.each([
  [["EVIDENCE", "EVIDENCE", "INTERROGATION"], { die1: 10, die2: 10, die3: 45 }],
  [["HELP", "HELP", "FORENSICS"], { die1: 6, die2: 6, die3: 1 }],
  [["TESTIMONIES", "HELP", "INTERROGATION"], { dice13: 90, die2: 6 }],
  [["TESTIMONIES", "TESTIMONIES", "TESTIMONIES"], { dice123: 15 }],
  [["HELP", "HELP", "HELP"], { dice123: 51 }],
])("gives %j one slot each, unless their picks could clash", (dice, slots) => {
  expect(slotsOfAsk(loadDice(investigating(), ...dice))).toEqual(slots);
});

it("leaves out a die for which no card is left", () => {
  const table = investigating();
  const dice = ["FORENSICS", "FORENSICS", "FORENSICS"];
  for (const _ of range(2)) inquire(table, dice, "forensics; forensics; forensics");
  expect(slotsOfAsk(loadDice(toPrompt(table, FIRST, "INVESTIGATE"), ...dice))).toEqual({ die1: 1, die2: 1 });
});
