import type { Ruling } from "../../matches/setup/hosted.ts";
import type { News } from "../../outbox/outbox.ts";
import type { TablePosition } from "../pairing/next-round.ts";
import type { Person, PersonIndex, Tournament } from "./tournament.ts";

/** One match of a round, with all that is needed to create it even after the round has been annulled. */
export interface TableAssignment extends TablePosition {
  serial: number;
  /** In place of `table`, in the match's id. */
  index?: number;
  people: PersonIndex[];
}

/** Work for many people or matches, which the referee shares out. */
export type Job =
  | { kind: "INVITE"; by: string; at?: number; items: PersonIndex[] }
  /** By their players' ids. */
  | { kind: "INVITE_ORGANISER"; by: string; items: string[] }
  | {
      kind: "TELL";
      subject: string;
      /** A first paragraph that names people, and is worded as a line of the log is. */
      words?: LogLine["words"];
      paragraphs: string[];
      /** The organiser whose act it tells of, and those of the paragraphs that they wrote. */
      quoted?: News["quoted"];
      /** It tells them that they have lost their place, which they must hear whomever they have blocked. */
      endsEntry?: true;
      items: { to: PersonIndex; first?: string }[];
    }
  /** To organisers, by their players' ids. */
  | { kind: "REPORT"; subject: string; text: string; items: string[] }
  | { kind: "SEAT" | "REVEAL"; items: TableAssignment[] }
  | { kind: "RULE"; ruling: Ruling; items: TableAssignment[] }
  /** Tells tables whether the clocks run and when their round ends, as the tournament is when the errand is run. */
  | { kind: "KEEP_PACE"; items: TableAssignment[] };

/** A line of the audit log. It names people by their place on the list or their id, so that they can be erased. */
export interface LogLine {
  kind: string;
  words: (string | PersonIndex | { player: string })[];
  note?: string;
}

/** What follows from a write. */
export interface Effects {
  lines: LogLine[];
  errands: Job[];
  /** The rounds whose public pairings are out of date. */
  rounds: number[];
  /** The tables that have a new result. */
  decided: TablePosition[];
  /** Those who have just been given a place. */
  entered: PersonIndex[];
  /** The players whose own lists should show the tournament, each with their key if they are listed. */
  concerned: { player: string; key?: string }[];
}

export interface TournamentRecord extends Effects {
  at: number;
  /** The organiser, if one did it. */
  by?: string;
  /** How many lines were logged before. */
  logged: number;
}

/** What an operation has decided so far. */
export interface TournamentChange extends Effects {
  tournament: Tournament;
}

export function beginChange(tournament: Tournament): TournamentChange {
  return { tournament, lines: [], errands: [], rounds: [], decided: [], entered: [], concerned: [] };
}

export function withChanges(
  change: TournamentChange,
  patch: Partial<Tournament>,
  more: Partial<Effects> = {},
): TournamentChange {
  const { lines = [], errands = [], rounds = [], decided = [], entered = [], concerned = [] } = more;
  return {
    tournament: { ...change.tournament, ...patch },
    lines: [...change.lines, ...lines],
    errands: [...change.errands, ...errands.filter(({ items }) => items.length > 0)],
    rounds: [...new Set([...change.rounds, ...rounds])],
    decided: [...change.decided, ...decided],
    entered: [...change.entered, ...entered],
    concerned: [...change.concerned, ...concerned],
  };
}

export function withPeople(
  change: TournamentChange,
  whom: readonly PersonIndex[],
  patch: Partial<Person>,
): TournamentChange {
  const chosen = new Set(whom);
  const people = change.tournament.people.map((person, personIndex) =>
    chosen.has(personIndex) ? { ...person, ...patch } : person,
  );
  return withChanges(change, { people });
}

export function withLogLine(
  change: TournamentChange,
  kind: string,
  words: LogLine["words"],
  note?: string,
): TournamentChange {
  return withChanges(change, {}, { lines: [{ kind, words, note }] });
}

/** The subject follows the tournament's name. */
export function withNotice(
  change: TournamentChange,
  whom: readonly PersonIndex[],
  subject: string,
  ...paragraphs: string[]
): TournamentChange {
  return withChanges(change, {}, { errands: [letterTo(whom, subject, paragraphs)] });
}

/** As `told`, for those whom this act has taken out. */
export function withRemovalNotice(
  change: TournamentChange,
  whom: readonly PersonIndex[],
  subject: string,
  ...paragraphs: string[]
): TournamentChange {
  return withChanges(change, {}, { errands: [{ ...letterTo(whom, subject, paragraphs), endsEntry: true }] });
}

function letterTo(whom: readonly PersonIndex[], subject: string, paragraphs: string[]): Extract<Job, { kind: "TELL" }> {
  return { kind: "TELL", subject, paragraphs: paragraphs.filter(Boolean), items: whom.map((to) => ({ to })) };
}

/** Tells the organisers how it ended, but for those who hear of it as entrants. */
export function withOrganiserNotice(
  change: TournamentChange,
  heard: readonly PersonIndex[],
  subject: string,
  text: string,
): TournamentChange {
  const { organisers, people } = change.tournament;
  const entrants = new Set(heard.map((personIndex) => people[personIndex]?.player));
  const items = organisers.map(({ id }) => id).filter((id) => !entrants.has(id));
  return withChanges(change, {}, { errands: [{ kind: "REPORT", subject, text, items }] });
}

export function withRuling(change: TournamentChange, items: TableAssignment[], ruling: Ruling): TournamentChange {
  return withChanges(change, {}, { errands: [{ kind: "RULE", ruling, items }] });
}

export function withVoided(change: TournamentChange, items: TableAssignment[]): TournamentChange {
  return withRuling(change, items, { kind: "VOID", order: nextDecision(change.tournament) });
}

/** Every decision is logged, so the count of lines puts decisions in order. */
export function nextDecision({ issued }: Tournament): number {
  return issued.lines + 1;
}
