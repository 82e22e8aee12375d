import { isDeepStrictEqual } from "node:util";
import { afterPartialTurn, afterTurn, type SeatClock, stopped } from "../../clocks/seat-clock.ts";
import { type Game, type GameTypes, isVisibleTo, type Seat, type Step, toEveryone } from "../../games/core/game.ts";
import { count, range, without } from "../../lib/lists.ts";
import type { MatchNotice } from "../../outbox/match-notice.ts";
import { deadlineOf, endOfRound, warningAt } from "./deadline.ts";
import {
  type Action,
  clockOf,
  gameEnvOf,
  hasLeft,
  hasOpenSeat,
  type LoadedMatch,
  type Match,
  type MatchEvent,
  type MatchRecord,
  type SeatState,
  seatAt,
  type TableEvent,
  withSeat,
} from "./match.ts";
import { releaseClock } from "./stoppages.ts";

/** What an operation has decided. Prompts, counts and notices follow from it. */
export interface MatchChange {
  deed: Action;
  match: Match;
  events: MatchEvent[];
  /** Besides those that follow from the change itself. */
  occasions?: MatchNotice[];
  /** Whether seats are told of a deadline that it puts off. One that it brings forward is always told. */
  tellsDeadlines?: boolean;
}

export const BY_REFEREE: Action = { kind: "referee", seat: null };

export function tableEvent(event: TableEvent): MatchEvent {
  return { from: "table", ...toEveryone(event) };
}

export function withStep({ deed, match, events }: MatchChange, game: Game, step: Step<GameTypes>): MatchChange {
  const outcome = game.outcome(step.state) ?? null;
  return {
    deed,
    match: { ...match, play: step.state, outcome, status: outcome ? "FINISHED" : "ACTIVE" },
    events: [...events, ...step.events.map((told): MatchEvent => ({ from: "game", ...told }))],
  };
}

/** Play begins when the last seat is taken. */
export function startIfFull(change: MatchChange, loaded: LoadedMatch): MatchChange {
  const { match } = change;
  if (match.seats.some(({ status }) => status !== "JOINED")) return change;
  return withStep(
    change,
    loaded.game,
    loaded.game.setup(match.options, match.seats.length, gameEnvOf({ ...loaded, match })),
  );
}

/** Works out all that follows from a change, as the entry to append. `before` is absent for a new match. */
export function applyChange(
  before: Match | undefined,
  change: MatchChange,
  game: Game,
  at: number,
): { act: MatchRecord; match: Match } {
  const { deed, events } = change;
  const seats = range(change.match.seats.length);
  const prompted = seats.reduce((each, seat) => updateSeat({ ...change, match: each }, seat, game, at), change.match);
  const timed = seats.reduce((each, seat) => updateDeadline(before, { ...change, match: each }, seat, at), prompted);
  const finishes = timed.status === "FINISHED" && (before?.status !== "FINISHED" || before.decision !== timed.decision);
  const match: Match = {
    ...timed,
    ...(finishes && timed.house.rated && { unrated: !earnsRating(timed) }),
    toldToAll: timed.toldToAll + count(events, (event) => isVisibleTo(event, null)),
  };

  return {
    match,
    act: {
      at,
      deed,
      events,
      totals: {
        toldToAll: match.toldToAll,
        told: match.seats.map(({ told }) => told),
        promptsClosed: match.seats.map(({ prompts, wanted }) => prompts - (wanted ? 1 : 0)),
      },
      occasions: [...seats.flatMap((seat) => noticesFor(seat, before, match, deed, at)), ...(change.occasions ?? [])],
      relists: !before || !isDeepStrictEqual(listing(before), listing(match)),
      advertises: match.house.listed && hasOpenSeat(before ?? match),
      finishes,
    },
  };
}

