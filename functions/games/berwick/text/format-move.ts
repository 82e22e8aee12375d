import { ascending } from "../../../lib/lists.ts";
import type { Initial } from "../board/board.ts";
import type { Move, Query } from "../rules/moves.ts";
import type { Plan } from "../rules/murder.ts";

export function formatMove(move: Move): string {
  switch (move.kind) {
    case "murder":
      return `murder ${formatPlan(move)}`;
    case "rank":
      return line("rank", move.room ?? "all", ...move.suspects);
    case "reroll":
      return line("reroll", ...ascending(move.dice));
    case "discard":
      return line("discard", move.die, "set", move.set, move.face.toLowerCase());
    case "ask":
      return `ask ${formatQueries(move.queries)}`;
    case "interrogate":
      return line("interrogate", pair(move.suspects), move.topic.toLowerCase());
    case "continue":
      return "continue";
    case "accuse":
      return line("accuse", move.suspect, move.motive, move.weapon);
    case "path":
      return line("path", move.rooms?.join(", ") ?? "random");
  }
}

export function formatQueries(queries: Query[]): string {
  return queries.map(formatQuery).join("; ") || "nothing";
}

function formatQuery(query: Query): string {
  switch (query.kind) {
    case "testimonies":
      return line("testimonies", pair(query.suspects));
    case "evidence":
      return line("evidence", query.room);
    case "interrogation":
      return line("interrogation", pair(query.suspects), query.topic?.toLowerCase());
    case "help":
      return line("help", query.room, pair(query.suspects));
    case "connections":
      return "help connections";
    case "forensics":
      return "forensics";
  }
}

function formatPlan(plan: Plan): string {
  const crime = [plan.killer, plan.motive, plan.weapon];
  const said = crime.slice(0, crime.findLastIndex((part) => part !== undefined) + 1);
  const clause = (name: string, parts: (string | number)[] = []): string[] =>
    parts.length > 0 ? [`${name} ${parts.join(", ")}`] : [];

  return [
    said.map((part) => part ?? "any").join(" ") || "random",
    ...clause("from", plan.start === undefined ? [] : [plan.start]),
    ...clause("path", plan.path),
    ...clause(
      "testimonies",
      plan.falseTestimonies?.map(({ motive, witness }) => `${motive}${witness}`),
    ),
    ...clause("evidence", plan.falseEvidence),
    ...clause(
      "favourites",
      plan.favourites?.map(({ suspect, type }) => `${suspect} ${type}`),
    ),
    ...clause(
      "alibis",
      plan.alibis?.map(({ suspect, room }) => `${suspect} ${room}`),
    ),
    ...clause("ranking", plan.ranking),
  ].join("; ");
}

function pair(suspects: Initial[] | undefined): string | undefined {
  return suspects?.join(" ");
}

function line(...words: (string | number | undefined)[]): string {
  return words.filter((word) => word !== undefined).join(" ");
}
