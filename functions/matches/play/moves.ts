import type { Context } from "../../context/context.ts";
import type { GameTypes, Seat } from "../../games/core/game.ts";
import { isRefusal, type Refusal, refuse } from "../../games/core/refusal.ts";
import { assertDefined } from "../../lib/lists.ts";
import { checkLength, invalidInput, Problem } from "../../lib/problem.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { type MatchChange, withStep } from "../model/change.ts";
import {
  activeSeats,
  gameEnvOf,
  hasLeft,
  type LoadedMatch,
  type Match,
  promptId,
  seatAt,
  viewOf,
  voiceAt,
  withSeat,
} from "../model/match.ts";
import type { MatchResponse } from "../model/present.ts";
import { claimableBy } from "../model/timeout-claims.ts";
import { loadForViewer, matchJournal, updateAsPlayer, type ViewerMatch } from "../store/repository.ts";
import { leaveMatch } from "./endings.ts";
import { isRepeat, keyedMove, withKey } from "./move-idempotency.ts";
import { CLAIM, didYouMean, parseMoveText, RESIGN, type TableMove } from "./move-text.ts";

export type TypedMove = TableMove | { game: string; move: GameTypes["move"] };

export interface Submission {
  prompt?: string;
  text?: string;
  move?: TypedMove;
  requestKey?: string;
}

/** The seat is the caller's own: nothing in a submission can name another. */
export function makeMove(context: Context, caller: Caller, id: string, submission: Submission): Promise<MatchResponse> {
  return updateAsPlayer(context, caller, id, async (loaded) =>
    (await validateMove(context, loaded, submission)).make?.(),
  );
}

/** Refuses what `makeMove` would. The move is never played, so there is nothing to learn from it. */
export async function checkMove(
  context: Context,
  caller: Caller,
  id: string,
  submission: Submission,
): Promise<{ text: string }> {
  const { text } = await validateMove(context, await loadForViewer(context, caller, id), submission);
  return { text };
}

/** A legal move in its canonical words. There is nothing to `make` when it has been made already. */
interface ValidatedMove {
  text: string;
  make?(): MatchChange;
}

async function validateMove(context: Context, loaded: ViewerMatch, submission: Submission): Promise<ValidatedMove> {
  const { match, game, viewer: seat } = loaded;
  const view = viewOf(loaded, seat);
  if (!view) throw notInPlay(match);
  if (seat === null) throw new Problem("FORBIDDEN", "You are watching this match, and have no seat in it.");

  const move = readMove(loaded, view, submission);
  const seatState = seatAt(match, seat);
  const { prompt, requestKey } = submission;
  const isUnprompted = typeof move === "string" || (!isRefusal(move) && !game.needsPrompt(move));
  const text = typeof move === "string" ? move : isRefusal(move) ? "" : game.formatMove(move);
  const keyed = requestKey ? keyedMove(context, requestKey, text, isUnprompted ? undefined : prompt) : undefined;

  const isSurelyNew = !isUnprompted || (move === RESIGN && !hasLeft(seatState));
  if (keyed && isRepeat(seatState, keyed, isSurelyNew)) return { text };
  if (move === RESIGN && hasLeft(seatState)) return { text };
  if (!isUnprompted && prompt !== undefined && prompt !== openPrompt(match, seat)) {
    const earlier = await answerTo(context, loaded, seat, prompt);
    if (earlier === text) return { text };
    throw stalePrompt(match, seat, prompt, earlier);
  }
  if (match.status !== "ACTIVE") throw notInPlay(match);
  if (hasLeft(seatState)) throw new Problem("WRONG_STATUS", `You have ${seatState.status.toLowerCase()} your seat.`);

  const updated = keyed ? { ...loaded, match: withSeat(match, seat, withKey(seatState, keyed, isUnprompted)) } : loaded;
  if (move === RESIGN) return { text, make: () => leaveMatch(updated, seat, "RESIGNED") };
  if (move === CLAIM) {
    const absentee = seatToClaim(loaded, seat);
    return { text, make: () => leaveMatch(updated, absentee, "FORFEITED") };
  }
  if (isRefusal(move)) throw illegal(move);
  if (!isUnprompted && prompt === undefined) throw missingPrompt(match, seat);
  const refusal = game.check(view, move, voiceAt(match, seat));
  if (refusal) throw illegal(refusal);
  return { text, make: () => applyMove(updated, seat, move, false) };
}

