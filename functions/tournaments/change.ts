import type { Ruling } from "../matches/arranged.ts";
import type { News } from "../notices/outbox.ts";
import type { Listed, Person, Tournament } from "./state.ts";
import type { Whereabouts } from "./tournament.ts";

/** One match of a round, with all that is needed to create it even after the round has been annulled. */
export interface Sitting extends Whereabouts {
  serial: number;
  /** In place of `table`, in the match's id. */
  index?: number;
  people: Listed[];
}

/** Work for many people or matches, which the referee shares out. */
export type Errand =
  | { kind: "INVITE"; by: string; at?: number; items: Listed[] }
  /** By their players' ids. */
  | { kind: "INVITE_ORGANISER"; by: string; items: string[] }
  | {
      kind: "TELL";
      subject: string;
      /** A first paragraph that names people, and is worded as a line of the log is. */
      words?: Line["words"];
      paragraphs: string[];
      /** The organiser whose act it tells of, and those of the paragraphs that they wrote. */
      quoted?: News["quoted"];
      /** It tells them that they have lost their place, which they must hear whomever they have blocked. */
      endsEntry?: true;
      items: { to: Listed; first?: string }[];
    }
  /** To organisers, by their players' ids. */
  | { kind: "REPORT"; subject: string; text: string; items: string[] }
  | { kind: "SEAT" | "REVEAL"; items: Sitting[] }
  | { kind: "RULE"; ruling: Ruling; items: Sitting[] }
  /** Tells tables whether the clocks run and when their round ends, as the tournament is when the errand is run. */
  | { kind: "KEEP_PACE"; items: Sitting[] };

/** A line of the audit log. It names people by their place on the list or their id, so that they can be erased. */
export interface Line {
  kind: string;
  words: (string | Listed | { player: string })[];
  note?: string;
}

/** What follows from a write. */
export interface Consequences {
  lines: Line[];
  errands: Errand[];
  /** The rounds whose public pairings are out of date. */
  rounds: number[];
  /** The tables that have a new result. */
  decided: Whereabouts[];
  /** Those who have just been given a place. */
  entered: Listed[];
  /** The players whose own lists should show the tournament, each with their key if they are listed. */
  concerned: { player: string; key?: string }[];
}

export interface Act extends Consequences {
  at: number;
  /** The organiser, if one did it. */
  by?: string;
  /** How many lines were logged before. */
  logged: number;
}

/** What an operation has decided so far. */
export interface Change extends Consequences {
  tournament: Tournament;
}

export function unchanged(tournament: Tournament): Change {
  return { tournament, lines: [], errands: [], rounds: [], decided: [], entered: [], concerned: [] };
}

export function changed(change: Change, patch: Partial<Tournament>, more: Partial<Consequences> = {}): Change {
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

export function withPeople(change: Change, whom: readonly Listed[], patch: Partial<Person>): Change {
  const chosen = new Set(whom);
  const people = change.tournament.people.map((person, listed) =>
    chosen.has(listed) ? { ...person, ...patch } : person,
  );
  return changed(change, { people });
}

export function logged(change: Change, kind: string, words: Line["words"], note?: string): Change {
  return changed(change, {}, { lines: [{ kind, words, note }] });
}

/** The subject follows the tournament's name. */
export function told(change: Change, whom: readonly Listed[], subject: string, ...paragraphs: string[]): Change {
  return changed(change, {}, { errands: [letterTo(whom, subject, paragraphs)] });
}

/** As `told`, for those whom this act has taken out. */
export function toldOut(change: Change, whom: readonly Listed[], subject: string, ...paragraphs: string[]): Change {
  return changed(change, {}, { errands: [{ ...letterTo(whom, subject, paragraphs), endsEntry: true }] });
}

function letterTo(whom: readonly Listed[], subject: string, paragraphs: string[]): Extract<Errand, { kind: "TELL" }> {
  return { kind: "TELL", subject, paragraphs: paragraphs.filter(Boolean), items: whom.map((to) => ({ to })) };
}

/** Tells the organisers how it ended, but for those who hear of it as entrants. */
export function reported(change: Change, heard: readonly Listed[], subject: string, text: string): Change {
  const { organisers, people } = change.tournament;
  const entrants = new Set(heard.map((listed) => people[listed]?.player));
  const items = organisers.map(({ id }) => id).filter((id) => !entrants.has(id));
  return changed(change, {}, { errands: [{ kind: "REPORT", subject, text, items }] });
}

export function ruled(change: Change, items: Sitting[], ruling: Ruling): Change {
  return changed(change, {}, { errands: [{ kind: "RULE", ruling, items }] });
}

export function voided(change: Change, items: Sitting[]): Change {
  return ruled(change, items, { kind: "VOID", order: nextDecision(change.tournament) });
}

/** Every decision is logged, so the count of lines puts decisions in order. */
export function nextDecision({ issued }: Tournament): number {
  return issued.lines + 1;
}
