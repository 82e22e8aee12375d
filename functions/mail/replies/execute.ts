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
  slip: SeatReplyToken;
  account: Account;
  /** The same for every delivery of it. */
  message: string;
}

export interface ExecutionResult {
  granted: number;
  paragraphs: string[];
}

const QUOTED_CHARACTERS = 300;

/** Does what a reply asks, in order, as far as the first refusal. */
export async function execute(
  context: Context,
  verified: VerifiedReply,
  commands: ReplyCommand[],
): Promise<ExecutionResult> {
  const { slip, message } = verified;
  // The latest prompt that the writer has seen, or that their own moves have brought about.
  let known = slip.prompt;

  for (const [step, command] of commands.entries()) {
    const { prompts, wanted } = seatAt(assertDefined(await loadMatch(context, slip.match)).match, slip.seat);
    const isCurrent = prompts === known;
    const progress = await saveProgress(context, message, {
      step,
      answers: isCurrent && wanted ? known : NO_PROMPT,
      leadsTo: isCurrent ? known + 1 : NO_PROMPT,
    });
    if (progress.step > step) continue;

    try {
      const { prompt } = await carryOut(context, verified, command, step, progress.answers);
      if (prompt?.id === promptId(slip.seat, progress.leadsTo)) known = progress.leadsTo;
      else if (progress.leadsTo !== NO_PROMPT) known = progress.leadsTo - 1;
    } catch (error) {
      if (!(error instanceof Problem) || error.code === "BUSY") throw error;
      const why = error.code === "STALE_PROMPT" ? whyStale(progress.leadsTo !== NO_PROMPT) : error.message;
      return {
        granted: step,
        paragraphs: [...commands.slice(0, step).map(done), ...refused(commands.slice(step), why)],
      };
    }
  }
  return { granted: commands.length, paragraphs: commands.map(done) };
}

async function carryOut(
  context: Context,
  { slip, account, message }: VerifiedReply,
  command: ReplyCommand,
  step: number,
  prompt: number,
): Promise<MatchResponse> {
  const caller = Promise.resolve(account.id);
  switch (command.kind) {
    case "ACCEPT":
      await setNameIfUnset(context, account, command.name);
      return joinMatch(context, caller, slip.match);
    case "DECLINE":
      return declineMatch(context, caller, slip.match);
    case "MOVE":
      if (command.doubt) throw new Problem("INVALID_INPUT", command.doubt);
      return makeMove(context, caller, slip.match, {
        text: command.text,
        prompt: promptId(slip.seat, prompt),
        requestKey: `${message}/${step}`,
      });
  }
}

/** Only to someone who has none. */
export async function setNameIfUnset(context: Context, account: Account, name: string | undefined): Promise<void> {
  if (name && account.name === null) await saveAccountName(context, { ...account, name: parseName(name) });
}

function done(command: ReplyCommand): string {
  if (command.kind === "MOVE") return `Played: ${quoted(command)}.`;
  return command.kind === "ACCEPT" ? "You have taken your seat." : "You have declined.";
}

function refused([command, ...rest]: ReplyCommand[], why: string): string[] {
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
