import { expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";

it.each(GAMES)("opens the standard box of $name just as it opens a copy that goes through the shape", ({ box }) => {
  expect(JSON.stringify(box.open(box.standard))).toBe(JSON.stringify(box.open(`${box.standard}\n`)));
});
