import { assertDefined, distinct } from "../../../lib/lists.ts";
import type { Mention } from "../../core/mentions.ts";
import { checkQueries } from "../rules/check-queries.ts";
import { FACE_NEEDED, type Face, type Query, type Topic } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { Cue } from "./lexicon.ts";

/** A query that some cue and some names could stand for. The further apart they are written, the more it costs. */
interface Candidate {
  query: Query;
  cue: Mention<Cue>;
  names: Mention<Cue>[];
  cost: number;
}

/** In words. */
const PENALTY = { nameFirst: 1.5, looseCue: 3, cueBetween: 8, nextSentence: 10, noCue: 60 };
/** Keeps the work small on a long mail, whose last mentions are not about this turn's dice. */
const MAX_MENTIONS = 120;

/** With no word for any die, more mentions than this are talk about the case. */
const MAX_UNCUED = 12;

export const FACES: readonly string[] = Object.values(FACE_NEEDED);

/** Gives each die the names that are written nearest to a word for it. */
export function guessQueries(mentions: Mention<Cue>[], view: View): Query[] {
  const { dice } = assertDefined(view.roll);
  const said = withDiceAsFaces(mentions.slice(0, MAX_MENTIONS), dice);
  const cued = said.flatMap((cue) => candidatesFor(cue, said));
  // A die that no word stands for takes the names that are left over.
  const silent = (cued.length > 0 || said.length <= MAX_UNCUED ? distinct(dice) : [])
    .filter((face) => face !== "FORENSICS")
    .flatMap((face) => candidatesFor({ cue: face, at: 0, sentence: -1, isDenied: false, isLoose: true }, said));
  const candidates = [...cued, ...silent].toSorted((one, other) => one.cost - other.cost);
  const chosen: Candidate[] = [];
  const isFree = ({ names }: Candidate): boolean => !chosen.some((each) => each.names.some((n) => names.includes(n)));
  const isLegal = ({ query }: Candidate): boolean => !checkQueries(view, [...chosen.map((each) => each.query), query]);

  const take = (some: Candidate[], isWanted: (each: Candidate) => boolean): void => {
    for (const each of some) if (isWanted(each) && isLegal(each)) chosen.push(each);
  };
  const isCued = ({ cue }: Candidate): boolean => cue.sentence >= 0;
  const isDoubled = ({ cue }: Candidate): boolean =>
    said.some((each) => each.cue === "twice" && each.sentence === cue.sentence);

  take(candidates.filter(isCued), isFree);
  // Nobody would leave a forensics die unused.
  take([...chosen, ...chosen], ({ query }) => query.kind === "forensics");
  // "The Gallery for both the evidence and the help", or "ask the staff about it twice".
  take(
    candidates.filter(isCued),
    (each) => isDoubled(each) && !chosen.some(({ query }) => query.kind === each.query.kind),
  );
  take(candidates, isFree);
  take([...chosen], (each) => isDoubled(each) && FACE_NEEDED[each.query.kind] === "HELP");

  // What is asked for outright stays in though it is not allowed, so that the player is told why.
  for (const candidate of chosen.length < dice.length ? candidates : []) {
    const face = FACE_NEEDED[candidate.query.kind];
    const isOutright = candidate.cue.cue === face && !candidate.cue.isLoose && candidate.cost < PENALTY.nextSentence;
    const isAnswered = chosen.some(({ query }) => FACE_NEEDED[query.kind] === face);
    if (isOutright && !isAnswered && isFree(candidate) && view.phase !== "BONUS_QUERY") chosen.push(candidate);
  }
  const place = ({ cue, names: [first = cue] }: Candidate): number => first.at;
  return chosen.toSorted((one, other) => place(one) - place(other)).map(({ query }) => query);
}

export function topicOf({ cue }: Mention<Cue>): Topic | undefined {
  return cue === "weapon" ? "WEAPON" : cue === "alibi" ? "ALIBI" : undefined;
}

/** "Die 2" stands for the face that it shows. */
function withDiceAsFaces(mentions: Mention<Cue>[], dice: Face[]): Mention<Cue>[] {
  return mentions.map((mention, index) => {
    const face = mentions[index - 1]?.cue === "die" ? dice[(mention.number ?? 0) - 1] : undefined;
    return face ? { ...mention, cue: face, isLoose: true } : mention;
  });
}

function candidatesFor(cue: Mention<Cue>, said: Mention<Cue>[]): Candidate[] {
  const face = faceOf(cue);
  const reach = cue.isLoose ? [0] : [0, 1];
  const near = said.filter(({ sentence }) => cue.sentence < 0 || reach.includes(sentence - cue.sentence));
  const candidate = (query: Query, ...names: Mention<Cue>[]): Candidate => ({
    query,
    cue,
    names,
    cost: costOf(cue, names, said),
  });
  const rooms = near.flatMap((name) => (name.room ? [[name.room, name] as const] : []));
  const suspects = near.filter(({ suspect }) => suspect);
  const pairs = suspects.slice(1).map((second, index) => [assertDefined(suspects[index]), second] as const);
  const initials = (pair: readonly Mention<Cue>[]): string[] => pair.flatMap(({ suspect }) => suspect ?? []);

  if (cue.cue === "connections") return [candidate({ kind: "connections" }, cue)];
  switch (face) {
    case "FORENSICS":
      return [candidate({ kind: "forensics" }, cue)];
    case "EVIDENCE":
      return rooms.map(([room, name]) => candidate({ kind: "evidence", room }, name));
    case "HELP":
      return rooms.map(([room, name]) => candidate({ kind: "help", room }, name));
    case "TESTIMONIES":
      return pairs.map((pair) => candidate({ kind: "testimonies", suspects: initials(pair) }, ...pair));
    case "INTERROGATION":
      return pairs.map((pair) =>
        candidate({ kind: "interrogation", suspects: initials(pair), ...topicNear(pair[1], said) }, ...pair),
      );
    default:
      return [];
  }
}

function faceOf(mention: Mention<Cue>): string | undefined {
  if (topicOf(mention)) return "INTERROGATION";
  return mention.cue === "connections" ? "HELP" : FACES.find((face) => face === mention.cue);
}

function costOf(cue: Mention<Cue>, names: Mention<Cue>[], said: Mention<Cue>[]): number {
  if (cue.sentence < 0) return PENALTY.noCue + (names.at(-1)?.at ?? 0) - (names[0]?.at ?? 0);
  const places = [cue, ...names].map(({ at }) => at);
  const [from, to] = [Math.min(...places), Math.max(...places)];
  const between = said.filter((other) => other.at > from && other.at < to && !other.isLoose);
  return (
    to -
    from +
    (from < cue.at ? PENALTY.nameFirst : 0) +
    (cue.isLoose ? PENALTY.looseCue : 0) +
    (between.some((other) => (faceOf(other) ?? faceOf(cue)) !== faceOf(cue)) ? PENALTY.cueBetween : 0) +
    (names.some(({ sentence }) => sentence !== cue.sentence) ? PENALTY.nextSentence : 0)
  );
}

function topicNear(name: Mention<Cue>, said: Mention<Cue>[]): { topic?: Topic } {
  const distance = ({ at }: Mention<Cue>): number => (at > name.at ? at - name.at : 2 * (name.at - at));
  const [topic] = said
    .filter(({ sentence }) => sentence === name.sentence || sentence === name.sentence + 1)
    .toSorted((one, other) => distance(one) - distance(other))
    .flatMap((mention) => topicOf(mention) ?? []);
  return topic ? { topic } : {};
}
