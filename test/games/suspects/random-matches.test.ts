import fc from "fast-check";
import { buildSchema, executeSync, parse, validateSchema } from "graphql";
import { expect, it } from "vitest";
import { isRefusal } from "../../../functions/games/core/refusal.ts";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { oneLine } from "../../../functions/games/suspects/rules/sheets.ts";
import { FORMS } from "../../../functions/games/suspects/text/move-text.ts";
import { without } from "../../../functions/lib/lists.ts";
import { everyField } from "../../support/every-field.ts";
import { investigate } from "./support.ts";

const small = fc.integer({ min: 0, max: 10 });
const words = fc.oneof(fc.constantFrom("Miller", "garage", ": 12", ""), fc.string({ unit: "grapheme" }).map(oneLine));
const shaped = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });
const anyMove = fc.oneof(
  shaped("draw", { card: small }),
  shaped("connect", { card: fc.constantFrom(2, 3), other: fc.constantFrom(4, 22) }),
  shaped("say", { text: words }),
  shaped("answer", { question: fc.integer({ min: 0, max: 3 }), text: words }),
  shaped("confirm", { draft: small }),
  shaped("overrule", { mark: fc.integer({ min: 0, max: 2 }), right: fc.boolean() }),
  ...["pass", "confirm", "split", "accept"].map((kind) => shaped(kind)),
);
const anyStep = fc.oneof(
  { weight: 20, arbitrary: anyMove },
  { weight: 10, arbitrary: fc.constant("example") },
  { weight: 1, arbitrary: fc.constant("resign") },
);
const anyMatch = fc.record({
  seats: fc.integer({ min: 1, max: 5 }),
  answerSheets: fc.constantFrom("TEAM", "INDIVIDUAL"),
  drawShares: fc.boolean(),
  steps: fc.array(fc.tuple(small, anyStep), { minLength: 40, maxLength: 120 }),
});

/** Plays whichever steps are legal, then examples to the end, and calls `inspect` after each. */
function playOut({ steps, ...setting }, inspect) {
  const table = investigate(setting);
  for (const [pick, step] of steps) {
    if (table.outcome()) break;
    const seats = step === "example" ? table.waiting() : table.view(null).present;
    const seat = seats[pick % seats.length];
    const move = step === "example" ? table.prompt(seat).example : step;
    if (typeof move !== "string") {
      if (table.refusal(seat, move)) continue;
      expect(!suspects.needsPrompt(move) || table.waiting().includes(seat)).toBe(true);
    }
    table.play(seat, move);
    inspect(table, seat);
  }
  table.playExamples();
  inspect(table, 0);
  return table;
}

it("reads back every move that it writes", () => {
  const view = investigate().view(0);
  const roundTrip = (move) => void expect(suspects.parseMove(suspects.formatMove(move), view)).toEqual(move);
  fc.assert(fc.property(anyMove, roundTrip), { seed: 1, numRuns: 500 });
});

it("always awaits somebody, never passes a checkpoint, and replays from its own text", () => {
  const holds = (match) => {
    const table = playOut(match, (now, seat) => {
      expect(now.waiting().length > 0).toBe(!now.outcome());
      for (const late of now.waiting()) expect(now.refusal(late, suspects.lapse(now.view(late)))).toBeUndefined();
      expect(now.dossier().counted).toBeLessThanOrEqual([4, 7, 10][now.view(null).stage - 1]);
      expect(JSON.stringify([now.story(seat), now.brief(seat), now.story(null)])).not.toMatch(/undefined|NaN/);
    });
    const { steps: _, ...setting } = match;
    const again = investigate(setting);
    for (const [seat, text] of table.moves) again.play(seat, text);
    expect(again.state()).toEqual(table.state());
  };
  fc.assert(fc.property(anyMatch, holds), { seed: 2, numRuns: 60 });
});

it("offers only choices whose every filling is legal, and among them the prompt's example", () => {
  const ownWords = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => oneLine(text) !== "");
  const remarks = [": 12", "{words}", "$& 3", ...fc.sample(ownWords, { seed: 4, numRuns: 5 })];
  const picks = ({ options, min, max, separator }) => {
    if (options.length === 0) return min === 0 ? ["", ...remarks] : remarks;
    expect([min, max]).toBeOneOf([
      [1, 1],
      [2, 2],
    ]);
    const texts = options.map(({ text }) => text);
    return min === 1 ? texts : texts.flatMap((one) => without(texts, [one]).map((other) => one + separator + other));
  };
  const fillings = ({ template, slots }) =>
    slots.reduce(
      (texts, each) => texts.flatMap((text) => picks(each).map((pick) => text.replace(`{${each.name}}`, () => pick))),
      [template],
    );

  const offered = new Set();
  const holds = (match) =>
    void playOut(match, (table) => {
      for (const seat of table.waiting()) {
        const view = table.view(seat);
        const choices = suspects.choices(view);
        const moves = choices.flatMap(fillings);
        const refused = moves.filter((text) => {
          const move = suspects.parseMove(text, view);
          // A player's own words may be asked for again. A pick never is.
          const isOwnWords = remarks.some((remark) => text.endsWith(`: ${remark}`));
          const refusal = isRefusal(move) ? move : suspects.check(view, move);
          return refusal && !(isOwnWords && refusal.rule.startsWith("ANSWER_"));
        });
        expect(refused).toEqual([]);
        expect(moves).toContain(table.prompt(seat).example);
        for (const { kind } of choices) offered.add(kind.toLowerCase().replace(/^pick_\d+$/, "answer"));
      }
    });
  fc.assert(fc.property(anyMatch, holds), { seed: 4, numRuns: 25 });
  expect(offered).toEqual(new Set(Object.keys(FORMS)));
});

it("gives views that its GraphQL types express exactly", () => {
  const schema = buildSchema(`
    enum Game  union View  union EventData  scalar Phase  scalar MarkVerdict  input MoveInput  input MatchOptionsInput
    type Query { view: SuspectsView }
    ${suspects.schema}`);
  expect(validateSchema(schema)).toEqual([]);

  const document = parse(everyField(schema.getQueryType()));
  const holds = (match) =>
    void playOut(match, (table, seat) => {
      for (const view of [table.view(seat), table.view(null)]) {
        expect(executeSync({ schema, document, rootValue: { view } })).toEqual({
          data: { view: JSON.parse(JSON.stringify(view)) },
        });
      }
    });
  fc.assert(fc.property(anyMatch, holds), { seed: 3, numRuns: 12 });
});
