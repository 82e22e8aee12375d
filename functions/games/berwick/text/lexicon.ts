import { memoiseByObject } from "../../../lib/memoise.ts";
import { VERDICT_CUES, type VerdictCue } from "../../core/guess-accusation.ts";
import { cues, type Lexicon, lexicon, partialNames, type Term } from "../../core/mentions.ts";
import type { Board } from "../board/board.ts";
import type { Face } from "../rules/moves.ts";

type DiceCue = "reroll" | "discard" | "set" | "into" | "keep" | "die" | "all" | "others" | "one";

export type Cue = VerdictCue | DiceCue | Face | "connections" | "alibi" | "random" | "nothing" | "from" | "path";

const CUES = cues<Cue>({
  TESTIMONIES: "testimonies, testimony",
  EVIDENCE: "evidence",
  INTERROGATION: "interrogation, interrogations, interrogate, interrogating",
  HELP: "help",
  FORENSICS: "forensics, forensic",
  connections: "connections, connection",
  weapon: "weapons, favourite, favourites, favorite, favorites",
  alibi: "alibi, alibis, whereabouts, where",
  reroll: "reroll, rerolling, roll, rethrow, throw again",
  discard: "discard, discarding, give up, giving up, sacrifice, sacrificing, drop, ditch, throw away, burn, trade in",
  set: "set, turn, change, flip, make, convert, switch, get",
  into: "to, into, for, as",
  keep: "keep, keeping, except",
  die: "die, dice",
  all: "all, everything, the lot",
  others: "others, other, rest",
  one: "one",
  random: "random, randomly, chance, surprise, you choose, you pick, you decide, fate, whatever",
  nothing: "nothing, pass",
  from: "from, starting, start, started",
  path: "path, route",
});

const LOOSE_CUES = cues<Cue>(
  {
    TESTIMONIES: "each other, one another, say, said, hear, statements, gossip, testify",
    EVIDENCE: "search, searching, searched, look, examine, inspect, check, comb, sweep",
    INTERROGATION: "question, questioning, interview, grill, quiz",
    HELP: "staff, servants, household, maid, butler, kept out, stayed out",
    FORENSICS: "body, corpse, autopsy, coroner, lab, post mortem, pathologist",
    connections: "door, doors, doorways, passages",
  },
  true,
);

const ORDINALS = ["first", "second", "third"].flatMap((ordinal, index) =>
  [`${ordinal} die`, `the ${ordinal}`, `and ${ordinal}`].map((phrase) => [phrase, { number: index + 1 }] as const),
);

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
    [...things, ...suspects, ...CUES, ...VERDICT_CUES, ...LOOSE_CUES, ...ORDINALS, ...partialNames(things)],
    `murder rank ranking ask any about with and the ${board.weaponTypes.join(" ")}`,
  );
});
