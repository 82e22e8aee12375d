import { memoiseByObject } from "../../../lib/memoise.ts";
import { VERDICT_CUES, type VerdictCue } from "../../core/guess-accusation.ts";
import { cues, type Lexicon, lexicon, nicknames, partialNames, type Term } from "../../core/mentions.ts";
import type { Board } from "../board/board.ts";
import type { Face } from "../rules/moves.ts";

type DiceCue = "reroll" | "discard" | "set" | "into" | "keep" | "die" | "all" | "others" | "one" | "twice";

export type Cue = VerdictCue | DiceCue | Face | "connections" | "alibi" | "random" | "nothing" | "from" | "path";

const CUES = cues<Cue>({
  TESTIMONIES: "testimonies, testimony",
  EVIDENCE: "evidence",
  INTERROGATION: "interrogation, interrogations, interrogate, interrogating",
  HELP: "help, helps",
  FORENSICS: "forensics, forensic",
  connections: "connections, connection",
  weapon: "weapons, favourite, favourites, favorite, favorites",
  alibi: "alibi, alibis, whereabouts",
  reroll: "reroll, rerolling",
  discard: "discard, discarding, sacrifice, sacrificing",
  random: "random, randomly, randomise, randomize",
});

const LOOSE_CUES = cues<Cue>(
  {
    TESTIMONIES:
      "each other, one another, say, said, hear, statements, statments, gossip, testify, tales, dirt, against, v, vs",
    EVIDENCE:
      "search, searches, searching, searched, look, examine, inspect, check, comb, sweep, clues, ransack, poke, rummage",
    INTERROGATION: "question, questioning, interview, grill, quiz",
    HELP: "staff, servants, servant, household, housekeeper, maid, maids, butler, cook, footman, kept out, stayed out, avoided",
    FORENSICS: "body, corpse, autopsy, coroner, lab, post mortem, pathologist, morgue, doctor, medical, sign",
    connections: "door, doors, doorways, passages",
    alibi: "where, movements, which room, which rooms",
    weapon: "arm, arms, instruments, kill with",
    reroll: "roll, rolled, throw, thrown, cup, redo, rr, cast, rethrow",
    twice: "twice, both, x 2",
    again: "again, afresh, another go, more time",
    discard: "give up, giving up, drop, ditch, bin, scrap, lose, throw away, throw out, burn, trade, swap, surrender",
    set: "set, turn, change, flip, make, convert, switch, get",
    into: "to, into, for, as, become, becomes",
    keep: "keep, keeping, except, leave, leaving, hang on to, hold on to, conserve",
    die: "die, dice",
    all: "all, everything, the lot, them, em",
    others: "others, other, rest",
    one: "one",
    random: "chance, surprise, you choose, you pick, you decide, up to you, fate, whatever, luck, bothered, preference",
    nothing: "nothing, pass",
    from: "from, starting, start, starts, started, alibi is",
    path: "path, route",
  },
  true,
);

const ORDINALS = [
  ["first", "1 st"],
  ["second", "2 nd", "middle"],
  ["third", "3 rd", "last"],
].flatMap((words, index) => words.map((word) => [word, { number: index + 1, isLoose: true }] as const));

export const lexiconOf = memoiseByObject((board: Board): Lexicon<Cue> => {
  const things: [string, Term<Cue>][] = [
    ...board.rooms.map(({ name }): [string, Term<Cue>] => [name, { room: name }]),
    ...board.motives.map(({ name, id }): [string, Term<Cue>] => [name, { motive: id }]),
    ...board.weapons.map(({ name, id }): [string, Term<Cue>] => [name, { weapon: id }]),
  ];
  const suspects = board.suspects.flatMap(({ initial, name }) => {
    const [first = name, ...surname] = name.split(" ");
    return [initial, name, first, surname.join(" ") || name].map((said) => [said, { suspect: initial }] as const);
  });
  return lexicon<Cue>(
    [...things, ...suspects, ...CUES, ...LOOSE_CUES, ...VERDICT_CUES, ...ORDINALS, ...partialNames(things)],
    `murder rank ranking ask any about with and the set die all path from nothing ${board.weaponTypes.join(" ")}`,
    nicknames(board.suspects.map(({ initial, name }) => [name, { suspect: initial }])),
  );
});
