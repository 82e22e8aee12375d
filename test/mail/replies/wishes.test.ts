import { describe, expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { grammarOf } from "../../../functions/mail/replies/grammar.ts";
import { wishesIn } from "../../../functions/mail/replies/wishes.ts";
import { sitDown } from "../../support/table.ts";

// A move that does not read is marked with "!".
describe.each([
  [
    berwick,
    2,
    [
      ["Hello,\nkeep investigating\nAnn", ["keep investigating"]],
      ["rerol 1 3\nask forensics", ["!rerol 1 3", "ask forensics"]],
      ["Contniue", ["!Contniue"]],
      ["Rank Study\nClaim", ["!Rank Study", "Claim"]],
      ["Task for you: call me\nFound it hard this week", []],
    ],
  ],
  [
    walton,
    3,
    [
      ["Hi Greg\nready\n\nDrew", ["ready"]],
      ["ofer 1 2", ["!ofer 1 2"]],
      ["Order hold 2\nAsk me later", ["Order hold 2", "!Ask me later"]],
    ],
  ],
  [
    suspects,
    2,
    [
      ["Say hello to Ann\nSay happy birthday to Ben\nSay no more\nSay, that was quick", []],
      ["say: hello to Ann", ["say: hello to Ann"]],
      ["Say the clerk is lying\nvisit 7", ["Say the clerk is lying", "visit 7"]],
      ["Day off tomorrow\n\ndraw 7", ["draw 7"]],
      ["accept", ["accept"]],
      ["draw 2\n\nAnn Smith\nAcme Ltd\nSay no to paper: please do not print this.\nVisit us online", ["draw 2"]],
      ["draw 2\n\nAlso\nsay it was the clerk\nDraw 7", ["draw 2", "say it was the clerk", "Draw 7"]],
    ],
  ],
])("in $title", (game, seats, cases) => {
  const view = sitDown(game, { seats }).view(0);
  const sitting = { match: { play: {} }, game: { ...game, view: () => view } };

  it.each(cases)("finds the moves in %j", (typed, moves) => {
    const wishes = wishesIn(typed, sitting, { seat: 0, prompt: 1 });
    const { reads } = grammarOf(sitting, 0);
    expect(wishes.map(({ text }) => (reads(text) ? text : `!${text}`))).toEqual(moves);
  });
});
