import type { Parts, Seat } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import { isRefusal, type Refusal, refuse } from "../games/refusal.ts";
import { wordsOf } from "../games/words.ts";
import type { Office } from "../office.ts";
import type { Caller } from "../players/tokens.ts";
import { checkLength, Problem } from "../problem.ts";
import { type Change, withStep } from "./change.ts";
import { claimableBy } from "./claims.ts";
import { depart } from "./endings.ts";
import { chairAt, hasLeft, kitOf, type Match, promptId, type Sitting, stillIn, viewOf, withChair } from "./match.ts";
import { isRepeat, keyedMove, withKey } from "./move-keys.ts";
import type { MatchPicture } from "./picture.ts";
import { amend, historyOf, type Visit, visit } from "./sittings.ts";
export const RESIGN = "resign";
export const CLAIM = "claim";
/** Those that belong to the table rather than to the game. */
type TableMove = typeof RESIGN | typeof CLAIM;
export type TypedMove = TableMove | { game: string; move: Parts["move"] };

export interface Submission {
  prompt?: string;
  text?: string;
  move?: TypedMove;
  requestKey?: string;
}

/** The seat is the caller's own: nothing in a submission can name another. */
export async function makeMove(
  office: Office,
  caller: Caller,
  id: string,
  submission: Submission,
): Promise<MatchPicture> {
  return amend(office, caller, id, async (visited) => (await judge(office, visited, submission)).make?.());
}

/** Refuses what `makeMove` would. The move is never played, so there is nothing to learn from it. */
export async function checkMove(
  office: Office,
  caller: Caller,
  id: string,
  submission: Submission,
): Promise<{ text: string }> {
  const { text } = await judge(office, await visit(office, caller, id), submission);
  return { text };
}

/** A legal move in its canonical words. There is nothing to `make` when it has been made already. */
interface Verdict {
  text: string;
  make?(): Change;
}

async function judge(office: Office, visited: Visit, submission: Submission): Promise<Verdict> {
  const { match, game, viewer: seat } = visited;
  const view = viewOf(visited, seat);
  if (!view) throw notInPlay(match);
  if (seat === null) throw new Problem("FORBIDDEN", "You are watching this match, and have no seat in it.");

  const move = readMove(visited, view, submission);
  const chair = chairAt(match, seat);
  const { prompt, requestKey } = submission;
  const isOrder = typeof move === "string" || (!isRefusal(move) && !game.needsPrompt(move));
  const text = typeof move === "string" ? move : isRefusal(move) ? "" : game.formatMove(move);
  const keyed = requestKey ? keyedMove(office, requestKey, text, isOrder ? undefined : prompt) : undefined;

  const isSurelyNew = !isOrder || (move === RESIGN && !hasLeft(chair));
  if (keyed && isRepeat(chair, keyed, isSurelyNew)) return { text };
  if (move === RESIGN && hasLeft(chair)) return { text };
  if (!isOrder && prompt !== undefined && prompt !== openPrompt(match, seat)) {
    const earlier = await answerTo(office, visited, seat, prompt);
    if (earlier === text) return { text };
    throw stalePrompt(match, seat, prompt, earlier);
  }
  if (match.status !== "ACTIVE") throw notInPlay(match);
  if (hasLeft(chair)) throw new Problem("WRONG_STATUS", `You have ${chair.status.toLowerCase()} your seat.`);

  const marked = keyed ? { ...visited, match: withChair(match, seat, withKey(chair, keyed, isOrder)) } : visited;
  if (move === RESIGN) return { text, make: () => depart(marked, seat, "RESIGNED") };
  if (move === CLAIM) {
    const absentee = claimable(visited, seat);
    return { text, make: () => depart(marked, absentee, "FORFEITED") };
  }
  if (isRefusal(move)) throw illegal(move);
  if (!isOrder && prompt === undefined) throw missingPrompt(match, seat);
  const refusal = game.check(view, move);
  if (refusal) throw illegal(refusal);
  return { text, make: () => played(marked, seat, move, false) };
}

/** Makes a move that has been checked. */
export function played(sitting: Sitting, seat: Seat, move: Parts["move"], standIn: boolean): Change {
  const { match, game } = sitting;
  const prompt = game.needsPrompt(move) ? chairAt(match, seat).prompts : null;
  const deed = { kind: "move", seat, prompt, move, text: game.formatMove(move), standIn } as const;
  return withStep({ deed, match, events: [] }, game, game.play(match.play, seat, move, kitOf(sitting)));
}

function readMove(
  { game }: Sitting,
  view: Parts["view"],
  { text, move }: Submission,
): Parts["move"] | TableMove | Refusal {
  if (text !== undefined && move === undefined) {
    checkLength("text", text, "moveCharacters");
    const words = wordsOf(text).join(" ");
    return words === RESIGN || words === CLAIM ? words : game.parseMove(text, view);
  }
  if (text !== undefined || move === undefined) throw new Problem("INVALID_INPUT", "Give either text or move.");
  if (typeof move === "string") return move;
  if (move.game !== game.name)
    return refuse("WRONG_GAME", `That is a move of ${move.game}, in a match of ${game.name}.`);
  checkLength("move", JSON.stringify(move.move), "moveCharacters");
  return move.move;
}

function claimable(sitting: Sitting, claimant: Seat): Seat {
  const { match } = sitting;
  const [absentee] = claimableBy(sitting, claimant);
  if (absentee !== undefined) return absentee;
  if (!stillIn(sitting).includes(claimant)) {
    throw illegal(refuse("NOTHING_TO_CLAIM", "You are out of the game. Only those who are still in it may claim."));
  }
  if (chairAt(match, claimant).watch.missed !== null) {
    throw illegal(refuse("CLAIM_WHILE_LATE", "You are out of time yourself. Move first."));
  }
  const why = match.paused ? "the clocks are stopped" : "nobody is out of time";
  throw illegal(refuse("NOTHING_TO_CLAIM", `There is nothing to claim: ${why}.`));
}

function openPrompt(match: Match, seat: Seat): string | undefined {
  const { wanted, prompts } = chairAt(match, seat);
  return wanted ? promptId(seat, prompts) : undefined;
}

/** The move with which this seat closed one of its earlier prompts, if it did. */
async function answerTo(
  office: Office,
  { match, revision }: Sitting,
  seat: Seat,
  prompt: string,
): Promise<string | undefined> {
  const number = Number(prompt.split("-")[1]);
  if (prompt !== promptId(seat, number) || !(number >= 1 && number <= chairAt(match, seat).prompts)) return undefined;
  const { act } = await historyOf(office, match.id).seek(
    revision,
    ({ totals }) => sure(totals.promptsClosed[seat]) >= number,
  );
  const { deed } = act;
  return deed.kind === "move" && deed.seat === seat && deed.prompt === number ? deed.text : undefined;
}

function stalePrompt(match: Match, seat: Seat, prompt: string, answer: string | undefined): Problem {
  const was = answer === undefined ? "is not open to you" : `has been answered, with "${answer}"`;
  return new Problem("STALE_PROMPT", `Prompt ${JSON.stringify(prompt)} ${was}. ${whatIsOpen(match, seat)}`);
}

function missingPrompt(match: Match, seat: Seat): Problem {
  const code = openPrompt(match, seat) ? "INVALID_INPUT" : "STALE_PROMPT";
  return new Problem(code, `That move needs the id of the prompt that it answers. ${whatIsOpen(match, seat)}`);
}

function whatIsOpen(match: Match, seat: Seat): string {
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