function updateSeat({ deed, match: changed, events }: MatchChange, seat: Seat, game: Game, at: number): Match {
  const answered = deed.kind === "move" && deed.seat === seat && deed.prompt !== null;
  const wanted = (changed.status === "ACTIVE" && game.awaits(changed.play, seat)) || null;
  const { wanted: was } = seatAt(changed, seat);
  const unchanged = !answered && wanted?.kind === was?.kind && wanted?.topic === was?.topic;
  // A clock is held for the letter about one prompt.
  const match = unchanged ? changed : releaseClock(changed, seat, at);
  const seatState = seatAt(match, seat);
  const told = seatState.told + count(events, (event) => isVisibleTo(event, seat));
  const inPerson = answered && !deed.standIn;
  const goesOn = seatState.wanted !== null && wanted !== null && wanted.turn === seatState.wanted.turn;
  const clock = clockOf(match);
  const wound = seatState.wanted && !goesOn ? afterTurn(seatState.watch, clock, at) : seatState.watch;
  const askedInPerson = wanted !== null && !unchanged && seat === actorOf(deed);
  const watch = askedInPerson ? afterPartialTurn(wound, at, wanted.kind !== seatState.wanted?.kind) : wound;
  const runs = wanted !== null && !match.paused && seatState.bot === null && watch.heldSince === undefined;
  return withSeat(match, seat, {
    watch: runs ? { ...watch, since: watch.since ?? at } : stopped(watch, clock, at),
    awayUntil: hasLeft(seatState) || (seatState.awayUntil ?? at) <= at ? undefined : seatState.awayUntil,
    hasMoved: seatState.hasMoved || inPerson,
    wanted,
    prompts: seatState.prompts + (wanted && !unchanged ? 1 : 0),
    told,
    toldAtPrompt: unchanged ? seatState.toldAtPrompt : told,
    toldBeforeMove: inPerson ? seatState.toldAtPrompt : seatState.toldBeforeMove,
  });
}

/** Counts a changed deadline that the player must hear of, and lets one that is no longer near be warned of afresh. */
function updateDeadline(
  before: Match | undefined,
  { match, tellsDeadlines }: MatchChange,
  seat: Seat,
  at: number,
): Match {
  const seatState = seatAt(match, seat);
  const watch = { ...seatState.watch };
  if (warningAt(match, seatState) > at) watch.reminded = without(watch.reminded, ["NEAR"]);

  const earlier = before?.seats[seat];
  const deadline = deadlineOf(match, seatState);
  if (before && earlier?.wanted && earlier.prompts === seatState.prompts && deadline !== null && deadline > at) {
    const was = deadlineOf(before, earlier);
    const isNews = tellsDeadlines ? deadline !== was : was !== null && deadline < was;
    if (isNews) watch.deadlineChanges = (watch.deadlineChanges ?? 0) + 1;
  }
  return withSeat(match, seat, { watch });
}

/** Every seat must have made a move, and the match must have been decided. */
function earnsRating({ seats, decision, outcome }: Match): boolean {
  return seats.every(({ hasMoved }) => hasMoved) && (decision ? decision.counts : outcome?.reason !== "ABANDONED");
}

function noticesFor(seat: Seat, before: Match | undefined, match: Match, deed: Action, at: number): MatchNotice[] {
  const { holder, status, prompts, watch } = seatAt(match, seat);
  // The end is told once, however long afterwards a name is erased.
  const wasOver = before?.status === "FINISHED" || before?.status === "CANCELLED";
  if (holder === null || wasOver) return [];
  if (match.status === "FINISHED") return [{ seat, kind: "RESULT" }];
  // Whoever acted has just been shown the match, in the answer to their own request.
  if (seat === actorOf(deed) || hasStandIn(match, watch)) return [];
  if (match.status === "CANCELLED") return [{ seat, kind: "CALLED_OFF" }];
  if (!before && status === "INVITED") return [{ seat, kind: "INVITATION" }];
  // A turn that begins with an empty bank, or as the round ends, has run out before any letter could call to it.
  if (watch.left === 0 || endOfRound(match) <= at) return [];
  const earlier = before?.seats[seat];
  if (prompts > (earlier?.prompts ?? 0)) return [{ seat, kind: "TURN", prompt: prompts }];
  if (watch.deadlineChanges === earlier?.watch.deadlineChanges) return [];
  return [{ seat, kind: "REMINDER", prompt: prompts, count: at, deadlineChange: watch.deadlineChanges }];
}

function actorOf(deed: Action): Seat | null {
  const inAbsence = (deed.kind === "move" && deed.standIn) || (deed.kind === "leave" && deed.how === "FORFEITED");
  return inAbsence ? null : deed.seat;
}

export function hasStandIn({ clock }: Match, { missed }: SeatClock): boolean {
  return clock?.onTimeout === "STAND_IN" && missed !== null;
}

/** All that can change of a match's summary. */
function listing({ status, paused, veiled, seats, round, decision, unrated }: Match): unknown {
  const shown = ({ status, holder, player, wanted, watch, awayUntil }: SeatState): unknown => {
    const { since, left, missed, vacations } = watch;
    return [status, holder, player, wanted !== null, since, left, missed, vacations, awayUntil];
  };
  return [status, paused, veiled, round, decision, unrated, seats.map(shown)];
}
