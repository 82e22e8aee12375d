import fc from "fast-check";
import { expect, it } from "vitest";
import { jsonOf } from "../../functions/rest/json.ts";

it("writes what JSON.stringify would, frozen or not, the first time and the second", () => {
  const anything = fc.anything({ withDate: true, withNullPrototype: true, withSparseArray: true });
  fc.assert(
    fc.property(anything, anything, (board, other) => {
      const match = { other, view: { board: Object.freeze(board) } };
      for (const value of [other, match, match]) expect(jsonOf(value)).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 300 },
  );
});
