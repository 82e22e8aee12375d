import { range } from "../../../lib/lists.ts";
import { type MoveReader, MoveSyntaxError, readWhole, type Vocabulary, vocabulary } from "../../core/move-reader.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Board, Initial } from "../board/board.ts";
import { DICE } from "../rules/investigation.ts";
import type { Face, Move, Query, Topic } from "../rules/moves.ts";
import type { Plan } from "../rules/murder.ts";
import { type NameReader, type NameReaders, namesIn } from "./names.ts";

function synonyms<const T>(meanings: [T, ...string[]][]): Vocabulary<T> {
  return vocabulary(meanings.flatMap(([meaning, ...words]) => words.map((word): [string, T] => [word, meaning])));
}

const VERBS = synonyms<Move["kind"]>([
  ["murder", "murder"],
  ["rank", "rank"],
  ["reroll", "reroll"],
  ["discard", "discard"],
  ["ask", "ask"],
  ["interrogate", "interrogate"],
  ["continue", "continue", "pass", "keep investigating"],
  ["accuse", "accuse"],
  ["path", "path"],
]);

const FACES = synonyms<Face>([
  ["TESTIMONIES", "testimonies", "testimony"],
  ["EVIDENCE", "evidence"],
  ["INTERROGATION", "interrogation", "interrogations", "interrogate"],
  ["HELP", "help", "the help"],
  ["FORENSICS", "forensics", "forensic"],
]);

const QUERIES = new Map<string, unknown>([...FACES, ["connections", true]]);

const TOPICS = synonyms<Topic>([
  ["WEAPON", "weapon", "weapons", "weapon type", "weapon types", "type", "types", "favourite", "favorite"],
  ["ALIBI", "alibi", "alibis"],
]);

const CLAUSES = synonyms<keyof Plan>([
  ["killer", "killer"],
  ["motive", "motive"],
  ["weapon", "weapon"],
  ["start", "from"],
  ["path", "path"],
  ["falseTestimonies", "testimonies", "testimony", "false testimonies"],
  ["falseEvidence", "evidence", "false evidence"],
  ["favourites", "favourites", "favourite", "favorites", "favorite"],
  ["alibis", "alibis", "alibi"],
  ["ranking", "ranking"],
]);

export function parseMove(text: string, board: Board): Move | Refusal {
  return readWhole(text, (reader) => readMove(reader, namesIn(reader, board)));
}

function readMove(reader: MoveReader, names: NameReaders): Move {
  // A query is a move without its "ask".
  const kind =
    reader.maybe(VERBS) ??
    (reader.isAt(QUERIES)
      ? "ask"
      : reader.expected("a move (murder, rank, reroll, discard, ask, interrogate, continue, accuse, path or resign)"));
  function die(): number {
    reader.skip("die", "dice");
    return reader.number() ?? reader.expected(`a die's number (1 to ${DICE})`);
  }
  function labelled<T>(label: string[], thing: NameReader<T>): T {
    reader.skipAll(...label);
    return thing.one();
  }

  switch (kind) {
    case "murder":
      return { kind, ...readPlan(reader, names) };
    case "rank": {
      const where = reader.skip("all", "everywhere") ? {} : { room: names.room.one() };
      return { kind, ...where, suspects: [names.suspect.one(), ...names.suspect.many()] };
    }
    case "reroll": {
      if (reader.skip("all")) return { kind, dice: range(DICE).map((index) => index + 1) };
      reader.skip("die", "dice");
      const dice = reader.many(() => reader.number(), "reroll", "die");
      return { kind, dice: dice.length > 0 ? dice : [die()] };
    }
    case "discard": {
      const discarded = die();
      reader.skip("and", "to");
      reader.skip("set");
      const set = die();
      reader.skip("to");
      return { kind, die: discarded, set, face: readFace(reader) };
    }
    case "ask":
      return { kind, queries: reader.skip("nothing") ? [] : readQueries(reader, names) };
    case "interrogate": {
      const suspects = optionalPair(names.suspect.many());
      return { kind, ...suspects, topic: readTopic(reader) ?? reader.expected('"weapon" or "alibi"') };
    }
    case "continue":
      return { kind };
    case "accuse":
      return {
        kind,
        suspect: labelled(["suspect", "killer"], names.suspect),
        motive: labelled(["motive", "for"], names.motive),
        weapon: labelled(["and", "with", "weapon"], names.weapon),
      };
    case "path":
      return reader.skip("random") ? { kind } : { kind, rooms: names.path() };
  }
}

