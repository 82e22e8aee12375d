import { expect, it } from "vitest";
import { systemOf } from "../../../functions/tournaments/pairing/formats.ts";
import { newProgress } from "../../../functions/tournaments/scoring/progress.ts";
import { balance, favourite, from, places, playOut, repeatMeetings, seatings, written } from "../play.ts";

const SINGLE = { kind: "ROUND_ROBIN" };

it("follows the published Berger table for six", () => {
  expect(playOut(SINGLE, 6).rounds.map(written).join(" / ")).toBe(
    "1-6 2-5 3-4 / 6-4 5-3 1-2 / 2-6 3-1 4-5 / 6-5 1-4 2-3 / 3-6 4-2 5-1",
  );
});

it.each(from(2, 17))("has each of %i meet each other once, moving first in half their games", (size) => {
  const progress = playOut(SINGLE, size);
  expect(seatings(progress)).toHaveLength((size * (size - 1)) / 2);
  expect(repeatMeetings(progress)).toBe(0);
  for (const entrant of from(0, size - 1)) expect(Math.abs(balance(progress, entrant))).toBe(1 - (size % 2));
});

it.each(from(2, 12))("gives %i in a double round robin each seat against each opponent", (size) => {
  const games = seatings(playOut({ ...SINGLE, double: true }, size));
  expect(games).toHaveLength(size * (size - 1));
  expect(new Set(games.map(String)).size).toBe(games.length);
});

it.each([6, 8, 10, 12])("never gives any of %i the same seat three times running", (size) => {
  const games = seatings(playOut({ ...SINGLE, double: true }, size));
  for (const entrant of from(0, size - 1)) {
    expect(
      games
        .map((seats) => seats.indexOf(entrant))
        .filter((seat) => seat >= 0)
        .join(""),
    ).not.toMatch(/000|111/);
  }
});

it("splits a league by strength, with places in each division", () => {
  const format = { ...SINGLE, divisions: 2 };
  expect(places(format, playOut(format, 7, { decide: favourite }))).toBe("1:0 2:1 3:2 4:3 1:4 2:5 3:6");
});

it("gives a point for a withdrawn opponent, but none for a rest or a forbidden game", () => {
  const progress = playOut(SINGLE, { ...newProgress(5), withdrawn: [4], forbidden: [[1, 0]] }, { decide: favourite });
  expect(
    systemOf(SINGLE)
      .standings(progress)
      .map(({ points }) => points),
  ).toEqual([3, 3, 2, 1, 0]);
});
