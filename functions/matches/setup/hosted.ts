import { isDeepStrictEqual } from "node:util";
import type { RoundDeadline } from "../../clocks/round-deadline.ts";
import { extended, withGrace } from "../../clocks/seat-clock.ts";
import type { Context } from "../../context/context.ts";
import type { Seat } from "../../games/core/game.ts";
import { assertDefined, count } from "../../lib/lists.ts";
import type { MatchNotice } from "../../outbox/match-notice.ts";
import type { Player } from "../../players/accounts.ts";
import { BY_REFEREE, byReferee, type MatchChange, tableEvent, withStep } from "../model/change.ts";
import {
  clockOf,
  type Decision,
  gameEnvOf,
  hasLeft,
  type LoadedMatch,
  type Match,
  type MatchTerms,
  resultOf,
  seatAt,
  seatsWhere,
  type TableEvent,
  type TableRound,
  withSeat,
} from "../model/match.ts";
import { type MatchReport, reportOf } from "../model/report.ts";
import { withRoundGrace } from "../model/stoppages.ts";
import { closeMatch, leaveMatch } from "../play/endings.ts";
import { loadMatch, updateAsSystem } from "../store/repository.ts";
import { derivedId, insertMatch } from "./create.ts";
import { newSeat } from "./seating.ts";
import { configure } from "./terms.ts";

/** A match between players who have agreed already, as in a tournament. */
export interface HostedMatchRequest {
  id: string;
  terms: MatchTerms;
  players: Player[];
  /** Options for this match alone, such as who goes first. A `caseKey` gives several tables one case. */
  options?: object;
  host: NonNullable<Match["host"]>;
  rated: boolean;
  round?: RoundDeadline;
}

export type Ruling =
  /** Says whether the clocks run, and when the round now ends. */
  | { kind: "PAUSE" | "RESUME"; round?: RoundDeadline }
  /** `EXPIRE` ends the round now. `ABANDON` stops a match in play. `REVEAL` shows the solution of a shared case. */
  | { kind: "EXPIRE" | "ABANDON" | "REVEAL" }
  | { kind: "EXTEND"; by: number; seat?: Seat }
  | { kind: "FORFEIT"; seat: Seat }
  /** Sets the result, whether or not play has ended. */
  | ({ kind: "AWARD" } & Decision)
  /** Sets marks on a shared case that has been revealed. It lists every mark that has been set so far. */
  | ({ kind: "MARK" } & NonNullable<Match["marked"]>)
  /** Leaves the match with no result, whether or not play has ended. */
  | { kind: "VOID"; order: number };

const RULINGS_KEPT = 16;

export function hostedMatchId(context: Context, ...key: string[]): string {
  return derivedId(context, "arranged", ...key);
}

/** Begins play at once. Creating the same id again does nothing. */
export async function createHostedMatch(context: Context, request: HostedMatchRequest): Promise<void> {
  const { id, terms, players, options, host, rated, round } = request;
  const game = context.games.get(terms.game, terms.rulesVersion);
  await insertMatch(context, {
    ...terms,
    options: configure(game, { ...terms.options, ...options }, players.length),
    house: { ...terms.house, rated },
    id,
    host,
    ...(round && { round: roundOf(round) }),
    request: "",
    seats: players.map((player) => newSeat(terms, "JOINED", player.id, player)),
  });
}

export async function loadReport(context: Context, id: string): Promise<MatchReport> {
  const { match, game, box } = assertDefined(await loadMatch(context, id));
  const doubtfulMarks = count(game.marking?.marks(match.play, box) ?? [], ({ verdict }) => verdict === "DOUBTFUL");
  return { ...reportOf(match, context.now()), doubtfulMarks };
}

/** Applies a ruling once for each key. One that comes too late does nothing. */
export async function applyRuling(context: Context, id: string, key: string, ruling: Ruling): Promise<void> {
  const digest = context.store.keys.digest("ruling", key).toString("base64url", 0, 9);
  await updateAsSystem(context, id, (loaded) => {
    const { rulings } = loaded.match;
    const change = rulings.includes(digest) ? undefined : changeFor(ruling, loaded, context.now());
    return change && { ...change, match: { ...change.match, rulings: [digest, ...rulings].slice(0, RULINGS_KEPT) } };
  });
}

