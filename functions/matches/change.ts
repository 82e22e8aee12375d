import { isDeepStrictEqual } from "node:util";
import { afterTurn, leftOff, stopped, type Watch } from "../clocks/watch.ts";
import { type Game, type Parts, type Seat, type Step, toEveryone, witnesses } from "../games/game.ts";
import { count, range, without } from "../games/lists.ts";
import type { Occasion } from "../notices/occasion.ts";
import { deadlineOf, endOfRound, warningAt } from "./deadline.ts";
import {
  type Act,
  type Chair,
  chairAt,
  clockOf,
  type Deed,
  type Happening,
  hasLeft,
  hasOpenSeat,
  kitOf,
  type Match,
  type Sitting,
  type TableEvent,
  withChair,
} from "./match.ts";
import { released } from "./stoppages.ts";

/** What an operation has decided. Prompts, counts and notices follow from it. */
export interface Change {
  deed: Deed;
  match: Match;
  events: Happening[];
  /** Besides those that follow from the change itself. */
  occasions?: Occasion[];
  /** Whether seats are told of a deadline that it puts off. One that it brings forward is always told. */
  tellsDeadlines?: boolean;
}

export const BY_REFEREE: Deed = { kind: "referee", seat: null };

export function tableEvent(event: TableEvent): Happening {
  return { from: "table", ...toEveryone(event) };
}

export function withStep({ deed, match, events }: Change, game: Game, step: Step<Parts>): Change {
  const outcome = game.outcome(step.state) ?? null;
  return {
    deed,
    match: { ...match, play: step.state, outcome, status: outcome ? "FINISHED" : "ACTIVE" },
    events: [...events, ...step.events.map((told): Happening => ({ from: "game", ...told }))],
  };
}

/** Play begins when the last seat is taken. */
export function beginIfFull(change: Change, sitting: Sitting): Change {
  const { match } = change;
  if (match.seats.some(({ status }) => status !== "JOINED")) return change;
  return withStep(
    change,
    sitting.game,
    sitting.game.setup(match.options, match.seats.length, kitOf({ ...sitting, match })),
  );
}

/** Works out all that follows from a change, as the entry to append. `before` is absent for a new match. */
export function settle(before: Match | undefined, change: Change, game: Game, at: number): { act: Act; match: Match } {
  const { deed, events } = change;
  const seats = range(change.match.seats.length);
  const prompted = seats.reduce((each, seat) => settleChair({ ...change, match: each }, seat, game, at), change.match);
  const timed = seats.reduce((each, seat) => settleDeadline(before, { ...change, match: each }, seat, at), prompted);
  const finishes = timed.status === "FINISHED" && (before?.status !== "FINISHED" || before.decision !== timed.decision);
  const match: Match = {
    ...timed,
    ...(finishes && timed.house.rated && { unrated: !earnsRating(timed) }),
    toldToAll: timed.toldToAll + count(events, (event) => witnesses(event, null)),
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
      occasions: [...seats.flatMap((seat) => occasionsFor(seat, before, match, deed, at)), ...(change.occasions ?? [])],
      relists: !before || !isDeepStrictEqual(listing(before), listing(match)),
      advertises: match.house.listed && hasOpenSeat(before ?? match),
      finishes,
    },
  };
}

function settleChair({ deed, match: changed, events }: Change, seat: Seat, game: Game, at: number): Match {
  const answered = deed.kind === "move" && deed.seat === seat && deed.prompt !== null;
  const wanted = (changed.status === "ACTIVE" && game.awaits(changed.play, seat)) || null;
  const { wanted: was } = chairAt(changed, seat);
  const unchanged = !answered && wanted?.kind === was?.kind && wanted?.topic === was?.topic;
  // A clock is held for the letter about one prompt.
  const match = unchanged ? changed : released(changed, seat, at);
  const chair = chairAt(match, seat);
  const told = chair.told + count(events, (event) => witnesses(event, seat));
  const inPerson = answered && !deed.standIn;
  const goesOn = chair.wanted !== null && wanted !== null && wanted.turn === chair.wanted.turn;
  const clock = clockOf(match);
  const wound = chair.wanted && !goesOn ? afterTurn(chair.watch, clock, at) : chair.watch;
  const askedInPerson = wanted !== null && !unchanged && seat === actorOf(deed);
  const watch = askedInPerson ? leftOff(wound, at, wanted.kind !== chair.wanted?.kind) : wound;
  const runs = wanted !== null && !match.paused && chair.bot === null && watch.heldSince === undefined;
  return withChair(match, seat, {
    watch: runs ? { ...watch, since: watch.since ?? at } : stopped(watch, clock, at),
    awayUntil: hasLeft(chair) || (chair.awayUntil ?? at) <= at ? undefined : chair.awayUntil,
    hasMoved: chair.hasMoved || inPerson,
    wanted,
    prompts: chair.prompts + (wanted && !unchanged ? 1 : 0),
    told,
    toldAtPrompt: unchanged ? chair.toldAtPrompt : told,
    toldBeforeMove: inPerson ? chair.toldAtPrompt : chair.toldBeforeMove,
  });
}

/** Counts a changed deadline that the player must hear of, and lets one that is no longer near be warned of afresh. */
function settleDeadline(before: Match | undefined, { match, tellsDeadlines }: Change, seat: Seat, at: number): Match {
  const chair = chairAt(match, seat);
  const watch = { ...chair.watch };
  if (warningAt(match, chair) > at) watch.reminded = without(watch.reminded, ["NEAR"]);

  const earlier = before?.seats[seat];
  const deadline = deadlineOf(match, chair);
  if (before && earlier?.wanted && earlier.prompts === chair.prompts && deadline !== null && deadline > at) {
    const was = deadlineOf(before, earlier);
    const isNews = tellsDeadlines ? deadline !== was : was !== null && deadline < was;
    if (isNews) watch.deadlineChanges = (watch.deadlineChanges ?? 0) + 1;
  }
  return withChair(match, seat, { watch });
}

/** Every seat must have made a move, and the match must have been decided. */
function earnsRating({ seats, decision, outcome }: Match): boolean {
  return seats.every(({ hasMoved }) => hasMoved) && (decision ? decision.counts : outcome?.reason !== "ABANDONED");
}

function occasionsFor(seat: Seat, before: Match | undefined, match: Match, deed: Deed, at: number): Occasion[] {
  const { holder, status, prompts, watch } = chairAt(match, seat);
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

function actorOf(deed: Deed): Seat | null {
  const inAbsence = (deed.kind === "move" && deed.standIn) || (deed.kind === "leave" && deed.how === "FORFEITED");
  return inAbsence ? null : deed.seat;
}

export function hasStandIn({ clock }: Match, { missed }: Watch): boolean {
  return clock?.onTimeout === "STAND_IN" && missed !== null;
}

/** All that can change of a match's summary. */
function listing({ status, paused, veiled, seats, round, decision, unrated }: Match): unknown {
  const shown = ({ status, holder, player, wanted, watch, awayUntil }: Chair): unknown => {
    const { since, left, missed, vacations } = watch;
    return [status, holder, player, wanted !== null, since, left, missed, vacations, awayUntil];
  };
  return [status, paused, veiled, round, decision, unrated, seats.map(shown)];
}
