import { describeClock } from "../../clocks/clock-text.ts";
import type { Context } from "../../context/context.ts";
import { LIMITS } from "../../lib/limits.ts";
import { joinWords, pluralise } from "../../lib/words.ts";
import { CREATOR, hasLeft, nameAt, seatAt } from "../../matches/model/match.ts";
import { isNoticeCurrent } from "../../matches/model/notices.ts";
import { presentMatch } from "../../matches/model/present.ts";
import { claimableBy, whoIsLate } from "../../matches/model/timeout-claims.ts";
import { reviewOf } from "../../matches/queries/review.ts";
import { preferencesOf } from "../../notifications/preferences.ts";
import { describeResult, loadForLetter, matchTitle } from "../../notifications/resolve-notice.ts";
import type { MatchNotice } from "../../outbox/match-notice.ts";
import { getAccount } from "../../players/accounts.ts";
import type { Block, Letter } from "../letter.ts";
import { replyAddress } from "../reply-address.ts";
import { deadlineBlocks } from "./deadline-text.ts";
import {
  apiCall,
  apiUrl,
  brief,
  button,
  HOW_TO_ACCEPT,
  howToSignIn,
  type LetterData,
  recentEvents,
  TOKEN,
  tableTalk,
  voiceOf,
} from "./letter-parts.ts";
import { turnBlocks } from "./turn-letter.ts";

/** The subject never changes, so this is how an inbox tells one letter from the next. */
const PREVIEWS: Record<MatchNotice["kind"], string> = {
  INVITATION: "You are invited to play.",
  TURN: "It is your move.",
  REMINDER: "The table is still waiting for you.",
  CLAIMABLE: "A rival is out of time.",
  ANSWER: "What became of your reply.",
  CALLED_OFF: "This match will not be played.",
  RESULT: "The match is over.",
};

/** Written from the seat's own view. Undefined if the notice is out of date. */
export async function matchLetter(context: Context, id: string, notice: MatchNotice): Promise<Letter | undefined> {
  const { seat } = notice;
  const loaded = await loadForLetter(context, id, seat);
  const { match } = loaded;
  const { holder, prompts } = seatAt(match, seat);
  if (holder === null || !isNoticeCurrent(notice, loaded)) return undefined;

  const [{ address }, { timeZone }] = await Promise.all([
    getAccount(context, holder),
    preferencesOf(context, holder).read(),
  ]);
  const isOver = match.status === "FINISHED" || match.status === "CANCELLED";
  const proposal = notice.kind === "ANSWER" ? notice.proposal : undefined;
  const token = proposal ? { player: holder, proposal } : { match: id, seat, prompt: prompts };
  const replyTo = isOver ? undefined : await replyAddress(context, token);
  const data = {
    context,
    loaded,
    seat,
    response: presentMatch(loaded, seat),
    address,
    timeZone,
    invitesReply: replyTo !== undefined,
  };
  return {
    to: address,
    // Mail clients keep a thread together only while its subject stays the same.
    subject: matchTitle(loaded),
    thread: `match.${id}`,
    replyTo,
    preview: previewOf(notice),
    blocks: await blocksFor(notice, data),
  };
}

function previewOf(notice: MatchNotice): string {
  return notice.kind === "REMINDER" && notice.deadlineChange ? "Your deadline has changed." : PREVIEWS[notice.kind];
}

async function blocksFor(notice: MatchNotice, data: LetterData): Promise<Block[]> {
  switch (notice.kind) {
    case "INVITATION":
      return invitation(data);
    case "TURN":
      return turnBlocks(data);
    case "REMINDER":
      return [{ paragraph: previewOf(notice) }, ...(await turnBlocks(data))];
    case "CLAIMABLE":
      return [...claimOffer(data), button(data, "Open the match"), await recentEvents(data)];
    case "ANSWER":
      return [...notice.paragraphs.map((paragraph) => ({ paragraph })), ...(await currentStatus(data, notice.since))];
    case "CALLED_OFF":
      return calledOff(data);
    case "RESULT":
      return result(data, notice.revealed);
  }
}

