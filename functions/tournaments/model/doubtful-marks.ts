import { sum } from "../../lib/lists.ts";
import { joinWords, pluralise } from "../../lib/words.ts";
import type { Round } from "../scoring/progress.ts";
import { type TournamentChange, withOrganiserNotice } from "./change.ts";
import type { Tournament } from "./tournament.ts";

const MOST_TABLES_NAMED = 20;

export function doubtfulMarksIn(rounds: readonly Round[]): number {
  return sum(rounds.flatMap(({ tables }) => tables.map(({ result }) => result?.doubtfulMarks ?? 0)));
}

/** Tells the organisers once for each round, when the last of its scores is in. */
export function withDoubtfulMarksNotice(before: Tournament, change: TournamentChange): TournamentChange {
  const isScored = (round?: Round): boolean => round?.tables.every(({ result }) => result && !result.sealed) ?? false;
  return change.tournament.progress.rounds.reduce((each, round, index) => {
    const doubtful = doubtfulMarksIn([round]);
    if (doubtful === 0 || !isScored(round) || isScored(before.progress.rounds[index])) return each;
    const tables = round.tables.flatMap(({ result }, table) => (result?.doubtfulMarks ? table + 1 : []));
    const where =
      tables.length > MOST_TABLES_NAMED
        ? pluralise(tables.length, "table")
        : `${tables.length > 1 ? "tables" : "table"} ${joinWords(tables)}`;
    const text =
      `The referee could not judge ${pluralise(doubtful, "answer")} in round ${index + 1}, at ${where}. A doubtful answer scores ` +
      "nothing until you mark it right. Follow the link, and open Marks under Rounds.";
    return withOrganiserNotice(each, [], `answers to judge in round ${index + 1}`, text);
  }, change);
}
