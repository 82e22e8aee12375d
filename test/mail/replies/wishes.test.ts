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
      [
        "Reroll all\n\nThen\nAsk evidence Bathrom\n\nAsk nothing",
        ["Reroll all", "!Ask evidence Bathrom", "Ask nothing"],
      ],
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
      ["Draw 2\nAnn\nSay no to paper\nVisit: www.example.org", ["Draw 2"]],
      ["Draw 2\n\nMy Answers\nAnswer 1 The clerk\nPass", ["Draw 2", "Answer 1 The clerk", "Pass"]],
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
