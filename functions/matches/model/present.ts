import { type Clock, presentClock } from "../../clocks/clock.ts";
import { sha256 } from "../../context/game-registry.ts";
import type { Choice } from "../../games/core/aids.ts";
import type { GameTypes, Outcome, PromptText, Seat, Viewer } from "../../games/core/game.ts";
import { formatDuration, timestamp } from "../../lib/time.ts";
import type { Player } from "../../players/accounts.ts";
import { deadlineOf, endOfRound } from "./deadline.ts";
import {
  CREATOR,
  isRated,
  isWaitedOn,
  type LoadedMatch,
  type Match,
  type MatchStatus,
  promptId,
  resultOf,
  type SeatState,
  seatAt,
  statusAt,
  viewOf,
  voiceAt,
} from "./match.ts";
import { rulesPath } from "./rules-link.ts";
import { type ClaimOffer, claimOffer } from "./timeout-claims.ts";

/** A match as one viewer may see it. */
export interface MatchResponse extends MatchSummary {
  mySeat: Viewer;
  prompt: Prompt | null;
  view: GameTypes["view"] | null;
  claim: ClaimOffer | null;
  rulesUrl: string | null;
  caseTitle: string | null;
  /** Filled in only by `presentWithRematch`, since it takes reads of its own. */
  rematch: { id: string; status: MatchStatus; offeredBy: Player; accepted: boolean } | null;
}

/** The part that lists keep a copy of. It is the same for everyone, except that only the creator has `invitedAs`. */
export interface MatchSummary extends Pick<Match, "id" | "game" | "rulesVersion" | "status" | "paused"> {
  createdAt: string;
  calledOff: NonNullable<Match["calledOff"]> | null;
  seedHash: string;
  clock: Clock<string> | null;
  rated: boolean;
  hasNotebook: boolean;
  spectators: boolean;
  tournament: Match["host"];
  roundEndsAt: string | null;
  seats: {
    seat: Seat;
    player: Player | null;
    invitedAs: string | null;
    status: SeatState["status"];
    bot: SeatState["bot"];
    author: boolean;
    waiting: boolean;
    deadline: string | null;
    outOfTime: boolean;
    awayUntil: string | null;
    bank: string | null;
  }[];
  outcome: { winners: Seat[]; reason: string; scores: number[] | null; eliminated: Seat[] } | null;
}

interface Prompt extends PromptText {
  id: string;
  kind: string;
  choices: Choice[];
}

export function presentMatch(loaded: LoadedMatch, viewer: Viewer): MatchResponse {
  const view = viewOf(loaded, viewer);
  const prompt = view && viewer !== null ? promptFor(loaded, viewer, view) : null;
  const claim = viewer === null ? null : claimOffer(loaded, viewer);
  return {
    ...summaryOf(loaded.match, viewer),
    mySeat: viewer,
    prompt,
    view,
    claim,
    rulesUrl: rulesPath(loaded),
    caseTitle: caseTitleFor(viewer, loaded.game.box.describe?.(loaded.box).title),
    rematch: null,
  };
}

/** An onlooker learns nothing of a case, not even its name. */
export function caseTitleFor(viewer: Viewer, title: string | undefined): string | null {
  return viewer === null ? null : (title ?? null);
}

export function summaryOf(match: Match, viewer: Viewer = null): MatchSummary {
  const outcome = resultOf(match);
  return {
    id: match.id,
    game: match.game,
    rulesVersion: match.rulesVersion,
    status: match.status,
    calledOff: match.calledOff ?? null,
    createdAt: timestamp(match.createdAt),
    seedHash: sha256(Buffer.from(match.seed, "hex")),
    clock: match.clock && presentClock(match.clock),
    rated: isRated(match),
    hasNotebook: match.house.notebook,
    spectators: match.house.spectators,
    tournament: match.host,
    paused: match.paused,
    roundEndsAt: timestampOf(endOfRound(match)),
    seats: match.seats.map((seatState, seat) => ({
      seat,
      player: seatState.player,
      invitedAs: (viewer === CREATOR && seatState.invitedAs) || null,
      status: statusAt(match, seat),
      bot: seatState.bot,
      author: seatState.player !== null && seatState.player.id === match.author,
      waiting: isWaitedOn(match, seatState),
      deadline: timestampOf(deadlineOf(match, seatState)),
      outOfTime: seatState.watch.missed !== null,
      awayUntil: timestampOf(match.status === "ACTIVE" ? (seatState.awayUntil ?? null) : null),
      bank: match.clock?.bank ? formatDuration(seatState.watch.missed === null ? seatState.watch.left : 0) : null,
    })),
    outcome: outcome && presentOutcome(outcome, match.veiled && !match.decision),
  };
}

export function presentOutcome(outcome: Outcome, hidesScores = false): NonNullable<MatchSummary["outcome"]> {
  return { ...outcome, scores: (!hidesScores && outcome.scores) || null, eliminated: outcome.eliminated ?? [] };
}

function promptFor({ match, game }: LoadedMatch, seat: Seat, view: GameTypes["view"]): Prompt | null {
  const { wanted, prompts } = seatAt(match, seat);
  const voice = voiceAt(match, seat);
  let choices: Choice[] | undefined;
  return (
    wanted && {
      id: promptId(seat, prompts),
      kind: wanted.kind,
      ...game.prompt(view, voice),
      // Letters and most GraphQL queries never ask.
      get choices(): Choice[] {
        choices ??= game.choices?.(view, voice) ?? [];
        return choices;
      },
    }
  );
}

function timestampOf(time: number | null): string | null {
  return time === null || time === Infinity ? null : timestamp(time);
}
