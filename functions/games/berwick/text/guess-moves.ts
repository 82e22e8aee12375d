import { assertDefined, distinct, without } from "../../../lib/lists.ts";
import { guessCrime, guessVerdict } from "../../core/guess-accusation.ts";
import { affirmed, findMentions, following, hasCue, type Mention, valuesOf } from "../../core/mentions.ts";
import { isRefusal } from "../../core/refusal.ts";
import { correctSlips } from "../../core/slips.ts";
import { PATH_CONNECTIONS } from "../board/board.ts";
import { check } from "../rules/check.ts";
import type { Face, Move, MoveOf } from "../rules/moves.ts";
import type { Roll, View } from "../rules/view.ts";
import { FACES, guessQueries, topicOf } from "./guess-queries.ts";
import { type Cue, lexiconOf } from "./lexicon.ts";
import { parseMove } from "./parse-move.ts";

type Said = Mention<Cue>[];

export function guessMoves(text: string, view: View): Move[] {
  const known = lexiconOf(view.board);
  const corrected = parseMove(correctSlips(text, known.words), view.board);
  if (!isRefusal(corrected) && !check(view, corrected)) return [corrected];
  const guessed = fromMentions(findMentions(text, known), view);
  return guessed.length > 0 || isRefusal(corrected) ? guessed : [corrected];
}

function fromMentions(mentions: Said, view: View): Move[] {
  const said = affirmed(mentions);
  const ownerOf = (id: number): string | undefined => view.board.motives.find((motive) => motive.id === id)?.suspect;

  switch (view.wanted) {
    case "ORCHESTRATE": {
      const { suspect: killer, motive, weapon } = guessCrime(said, ownerOf);
      const start = said.find(({ room }, index) => room && said[index - 1]?.cue === "from")?.room;
      const plan = Object.entries({ killer, motive, weapon, start }).filter(([, part]) => part !== undefined);
      return killer || hasCue(said, "random") ? [{ kind: "murder", ...Object.fromEntries(plan) }] : [];
    }
    case "INVESTIGATE":
    case "BONUS_QUERY":
      return guessTurn(said, view);
    case "INTERROGATE": {
      const [suspects, topics] = [valuesOf(said, "suspect"), distinct(said.flatMap((each) => topicOf(each) ?? []))];
      const [first] = suspects.flatMap((suspect) => view.openInterrogations.filter((pair) => pair.includes(suspect)));
      const pair = first && view.openInterrogations.length > 1 ? { suspects: first } : {};
      return topics
        .slice(0, view.openInterrogations.length)
        .map((topic, index) => ({ kind: "interrogate", ...(index === 0 && pair), topic }));
    }
    case "RESOLVE":
    case "FINAL_GUESS": {
      const verdict = guessVerdict(mentions, ownerOf);
      return verdict ? [verdict === "continue" ? { kind: verdict } : { kind: "accuse", ...verdict }] : [];
    }
    case "GUESS_PATH": {
      const named = distinct(valuesOf(said, "room"));
      const numbered = view.board.paths.find(({ id }) => id === valuesOf(said, "number")[0])?.rooms;
      const rooms = named.length > PATH_CONNECTIONS ? named : numbered;
      if (rooms) return [{ kind: "path", rooms }];
      return hasCue(said, "random") ? [{ kind: "path" }] : [];
    }
    case null:
      return [];
  }
}

function guessTurn(said: Said, view: View): Move[] {
  const roll = assertDefined(view.roll);
  const reroll = roll.mayReroll ? guessReroll(said, roll) : undefined;
  // What to ask depends on how the dice fall, so nothing can follow.
  if (reroll) return [reroll];

  const [discard, rest = said] = (roll.mayDiscard ? guessDiscard(said, roll) : undefined) ?? [];
  const dice = discard ? roll.dice.with(discard.set - 1, discard.face).toSpliced(discard.die - 1, 1) : roll.dice;
  const queries = guessQueries(rest, { ...view, roll: { ...roll, dice } });
  const asks = queries.length > 0 || (!discard && said.length <= 2 && hasCue(said, "nothing"));
  return [...(discard ? [discard] : []), ...(asks ? [{ kind: "ask", queries } as const] : [])];
}

function guessReroll(said: Said, roll: Roll): Move | undefined {
  const all = roll.dice.map((_, index) => index + 1);
  const kept = said
    .filter(({ cue }) => cue === "keep")
    .flatMap((keep) => diceIn(following(said, keep, "reroll"), roll));
  const [dice] = said
    .filter(({ cue }) => cue === "reroll")
    .map((cue) => {
      const named = following(said, cue, "keep", "into");
      return hasCue(named, "all", "others") ? without(all, kept) : diceIn(named, roll);
    })
    .filter(({ length }) => length > 0);
  return dice && { kind: "reroll", dice };
}

/** The discard, and what is said after it. */
function guessDiscard(said: Said, roll: Roll): [MoveOf<"discard">, Said] | undefined {
  const discard = said.find(({ cue }) => cue === "discard");
  if (!discard) return undefined;
  const dropped = following(said, discard, "set", "into");
  const set = said.find(({ cue, sentence }) => cue === "set" && sentence === discard.sentence);
  const turned = set ? following(said, set, "discard") : following(said, discard).slice(dropped.length);
  const into = turned.findIndex(({ cue }) => cue === "into");
  const target = turned.slice(into + 1).find(({ cue }) => FACES.includes(cue ?? ""));
  const [die] = diceIn(dropped, roll);
  if (!target || die === undefined) return undefined;

  const face = target.cue as Face;
  const named = diceIn(turned.slice(0, turned.indexOf(target)), roll);
  const unlike = roll.dice.flatMap((shown, index) => (shown === face ? [] : [index + 1]));
  const [other] = without([...named, ...unlike], [die]);
  const end = Math.max(target.at - 1, dropped.at(-1)?.at ?? 0);
  return other === undefined
    ? undefined
    : [{ kind: "discard", die, set: other, face }, said.filter(({ at }) => at > end)];
}

/** By number, or else by the faces that they show. */
function diceIn(named: Said, { dice }: Roll): number[] {
  const numbers = valuesOf(named, "number").filter((number) => number >= 1 && number <= dice.length);
  if (numbers.length > 0) return distinct(numbers);
  const showing = (face: string): number[] => dice.flatMap((shown, index) => (shown === face ? [index + 1] : []));
  const faces = valuesOf(
    named.filter(({ isLoose }) => !isLoose),
    "cue",
  );
  return distinct(faces.flatMap((face) => showing(face).slice(0, hasCue(named, "one") ? 1 : undefined)));
}