/** The move must have been validated. */
export function applyMove(loaded: LoadedMatch, seat: Seat, move: GameTypes["move"], standIn: boolean): MatchChange {
  const { match, game } = loaded;
  const prompt = game.needsPrompt(move) ? seatAt(match, seat).prompts : null;
  const action = { kind: "move", seat, prompt, move, text: game.formatMove(move), standIn } as const;
  return withStep({ action, match, events: [] }, game, game.play(match.play, seat, move, gameEnvOf(loaded)));
}

function readMove(
  loaded: LoadedMatch,
  view: GameTypes["view"],
  { text, move }: Submission,
): GameTypes["move"] | TableMove | Refusal {
  const { game } = loaded;
  if (text !== undefined && move === undefined) {
    checkLength("text", text, "moveCharacters");
    const read = parseMoveText(loaded, view, text);
    return isRefusal(read) ? { ...read, detail: read.detail + didYouMean(loaded, view, text) } : read;
  }
  if (text !== undefined || move === undefined) throw invalidInput("Give either text or move.");
  if (typeof move === "string") return move;
  if (move.game !== game.name)
    return refuse("WRONG_GAME", `That is a move of ${move.game}, in a match of ${game.name}.`);
  checkLength("move", JSON.stringify(move.move), "moveCharacters");
  return move.move;
}

function seatToClaim(loaded: LoadedMatch, claimant: Seat): Seat {
  const { match } = loaded;
  const [absentee] = claimableBy(loaded, claimant);
  if (absentee !== undefined) return absentee;
  if (!activeSeats(loaded).includes(claimant)) {
    throw illegal(refuse("NOTHING_TO_CLAIM", "You are out of the game. Only those who are still in it may claim."));
  }
  if (seatAt(match, claimant).watch.missed !== null) {
    throw illegal(refuse("CLAIM_WHILE_LATE", "You are out of time yourself. Move first."));
  }
  const why = match.paused ? "the clocks are stopped" : "nobody is out of time";
  throw illegal(refuse("NOTHING_TO_CLAIM", `There is nothing to claim: ${why}.`));
}

function openPrompt(match: Match, seat: Seat): string | undefined {
  const { wanted, prompts } = seatAt(match, seat);
  return wanted ? promptId(seat, prompts) : undefined;
}

/** The move with which this seat closed one of its earlier prompts, if it did. */
async function answerTo(
  context: Context,
  { match, revision }: LoadedMatch,
  seat: Seat,
  prompt: string,
): Promise<string | undefined> {
  const number = Number(prompt.split("-")[1]);
  if (prompt !== promptId(seat, number) || !(number >= 1 && number <= seatAt(match, seat).prompts)) return undefined;
  const found = await matchJournal(context, match.id).seek(
    revision,
    ({ totals }) => assertDefined(totals.promptsClosed[seat]) >= number,
  );
  const { deed } = found.record;
  return deed.kind === "move" && deed.seat === seat && deed.prompt === number ? deed.text : undefined;
}

function stalePrompt(match: Match, seat: Seat, prompt: string, answer: string | undefined): Problem {
  const state = answer === undefined ? "is not open to you" : `has been answered, with "${answer}"`;
  return new Problem("STALE_PROMPT", `Prompt ${JSON.stringify(prompt)} ${state}. ${describeOpenPrompt(match, seat)}`);
}

function missingPrompt(match: Match, seat: Seat): Problem {
  const code = openPrompt(match, seat) ? "INVALID_INPUT" : "STALE_PROMPT";
  return new Problem(code, `That move needs the id of the prompt that it answers. ${describeOpenPrompt(match, seat)}`);
}

function describeOpenPrompt(match: Match, seat: Seat): string {
  const open = openPrompt(match, seat);
  if (open) return `Your open prompt is "${open}".`;
  return match.status === "ACTIVE" ? "Nothing is wanted of you now." : "The match is over.";
}

function notInPlay({ status }: Match): Problem {
  const why = status === "FORMING" ? "Play begins when every seat is taken." : `The match is ${status.toLowerCase()}.`;
  return new Problem("WRONG_STATUS", `No move can be made. ${why}`);
}

function illegal({ rule, detail }: Refusal): Problem {
  return new Problem("ILLEGAL_MOVE", detail, { rule });
}
