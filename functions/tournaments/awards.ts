// An organiser's own result for a table, and all that a correction undoes.

import { isDeepStrictEqual } from "node:util";
import { range, sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import type { Caller } from "../players/tokens.ts";
import { invalid } from "../problem.ts";
import { ERASED_KEY, readBook } from "./address-book.ts";
import {
  type Change,
  changed,
  type Line,
  logged,
  nextDecision,
  ruled,
  type Sitting,
  told,
  unchanged,
  voided,
  withPeople,
} from "./change.ts";
import { sittingNumbered, type TableNumber } from "./desk-rounds.ts";
import { takenBack, takeOut } from "./field.ts";
import { systemOf } from "./formats/index.ts";
import { mustBe, mustOrganise } from "./guards.ts";
import { loadTournament } from "./ledger.ts";
import { checkWhole, TOURNAMENT_LIMITS } from "./limits.ts";
import { type Pairing, pairingAt } from "./pairings.ts";
import type { Mark, Result } from "./progress.ts";
import { forfeitedTwiceRunning } from "./results.ts";
import { isPlayedOut, withNewPlacesTold } from "./rounds.ts";
import { parseNote } from "./settings.ts";
import { sittingsWhere, tableAt } from "./sittings.ts";
import { having, membersOf, personAt, type Tournament } from "./state.ts";
import { awardOf, withResults } from "./verdicts.ts";

export interface Award extends TableNumber {
  marks: Mark[];
  scores?: number[];
  reason?: string;
}

/** What `awardResult` would do besides recording the result. */
export async function checkAward(
  office: Office,
  caller: Caller,
  id: string,
  award: Award,
): Promise<{ voids: Pairing[]; reopens: boolean }> {
  const [organiser, tournament] = await Promise.all([caller, loadTournament(office, id)]);
  mustOrganise(tournament, organiser);
  const after = awardResult(unchanged(tournament), award);
  const lost = after.errands.flatMap((errand) =>
    errand.kind === "RULE" && errand.ruling.kind === "VOID" ? errand.items : [],
  );
  const book = await readBook(office, id);
  return {
    voids: lost.map((at) => pairingAt(office, tournament, book, at)),
    reopens: after.tournament.status !== tournament.status,
  };
}

export function awardResult(before: Change, award: Award): Change {
  const { tournament } = before;
  const { marks, scores } = award;
  mustBe(tournament, "RUNNING", "FINISHED");
  const at = sittingNumbered(tournament, award);
  const { seats, result: was } = tableAt(tournament, at);
  if (scores && tournament.format.kind !== "SHARED_CASE") throw invalid("Only a shared case has scores.");
  for (const score of scores ?? []) checkWhole("A score", score, -TOURNAMENT_LIMITS.score, TOURNAMENT_LIMITS.score);
  if (was?.awarded && isDeepStrictEqual([was.marks, was.scores], [marks, scores])) return before;

  const note = parseNote("reason", award.reason);
  const result: Result = { marks, scores, awarded: true, order: nextDecision(tournament) };
  const recorded = ruled(withResults(before, [{ at, result }]), [at], awardOf(result, at));
  const where = `round ${award.round}, table ${award.table}`;
  const fates = seats.flatMap((entrant, seat) => [
    seat === 0 ? "" : ", ",
    ...names(membersOf(tournament, entrant), " and "),
    ` ${sure(marks[seat]).toLowerCase()}${scores ? ` with a score of ${scores[seat]}` : ""}`,
  ]);
  const words = [`${was ? "Corrected" : "Awarded"} the result of ${where}: `, ...fates, "."];
  const informed = toldWords(
    recorded,
    at,
    `a ruling on ${where}`,
    ["An organiser has decided your result. ", ...words],
    note,
  );
  const change = logged(informed, was ? "RESULT_CORRECTED" : "RESULT_AWARDED", words, note);

  const repaired = was ? withBracketRepaired(withAbsenteesBack(change, seats), where) : change;
  return withNewPlacesTold(tournament, reopened(tournament, repaired));
}

/** Someone whom the referee withdrew for two forfeits comes back when one of the two is taken back. */
function withAbsenteesBack(change: Change, seats: readonly number[]): Change {
  return seats.reduce((each, entrant) => {
    const { tournament } = each;
    const members = membersOf(tournament, entrant).filter((listed) => {
      const { isAbsentee, key, status } = personAt(tournament, listed);
      return isAbsentee && status === "WITHDRAWN" && key !== ERASED_KEY;
    });
    const back = takenBack(withPeople(each, members, { status: "ENTERED", isAbsentee: undefined }), entrant);
    if (members.length === 0 || forfeitedTwiceRunning(back.tournament.progress).includes(entrant)) return each;
    const informed = told(
      back,
      members,
      "you are back in",
      "One of the forfeits for which you were withdrawn no longer stands.",
    );
    return logged(informed, "REINSTATED", ["Took back the withdrawal of ", ...names(members, " and "), "."]);
  }, change);
}

/** Voids the later matches of a knockout that no longer follow from the results. The referee then pairs again. */
function withBracketRepaired(change: Change, where: string): Change {
  const { tournament } = change;
  const { format, progress: was, openings } = tournament;
  const repaired = systemOf(format).knockout?.repair(was);
  if (!repaired) return change;

  const kept = new Set(repaired.rounds.flatMap(({ tables }) => tables));
  const lost = sittingsWhere(tournament, (table) => !kept.has(table));
  // A table that moves up in its round keeps its match.
  const rounds = repaired.rounds.map((round, index) => {
    const [{ tables: before }, { serial }] = [sure(was.rounds[index]), sure(openings[index])];
    if (round.tables.length === before.length) return round;
    return {
      ...round,
      tables: round.tables.map((table) => ({ origin: { serial, index: before.indexOf(table) }, ...table })),
    };
  });
  const touched = range(was.rounds.length).filter((index) => rounds[index] !== was.rounds[index]);
  const patch = { progress: { ...repaired, rounds }, openings: openings.slice(0, rounds.length) };

  return lost.reduce(
    (each, sitting) => {
      const match = [
        `round ${sitting.round + 1}, table ${sitting.table + 1} (`,
        ...names(sitting.people, " against "),
        ")",
      ];
      const why = `, since the result of ${where} was corrected.`;
      const informed = toldWords(
        each,
        sitting,
        `your match in round ${sitting.round + 1} is void`,
        ["Voided ", ...match, why],
        "If you are still in the tournament, you will be told of your next match.",
      );
      return logged(informed, "MATCH_VOIDED", ["Voided ", ...match, why]);
    },
    voided(changed(change, patch, { rounds: touched }), lost),
  );
}

/** A tournament that ran to its end goes on if there is now more to play. One that an organiser cut short stays over. */
function reopened(before: Tournament, change: Change): Change {
  const { tournament } = change;
  if (before.status !== "FINISHED" || !isPlayedOut(before) || isPlayedOut(tournament)) return change;
  const erased = having(tournament, "ENTERED").filter((listed) => personAt(tournament, listed).key === ERASED_KEY);
  const running = takeOut(changed(change, { status: "RUNNING" }), erased, "WITHDRAWN");
  if (isPlayedOut(running.tournament)) return changed(running, { status: "FINISHED" });
  const text = "A corrected result leaves more to play, so the standings are no longer final.";
  return logged(told(running, having(running.tournament, "ENTERED"), "reopened", text), "REOPENED", [text]);
}

function toldWords(change: Change, { people }: Sitting, subject: string, words: Line["words"], more: string): Change {
  const items = people.map((to) => ({ to }));
  return changed(change, {}, { errands: [{ kind: "TELL", subject, words, paragraphs: more ? [more] : [], items }] });
}

function names(people: readonly number[], between: string): Line["words"] {
  return people.flatMap((listed) => [between, listed]).slice(1);
}
