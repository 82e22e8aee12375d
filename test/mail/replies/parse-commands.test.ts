import { describe, expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { walton } from "../../../functions/games/walton/index.ts";
import { grammarOf } from "../../../functions/mail/replies/commands/grammar.ts";
import { commandsIn } from "../../../functions/mail/replies/commands/parse-commands.ts";
import { sitDown } from "../../support/table.ts";

const FULL_LINE = "say I think we should look at the garden before we question anybody";

// A move that does not read is marked with "!", and one that is left unplayed as doubtful with "?".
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
      ["reroll all\n\nThanks\n\nask nothing\nAsk Joe at reception", ["reroll all", "?ask nothing"]],
      ["Reroll all\n\nOkay\nAsk nothing", ["Reroll all", "Ask nothing"]],
      ["reroll all\nann", ["reroll all"]],
      ["reroll all\n07700 900123", ["reroll all"]],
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
      ["answer 3 Bob\n\nAnn Smith\nAnswer 3 quick questions", ["answer 3 Bob", "?Answer 3 quick questions"]],
      ["status\n\nDr. Ann B. Smith | Acme Ltd.\nSay Yes To Savings!", ["?Say Yes To Savings!"]],
      ["draw 2\n\nThanks\nAnn\nSay it with flowers", ["draw 2"]],
      ["draw 2\n\nAnn\nVisit acme.example for more\nGo to www.acme.example", ["draw 2"]],
      ["draw 2\n\nAnn\n\nanswer 1 Bob\nAnswer 2: Greed", ["draw 2", "?answer 1 Bob", "?Answer 2: Greed"]],
      ["draw 2\n\nann x\nsay it with flowers", ["draw 2", "?say it with flowers"]],
      ["Guten Morgen, Bob\n\nAnswer 1 Miss Miller", ["Answer 1 Miss Miller"]],
      ["Not yet.\n\nJo van Dijk | Head of Sales | 01632 960123\nSay it with flowers", ["?Say it with flowers"]],
      ["Not yet.\n\nThanks\nJo\nSay it with flowers", ["?Say it with flowers"]],
      ["Hi Bob,\n\nThanks!\nMerry Christmas\nOK\n\nAnswer 1 Miss Miller", ["Answer 1 Miss Miller"]],
      ["Who\nAnswer 1 Bob\n\nWhere\nAnswer 2 The shed", ["Answer 1 Bob", "Answer 2 The shed"]],
      ["Answer 1 Bob\n\nThanks\n\nAnswer 2 The shed", ["Answer 1 Bob", "?Answer 2 The shed"]],
      ["say one\n\nThanks\n\nPS\nanswer 1 Bob", ["say one", "?answer 1 Bob"]],
      ["answer 1 Bob\nsay no to printing it\npass", ["answer 1 Bob", "say no to printing it", "pass"]],
      ["answer 1 Bob\nvisit our website", ["answer 1 Bob"]],
      ["answer 1 Miss Miller\nann x", ["answer 1 Miss Miller"]],
      ["answer 1 Miss Miller\n07700 900123\nAnn Smith", ["answer 1 Miss Miller"]],
      ["answer 1\nAnn Smith\nHead of Sales", ["answer 1"]],
      ["answer 1\nSmith", ["answer 1 Smith"]],
      ["say I agree with\nAnn", ["say I agree with Ann"]],
      [`${FULL_LINE}\nAnn Smith\nHead of Sales`, [FULL_LINE]],
      ["draw 2\n\nAnn.\nSay it with flowers", ["draw 2", "?Say it with flowers"]],
      ["draw 2\n\nJo Dijk 01632 960123\nSay it with flowers", ["draw 2", "?Say it with flowers"]],
      ["draw 2\n\nMy Nguyen\nSay it with flowers", ["draw 2", "?Say it with flowers"], "My Nguyen"],
      ["say one\nsay sorry for the delay", ["say one", "say sorry for the delay"]],
    ],
  ],
])("in $title", (game, seats, cases) => {
  const view = sitDown(game, { seats }).view(0);
  const loaded = { match: { play: {} }, game: { ...game, view: () => view } };

  it.each(cases)("finds the moves in %j", (typed, moves, senderName = "Ann Smith") => {
    const commands = commandsIn({ typed, isAutomatic: false, senderName }, loaded, { seat: 0, prompt: 1 });
    const { reads } = grammarOf(loaded, 0);
    expect(commands.map(({ text, doubt }) => `${reads(text) ? "" : "!"}${doubt ? "?" : ""}${text}`)).toEqual(moves);
  });
});
