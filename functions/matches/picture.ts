import { type Clock, showClock } from "../clocks/clock.ts";
import type { Choice } from "../games/aids.ts";
import type { Outcome, Parts, PromptWords, Seat, Viewer } from "../games/game.ts";
import type { Player } from "../players/accounts.ts";
import { formatDuration, timestamp } from "../time.ts";
import { type ClaimOffer, claimOffer } from "./claims.ts";
import { deadlineOf, endOfRound } from "./deadline.ts";
import {
  type Chair,
  chairAt,
  isRated,
  isWaitedOn,
  type Match,
  promptId,
  resultOf,
  type Sitting,
  type Status,
  statusAt,
  viewOf,
} from "./match.ts";
import { hashOf } from "./shelf.ts";

/** A match as one viewer may see it. */
export interface MatchPicture extends Summary {
  mySeat: Viewer;
  prompt: Prompt | null;
  view: Parts["view"] | null;
  claim: ClaimOffer | null;
  /** Filled in only by `getMatchWithRematch`, since it takes reads of its own. */
  rematch: { id: string; status: Status; offeredBy: Player; accepted: boolean } | null;
}

/** The part that is the same for everyone, which lists keep a copy of. */
export interface Summary {
  id: string;
  game: string;
  rulesVersion: number;
  status: Status;
  createdAt: string;
  seedHash: string;
  clock: Clock<string> | null;
  rated: boolean;
  hasNotebook: boolean;
  spectators: boolean;
  tournament: Match["host"];
  paused: boolean;
  roundEndsAt: string | null;
  seats: {
    seat: Seat;
    player: Player | null;
    status: Chair["status"];
    bot: Chair["bot"];
    author: boolean;
    waiting: boolean;
    deadline: string | null;
    outOfTime: boolean;
    awayUntil: string | null;
    bank: string | null;
  }[];
  outcome: { winners: Seat[]; reason: string; scores: number[] | null } | null;
}

export interface Prompt extends PromptWords {
  id: string;
  kind: string;
  choices: Choice[];
}

export function picture(sitting: Sitting, viewer: Viewer): MatchPicture {
  const view = viewOf(sitting, viewer);
  const prompt = view && viewer !== null ? promptFor(sitting, viewer, view) : null;
  const claim = viewer === null ? null : claimOffer(sitting, viewer);
  return { ...summaryOf(sitting.match), mySeat: viewer, prompt, view, claim, rematch: null };
}

export function summaryOf(match: Match): Summary {
  const outcome = resultOf(match);
  return {
    id: match.id,
    game: match.game,
    rulesVersion: match.rulesVersion,
    status: match.status,
    createdAt: timestamp(match.createdAt),
    seedHash: hashOf(Buffer.from(match.seed, "hex")),
    clock: match.clock && showClock(match.clock),
    rated: isRated(match),
    hasNotebook: match.house.notebook,
    spectators: match.house.spectators,
    tournament: match.host,
    paused: match.paused,
    roundEndsAt: timestampOf(endOfRound(match)),
    seats: match.seats.map((chair, seat) => ({
      seat,
      player: chair.player,
      status: statusAt(match, seat),
      bot: chair.bot,
      author: chair.player !== null && chair.player.id === match.author,
      waiting: isWaitedOn(match, chair),
      deadline: timestampOf(deadlineOf(match, chair)),
      outOfTime: chair.watch.missed !== null,
      awayUntil: timestampOf(match.status === "ACTIVE" ? (chair.awayUntil ?? null) : null),
      bank: match.clock?.bank ? formatDuration(chair.watch.missed === null ? chair.watch.left : 0) : null,
    })),
    outcome: outcome && shownOutcome(outcome, match.veiled && !match.decision),
  };
}

export function shownOutcome(outcome: Outcome, hidesScores = false): NonNullable<Summary["outcome"]> {
  return { ...outcome, scores: (!hidesScores && outcome.scores) || null };
}

function promptFor({ match, game }: Sitting, seat: Seat, view: Parts["view"]): Prompt | null {
  const { wanted, prompts } = chairAt(match, seat);
  let choices: Choice[] | undefined;
  return (
    wanted && {
      id: promptId(seat, prompts),
      kind: wanted.kind,
      ...game.prompt(view),
      // Letters and most GraphQL queries never ask.
      get choices(): Choice[] {
        choices ??= game.choices?.(view) ?? [];
        return choices;
      },
    }
  );
}

function timestampOf(time: number | null): string | null {
  return time === null || time === Infinity ? null : timestamp(time);
}
