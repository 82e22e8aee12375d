import { assertDefined, distinct, without } from "../../../lib/lists.ts";
import { guessCrime, guessEarlyAccusation, guessVerdict } from "../../core/guess-accusation.ts";
import { affirmed, findMentions, following, hasCue, type Mention, valuesOf } from "../../core/mentions.ts";
import { isRefusal } from "../../core/refusal.ts";
import { correctSlips } from "../../core/slips.ts";
import { PATH_CONNECTIONS } from "../board/board.ts";
import { check } from "../rules/check.ts";
import type { Face, Move, MoveOf, Topic } from "../rules/moves.ts";
import type { Roll, View } from "../rules/view.ts";
import { FACES, guessQueries, topicOf } from "./guess-queries.ts";
import { type Cue, lexiconOf } from "./lexicon.ts";
import { parseMove } from "./parse-move.ts";

/** A die that is given up is named within this many words of the verb. */
const NAMING_WORDS = 5;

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
      const path = pathIn(said, view);
      const parts = { killer, motive, weapon, ...(path ? { path } : { start }) };
      const plan = Object.entries(parts).filter(([, part]) => part !== undefined);
      const isPlanned = killer ?? (weapon && said.some((each) => each.weapon));
      return isPlanned || hasCue(mentions, "random") ? [{ kind: "murder", ...Object.fromEntries(plan) }] : [];
    }
    case "INVESTIGATE":
    case "BONUS_QUERY": {
      const [moves, early] = [guessTurn(mentions, view), guessEarlyAccusation(mentions, ownerOf)];
      return moves.length === 0 && early ? [{ kind: "accuse", ...early }] : moves;
    }
    case "INTERROGATE": {
      const [suspects, topics] = [valuesOf(said, "suspect"), topicsIn(mentions)];
      const [first] = suspects.flatMap((suspect) => view.openInterrogations.filter((pair) => pair.includes(suspect)));
      const pair = first && view.openInterrogations.length > 1 ? { suspects: first } : {};
      return topics
        .slice(0, view.openInterrogations.length)
        .map((topic, index) => ({ kind: "interrogate", ...(index === 0 && pair), topic }));
    }
    case "RESOLVE":
    case "FINAL_GUESS": {
      const verdict = guessVerdict(mentions, ownerOf, view.investigator?.failures.at(-1));
      return verdict ? [verdict === "continue" ? { kind: verdict } : { kind: "accuse", ...verdict }] : [];
    }
    case "GUESS_PATH": {
      const rooms = pathIn(said, view) ?? view.board.paths.find(({ id }) => id === valuesOf(said, "number")[0])?.rooms;
      if (rooms) return [{ kind: "path", rooms }];
      return hasCue(said, "random") ? [{ kind: "path" }] : [];
    }
    case null:
      return [];
  }
}

/** Room by room, or by its number. */
function pathIn(said: Said, { board }: View): string[] | undefined {
  const rooms = distinct(valuesOf(said, "room"));
  const number = said.find((each, index) => each.number && said[index - 1]?.cue === "path")?.number;
  return rooms.length > PATH_CONNECTIONS ? rooms : board.paths.find(({ id }) => id === number)?.rooms;
}

/** To turn one topic down is to choose the other. */
function topicsIn(mentions: Said): Topic[] {
  const chosen = distinct(affirmed(mentions).flatMap((each) => topicOf(each) ?? []));
  const refused = mentions.flatMap((each) => topicOf(each) ?? []);
  return chosen.length > 0 || refused.length === 0 ? chosen : without<Topic>(["WEAPON", "ALIBI"], refused);
}

function guessTurn(mentions: Said, view: View): Move[] {
  const said = affirmed(mentions);
  const roll = assertDefined(view.roll);
  const reroll = roll.mayReroll ? guessReroll(mentions, roll) : undefined;
  // What to ask depends on how the dice fall, so nothing can follow.
  if (reroll) return [reroll];

  const [discard, rest = said] = (roll.mayDiscard ? guessDiscard(said, roll) : undefined) ?? [];
  const dice = discard ? roll.dice.with(discard.set - 1, discard.face).toSpliced(discard.die - 1, 1) : roll.dice;
  const queries = guessQueries(rest, { ...view, roll: { ...roll, dice } });
  const asks = queries.length > 0 || (!discard && said.length <= 2 && hasCue(said, "nothing"));
  return [...(discard ? [discard] : []), ...(asks ? [{ kind: "ask", queries } as const] : [])];
}

