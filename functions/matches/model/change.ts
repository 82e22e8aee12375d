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
  action: Action;
  match: Match;
  events: MatchEvent[];
  /** Besides those that follow from the change itself. */
  notices?: MatchNotice[];
  /** Whether to notify seats of a deadline that moves later. They are always notified of one that moves earlier. */
  notifyDeadlines?: boolean;
}

export const BY_REFEREE: Action = { kind: "referee", seat: null };

export function tableEvent(event: TableEvent): MatchEvent {
  return { from: "table", ...toEveryone(event) };
}

export function byReferee(match: Match, ...events: TableEvent[]): MatchChange {
  return { action: BY_REFEREE, match, events: events.map(tableEvent) };
}

export function withStep({ action, match, events }: MatchChange, game: Game, step: Step<GameTypes>): MatchChange {
  const outcome = game.outcome(step.state) ?? null;
  return {
    action,
    match: { ...match, play: step.state, outcome, status: outcome ? "FINISHED" : "ACTIVE" },
    events: [...events, ...step.events.map((event): MatchEvent => ({ from: "game", ...event }))],
  };
}

/** Play begins when the last seat is taken. */
export function startIfFull(change: MatchChange, loaded: LoadedMatch): MatchChange {
  const { match } = change;
  const { game } = loaded;
  if (match.seats.some(({ status }) => status !== "JOINED")) return change;
  return withStep(change, game, game.setup(match.options, match.seats.length, gameEnvOf({ ...loaded, match })));
}

/** Derives prompts, clocks and notices from a change, as the entry to append. `before` is absent for a new match. */
export function applyChange(
  before: Match | undefined,
  change: MatchChange,
  game: Game,
  at: number,
): { record: MatchRecord; match: Match } {
  const { action, events } = change;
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
    record: {
      at,
      deed: action,
      events,
      totals: {
        toldToAll: match.toldToAll,
        told: match.seats.map(({ told }) => told),
        promptsClosed: match.seats.map(({ prompts, wanted }) => prompts - (wanted ? 1 : 0)),
      },
      occasions: [...seats.flatMap((seat) => noticesFor(seat, before, match, action, at)), ...(change.notices ?? [])],
      relists: !before || !isDeepStrictEqual(listedFields(before), listedFields(match)),
      advertises: match.house.listed && hasOpenSeat(before ?? match),
      finishes,
    },
  };
}

function updateSeat({ action, match: changed, events }: MatchChange, seat: Seat, game: Game, at: number): Match {
  const answered = action.kind === "move" && action.seat === seat && action.prompt !== null;
  const wanted = (changed.status === "ACTIVE" && game.awaits(changed.play, seat)) || null;
  const { wanted: previous } = seatAt(changed, seat);
  const unchanged = !answered && wanted?.kind === previous?.kind && wanted?.topic === previous?.topic;
  // A clock is held only for the letter about one prompt, so a new prompt releases it.
  const match = unchanged ? changed : releaseClock(changed, seat, at);
  const seatState = seatAt(match, seat);
  const eventCount = seatState.told + count(events, (event) => isVisibleTo(event, seat));
  const answeredByPlayer = answered && !action.standIn;
  const isSameTurn = previous !== null && wanted !== null && wanted.turn === previous.turn;
  const clock = clockOf(match);
  const afterLastTurn = previous && !isSameTurn ? afterTurn(seatState.watch, clock, at) : seatState.watch;
  const isFollowUp = wanted !== null && !unchanged && seat === actorOf(action);
  const seatClock = isFollowUp ? afterPartialTurn(afterLastTurn, at, wanted.kind !== previous?.kind) : afterLastTurn;
  const isRunning = wanted !== null && !match.paused && seatState.bot === null && seatClock.heldSince === undefined;
  return withSeat(match, seat, {
    watch: isRunning ? { ...seatClock, since: seatClock.since ?? at } : stopped(seatClock, clock, at),
    awayUntil: hasLeft(seatState) || (seatState.awayUntil ?? at) <= at ? undefined : seatState.awayUntil,
    hasMoved: seatState.hasMoved || answeredByPlayer,
    wanted,
    prompts: seatState.prompts + (wanted && !unchanged ? 1 : 0),
    told: eventCount,
    toldAtPrompt: unchanged ? seatState.toldAtPrompt : eventCount,
    toldBeforeMove: answeredByPlayer ? seatState.toldAtPrompt : seatState.toldBeforeMove,
  });
}

