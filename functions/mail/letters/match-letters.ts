import { matchTitle } from "../../notifications/resolve-notice.ts";
import type { SentUpdate } from "../../notifications/sent-letters.ts";
import type { AnswerNotice, MatchNotice } from "../../outbox/match-notice.ts";
import { heightOf } from "../layout/height.ts";
import type { Block, Letter } from "../letter.ts";
import { replyAddress } from "../reply-address.ts";
import { answerDraft, type ClaimTurn } from "./answer-letter.ts";
import { invitationDraft } from "./invitation-letter.ts";
import type { LetterData } from "./letter-data.ts";
import { claimOffer, type Draft, matchLinks } from "./letter-parts.ts";
import { resultDraft } from "./result-letter.ts";
import { turnDraft, whatIsWanted } from "./turn-letter.ts";

/** In pixels on a phone. A taller turn's news goes ahead of it, so that the decision is never screens away. */
const TALLEST_TURN = 1950;
/** Less news than this is not worth a letter. */
const SHORTEST_READING = 250;
/** With a lesson, which is best read beside the choices that it explains. */
const SHORTEST_FIRST_READING = 1200;

export interface Written {
  letters: Letter[];
  /** To be recorded once they have gone. */
  tells?: SentUpdate | undefined;
}

/** Undefined if the player has had it already. */
export async function matchLetters(data: LetterData, notice: MatchNotice): Promise<Written | undefined> {
  const draft = await draftFor(data, notice);
  return draft && addressed(data, draft, data.replyTo);
}

export async function answerLetters(data: LetterData, notice: AnswerNotice, claimTurn: ClaimTurn): Promise<Written> {
  const { proposal } = notice;
  const replyTo = proposal ? await replyAddress(data.context, { player: data.player, proposal }) : data.replyTo;
  return addressed(data, await answerDraft(data, notice, claimTurn), replyTo);
}

export async function draftFor(data: LetterData, notice: MatchNotice): Promise<Draft | undefined> {
  switch (notice.kind) {
    case "INVITATION":
      return invitationDraft(data);
    case "TURN":
      return data.isPromptSent ? undefined : turnDraft(data, "Your move:");
    case "REMINDER":
      return turnDraft(data, notice.deadlineChange ? "Your deadline has changed:" : "Reminder:");
    case "CLAIMABLE":
      return { blocks: claimOffer(data) };
    case "CALLED_OFF":
      return resultDraft(data);
    case "RESULT":
      return resultDraft(data, notice);
    case "ANSWER":
      return answerDraft(data, notice, async () => true);
  }
}

export function whatItTells(
  { loaded, seat, address, player }: LetterData,
  { sent, teaches }: Draft,
): SentUpdate | undefined {
  const lesson = teaches ? { player, game: loaded.game.name } : undefined;
  return sent && { to: { match: loaded.match.id, seat, address }, sent, lesson };
}

function addressed(data: LetterData, draft: Draft, replyTo: string | undefined): Written {
  const letters = split(data, draft).map((blocks) => ({
    to: data.address,
    // Mail clients keep a thread together only while its subject stays the same.
    subject: matchTitle(data.loaded),
    thread: `match.${data.loaded.match.id}`,
    replyTo,
    blocks: [...blocks, matchLinks(data)],
  }));
  return { letters, tells: whatItTells(data, draft) };
}

function split(data: LetterData, { blocks, reading = [], teaches }: Draft): Block[][] {
  const shortest = teaches ? SHORTEST_FIRST_READING : SHORTEST_READING;
  if (heightOf(reading) < shortest || heightOf(blocks) <= TALLEST_TURN) return [blocks];
  const opening = `${whatIsWanted(data, "Read this first, then")} The next letter has your choices.`;
  return [[{ paragraph: opening }, ...reading], blocks.filter((block) => !reading.includes(block))];
}