function invitation(data: LetterData): Block[] {
  const { match, game } = data.loaded;
  const table = pluralise(match.seats.length, "player");
  const { rated, notebook } = match.house;
  const terms = [
    "A mail tells you whenever you are wanted.",
    describeClock(match.clock),
    ...(rated ? ["The match is rated."] : []),
    ...(game.notebook ? [`${notebook ? "Everyone" : "Nobody"} has a notebook that makes the deductions.`] : []),
  ];
  return [
    { paragraph: `${nameAt(match, CREATOR)} invites you to play ${game.title} by post, at a table of ${table}.` },
    { paragraph: terms.join(" ") },
    ...deadlineBlocks(data),
    button(data, "Accept or decline"),
    ...(data.invitesReply ? [HOW_TO_ACCEPT] : []),
    { title: "From a terminal", lines: ["To accept:"] },
    apiCall(data, "join"),
    { paragraph: "To decline:" },
    apiCall(data, "decline"),
    howToSignIn(data),
  ];
}

function claimOffer({ loaded, seat, response: { claim }, invitesReply }: LetterData): Block[] {
  if (!claim) return [];
  const others = claimableBy(loaded, seat).slice(1);
  const whom = others.length > 0 ? nameAt(loaded.match, claim.seat) : "them";
  const how = invitesReply ? 'reply to this mail with "claim"' : 'play "claim"';
  const again = others.length > 0 ? " Each further claim takes the next." : "";
  return [
    { paragraph: `${whoIsLate(loaded, seat)} To have ${whom} forfeit, ${how}. ${claim.text}${again}` },
    { paragraph: "Or do nothing, and give them longer: they can still move, and then there is nothing to claim." },
  ];
}

/** The second part of an answer to a reply: the state of the match for this seat. */
async function currentStatus(data: LetterData, since: number | undefined): Promise<Block[]> {
  const { response, seat, loaded } = data;
  if (response.status === "CANCELLED") return calledOff(data);
  if (response.status === "FINISHED") return [resultParagraph(data), button(data, "See how it ended")];
  if (response.prompt) return turnBlocks(data, since);
  const seatState = seatAt(loaded.match, seat);
  if (seatState.status === "INVITED") return invitation(data);

  const awaited = response.seats.filter(({ waiting }) => waiting).map((other) => nameAt(loaded.match, other.seat));
  const wait =
    response.status === "FORMING"
      ? "Play begins when every seat is taken."
      : `The table is waiting for ${joinWords(awaited)}.`;
  return [
    {
      paragraph: `${hasLeft(seatState) ? `You have ${seatState.status.toLowerCase()} your seat.` : "Nothing is wanted of you now."} ${wait}`,
    },
    ...claimOffer(data),
    button(data, "Open the match"),
    await recentEvents(data, { since }),
    ...(await tableTalk(data)),
  ];
}

async function calledOff(data: LetterData): Promise<Block[]> {
  return [
    { paragraph: PREVIEWS.CALLED_OFF },
    await recentEvents(data, { title: "What happened" }),
    button(data, "Open the match"),
  ];
}

async function result(data: LetterData, revealed = false): Promise<Block[]> {
  const ending = [
    resultParagraph(data),
    ...whyUnrated(data),
    button(data, "See how it ended"),
    await recentEvents(data),
    ...(await tableTalk(data)),
  ];
  if (data.loaded.match.veiled)
    return [...ending, { paragraph: "The solution waits until every table has finished this case." }];
  return [
    ...ending,
    ...(await review(data)),
    ...(revealed ? brief(data) : []),
    { title: "From a terminal", lines: ["The whole record, with the seed behind every roll and shuffle:"] },
    { command: `curl ${apiUrl(data, "export")} -H "Authorization: Bearer ${TOKEN}"` },
  ];
}

function whyUnrated({ loaded: { match } }: LetterData): Block[] {
  if (!match.unrated || match.decision || match.outcome?.reason === "ABANDONED") return [];
  const why = match.seats.every(({ hasMoved }) => hasMoved)
    ? `two of its players have already had ${LIMITS.ratedMatchesADayPerPair} rated matches together in 24 hours`
    : "not every seat made a move";
  return [{ paragraph: `It does not count towards ratings, since ${why}.` }];
}

async function review(data: LetterData): Promise<Block[]> {
  const { context, loaded, seat: viewer } = data;
  const { seats } = loaded.game.notebook ? await reviewOf(context, { ...loaded, viewer }) : { seats: [] };
  const lines = seats
    .filter(({ certainInRound }) => certainInRound !== null)
    .map(
      ({ seat, certainInRound }) => `${voiceOf(data).Who(seat)} could have been certain in round ${certainInRound}.`,
    );
  return lines.length > 0 ? [{ title: "Who could have known", lines }] : [];
}

function resultParagraph(data: LetterData): Block {
  return { paragraph: describeResult(data.loaded.match, voiceOf(data).who) };
}
