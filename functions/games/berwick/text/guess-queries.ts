import { assertDefined } from "../../../lib/lists.ts";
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
const PENALTY = { nameFirst: 1.5, looseCue: 3, cueBetween: 8, nextSentence: 10 };
/** Keeps the work small on a long mail, whose last mentions are not about this turn's dice. */
const MAX_MENTIONS = 120;

export const FACES: readonly string[] = Object.values(FACE_NEEDED);

/** Gives each die the names that are written nearest to a word for it. */
export function guessQueries(mentions: Mention<Cue>[], view: View): Query[] {
  const { dice } = assertDefined(view.roll);
  const said = withDiceAsFaces(mentions.slice(0, MAX_MENTIONS), dice);
  const candidates = said.flatMap((cue) => candidatesFor(cue, said)).toSorted((one, other) => one.cost - other.cost);
  const chosen: Candidate[] = [];
  const isFree = ({ names }: Candidate): boolean => !chosen.some((each) => each.names.some((n) => names.includes(n)));
  const isLegal = ({ query }: Candidate): boolean => !checkQueries(view, [...chosen.map((each) => each.query), query]);

  for (const candidate of candidates) if (isFree(candidate) && isLegal(candidate)) chosen.push(candidate);
  // Nobody would leave a forensics die unused.
  for (const each of [...chosen, ...chosen]) if (each.query.kind === "forensics" && isLegal(each)) chosen.push(each);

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
  const near = said.filter(
    ({ sentence }) => sentence === cue.sentence || (!cue.isLoose && sentence === cue.sentence + 1),
  );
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
    .filter(({ sentence }) => sentence === name.sentence)
    .toSorted((one, other) => distance(one) - distance(other))
    .flatMap((mention) => topicOf(mention) ?? []);
  return topic ? { topic } : {};
}