/** Counts a deadline change that needs a notice, and re-arms the warning if the deadline is no longer near. */
function updateDeadline(
  before: Match | undefined,
  { match, notifyDeadlines }: MatchChange,
  seat: Seat,
  at: number,
): Match {
  const seatState = seatAt(match, seat);
  const seatClock = { ...seatState.watch };
  if (warningAt(match, seatState) > at) seatClock.reminded = without(seatClock.reminded, ["NEAR"]);

  const earlier = before?.seats[seat];
  const deadline = deadlineOf(match, seatState);
  if (before && earlier?.wanted && earlier.prompts === seatState.prompts && deadline !== null && deadline > at) {
    const previous = deadlineOf(before, earlier);
    const shouldNotify = notifyDeadlines ? deadline !== previous : previous !== null && deadline < previous;
    if (shouldNotify) seatClock.deadlineChanges = (seatClock.deadlineChanges ?? 0) + 1;
  }
  return withSeat(match, seat, { watch: seatClock });
}

/** Every seat must have made a move, and the match must have been decided. */
function earnsRating({ seats, decision, outcome }: Match): boolean {
  return seats.every(({ hasMoved }) => hasMoved) && (decision ? decision.counts : outcome?.reason !== "ABANDONED");
}

function noticesFor(seat: Seat, before: Match | undefined, match: Match, action: Action, at: number): MatchNotice[] {
  const { holder, status, prompts, watch } = seatAt(match, seat);
  // A match can change after its end, as when a name is erased. That must not send the result again.
  const wasOver = before?.status === "FINISHED" || before?.status === "CANCELLED";
  if (holder === null || wasOver) return [];
  if (match.status === "FINISHED") return [{ seat, kind: "RESULT" }];
  // Whoever acted has just been shown the match, in the response to their own request.
  if (seat === actorOf(action) || hasStandIn(match, watch)) return [];
  if (match.status === "CANCELLED") return [{ seat, kind: "CALLED_OFF" }];
  if (!before && status === "INVITED") return [{ seat, kind: "INVITATION" }];
  // A turn that begins with an empty bank, or as the round ends, has run out before any letter could arrive.
  if (watch.left === 0 || endOfRound(match) <= at) return [];
  const earlier = before?.seats[seat];
  if (prompts > (earlier?.prompts ?? 0)) return [{ seat, kind: "TURN", prompt: prompts }];
  if (watch.deadlineChanges === earlier?.watch.deadlineChanges) return [];
  return [{ seat, kind: "REMINDER", prompt: prompts, count: at, deadlineChange: watch.deadlineChanges }];
}

function actorOf(action: Action): Seat | null {
  const isAutomatic =
    (action.kind === "move" && action.standIn) || (action.kind === "leave" && action.how === "FORFEITED");
  return isAutomatic ? null : action.seat;
}

export function hasStandIn({ clock }: Match, { missed }: SeatClock): boolean {
  return clock?.onTimeout === "STAND_IN" && missed !== null;
}

/** All that can change of a match's summary. */
function listedFields({ status, paused, veiled, seats, round, decision, marked, unrated }: Match): unknown {
  const seatFields = ({ status, holder, player, wanted, watch, awayUntil }: SeatState): unknown => {
    const { since, left, missed, vacations } = watch;
    return [status, holder, player, wanted !== null, since, left, missed, vacations, awayUntil];
  };
  return [status, paused, veiled, round, decision, marked, unrated, seats.map(seatFields)];
}
