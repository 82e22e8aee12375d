import { expect, it } from "vitest";
import { guestsIn } from "../../web/games/walton/clues.ts";

const alibi = (suspect, room, ...company) => ({ suspect, room, company });

it("puts in a room whoever was with someone there, whichever of the two said so", () => {
  const alibis = [
    alibi("A", null, "S"),
    alibi("C", null),
    alibi("G", "Library"),
    alibi("M", "Billiard Room", "C"),
    alibi("S", null, "M"),
    alibi("B", null),
  ];
  expect(guestsIn(alibis, "Billiard Room")).toEqual(["A", "C", "M", "S"]);
  expect(guestsIn(alibis, "Library")).toEqual(["G"]);
  expect(guestsIn(alibis, "Vestibule")).toEqual([]);
});
