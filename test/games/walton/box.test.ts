import { describe, expect, it } from "vitest";
import { allPaths, references } from "../../../functions/games/walton/board/board.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { distinct } from "../../../functions/lib/lists.ts";
import { board, box } from "./support.ts";

function faultsAfter(change) {
  const file = JSON.parse(walton.box.standard);
  change(file);
  return walton.box.check(JSON.stringify(file, null, 2)).map(({ field, detail }) => `${field}: ${detail}`);
}

describe("the board", () => {
  it("is sound", () => {
    expect(walton.box.check(walton.box.standard)).toEqual([]);
  });

  it("has paths that end in the Study, enter no room twice and may be of any length", () => {
    const paths = allPaths(board);
    expect(paths.filter((path) => path.indexOf("Study") !== path.length - 1)).toEqual([]);
    expect(paths.filter((path) => distinct(path).length < path.length)).toEqual([]);
    expect(distinct(paths.map(({ length }) => length)).sort((a, b) => a - b)).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it.each([
    [(file) => file.routes.push(["Shed", "Attic"]), "routes[14]: There is no room called Attic."],
    [(file) => file.motives[0].witnesses.fill("A", 1), "motives[0].witnesses: The witnesses must be two different"],
    [(file) => Object.assign(file.weapons[1], { signs: file.weapons[0].signs }), "weapons[1].signs: An earlier"],
    [(file) => Object.assign(file.weapons[1], { number: 7 }), "weapons[1].number: This weapon must be number 2."],
    [(file) => file.routes.splice(1, 1), "weapons[3].room: From some starting room, no path"],
    [(file) => delete file.patter.gossip[4], "patter.gossip: 4 needs a line."],
    [(file) => file.suspects.pop(), "suspects: Too small"],
  ])("reports a fault by its field (%#)", (change, fault) => {
    expect(faultsAfter(change)[0]).toContain(fault);
  });
});

describe("the catalogue", () => {
  const { catalogue } = box;

  it("has all five families, the three values and the 16 references", () => {
    const all = (field) => distinct(catalogue.flatMap((card) => card[field])).sort();
    expect(all("family")).toEqual(["ALIBI", "CONSPIRACY", "METHOD", "MOTIVE", "OPPORTUNITY"]);
    expect(all("value")).toEqual([1, 2, 3]);
    expect(all("references")).toEqual(references(board).sort());
    expect(all("references")).toHaveLength(16);
  });

  it("gives each card a short line of its own", () => {
    expect(distinct(catalogue.map(({ text }) => text))).toHaveLength(catalogue.length);
    expect(catalogue.filter(({ text }) => text.length > 170)).toEqual([]);
  });
});
