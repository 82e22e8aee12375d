import { createHmac } from "node:crypto";
import { type Clock, turnClock } from "../clocks/clock.ts";
import type { RoundDeadline } from "../clocks/round-deadline.ts";
import type { Watch } from "../clocks/watch.ts";
import type { Strength } from "../games/aids.ts";
import { type Chance, chanceFrom } from "../games/chance.ts";
import type { Game, Kit, Outcome, Parts, Seat, Told, Viewer, Wanted } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import { LIMITS } from "../limits.ts";
import type { Occasion } from "../notices/occasion.ts";
import type { Player } from "../players/accounts.ts";
import { DAY } from "../time.ts";

export const CREATOR: Seat = 0;
export const SEED_BYTES = 32;

export type Status = "FORMING" | "ACTIVE" | "FINISHED" | "CANCELLED";

/** A match as the journal holds it, secrets and all. */
export interface Match extends Terms {
  id: string;
  /** The tournament that arranged it. */
  host: { id: string; name: string } | null;
  /** In hex. */
  seed: string;
  /** A hash of the request that created it, to tell a repeat from a reuse of its idempotency key. */
  request: string;
  createdAt: number;
  status: Status;
  seats: Chair[];
  /** The game's own state, once play has begun. */
  play: unknown;
  /** How play ended. What is shown and rated is `resultOf`, which puts an organiser's decision first. */
  outcome: Outcome | null;
  decision?: Decision;
  /** Set as a rated match ends, if it does not count after all. */
  unrated?: boolean;
  /** In a tournament's round that has a deadline. */
  round?: TableRound;
  /** How many events everyone has been told. */
  toldToAll: number;
  /** Whether its host has stopped the clocks. */
  paused: boolean;
  /** Whether other tables still play its case, so that its solution must wait. */
  veiled: boolean;
  /** The keys of its host's last few rulings. */
  rulings: string[];
}

/** One table's share of its round's end. See `endOfRound`. */
export interface TableRound extends RoundDeadline {
  /** Time that only this table has: the organiser's gift, and what it waited for our letters. */
  extra: number;
  /** Leaves the table its grace after a pause or an outage. */
  notBefore: number;
  /** The wait for letters is in `extra` up to this time, so that two seats' waits are not added twice. */
  heldTo?: number;
  /** Once someone has lost by the round's end. */
  decided?: true;
}

/** An organiser's last word on a match: a result, or none for a match that is void. */
export interface Decision {
  /** Of two decisions the higher stands, whichever arrives first. */
  order: number;
  outcome: Outcome;
  /** Each seat's status under this result. */
  statuses?: (Departure | "JOINED")[];
  /** False where nobody won or drew. */
  counts: boolean;
}

/** What is agreed before a match, and holds to its end. */
export interface Terms {
  game: string;
  rulesVersion: number;
  /** The hash of its board or pack. */
  box: string;
  /** The player who wrote the pack. */
  author: string | null;
  options: object;
  clock: Clock | null;
  house: HouseRules;
}

/** The options that every game takes. */
export interface HouseRules {
  rated: boolean;
  notebook: boolean;
  spectators: boolean;
  /** Whether the lobby shows its open seats. */
  listed: boolean;
}

/** One seat and whoever is in it. */
export interface Chair {
  status: "OPEN" | "INVITED" | "JOINED" | "DECLINED" | Departure;
  /** The id of the player whose seat it is. */
  holder: string | null;
  /** The holder, as the others see them. Someone invited by address is not shown until they accept. */
  player: Player | null;
  /** Once the holder has deleted their account. */
  erased?: true;
  bot: Strength | null;
  /** Whether its player took it as an open seat, unasked. */
  walkedIn?: boolean;
  salt: string;
  watch: Watch;
  /** Whether its player has ever answered a prompt. */
  hasMoved: boolean;
  /** When the player's vacation ends, while they are on one. */
  awayUntil?: number;
  /** Whether it forfeited only by being the slowest at the round's end. */
  slowest?: true;
  /** The open prompt, which is the last of `prompts`. */
  wanted: Wanted | null;
  /** These count for this seat alone, so they show nothing of what others do in private. */
  prompts: number;
  told: number;
  /** `told` as it was when the open prompt was put, and when the last one that the player answered was. */
  toldAtPrompt: number;
  toldBeforeMove: number;
  /** Idempotency keys of the last few moves that needed no prompt. */
  requestKeys: string[];
  /** And of the last few that answered one. */
  answerKeys?: string[];
}

export type Departure = "RESIGNED" | "FORFEITED";

