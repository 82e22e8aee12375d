import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { Problem } from "../../lib/problem.ts";
import { pluralise } from "../../lib/words.ts";
import { promptId, seatAt } from "../../matches/model/match.ts";
import type { MatchResponse } from "../../matches/model/present.ts";
import { makeMove } from "../../matches/play/moves.ts";
import { declineMatch, joinMatch } from "../../matches/setup/invitations.ts";
import { loadMatch } from "../../matches/store/repository.ts";
import { type Account, parseName, saveAccountName } from "../../players/accounts.ts";
import type { SeatReplyToken } from "../reply-address.ts";
import type { ReplyCommand } from "./commands/parse-commands.ts";
import { NO_PROMPT, saveProgress } from "./progress.ts";

/** A reply that is known to be a player's own. */
export interface VerifiedReply {
  token: SeatReplyToken;
  account: Account;
  /** The reply's id, which is the same each time that it is delivered. */
  message: string;
}

export interface ExecutionResult {
  executed: number;
  paragraphs: string[];
}

const QUOTED_CHARACTERS = 300;

/** Runs a reply's commands in order, and stops at the first that is refused. */
export async function execute(
  context: Context,
  verified: VerifiedReply,
  commands: ReplyCommand[],
): Promise<ExecutionResult> {
  const { token, message } = verified;
  // The latest prompt that the writer has seen, or that their own moves have brought about.
  let knownPrompt = token.prompt;

  for (const [step, command] of commands.entries()) {
    const { prompts, wanted } = seatAt(assertDefined(await loadMatch(context, token.match)).match, token.seat);
    const isCurrent = prompts === knownPrompt;
    const progress = await saveProgress(context, message, {
      step,
      answers: isCurrent && wanted ? knownPrompt : NO_PROMPT,
      leadsTo: isCurrent ? knownPrompt + 1 : NO_PROMPT,
    });
    if (progress.step > step) continue;

    try {
      const { prompt } = await executeCommand(context, verified, command, step, progress.answers);
      if (prompt?.id === promptId(token.seat, progress.leadsTo)) knownPrompt = progress.leadsTo;
      else if (progress.leadsTo !== NO_PROMPT) knownPrompt = progress.leadsTo - 1;
    } catch (error) {
      if (!(error instanceof Problem) || error.code === "BUSY") throw error;
      const why = error.code === "STALE_PROMPT" ? whyStale(progress.leadsTo !== NO_PROMPT) : error.message;
      return {
        executed: step,
        paragraphs: [...commands.slice(0, step).map(describeDone), ...describeRefused(commands.slice(step), why)],
      };
    }
  }
  return { executed: commands.length, paragraphs: commands.map(describeDone) };
}

async function executeCommand(
  context: Context,
  { token, account, message }: VerifiedReply,
  command: ReplyCommand,
  step: number,
  prompt: number,
): Promise<MatchResponse> {
  const caller = Promise.resolve(account.id);
  switch (command.kind) {
    case "ACCEPT":
      await setNameIfUnset(context, account, command.name);
      return joinMatch(context, caller, token.match);
    case "DECLINE":
      return declineMatch(context, caller, token.match);
    case "MOVE":
      if (command.doubt) throw new Problem("INVALID_INPUT", command.doubt);
      return makeMove(context, caller, token.match, {
        text: command.text,
        prompt: promptId(token.seat, prompt),
        requestKey: `${message}/${step}`,
      });
  }
}

export async function setNameIfUnset(context: Context, account: Account, name: string | undefined): Promise<void> {
  if (name && account.name === null) await saveAccountName(context, { ...account, name: parseName(name) });
}

function describeDone(command: ReplyCommand): string {
  if (command.kind === "MOVE") return `Played: ${quoted(command)}.`;
  return command.kind === "ACCEPT" ? "You have taken your seat." : "You have declined.";
}

function describeRefused([command, ...rest]: ReplyCommand[], why: string): string[] {
  const untried = rest.length > 0 ? [`Not tried: the ${pluralise(rest.length, "move")} after it.`] : [];
  return [`Not played: ${quoted(assertDefined(command))}. ${why}`, ...untried];
}

function whyStale(isCurrent: boolean): string {
  return isCurrent ? "No move was wanted of you." : "The match has moved on since the mail that you answered.";
}

function quoted({ text }: ReplyCommand): string {
  const letters = [...text];
  return `"${letters.slice(0, QUOTED_CHARACTERS).join("")}${letters.length > QUOTED_CHARACTERS ? "…" : ""}"`;
}
