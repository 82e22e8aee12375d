import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { Problem } from "../../lib/problem.ts";
import { pluralise } from "../../lib/words.ts";
import { promptId, seatAt } from "../../matches/model/match.ts";
import { makeMove } from "../../matches/play/moves.ts";
import { loadMatch } from "../../matches/store/repository.ts";
import { carryOut } from "./actions.ts";
import type { Addressee } from "./addressee.ts";
import type { Command } from "./commands/command.ts";
import { quote, type Reading } from "./commands/interpret.ts";
import { NO_PROMPT, saveProgress } from "./progress.ts";
import type { Written } from "./read-plan.ts";

/** A reply that is known to be a player's own. */
export interface VerifiedReply extends Addressee {
  /** The reply's id, which is the same each time that it is delivered. */
  message: string;
  written: Written;
  reading: Reading;
}

export interface ExecutionResult {
  executed: number;
  paragraphs: string[];
}

/** Runs a reply's commands in order, and stops at the first that is refused. */
export async function execute(context: Context, reply: VerifiedReply, commands: Command[]): Promise<ExecutionResult> {
  const { table, account, message, reading, written } = reply;
  const paragraphs: string[] = [];
  // The latest prompt that the writer has seen, or that their own moves have brought about.
  let knownPrompt = table?.prompt ?? NO_PROMPT;

  for (const [step, command] of commands.entries()) {
    const seatState = table && seatAt(assertDefined(await loadMatch(context, table.match)).match, table.seat);
    const isCurrent = seatState?.prompts === knownPrompt;
    const progress = await saveProgress(context, message, {
      step,
      answers: isCurrent && seatState?.wanted ? knownPrompt : NO_PROMPT,
      leadsTo: isCurrent ? knownPrompt + 1 : NO_PROMPT,
      reading,
    });
    const requestKey = `${message}/${step}`;
    const played = `${command.kind === "MOVE" ? "Played" : "Done"}: ${quote(command.text)}.`;
    if (progress.step > step) {
      paragraphs.push(played);
      continue;
    }

    try {
      if (command.kind !== "MOVE") {
        paragraphs.push(await carryOut(context, reply, command, { requestKey, senderName: written.senderName }));
        continue;
      }
      const { match, seat } = assertDefined(table);
      const submission = { text: command.text, prompt: promptId(seat, progress.answers), requestKey };
      const { prompt } = await makeMove(context, Promise.resolve(account.id), match, submission);
      if (prompt?.id === promptId(seat, progress.leadsTo)) knownPrompt = progress.leadsTo;
      else if (progress.leadsTo !== NO_PROMPT) knownPrompt = progress.leadsTo - 1;
      paragraphs.push(played);
    } catch (error) {
      if (!(error instanceof Problem) || error.code === "BUSY") throw error;
      const why = error.code === "STALE_PROMPT" ? whyStale(progress.leadsTo !== NO_PROMPT) : error.message;
      return { executed: step, paragraphs: [...paragraphs, ...describeRefused(commands.slice(step), why)] };
    }
  }
  return { executed: commands.length, paragraphs };
}

function describeRefused([command, ...rest]: Command[], why: string): string[] {
  const { kind, text } = assertDefined(command);
  const untried = rest.length > 0 ? [`Not tried: the ${pluralise(rest.length, "move")} after it.`] : [];
  return [
    kind === "MOVE" || kind === "UNREADABLE"
      ? `Not played: ${quote(text)}. ${why}`
      : `Nothing was changed by ${quote(text)}. ${why}`,
    ...untried,
  ];
}

function whyStale(isCurrent: boolean): string {
  return isCurrent ? "No move was wanted of you." : "The match has moved on since the mail that you answered.";
}