function changeFor(ruling: Ruling, loaded: LoadedMatch, now: number): MatchChange | undefined {
  const { match } = loaded;
  if (ruling.kind === "REVEAL") return reveal(loaded);
  if (ruling.kind === "MARK") return changeMarks(loaded, ruling);
  if (ruling.kind === "AWARD" || ruling.kind === "VOID") return decide(loaded, ruling);
  if (match.status !== "ACTIVE") return undefined;
  switch (ruling.kind) {
    case "PAUSE":
    case "RESUME":
      return syncRound(match, ruling.kind === "PAUSE", ruling.round, now);
    case "EXTEND":
      return extend(match, ruling.seat, ruling.by, now);
    case "FORFEIT":
      return hasLeft(seatAt(match, ruling.seat)) ? undefined : leaveMatch(loaded, ruling.seat, "FORFEITED");
    case "EXPIRE":
      return byReferee({ ...match, round: roundOf({ deadline: now, creditedTo: now }) });
    case "ABANDON":
      return closeMatch(loaded, "ABANDONED");
  }
}

function roundOf({ deadline, creditedTo }: RoundDeadline): TableRound {
  return { deadline, creditedTo, extra: 0, notBefore: 0 };
}

function syncRound(
  before: Match,
  paused: boolean,
  round: RoundDeadline | undefined,
  now: number,
): MatchChange | undefined {
  let match: Match = { ...before, paused, ...(round && { round: { ...(before.round ?? roundOf(round)), ...round } }) };
  if (isDeepStrictEqual(match, before)) return undefined;

  const resumes = before.paused && !paused;
  // A table that hears of its round's end only now must not lose by it unwarned.
  if (resumes || !before.round) match = withRoundGrace(match, now);
  for (const seat of resumes ? seatsWhere(match, ({ wanted }) => wanted !== null) : []) {
    match = withSeat(match, seat, { watch: withGrace(seatAt(match, seat).watch, clockOf(match)) });
  }
  const events = paused === before.paused ? [] : [tableEvent({ kind: paused ? "PAUSED" : "RESUMED", seat: null })];
  return { action: BY_REFEREE, match, events, notifyDeadlines: true };
}

function extend(match: Match, only: Seat | undefined, by: number, now: number): MatchChange {
  const seats = only === undefined ? seatsWhere(match, (each) => !hasLeft(each)) : [only];
  const extendSeat = (each: Match, seat: Seat): Match =>
    withSeat(each, seat, { watch: extended(seatAt(each, seat).watch, clockOf(each), by, now) });
  const events = seats.map((seat) => tableEvent({ kind: "EXTENDED", seat }));
  const { round: previous } = match;
  const round = previous && { ...previous, extra: previous.extra + by, notBefore: previous.notBefore + by };
  return { action: BY_REFEREE, match: { ...seats.reduce(extendSeat, match), round }, events, notifyDeadlines: true };
}

function decide(loaded: LoadedMatch, ruling: Extract<Ruling, { kind: "AWARD" | "VOID" }>): MatchChange | undefined {
  const { match } = loaded;
  const isInPlay = match.status === "ACTIVE";
  const voided = isInPlay || resultOf(match)?.reason === "ABANDONED" ? "ABANDONED" : "ANNULLED";
  const { order } = ruling;
  const decision: Decision =
    ruling.kind === "AWARD"
      ? { order, outcome: ruling.outcome, statuses: ruling.statuses, counts: ruling.counts }
      : { order, outcome: { winners: [], reason: voided }, counts: false };
  if (match.decision && match.decision.order >= order) return undefined;

  const { winners } = decision.outcome;
  const event: TableEvent =
    ruling.kind === "AWARD" ? { kind: "AWARDED", seat: null, winners } : { kind: voided, seat: null };
  const ended = isInPlay ? closeMatch(loaded, "ABANDONED").match : match;
  const notices = isInPlay ? [] : resultNotices(match, { decision: order });
  return { ...byReferee({ ...ended, decision }, event), notices };
}

/** For a match whose first result has been sent already. */
function resultNotices(match: Match, why: { revealed: true } | { decision: number }): MatchNotice[] {
  return seatsWhere(match, ({ holder }) => holder !== null).map((seat) => ({ kind: "RESULT", seat, ...why }));
}

function reveal(loaded: LoadedMatch): MatchChange | undefined {
  const { match, game } = loaded;
  if (!match.veiled || match.status !== "FINISHED") return undefined;
  const change = byReferee({ ...match, veiled: false });
  const step = game.reveal?.(match.play, gameEnvOf(loaded));
  // A table that gave up or ran out of time has nothing revealed to it, and keeps the ending that it had.
  if (!step?.events.length) return change;
  return { ...withStep(change, game, step), notices: resultNotices(match, { revealed: true }) };
}

function changeMarks(loaded: LoadedMatch, { order, changes }: NonNullable<Match["marked"]>): MatchChange | undefined {
  const { match, game } = loaded;
  if (match.marked && match.marked.order >= order) return undefined;
  const step = assertDefined(game.marking).change(match.play, changes, gameEnvOf(loaded));
  return withStep(byReferee({ ...match, marked: { order, changes } }), game, step);
}
