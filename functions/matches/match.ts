import { createHmac } from "node:crypto";
import { type Clock, turnClock } from "../clocks/clock.ts";
import { runsOutAt, type Watch } from "../clocks/watch.ts";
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
  outcome: Outcome | null;
  /** How many events everyone has been told. */
  toldToAll: number;
  /** Whether its host has stopped the clocks. */
  paused: boolean;
  /** Whether other tables still play its case, so that its solution must wait. */
  veiled: boolean;
  /** The keys of its host's last few rulings. */
  rulings: string[];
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
  | { kind: "CREATED" | "JOINED" | "DECLINED" | "CANCELLED" | "TIMED_OUT" | "EXTENDED" | Departure; seat: Seat }
  | { kind: "EXPIRED" | "PAUSED" | "RESUMED" | Closure; seat: null };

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

/** When the wait for this seat runs out, or ran out. */
export function deadlineOf(match: Match, chair: Chair): number | null {
  if (!isWaitedOn(match, chair)) return null;
  if (match.status === "FORMING") return formsBy(match);
  if (!match.clock || chair.watch.since === null) return null;
  return chair.watch.missed ?? runsOutAt(chair.watch, match.clock);
}

/** The seats that this one may have forfeit. A claim takes the first. */
export function claimableBy(match: Match, seat: Seat): Seat[] {
  const late = seatsWhere(match, ({ watch }) => watch.missed !== null);
  const mayClaim = match.clock?.onTimeout === "CLAIM" && !match.paused && !hasLeft(chairAt(match, seat));
  return mayClaim && !late.includes(seat) ? late : [];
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
