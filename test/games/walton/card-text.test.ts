import { describe, expect, it } from "vitest";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { NAMELESS } from "../../../functions/games/core/game.ts";
import { allPaths } from "../../../functions/games/walton/board/board.ts";
import { factOf } from "../../../functions/games/walton/board/card-text.ts";
import { allClues, idOf } from "../../../functions/games/walton/board/catalogue.ts";
import { ofKind } from "../../../functions/games/walton/board/clues.ts";
import { whatItProves } from "../../../functions/games/walton/board/proves.ts";
import { drawCase } from "../../../functions/games/walton/cases/case.ts";
import { recipeFor } from "../../../functions/games/walton/cases/levels.ts";
import { solve } from "../../../functions/games/walton/cases/solver.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { distinct, range } from "../../../functions/lib/lists.ts";
import { begin, board, box, company, noSign } from "./support.ts";

const textOf = (clue) => box.catalogue[idOf(board, clue)].text;
const asideOf = (clue) => textOf(clue).slice(factOf(board, clue).length);

describe("a card", () => {
  it("opens with its bare fact, as a sentence by itself", () => {
    for (const clue of allClues(board)) expect(textOf(clue).startsWith(factOf(board, clue))).toBe(true);
    expect(
      allClues(board)
        .map(asideOf)
        .filter((aside) => !/^( [A-Z].*\.)?$/.test(aside)),
    ).toEqual([]);
  });

  it("shares its aside with no other card, so that no deck can repeat one", () => {
    const asides = allClues(board).map(asideOf).filter(Boolean);
    expect(asides.length).toBeGreaterThan(100);
    expect(distinct(asides)).toHaveLength(asides.length);
  });
});

describe("what a card proves", () => {
  const ofKinds = (...kinds) => allClues(board).filter(({ kind }) => kinds.includes(kind));

  it("is one short line, which mentions an accomplice only where there can be one", () => {
    const lines = (accomplices) => allClues(board).map((clue) => whatItProves(board, clue, { accomplices }));
    expect(lines(true).filter((line) => line.length > 140)).toEqual([]);
    const dealtAlone = allClues(board).filter(({ kind }) => !kind.endsWith("CONSPIRING"));
    expect(dealtAlone.map((clue) => whatItProves(board, clue, { accomplices: false })).join()).not.toMatch(
      /accomplice|help/,
    );
  });

  it("speaks of the Sisters in the plural", () => {
    const lines = allClues(board).flatMap((clue) =>
      [true, false].map((accomplices) => whatItProves(board, clue, { accomplices })),
    );
    expect(lines.filter((line) => /Sisters (is|was|has)\b/.test(line))).toEqual([]);
  });

  it("says why a claim that may be a lie clears someone, what a hint is for, and what two sightings mean", () => {
    const line = (kind) => whatItProves(board, ofKinds(kind)[0], { accomplices: false });
    expect(line("COMPANY")).toContain("if a lie, the speaker did it");
    for (const kind of ["TESTIMONY", "EVIDENCE"]) expect(line(kind)).toContain("only guides a guess");
    expect(line("SIGHTING")).toContain("the taker is on both");
    const [one, other] = [
      ["A", "S"],
      ["C", "S"],
    ].map((suspects) => ({ kind: "SIGHTING", room: "Shed", suspects }));
    const fromShed = solve(board, [one, other], { accomplices: false }).filter(
      ({ weapon }) => board.weapons[weapon - 1].room === "Shed",
    );
    expect(distinct(fromShed.map(({ killer }) => killer))).toEqual(["S"]);
  });

  it("names just the weapons that the solver rules out", () => {
    for (const clue of ofKinds("SIGN_ABSENT", "WEAPON_TYPE_DISMISSED")) {
      const left = solve(board, [clue], { accomplices: false }).map(({ weapon }) => weapon);
      const line = whatItProves(board, clue, { accomplices: false });
      const named = board.weapons.filter(({ name }) => line.includes(name.toLowerCase()));
      expect(named).toEqual(board.weapons.filter(({ number }) => !left.includes(number)));
    }
  });

  it("is in the view, the event and the letter, and follows the level", () => {
    const shown = (level) => {
      const table = begin({ seats: 1, hands: [[noSign("burn marks")]], deck: [company("A", "G")], options: { level } });
      table.play(0, "ask A, G");
      const read = table.events(0).filter(({ kind }) => kind === "READ");
      return distinct([
        table.view(0).cards[1].proves,
        table.typedEvents(0).find(({ kind }) => kind === "READ").data.proves,
        walton.letters.news(read, table.view(0), { ...NAMELESS, seat: 0 }).learnt[0].card.footer,
      ]);
    };
    expect(shown("EASY")).toEqual([expect.stringMatching(/^Greg Gaffney is not the killer\. /)]);
    expect(shown("HARD")).toEqual([expect.stringContaining("is not the killer, unless Angelica Albinson helped.")]);
  });
});

describe("the staff", () => {
  const HOURS = { eight: 8, eleven: 11, midnight: 12 };
  const EVENING = [8, 9, 10, 11];
  const cases = [1, 2].flatMap((version) =>
    range(20).map((seed) => drawCase(board, recipeFor(version, "MEDIUM"), chanceFrom(`staff ${seed}`))),
  );

  /** The hours that a text speaks of, each by its start. With no times, it speaks of the whole evening. */
  function hoursIn(text) {
    const [, from, until] = text.match(/from (\w+) until (?:the murder at )?(\w+)/) ?? [];
    return from ? EVENING.filter((hour) => hour >= HOURS[from] && hour < HOURS[until]) : EVENING;
  }

  /** The sightings that no hour has room for, given the doors that nobody passed in it. */
  function contradictions({ night, clues }, read) {
    const isOpen = (door, hour) =>
      !ofKind(clues, "ROUTE_CLOSED").some(
        (clue) => door.every((room) => clue.route.includes(room)) && hoursIn(read(clue)).includes(hour),
      );
    const canWalk = (path, hour) => path.slice(1).every((_, step) => isOpen(path.slice(step, step + 2), hour));
    // An innocent guest must get from the room where they were seen to the one where they were at midnight.
    const ways = (suspect, room) =>
      allPaths(board).flatMap((path) =>
        path[0] === night.rooms[suspect] && path.includes(room)
          ? [path.slice(0, Math.max(2, path.indexOf(room) + 1))]
          : [],
      );
    const fits = (clue) => (suspect) =>
      suspect === night.solution.killer
        ? night.path.includes(clue.room) && hoursIn(read(clue)).includes(11) && canWalk(night.path, 11)
        : hoursIn(read(clue)).some((hour) => ways(suspect, clue.room).some((way) => canWalk(way, hour)));
    return ofKind(clues, "SIGHTING").filter((clue) => !clue.suspects.every(fits(clue)));
  }

  it("never see a guest where the closed doors would not have let them be", () => {
    expect(cases.flatMap((each) => contradictions(each, textOf))).toEqual([]);
  });

  it("would do so if their cards gave no times", () => {
    expect(cases.flatMap((each) => contradictions(each, () => "")).length).toBeGreaterThan(10);
  });
});
