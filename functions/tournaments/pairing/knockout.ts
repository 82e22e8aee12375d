import { isDeepStrictEqual } from "node:util";
import { assertDefined, range, without } from "../../lib/lists.ts";
import { departedEntrants, type Entrant, type Progress, type Round, type RoundTable } from "../scoring/progress.ts";
import { DUEL_SCORING, pointShare } from "../scoring/results.ts";
import { rankBy, rankByPoints, type Standing } from "../scoring/standings.ts";
import { bracketFor, type Elimination } from "./bracket.ts";
import { firstMovePriorities, seated } from "./first-move.ts";
import type { BracketSlot, BracketSource, Knockout, PairingSystem, Tie } from "./system.ts";

type TieResult = Pick<Tie, "winner" | "loser" | "table">;

const UNDECIDED: TieResult = { winner: "UNDECIDED", loser: "UNDECIDED" };

export function knockout(elimination: Elimination): PairingSystem {
  const bracket = (progress: Progress) => tiesOf(range(progress.entrants), elimination, progress.rounds, 0);
  return {
    mostRounds: (entrants) => 1 + assertDefined(bracketFor(entrants, elimination).at(-1)).round,
    opensAhead: () => false,
    admitsLate: false,
    keepsApart: false,
    tiebreaks: [],
    bracket,
    pair: (progress) => pairTies(bracket(progress), progress),
    knockout: knockoutOf(bracket),
    standings(progress) {
      const ties = bracket(progress);
      const reached = roundsReached(ties, progress);
      const standings = rankBy(rankByPoints(progress, DUEL_SCORING, []), ({ entrant }) =>
        assertDefined(reached.get(entrant)),
      );
      return withOneChampion(standings, ties, progress);
    },
  };
}

/** Fills in a bracket from the record alone, so that a withdrawal today cannot alter a round of last week. */
export function tiesOf(
  seeds: readonly Entrant[],
  elimination: Elimination,
  rounds: readonly Round[],
  firstRound: number,
): Tie[] {
  const ties: Tie[] = [];
  const seedOf = new Map(seeds.map((entrant, seed) => [entrant, seed]));
  const finders = rounds.map(finderFor);
  const unpaired = new Set(rounds.flatMap((round) => round.unpaired ?? []));

  function slot(source: BracketSource): BracketSlot {
    if (source.kind === "SEED") return seeds[source.seed] ?? "NOBODY";
    return assertDefined(ties[source.of])[source.kind === "WINNER" ? "winner" : "loser"];
  }

  function resultOf(id: number, sides: readonly BracketSlot[], round: number): TieResult {
    const find = finders[round];
    if (!find || unpaired.has(id)) return UNDECIDED;
    const found = sides.filter(isEntrant).flatMap((entrant) => find(entrant) ?? [])[0];
    if (found?.kind !== "TABLE") return { winner: found?.entrant ?? "NOBODY", loser: "NOBODY" };
    return { table: found.index, ...decide(found.table, (entrant) => seedOf.get(entrant) ?? Infinity) };
  }

  for (const fixture of bracketFor(seeds.length, elimination)) {
    const round = firstRound + fixture.round;
    const final = ties.at(-1);
    if (fixture.section === "RESET" && final && !callsForReset(final)) break;
    const sides: Tie["sides"] = [slot(fixture.from[0]), slot(fixture.from[1])];
    ties.push({ ...fixture, round, sides, ...resultOf(fixture.id, sides, round) });
  }
  return ties;
}

export function pairTies(ties: readonly Tie[], progress: Progress): Round | undefined {
  const due = ties.filter((tie) => tie.round === progress.rounds.length);
  return contenders(ties, progress).size < 2 ? undefined : pairingsOf(due, progress);
}

function pairingsOf(due: readonly Tie[], progress: Progress): Round {
  const absent = departedEntrants(progress);
  const priority = firstMovePriorities(progress);
  const round: Round = { tables: [], byes: [] };
  for (const { sides } of due) {
    const present = sides.filter(isEntrant).filter((entrant) => !absent.has(entrant));
    const [one, other] = present;
    if (one === undefined || other === undefined) round.byes.push(...present);
    else round.tables.push({ seats: seated([one, other], priority) });
  }
  return round;
}

/** How far each has come: the last round in which they have a slot, or past them all while they can still win. */
export function roundsReached(ties: readonly Tie[], progress: Progress): Map<Entrant, number> {
  const reached = new Map<Entrant, number>();
  for (const { sides, round, winner } of ties) {
    // Two who both stayed away come below those who played that round and lost.
    for (const entrant of sides.filter(isEntrant)) reached.set(entrant, winner === "NOBODY" ? round - 0.5 : round);
  }
  for (const entrant of contenders(ties, progress)) reached.set(entrant, Infinity);
  return reached;
}

/** Once nothing is left to play, breaks a tie for first place: whoever stayed, then by points, then by seed. */
export function withOneChampion(standings: Standing[], ties: readonly Tie[], progress: Progress): Standing[] {
  const first = standings.filter(({ place }) => place === 1);
  if (first.length < 2 || contenders(ties, progress).size > 1) return standings;
  const stayed = ({ status }: Standing): number => Number(status === "ENTERED");
  const [champion, ...rest] = first.toSorted((a, b) => stayed(b) - stayed(a) || b.points - a.points);
  return [
    assertDefined(champion),
    ...rest.map((standing) => ({ ...standing, place: 2 })),
    ...standings.slice(first.length),
  ];
}