/** The dice may be named before the verb or after it, or only as those that are not kept. */
function guessReroll(mentions: Said, roll: Roll): Move | undefined {
  const said = affirmed(mentions);
  const asksNothing = !said.some(({ room, suspect }) => room ?? suspect);
  const verbs = said.filter(
    ({ cue, isLoose }) =>
      (cue === "reroll" && (!isLoose || asksNothing || hasCue(said, "again"))) || (cue === "again" && asksNothing),
  );
  const keeps = said
    .filter(({ cue }) => cue === "keep")
    .map((keep) => following(said, keep, "reroll", "again", "others"));
  const kept = keeps.flatMap((named) => diceIn(named, roll));
  const all = without([1, 2, 3].slice(0, roll.dice.length), kept);

  const [dice] = verbs
    .flatMap((verb) => {
      const after = following(said, verb, "keep");
      const before = without(mentions, keeps.flat()).filter(
        ({ at, sentence }) => at < verb.at && sentence >= verb.sentence - 1,
      );
      const beforeInSentence = before.filter(({ sentence }) => sentence === verb.sentence);
      const named = [after, beforeInSentence].map((some) => diceIn(some, roll));
      const isAll =
        hasCue([...after, ...beforeInSentence], "all") ||
        (kept.length > 0 && named[0]?.length === 0) ||
        (hasCue(after, "others") && named.flat().length === 0);
      return [named[0] ?? [], isAll ? all : [], named[1] ?? [], diceIn(before, roll)];
    })
    .filter(({ length }) => length > 0);
  return dice && { kind: "reroll", dice };
}

/** The discard, and what is said after it. */
function guessDiscard(said: Said, roll: Roll): [MoveOf<"discard">, Said] | undefined {
  const discard = said.find(({ cue }) => cue === "discard");
  if (!discard) return undefined;
  const dropped = following(said, discard, "set", "into").filter(({ at }) => at <= discard.at + NAMING_WORDS);
  const reach = hasCue(following(said, discard), "into", "set") ? 0 : 1;
  const isNear = ({ sentence }: Mention): boolean => Math.abs(sentence - discard.sentence) <= reach;
  const set = said.find((each) => each.cue === "set" && isNear(each));
  const turned = set ? following(said, set, "discard") : following(said, discard).slice(dropped.length);
  const into = turned.findIndex(({ cue }) => cue === "into");
  const faces = turned.filter(({ cue, isLoose }) => !isLoose && FACES.includes(cue ?? ""));
  // "Make the help an evidence" has no "to", and names the die by its face first.
  const isByFace =
    into < 0 && faces.length > 1 && !turned.slice(0, turned.indexOf(faces[0] ?? discard)).some(({ number }) => number);
  const target = isByFace ? faces[1] : faces.find((each) => turned.indexOf(each) > into);
  const before = said.filter(({ at, sentence }) => at < discard.at && sentence === discard.sentence);
  const [die] = [...diceIn(dropped, roll), ...diceIn(before, roll)];
  if (!target || die === undefined) return undefined;

  const face = target.cue as Face;
  // "Swap the two evidence dice for an interrogation" names both dice at once.
  const named = [turned.slice(0, turned.indexOf(target)), dropped].flatMap((some) => diceIn(some, roll));
  const unlike = roll.dice.flatMap((shown, index) => (shown === face ? [] : [index + 1]));
  const [other] = without([...named, ...unlike], [die]);
  const end = Math.max(target.at - (face === "FORENSICS" ? 0 : 1), dropped.at(-1)?.at ?? 0);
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
  return distinct(
    faces.flatMap((face) => showing(face).slice(0, hasCue(named, "one") && !hasCue(named, "twice") ? 1 : undefined)),
  );
}
