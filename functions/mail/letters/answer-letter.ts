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

type Shown = NonNullable<AnswerNotice["show"]>[number];

const SHOWN: Record<Shown, string> = { STATUS: "where the match stands", SHEET: "your sheet", RULES: "the rules" };

/** False if another letter is bringing the player the open prompt. Once it is true, no other will. */
export type ClaimTurn = () => Promise<boolean>;

/** What became of a reply, and what the player needs next. A mere receipt gives up the first line to any news. */
export async function answerDraft(data: LetterData, notice: AnswerNotice, claimTurn: ClaimTurn): Promise<Draft> {
  const { proposal, show = [], since, isAllDone } = notice;
  const said = paragraphs(notice.paragraphs);
  const asked = [
    ...(show.includes("SHEET") && data.response.view ? sheet(data) : []),
    ...(show.includes("RULES") ? rulesOf(data.context, data.loaded) : []),
  ];
  // Nothing may follow a proposal that "yes" could seem to answer.
  if (proposal) return { blocks: [...said, ...deadlineAlone(data), ...asked] };

  const draft = await stateDraft(data, { since, again: show.includes("STATUS") }, claimTurn);
  const preface = [...said, ...whyNotShown(data, show)];
  const blocks =
    preface.length > 0
      ? draft.blocks.toSpliced(isAllDone ? (draft.headlineBlocks ?? 0) : 0, 0, ...preface)
      : [...contents(show), ...draft.blocks];
  return {
    ...draft,
    blocks: [...blocks, ...asked],
    // A letter that was asked to be long is not split.
    reading: asked.length > 0 ? [] : (draft.reading ?? []),
    ...(draft.sent && { sent: { ...draft.sent, hasReplied: 1 } }),
  };
}

async function stateDraft(data: LetterData, options: RecapOptions, claimTurn: ClaimTurn): Promise<Draft> {
  const { response, loaded, seat, isPromptSent } = data;
  const { status, told } = seatAt(loaded.match, seat);
  if (response.status === "FINISHED" || response.status === "CANCELLED") {
    const hasJustEnded = response.status === "FINISHED" && (options.since ?? told) < told;
    // The ending has a letter of its own.
    const draft = options.again ? await resultDraft(data, options) : { blocks: [verdict(data)] };
    return { ...draft, headlineBlocks: hasJustEnded ? 1 : 0 };
  }
  if (status === "INVITED") return invitationDraft(data);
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
  const { accusations, lesson, news, sent } = await recap(data, options);
  return {
    blocks: [...accusations, { paragraph: `${standing} ${wait}` }, ...claimOffer(data), ...lesson, ...news],
    headlineBlocks: accusations.length,
    sent,
    teaches: lesson.length > 0,
  };
}

function deadlineAlone(data: LetterData): Block[] {
  const deadline = deadlineFor(data);
  const isAwaited = data.response.seats[data.seat]?.waiting && (deadline.by ?? deadline.instead);
  return isAwaited ? [{ paragraph: withDeadline("Your move is wanted", deadline) }] : [];
}

/** The first line of a letter that was asked for. */
function contents(show: Shown[]): Block[] {
  const asked = (["STATUS", "SHEET", "RULES"] as const).filter((each) => show.includes(each));
  const [first, ...others] = asked.map((each) => SHOWN[each]);
  if (!first) return [];
  const more = others.length > 0 ? `, with ${joinWords(others)}` : "";
  return paragraphs([`Here ${asked[0] === "RULES" ? "are" : "is"} ${first}${more}.`]);
}

function whyNotShown({ response, loaded: { game } }: LetterData, show: Shown[]): Block[] {
  return paragraphs([
    ...(show.includes("SHEET") && !response.view ? ["There is no sheet until play begins."] : []),
    ...(show.includes("RULES") && !game.letters ? [`${game.title} comes with no written rules.`] : []),
  ]);
}