export function knockoutOf(bracket: (progress: Progress) => Tie[]): Knockout {
  const firstRound = (progress: Progress): number => bracket(progress)[0]?.round ?? Infinity;
  return {
    hasRound: (progress, round) => round >= firstRound(progress),

    repair(progress) {
      const [rounds, first] = [[...progress.rounds], firstRound(progress)];
      for (let index = first; index < rounds.length; index++) {
        const due = bracket({ ...progress, rounds }).filter(({ round }) => round === index);
        rounds[index] = stillValid(assertDefined(rounds[index]), due, departedEntrants(progress));
      }
      const isEmptied = (index: number): boolean =>
        rounds[index]?.tables.length === 0 &&
        !isDeepStrictEqual(rounds[index], { unpaired: [], ...progress.rounds[index] });
      // What comes after an emptied round can go with it only if that has no table either.
      const kept = rounds.findIndex(
        (_, index) =>
          index >= first && isEmptied(index) && rounds.slice(index).every(({ tables }) => tables.length === 0),
      );
      return { ...progress, rounds: kept < 0 ? rounds : rounds.slice(0, kept) };
    },

    pairAgain(progress) {
      if (!progress.rounds.some(({ unpaired }) => unpaired?.length)) return undefined;
      const ties = bracket(progress);
      for (const [index, { unpaired = [] }] of progress.rounds.entries()) {
        const due = unpaired.map((id) => assertDefined(ties[id])).filter(({ sides }) => !sides.includes("UNDECIDED"));
        const ready = due.map(({ id }) => id);
        if (ready.length > 0) return [index, { ...pairingsOf(due, progress), unpaired: without(unpaired, ready) }];
      }
      return undefined;
    },
  };
}

/** The tables and byes of a round that its ties still call for. */
function stillValid(round: Round, due: readonly Tie[], absent: ReadonlySet<Entrant>): Round {
  const find = finderFor(round);
  const [tables, byes, unpaired] = [new Set<RoundTable>(), new Set<Entrant>(), [] as number[]];
  for (const { id, sides } of due) {
    const entrants = sides.filter(isEntrant);
    const found = entrants.flatMap((entrant) => find(entrant) ?? []);
    const table = found[0]?.kind === "TABLE" ? found[0].table : undefined;
    const bye = found.length === 1 && found[0]?.kind === "BYE" ? found[0].entrant : undefined;
    if (sides.includes("UNDECIDED")) unpaired.push(id);
    else if (table?.seats.every((entrant) => entrants.includes(entrant))) tables.add(table);
    else if (entrants.some((entrant) => entrant !== bye && !absent.has(entrant))) unpaired.push(id);
    else if (bye !== undefined) byes.add(bye);
  }
  return {
    ...round,
    tables: round.tables.filter((table) => tables.has(table)),
    byes: round.byes.filter((entrant) => byes.has(entrant)),
    unpaired,
  };
}

function contenders(ties: readonly Tie[], progress: Progress): Set<Entrant> {
  const absent = departedEntrants(progress);
  const waiting = ties.filter((tie) => tie.winner === "UNDECIDED").flatMap((tie) => tie.sides);
  const champion = [ties.at(-1)?.winner ?? "NOBODY"].filter(isEntrant);
  return new Set([...champion, ...waiting.filter(isEntrant).filter((entrant) => !absent.has(entrant))]);
}

/** A draw or a shared win sends the better seed through. If neither stayed, both are out of the event. */
function decide({ seats, result }: RoundTable, seedOf: (entrant: Entrant) => number): TieResult {
  if (!result) return UNDECIDED;
  const [first, second] = [assertDefined(seats[0]), assertDefined(seats[1])];
  const [firstMark, secondMark] = [assertDefined(result.marks[0]), assertDefined(result.marks[1])];
  const [firstShare, secondShare] = [pointShare(firstMark, secondMark), pointShare(secondMark, firstMark)];
  if (firstShare + secondShare === 0) return { winner: "NOBODY", loser: "NOBODY" };
  const lead = firstShare - secondShare || seedOf(second) - seedOf(first);
  return lead > 0 ? { winner: first, loser: second } : { winner: second, loser: first };
}

/** The final is played again if it was its loser's first defeat. */
function callsForReset({ sides: [unbeaten], loser }: Tie): boolean {
  return loser === "UNDECIDED" || (isEntrant(loser) && loser === unbeaten);
}

type Found = { kind: "TABLE"; index: number; table: RoundTable } | { kind: "BYE"; entrant: Entrant };

function finderFor({ tables, byes }: Round): (entrant: Entrant) => Found | undefined {
  const found = new Map<Entrant, Found>(byes.map((entrant) => [entrant, { kind: "BYE", entrant }]));
  for (const [index, table] of tables.entries()) {
    for (const entrant of table.seats) found.set(entrant, { kind: "TABLE", index, table });
  }
  return (entrant) => found.get(entrant);
}

function isEntrant(slot: BracketSlot): slot is Entrant {
  return typeof slot === "number";
}