function readPlan(reader: MoveReader, names: NameReaders): Plan {
  // A murder cannot be taken back, so a bare "murder" is not taken for "murder random".
  if (reader.done) reader.expected('"random", or a suspect, motive and weapon');
  function unlessAny<T>(thing: NameReader<T>, ...labels: string[]): T | undefined {
    const isLabelled = reader.skip(...labels);
    if (reader.skip("any", "random")) return undefined;
    return isLabelled ? thing.one() : thing.maybe();
  }
  const killer = unlessAny(names.suspect, "killer", "suspect");
  const motive = unlessAny(names.motive, "motive");
  const weapon = unlessAny(names.weapon, "weapon");
  let plan: Plan = {
    ...(killer !== undefined && { killer }),
    ...(motive !== undefined && { motive }),
    ...(weapon !== undefined && { weapon }),
  };

  while (!reader.done) {
    reader.skip("murder");
    const clause =
      reader.maybe(CLAUSES) ??
      reader.expected(
        "a suspect, motive and weapon, then any of from, path, testimonies, evidence, favourites, alibis and ranking",
      );
    if (clause in plan) throw new MoveSyntaxError("The murder gives one of its parts twice. Give each once.");
    plan = { ...plan, ...readClause(clause, reader, names) };
  }
  return plan;
}

function readClause(clause: keyof Plan, reader: MoveReader, names: NameReaders): Plan {
  function pairs<Key, Pair>(key: NameReader<Key>, pair: (key: Key) => Pair): Pair[] {
    const rest = (): Pair | undefined => {
      const next = key.maybe();
      return next === undefined ? undefined : pair(next);
    };
    const first = pair(key.one());
    reader.skip("and");
    return [first, ...reader.many(rest)];
  }

  switch (clause) {
    case "killer":
      return { killer: names.suspect.one() };
    case "motive":
      return { motive: names.motive.one() };
    case "weapon":
      return { weapon: names.weapon.one() };
    case "start":
      return { start: names.room.one() };
    case "path":
      return { path: names.path() };
    case "falseTestimonies":
      return { falseTestimonies: pairs(names.motive, (motive) => ({ motive, witness: names.suspect.one() })) };
    case "falseEvidence":
      return { falseEvidence: pairs(names.motive, (motive) => motive) };
    case "favourites":
      return { favourites: pairs(names.suspect, (suspect) => ({ suspect, type: names.type.one() })) };
    case "alibis":
      return { alibis: pairs(names.suspect, (suspect) => ({ suspect, room: names.room.one() })) };
    case "ranking":
      return { ranking: pairs(names.suspect, (suspect) => suspect) };
  }
}

function readQueries(reader: MoveReader, names: NameReaders): Query[] {
  const queries: Query[] = [];
  do {
    reader.skipAll("ask", "for");
    queries.push(readQuery(reader, names));
    reader.skipAll("and", "then");
  } while (!reader.done);
  return queries;
}

function readQuery(reader: MoveReader, names: NameReaders): Query {
  if (reader.skip("connections")) return { kind: "connections" };
  const someSuspects = (): Initial[] => {
    reader.skip("of", "from", "between");
    const suspects = names.suspect.many();
    return suspects.length > 0 ? suspects : [names.suspect.one()];
  };

  switch (readFace(reader)) {
    case "TESTIMONIES":
      return { kind: "testimonies", suspects: someSuspects() };
    case "EVIDENCE":
      reader.skip("in");
      return { kind: "evidence", room: names.room.one() };
    case "INTERROGATION": {
      const suspects = someSuspects();
      const topic = readTopic(reader);
      return { kind: "interrogation", suspects, ...(topic && { topic }) };
    }
    case "HELP":
      reader.skip("in", "about");
      if (reader.skip("connections")) return { kind: "connections" };
      return { kind: "help", room: names.room.one(), ...optionalPair(names.suspect.many()) };
    case "FORENSICS":
      return { kind: "forensics" };
  }
}

function readFace(reader: MoveReader): Face {
  return reader.maybe(FACES) ?? reader.expected("testimonies, evidence, interrogation, help or forensics");
}

function readTopic(reader: MoveReader): Topic | undefined {
  reader.skip("about");
  return reader.maybe(TOPICS);
}

function optionalPair(suspects: Initial[]): { suspects?: Initial[] } {
  return suspects.length > 0 ? { suspects } : {};
}
