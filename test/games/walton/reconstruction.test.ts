import { describe, expect, it } from "vitest";
import { allPaths, weaponOf } from "../../../functions/games/walton/board/board.ts";
import { walton, waltonVersion1 } from "../../../functions/games/walton/index.ts";
import { range } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";
import { alone, begin, board, claims, company, evidence, SOLUTION, stacked, testimony } from "./support.ts";

describe("the reconstruction", () => {
  it.each([walton, waltonVersion1])("walks past the weapon to the Study by open doors, in version $version", (game) => {
    for (const seed of range(6)) {
      const table = sitDown(game, { seats: 1, seed: `night ${seed}`, options: { level: "HARD", maxRounds: 12 } });
      table.playExamples(() => table.view(0).phase === "OVER");
      const { reconstruction, solution, sheet } = table.view(0);
      const { path } = reconstruction;
      expect(allPaths(board)).toContainEqual(path);
      expect(path).toContain(weaponOf(board, solution.weapon).room);
      const doors = path.slice(1).map((room, step) => [path[step], room].sort());
      for (const route of sheet.closedRoutes) expect(doors).not.toContainEqual(route.toSorted());
    }
  });

  it("names the false alibis and the decoys, and no honest card", () => {
    const lies = [claims("A", "Library"), company("A", "G"), company("G", "A")];
    const decoys = [evidence(4), { kind: "CONSPIRING", suspect: "S" }];
    const honest = [
      alone("M"),
      company("G", "C"),
      testimony(1, "C"),
      evidence(10),
      { kind: "CONSPIRING", suspect: "G" },
    ];
    const solution = { ...SOLUTION, accomplice: "G", accompliceMotive: 10 };
    const game = stacked({ hands: [lies, decoys], deck: honest, solution });
    const table = sitDown(game, { seats: 2 });
    table.play(0, "resign");
    expect(table.view(null).reconstruction).toMatchObject({ lies, decoys });
  });

  it("is withheld while the match goes on, and while other tables have the case", () => {
    const table = begin({ seats: 2, options: { caseKey: "shared" } });
    expect(table.view(0).reconstruction).toBeNull();
    table.play(0, "resign");
    expect(table.view(0)).toMatchObject({ phase: "OVER", reconstruction: null });
  });
});
