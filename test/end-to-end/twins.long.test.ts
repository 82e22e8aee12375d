import { describe, expect, it } from "vitest";
import { berwick } from "../../functions/games/berwick/index.ts";
import * as berwickPairs from "../games/berwick/twins.ts";
import * as suspectsPairs from "../games/suspects/twins.ts";
import * as waltonPairs from "../games/walton/twins.ts";
import { throughServer } from "../support/twin-servers.ts";
import { expectTwinsAlike } from "../support/twins.ts";

// Through a server, every step takes minutes: `npm run test:twins`.
const everyStep = process.env.TWINS === "every-step";

describe.each([
  ["berwick", berwickPairs],
  ["walton", waltonPairs],
  ["suspects", suspectsPairs],
])("%s, through REST, GraphQL and mail", (_, pairs) => {
  it.each(Object.entries(pairs))("keeps %s from those who may not know", (_, twins) =>
    expectTwinsAlike(twins, throughServer, everyStep),
  );
});

describe("a planted leak", () => {
  const tell = (leak) => {
    const leaky = { ...berwick, ...leak };
    return expectTwinsAlike({ ...berwickPairs.differentMurders, games: [leaky, leaky] }, throughServer, everyStep);
  };
  // Hidden from JSON and from the schema, so that it leaves only by the way that each test gives it.
  const view = (state, viewer, box) =>
    Object.defineProperty(berwick.view(state, viewer, box), "killer", { value: state.cases[0].murder?.killer });

  it("is caught when it is only in the mail", async () => {
    const turn = (seen, reader) => ({ ...berwick.letters.turn(seen, reader), wanted: `beware of ${seen.killer}` });
    await expect(tell({ view, letters: { ...berwick.letters, turn } })).rejects.toThrow(
      "Viewer 0 can tell the twins apart",
    );
  });

  it.each([
    ["seat", (killer) => ({ seat: killer === "Y" ? 0 : 1 })],
    ["data", (killer) => ({ victim: `${killer}` })],
  ])("is caught when it is only in an event's %s, on the rules too", async (_, leak) => {
    const facts = (event, seen) => ({
      ...berwick.facts(event, seen),
      ...(event.kind === "BEGAN" && leak(seen.killer)),
    });
    const leaky = { ...berwick, view, facts };
    const told = "Viewer 0 can tell the twins apart";
    await expect(expectTwinsAlike({ ...berwickPairs.differentMurders, games: [leaky, leaky] })).rejects.toThrow(told);
    await expect(tell(leaky)).rejects.toThrow(told);
  });

  it("is caught when it is only in a refusal", async () => {
    const check = (seen, move) => {
      const refusal = berwick.check(seen, move);
      return refusal && { ...refusal, detail: `${refusal.detail} ${seen.killer}` };
    };
    await expect(tell({ view, check })).rejects.toThrow("Viewer 0 can tell the twins apart after step 1");
  });
});
