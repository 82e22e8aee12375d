import type { GameTypes, Seat } from "../../../games/core/game.ts";
import { isRefusal } from "../../../games/core/refusal.ts";
import { LIMITS } from "../../../lib/limits.ts";
import { wordsOf } from "../../../lib/words.ts";
import { type LoadedMatch, seatAt, viewOf, voiceAt } from "../../../matches/model/match.ts";
import { guessMoves, parseMoveText, spellMove } from "../../../matches/play/move-text.ts";
import { type Command, type Fault, type Grammar, isCommand, NO_COMMAND } from "./command.ts";
import { readGeneralCommand, type Scope, spellGeneralCommand } from "./general-commands.ts";
import { guessRequests, isSmallTalk } from "./guess-requests.ts";

const PLEASE = /^please |,? (?:please|pls|thanks)[.!]?$/i;

type Moves = Omit<Grammar, "asTableTalk">;

const NO_MOVES: Moves = {
  read: () => NO_COMMAND,
  guess: () => [],
  refusalOf: () => undefined,
  cautionFor: () => undefined,
  spell: (same) => same,
};

/** The general commands, and a game's moves if the reply comes from a seat. */
export function grammarOf(scope: Scope, moves = NO_MOVES): Grammar {
  function read(text: string): Command | Fault {
    const asWritten = readExactly(text);
    if (isCommand(asWritten) || !PLEASE.test(text)) return asWritten;
    const bare = readExactly(text.replace(PLEASE, ""));
    return isCommand(bare) && bare.shape !== "FREE" ? bare : asWritten;
  }

  function readExactly(text: string): Command | Fault {
    if (text.length > LIMITS.moveCharacters) return NO_COMMAND;
    const [move, general] = [moves.read(text), readGeneralCommand(text, scope)];
    // A game may have a "say" of its own, and an "accept", which an invitation's comes before.
    if (isCommand(general) && !(general.kind === "SAY" && isCommand(move))) return general;
    return isCommand(move) || isCommand(general) || move.namesRead > 0 || general.namesRead === 0 ? move : general;
  }

  return {
    read,
    guess(text) {
      const { lines, calls, rest } = guessRequests(text, scope);
      const requests = lines.map(read).filter(isCommand);
      const found = requests.some(({ kind }) => kind === "ACCEPT") ? requests : [...moves.guess(rest), ...requests];
      // If the words ask for nothing else, all of them are for that player.
      const remark = found.length > 0 ? calls.join(" ") : text.replaceAll("\n", " ");
      return [...found, ...(calls.length > 0 ? [read(`say ${remark}`)].filter(isCommand) : [])];
    },
    asTableTalk: (text) => (isSmallTalk(text, scope) ? [read(`say ${text}`)].filter(isCommand) : []),
    refusalOf: (command) => (command.kind === "MOVE" ? moves.refusalOf(command) : undefined),
    cautionFor: (command) => (command.kind === "MOVE" ? moves.cautionFor(command) : undefined),
    spell: (command) =>
      command.kind === "MOVE" ? moves.spell(command) : { ...command, text: spellGeneralCommand(command) },
  };
}

/** Made from the seat's view alone, so that what is taken for a move says nothing of any secret. */
export function movesOf(loaded: LoadedMatch, seat: Seat): Moves {
  const view = viewOf(loaded, seat);
  return view ? movesIn(loaded, seat, view) : NO_MOVES;
}

function movesIn(loaded: LoadedMatch, seat: Seat, view: GameTypes["view"]): Moves {
  const { game, match } = loaded;
  const parse = (text: string) => parseMoveText(loaded, view, text);
  // A game's parser need not say how far it read, so the prompt's own verbs also mark an attempt at a move.
  const verbs = seatAt(match, seat).wanted ? game.prompt(view).forms.map(({ pattern }) => wordsOf(pattern)[0]) : [];

  function read(text: string): Command | Fault {
    const move = parse(text);
    if (isRefusal(move))
      return { why: move.detail, namesRead: move.namesRead ?? Number(verbs.includes(wordsOf(text)[0])) };
    const [canonical, needsPrompt] =
      typeof move === "string" ? [move, false] : [game.formatMove(move), game.needsPrompt(move)];
    // A move that still reads with nonsense on the end would read with anything.
    const isFree = !isRefusal(parse(`${text} zqxj vkwq`));
    if (isFree && match.status !== "ACTIVE") return NO_COMMAND;
    const isQuotable = typeof move !== "string" && game.isQuotable?.(move, view);
    const isBare = isQuotable || !canonical.includes(" ") || wordsOf(text).length === 1;
    return { kind: "MOVE", text, canonical, needsPrompt, shape: isFree ? "FREE" : isBare ? "BARE" : "PARTICULAR" };
  }

  return {
    read,
    guess: (text) =>
      (match.status === "ACTIVE" ? guessMoves(loaded, view, text) : [])
        .map((move) => read(spellMove(loaded, view, move)))
        .filter(isCommand),
    refusalOf({ text }) {
      const move = parse(text);
      return typeof move === "string"
        ? undefined
        : (isRefusal(move) ? move : game.check(view, move, voiceAt(match, seat)))?.detail;
    },
    cautionFor({ text }) {
      const move = parse(text);
      return typeof move === "string" || isRefusal(move) ? undefined : game.letters?.caution?.(move, view);
    },
    spell(command) {
      const move = parse(command.text);
      return isRefusal(move) ? command : { ...command, text: spellMove(loaded, view, move) };
    },
  };
}
