import { describe, expect, it } from "vitest";
import { voiceFor } from "../../../functions/games/core/game.ts";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { expectTwinsAlike } from "../../support/twins.ts";
import { investigate } from "./support.ts";
import { differentSolutions } from "./twins.ts";

const caseKey = "a secret of the organiser's server";

function finished(setting = { caseKey }) {
  const table = investigate({ seats: 2, ...setting });
  table.play(0, "answer 1 Miller");
  table.playExamples();
  return table;
}

const revealed = (table) => suspects.reveal(table.state(), { box: table.box });

describe("a case that other tables are playing", () => {
  it("has a key that no player can set or see", () => {
    const table = finished();
    expect(suspects.optionNames).not.toContain("caseKey");
    expect(JSON.stringify([table.state(), table.view(0), table.events(0)])).not.toContain(caseKey);
  });

  it("ends with the last answers, scored but with no review, verdict or overruling", () => {
    const table = finished();
    expect(table.moves.at(-1)).toEqual([1, "confirm 1"]);
    expect(table.outcome()).toEqual({ winners: [], reason: "SEALED", scores: [5, 5] });
    expect(table.dossier().reveal).toBeNull();
    expect(table.rule(0, "overrule 1 wrong")).toBe("WRONG_PHASE");
    expect(JSON.stringify(table.brief(0))).toContain("stay sealed");
  });

  it("cannot be told, even at its end, from one with another solution, but for the scores that the server keeps", () => {
    const games = differentSolutions.games.map((game) => ({
      ...game,
      outcome: (state) => game.outcome(state) && { ...game.outcome(state), scores: undefined },
    }));
    const { options, script } = differentSolutions;
    const toTheEnd = [...script, [1, "confirm"]];
    return expectTwinsAlike({ ...differentSolutions, games, options: { ...options, caseKey }, script: toTheEnd });
  });

  it("shows, once revealed, the solution, marks and result that any other table would have had", () => {
    const [table, ordinary] = [finished(), finished({})];
    const { state, events } = revealed(table);
    const view = suspects.view(state, 0, table.box);
    expect(view.dossier.reveal).toEqual({ ...ordinary.dossier().reveal, accepted: [] });
    expect(suspects.outcome(state)).toEqual(ordinary.outcome());
    expect(events.map(({ event }) => suspects.narrate(event, view, voiceFor(0, String)))).toEqual([
      "Every table had finished, and the solution was unfolded.",
    ]);
    expect(suspects.reveal(state, { box: table.box })).toEqual({ state, events: [] });
  });

  it("is not revealed to a team that is still playing, or that gave up", () => {
    const table = investigate({ caseKey });
    expect(revealed(table)).toEqual({ state: table.state(), events: [] });
    table.play(0, "resign");
    expect(revealed(table)).toEqual({ state: table.state(), events: [] });
  });
});
