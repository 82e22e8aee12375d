import { assertDefined, firstDuplicate } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import {
  type Mistake,
  motiveMistake,
  pathMistake,
  refusalFor,
  roomMistake,
  suspectsMistake,
  weaponMistake,
} from "./check-names.ts";
import { checkQueries } from "./check-queries.ts";
import { DICE } from "./investigation.ts";
import { type Move, type MoveOf, samePair } from "./moves.ts";
import { checkPlan } from "./orchestration.ts";
import type { PromptKind } from "./rules.ts";
import type { Roll, View } from "./view.ts";

const ALLOWED_MOVES: Record<PromptKind, Move["kind"][]> = {
  ORCHESTRATE: ["murder"],
  INVESTIGATE: ["reroll", "discard", "ask"],
  INTERROGATE: ["interrogate"],
  RESOLVE: ["continue", "accuse"],
  BONUS_QUERY: ["ask"],
  FINAL_GUESS: ["continue", "accuse"],
  GUESS_PATH: ["path"],
};

export function needsPrompt(move: Move): boolean {
  return move.kind !== "rank";
}

export function check(view: View, move: Move): Refusal | undefined {
  return checkTiming(view, move) ?? checkContents(view, move);
}

function checkTiming({ phase, wanted }: View, move: Move): Refusal | undefined {
  if (phase === "OVER") return refuse("MATCH_OVER", "The match is over.");
  if (!needsPrompt(move)) return undefined;
  if (!wanted) return refuse("NOT_YOUR_TURN", "Nothing is wanted of you now.");
  if (ALLOWED_MOVES[wanted].includes(move.kind)) return undefined;
  const answers = ALLOWED_MOVES[wanted].map((kind) => `"${kind}"`);
  return refuse("WRONG_PHASE", `"${move.kind}" cannot be played now. Answer with ${joinWords(answers, "or")}.`);
}

function checkContents(view: View, move: Move): Refusal | undefined {
  const { board } = view;
  switch (move.kind) {
    case "murder":
      return checkPlan(board, move) ?? refusalFor("RANKING", suspectsMistake(board, move.ranking ?? []));
    case "rank":
      return refusalFor("RANKING", rankingMistake(view, move));
    case "reroll":
      return checkReroll(assertDefined(view.roll), move.dice);
    case "discard":
      return checkDiscard(assertDefined(view.roll), move);
    case "ask":
      return checkQueries(view, move.queries);
    case "interrogate":
      return checkInterrogation(view, move);
    case "continue":
      return undefined;
    case "accuse":
      return refusalFor(
        "HYPOTHESIS",
        suspectsMistake(board, [move.suspect]) ??
          motiveMistake(board, move.motive, move.suspect) ??
          weaponMistake(board, move.weapon),
      );
    case "path":
      return refusalFor("PATH", move.rooms && pathMistake(board, move.rooms));
  }
}

function rankingMistake({ board }: View, { room, suspects }: MoveOf<"rank">): Mistake {
  if (suspects.length === 0) return "Name at least one suspect.";
  return suspectsMistake(board, suspects) ?? (room === undefined ? undefined : roomMistake(board, room, "WALK_IN"));
}

function checkReroll({ mayReroll }: Roll, dice: number[]): Refusal | undefined {
  if (!mayReroll) return refuse("REROLL_SPENT", "You may re-roll only once, and not after a discard.");
  return refusalFor("DICE", dice.length === 0 ? "Name at least one die to re-roll." : diceMistake(dice));
}

function checkDiscard({ mayDiscard }: Roll, { die, set }: MoveOf<"discard">): Refusal | undefined {
  if (!mayDiscard) return refuse("DISCARD_SPENT", "You may discard only one die a turn.");
  return refusalFor("DICE", diceMistake([die, set]));
}

function diceMistake(dice: number[]): Mistake {
  const unknown = dice.find((die) => !Number.isInteger(die) || die < 1 || die > DICE);
  if (unknown !== undefined) return `There is no die ${unknown}. They are numbered 1 to ${DICE}.`;
  const twice = firstDuplicate(dice);
  return twice === undefined ? undefined : `Die ${twice} is named twice.`;
}

function checkInterrogation({ openInterrogations }: View, { suspects }: MoveOf<"interrogate">): Refusal | undefined {
  if (!suspects || openInterrogations.some((pair) => samePair(pair, suspects))) return undefined;
  const open = openInterrogations.map((pair) => joinWords(pair));
  return refuse("NOT_OPEN", `You have no open interrogation of those suspects, only of ${open.join("; ")}.`);
}