export type Deed =
  | { kind: "create" | "join" | "decline" | "cancel"; seat: Seat }
  | { kind: "move"; seat: Seat; prompt: number | null; move: Parts["move"]; text: string; standIn: boolean }
  | { kind: "leave"; seat: Seat; how: Departure }
  /** What the referee or a host does that the rules of the game need not replay. */
  | { kind: "referee"; seat: null };

export type TableEvent =
  | {
      kind: "CREATED" | "JOINED" | "DECLINED" | "CANCELLED" | "TIMED_OUT" | "EXTENDED" | "SLOWEST" | Departure;
      seat: Seat;
    }
  | { kind: "AWARDED"; seat: null; winners: Seat[] }
  | { kind: "EXPIRED" | "PAUSED" | "RESUMED" | "ANNULLED" | Closure; seat: null };

/** How a match ends when its game has not. */
export type Closure = "ABANDONED" | "ROUND_OVER";

export type Happening = ({ from: "table" } & Told<TableEvent>) | ({ from: "game" } & Told<Parts["event"]>);

/** One entry of a match's history. */
export interface Act {
  at: number;
  deed: Deed;
  events: Happening[];
  /** Running totals, by which an old event or prompt is found without reading the whole journal. */
  totals: { toldToAll: number; told: number[]; promptsClosed: number[] };
  /** What the referee has to do about it. */
  occasions: Occasion[];
  /** Whether what the lists hold of the match has changed. */
  relists: boolean;
  /** Whether the lobby is among them. */
  advertises: boolean;
  /** Whether it gives the match its result, or a new one. */
  finishes: boolean;
}

/** A match with its rules and its box at hand. */
export interface Sitting {
  match: Match;
  revision: number;
  game: Game;
  box: unknown;
}

export function isOfGame({ from }: Happening): boolean {
  return from === "game";
}

export function chairAt(match: Match, seat: Seat): Chair {
  return sure(match.seats[seat]);
}

export function withChair(match: Match, seat: Seat, changes: Partial<Chair>): Match {
  return { ...match, seats: match.seats.with(seat, { ...chairAt(match, seat), ...changes }) };
}

export function seatOf(match: Match, player: string): Viewer {
  const seat = match.seats.findIndex(({ holder }) => holder === player);
  return seat < 0 ? null : seat;
}

export function isWaitedOn(match: Match, chair: Chair): boolean {
  return match.status === "FORMING" ? chair.status === "INVITED" : chair.wanted !== null;
}

export function hasLeft({ status }: Chair): boolean {
  return status === "RESIGNED" || status === "FORFEITED";
}

export function seatsWhere({ seats }: Match, holds: (chair: Chair) => boolean): Seat[] {
  return seats.flatMap((chair, seat) => (holds(chair) ? [seat] : []));
}

export function hasOpenSeat({ status, seats }: Match): boolean {
  return status === "FORMING" && seats.some((chair) => chair.status === "OPEN");
}

/** A match with no clock is still given up when nobody has come for a long time. */
export function clockOf({ clock }: Terms): Clock {
  return clock ?? turnClock(LIMITS.idleDays * DAY, "FORFEIT");
}

/** The seats that have neither left nor been put out by the rules. */
export function stillIn({ match, game }: Sitting): Seat[] {
  return seatsWhere(match, (chair) => !hasLeft(chair)).filter((seat) => !game.isOut?.(match.play, seat));
}

export function resultOf({ decision, outcome }: Match): Outcome | null {
  return decision?.outcome ?? outcome;
}

/** A seat's status as the result has it: an organiser may have taken back a forfeit, or imposed one. */
export function statusAt(match: Match, seat: Seat): Chair["status"] {
  return match.decision?.statuses?.[seat] ?? chairAt(match, seat).status;
}

export function isRated({ house, unrated }: Match): boolean {
  return house.rated && !unrated;
}

export function formsBy({ createdAt }: Match): number {
  return createdAt + LIMITS.formingDays * DAY;
}

export function nameAt(match: Match, seat: Seat): string {
  return chairAt(match, seat).player?.name ?? "An invited player";
}

export function promptId(seat: Seat, number: number): string {
  return `${seat}-${number}`;
}

/** The salts are added after the seed's hash is known, so the server cannot have chosen a seed to suit itself. */
export function chanceOf(seed: string, salts: readonly string[]): Chance {
  return chanceFrom(createHmac("sha256", Buffer.from(seed, "hex")).update(JSON.stringify(salts)).digest());
}

export function kitOf({ match, box }: Sitting): Kit<unknown> {
  return {
    box,
    chance: chanceOf(
      match.seed,
      match.seats.map(({ salt }) => salt),
    ),
  };
}

export function viewOf({ match, game, box }: Sitting, viewer: Viewer): Parts["view"] | null {
  return match.play === null ? null : game.view(match.play, viewer, box);
}
