import { sure } from "../../games/lists.ts";
import { counted } from "../../games/words.ts";
import { declineMatch, joinMatch } from "../../matches/invitations.ts";
import { chairAt, promptId } from "../../matches/match.ts";
import { makeMove } from "../../matches/moves.ts";
import type { MatchPicture } from "../../matches/picture.ts";
import { load } from "../../matches/sittings.ts";
import type { Office } from "../../office.ts";
import { type Account, parseName, saveAccount } from "../../players/accounts.ts";
import { Problem } from "../../problem.ts";
import { advance, NO_PROMPT } from "./progress.ts";
import type { Slip } from "./reply-address.ts";
import type { Wish } from "./wishes.ts";

/** A reply that is known to be a player's own. */
export interface Petition {
  slip: Slip;
  account: Account;
  /** The same for every delivery of it. */
  message: string;
}

export interface Verdict {
  granted: number;
  paragraphs: string[];
}

const QUOTED_CHARACTERS = 300;

/** Does what a reply asks, in order, as far as the first refusal. */
export async function grant(office: Office, petition: Petition, wishes: Wish[]): Promise<Verdict> {
  const { slip, message } = petition;
  // The latest prompt that the writer has seen, or that their own moves have brought about.
  let known = slip.prompt;

  for (const [step, wish] of wishes.entries()) {
    const { prompts, wanted } = chairAt(sure(await load(office, slip.match)).match, slip.seat);
    const isCurrent = prompts === known;
    const progress = await advance(office, message, {
      step,
      answers: isCurrent && wanted ? known : NO_PROMPT,
      leadsTo: isCurrent ? known + 1 : NO_PROMPT,
    });
    if (progress.step > step) continue;

    try {
      const { prompt } = await carryOut(office, petition, wish, step, progress.answers);
      if (prompt?.id === promptId(slip.seat, progress.leadsTo)) known = progress.leadsTo;
      else if (progress.leadsTo !== NO_PROMPT) known = progress.leadsTo - 1;
    } catch (error) {
      if (!(error instanceof Problem) || error.code === "BUSY") throw error;
      const why = error.code === "STALE_PROMPT" ? whyStale(progress.leadsTo !== NO_PROMPT) : error.message;
      return { granted: step, paragraphs: [...wishes.slice(0, step).map(done), ...refused(wishes.slice(step), why)] };
    }
  }
  return { granted: wishes.length, paragraphs: wishes.map(done) };
}

async function carryOut(
  office: Office,
  { slip, account, message }: Petition,
  wish: Wish,
  step: number,
  prompt: number,
): Promise<MatchPicture> {
  const caller = Promise.resolve(account.id);
  switch (wish.kind) {
    case "ACCEPT":
      await giveName(office, account, wish.name);
      return joinMatch(office, caller, slip.match);
    case "DECLINE":
      return declineMatch(office, caller, slip.match);
    case "MOVE":
      if (wish.doubt) throw new Problem("INVALID_INPUT", wish.doubt);
      return makeMove(office, caller, slip.match, {
        text: wish.text,
        prompt: promptId(slip.seat, prompt),
        requestKey: `${message}/${step}`,
      });
  }
}

/** Only to someone who has none. */
export async function giveName(office: Office, account: Account, name: string | undefined): Promise<void> {
  if (name && account.name === null) await saveAccount(office, { ...account, name: parseName(name) });
}

function done(wish: Wish): string {
  if (wish.kind === "MOVE") return `Played: ${quoted(wish)}.`;
  return wish.kind === "ACCEPT" ? "You have taken your seat." : "You have declined.";
}

function refused([wish, ...rest]: Wish[], why: string): string[] {
  const untried = rest.length > 0 ? [`Not tried: the ${counted(rest.length, "move")} after it.`] : [];
  return [`Not played: ${quoted(sure(wish))}. ${why}`, ...untried];
}

function whyStale(isCurrent: boolean): string {
  return isCurrent ? "No move was wanted of you." : "The match has moved on since the mail that you answered.";
}

function quoted({ text }: Wish): string {
  const letters = [...text];
  return `"${letters.slice(0, QUOTED_CHARACTERS).join("")}${letters.length > QUOTED_CHARACTERS ? "…" : ""}"`;
}
