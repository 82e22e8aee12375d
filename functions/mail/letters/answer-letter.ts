import { joinWords } from "../../lib/words.ts";
import { hasLeft, nameAt, seatAt } from "../../matches/model/match.ts";
import type { AnswerNotice } from "../../outbox/match-notice.ts";
import type { Block } from "../letter.ts";
import { deadlineFor, withDeadline } from "./deadline-text.ts";
import { invitationDraft } from "./invitation-letter.ts";
import type { LetterData } from "./letter-data.ts";
import { claimOffer, type Draft, paragraphs, sheet } from "./letter-parts.ts";
import { type RecapOptions, recap } from "./recap.ts";
import { resultDraft, verdict } from "./result-letter.ts";
import { rulesOf } from "./rules-text.ts";
import { briefTurnDraft, turnDraft } from "./turn-letter.ts";

/** False if another letter is bringing the player the open prompt. Once it is true, no other will. */
export type ClaimTurn = () => Promise<boolean>;

/** What became of a reply, and then what the player needs next. */
export async function answerDraft(data: LetterData, notice: AnswerNotice, claimTurn: ClaimTurn): Promise<Draft> {
  const { proposal, show = [], since } = notice;
  const said = paragraphs(notice.paragraphs);
  // Nothing may follow a proposal that "yes" could seem to answer.
  if (proposal) return { blocks: [...said, ...deadlineAlone(data)] };

  const draft = await stateDraft(data, { since, again: show.includes("STATUS") }, claimTurn);
  const asked = [
    ...(show.includes("SHEET") ? sheetOrWhyNot(data) : []),
    ...(show.includes("RULES") ? rulesOrWhyNot(data) : []),
  ];
  return {
    ...draft,
    blocks: [...said, ...draft.blocks, ...asked],
    // A letter that was asked to be long is not split.
    reading: asked.length > 0 ? [] : (draft.reading ?? []),
    ...(draft.sent && { sent: { ...draft.sent, hasReplied: 1 } }),
  };
}

async function stateDraft(data: LetterData, options: RecapOptions, claimTurn: ClaimTurn): Promise<Draft> {
  const { response, loaded, seat, isPromptSent } = data;
  if (response.status === "FINISHED" || response.status === "CANCELLED") {
    // The ending has a letter of its own.
    return options.again ? resultDraft(data, options) : { blocks: [verdict(data)] };
  }
  if (seatAt(loaded.match, seat).status === "INVITED") return invitationDraft(data);
  if (!response.prompt) return receipt(data, options);
  const isNew = !isPromptSent && (await claimTurn());
  return isNew || options.again ? turnDraft(data, "Your move:", options) : briefTurnDraft(data, options);
}

async function receipt(data: LetterData, options: RecapOptions): Promise<Draft> {
  const { response, seat, loaded } = data;
  const seatState = seatAt(loaded.match, seat);
  const awaited = response.seats.filter(({ waiting }) => waiting).map((other) => nameAt(loaded.match, other.seat));
  const standing = hasLeft(seatState)
    ? `You have ${seatState.status.toLowerCase()} your seat.`
    : "Nothing is wanted of you now.";
  const wait =
    response.status === "FORMING"
      ? "Play begins when every seat is taken."
      : `The table is waiting for ${joinWords(awaited)}.`;
  const { lesson, news, sent } = await recap(data, options);
  return {
    blocks: [{ paragraph: `${standing} ${wait}` }, ...claimOffer(data), ...lesson, ...news],
    sent,
    teaches: lesson.length > 0,
  };
}

function deadlineAlone(data: LetterData): Block[] {
  const deadline = deadlineFor(data);
  const isAwaited = data.response.seats[data.seat]?.waiting && (deadline.by ?? deadline.instead);
  return isAwaited ? [{ paragraph: withDeadline("Your move is wanted", deadline) }] : [];
}

function sheetOrWhyNot(data: LetterData): Block[] {
  return data.response.view ? sheet(data) : paragraphs(["There is no sheet until play begins."]);
}

function rulesOrWhyNot({ context, loaded: { game } }: LetterData): Block[] {
  return [
    ...(game.letters ? [] : paragraphs([`${game.title} comes with no written rules.`])),
    ...rulesOf(context, game),
  ];
}
