import { ascending, assertDefined, without } from "../../../lib/lists.ts";
import { type Seat, toEveryone, toSeats } from "../../core/game.ts";
import { type Initial, motiveOf, pathThrough, type RoomName, weaponOf } from "../board/board.ts";
import type { Event } from "./events.ts";
import type { Query, Topic } from "./moves.ts";
import { evidenceFound, sameTestimony, testified, testimonyBoxes } from "./murder.ts";
import { type BerwickStep, caseOf, type Env, type Findings, murderOf, type State, withClues } from "./state.ts";

export const CONNECTIONS_A_DRAW = 2;
/** How many suspects the help names at each use of one room. There is no third use. */
export const HELP_NAMES = [3, 2] as const;

/** The mastermind's truthful answer to one query. An open interrogation has none yet. */
export function answer(state: State, seat: Seat, query: Query, env: Env): BerwickStep {
  switch (query.kind) {
    case "testimonies":
      return hearTestimonies(state, seat, query.suspects, env);
    case "evidence":
      return searchRoom(state, seat, query.room, env);
    case "interrogation":
      return query.topic ? interrogate(state, seat, query.suspects, query.topic) : { state, events: [] };
    case "help":
      return askTheHelp(state, seat, query.room, query.suspects);
    case "connections":
      return drawConnections(state, seat, env);
    case "forensics":
      return drawSign(state, seat, env);
  }
}

function hearTestimonies(state: State, seat: Seat, suspects: Initial[], { box: board }: Env): BerwickStep {
  const testimonies = testimonyBoxes(board)
    .filter(({ motive, witness }) => suspects.includes(witness) && suspects.includes(motiveOf(board, motive).suspect))
    .map((box) => ({ ...box, given: testified(murderOf(state, seat), box) }));
  const noted = merged(caseOf(state, seat).findings.testimonies, testimonies, sameTestimony);
  return record(state, seat, { testimonies: noted }, { kind: "TESTIMONIES", seat, suspects, testimonies });
}

function searchRoom(state: State, seat: Seat, room: RoomName, { box: board }: Env): BerwickStep {
  const evidence = board.motives
    .filter(({ evidenceRoom }) => evidenceRoom === room)
    .map(({ id }) => ({ motive: id, found: evidenceFound(murderOf(state, seat), id) }));
  const noted = merged(caseOf(state, seat).findings.evidence, evidence, (one, other) => one.motive === other.motive);
  return record(state, seat, { evidence: noted }, { kind: "EVIDENCE", seat, room, evidence });
}

export function interrogate(state: State, seat: Seat, suspects: Initial[], topic: Topic): BerwickStep {
  const { findings } = caseOf(state, seat);
  const murder = murderOf(state, seat);
  const asked = ({ suspect }: { suspect: Initial }): boolean => suspects.includes(suspect);

  if (topic === "WEAPON") {
    const favourites = murder.favourites.filter(asked);
    const noted = merged(findings.favourites, favourites, sameSuspect);
    return record(state, seat, { favourites: noted }, { kind: "FAVOURITES", seat, favourites });
  }
  const alibis = murder.alibis.filter(asked);
  const noted = merged(findings.alibis, alibis, sameSuspect);
  return record(state, seat, { alibis: noted }, { kind: "ALIBIS", seat, alibis });
}

function askTheHelp(state: State, seat: Seat, room: RoomName, cards: Initial[] | undefined): BerwickStep {
  const { findings, rankings } = caseOf(state, seat);
  const { killer, path } = murderOf(state, seat);
  const crossers = path.includes(room) ? [killer] : [];
  const earlier = findings.help.filter((use) => use.room === room);
  const ranking = assertDefined(rankings.find((each) => each.room === room)).suspects;

  const unnamed = without(ranking, [...crossers, ...earlier.flatMap(({ cleared }) => cleared)]);
  const named = cards ? without(cards, crossers) : unnamed.slice(0, HELP_NAMES[earlier.length]);
  // Sorted, so that the order says nothing of the mastermind's ranking.
  const use = { room, cleared: named.toSorted(), passed: without(cards ?? [], named) };
  return record(state, seat, { help: [...findings.help, use] }, { kind: "HELP", seat, ...use });
}

function drawConnections(state: State, seat: Seat, { box: board, chance }: Env): BerwickStep {
  const { unusedConnections: held } = caseOf(state, seat);
  const taken = pathThrough(board, murderOf(state, seat).path).connections;
  const deck = without(
    board.connections.map(({ id }) => id),
    [...taken, ...held],
  );
  const drawn = chance(`cards/${seat}/connections/${held.length}`).shuffle(deck).slice(0, CONNECTIONS_A_DRAW);
  return {
    state: withClues(state, seat, { unusedConnections: ascending([...held, ...drawn]) }),
    events: [
      toEveryone({ kind: "DREW", seat, deck: "connection", cards: drawn.length }),
      toSeats([seat], { kind: "CONNECTIONS_UNUSED", seat, connections: ascending(drawn) }),
    ],
  };
}

function drawSign(state: State, seat: Seat, { box: board, chance }: Env): BerwickStep {
  const { absentSigns: held } = caseOf(state, seat);
  const deck = without(board.signs, [...weaponOf(board, murderOf(state, seat).weapon).signs, ...held]);
  const sign = chance(`cards/${seat}/signs/${held.length}`).pick(deck);
  return {
    state: withClues(state, seat, { absentSigns: [...held, sign] }),
    events: [
      toEveryone({ kind: "DREW", seat, deck: "forensic", cards: 1 }),
      toSeats([seat], { kind: "SIGN_ABSENT", seat, sign }),
    ],
  };
}

function record(state: State, seat: Seat, noted: Partial<Findings>, event: Event): BerwickStep {
  const findings = { ...caseOf(state, seat).findings, ...noted };
  return { state: withClues(state, seat, { findings }), events: [toEveryone(event)] };
}

/** A box that is asked about twice is still marked once. */
function merged<T>(known: T[], heard: T[], same: (one: T, other: T) => boolean): T[] {
  return [...known, ...heard.filter((box) => !known.some((old) => same(old, box)))];
}

function sameSuspect(one: { suspect: Initial }, other: { suspect: Initial }): boolean {
  return one.suspect === other.suspect;
}
