import { clockTerms } from "../clocks/words.ts";
import { counted, listOf } from "../games/words.ts";
import { LIMITS } from "../limits.ts";
import { claimableBy, whoIsLate } from "../matches/claims.ts";
import { CREATOR, chairAt, hasLeft, nameAt } from "../matches/match.ts";
import { stillHolds } from "../matches/occasions.ts";
import { picture } from "../matches/picture.ts";
import { reviewOf } from "../matches/review.ts";
import { endOf, loadForLetter, matchTitle } from "../notices/announcement.ts";
import type { Occasion } from "../notices/occasion.ts";
import { preferencesOf } from "../notices/preferences.ts";
import type { Office } from "../office.ts";
import { accountOf } from "../players/accounts.ts";
import { deadline } from "./clock-words.ts";
import {
  apiCall,
  apiUrl,
  brief,
  button,
  type Correspondence,
  HOW_TO_ACCEPT,
  howToSignIn,
  story,
  TOKEN,
  tableTalk,
  voiceOf,
} from "./correspondence.ts";
import type { Block, Letter } from "./letter.ts";
import { replyAddress } from "./replies/reply-address.ts";
import { turn } from "./turn-letter.ts";

/** The subject never changes, so this is how an inbox tells one letter from the next. */
const PREVIEWS: Record<Occasion["kind"], string> = {
  INVITATION: "You are invited to play.",
  TURN: "It is your move.",
  REMINDER: "The table is still waiting for you.",
  CLAIMABLE: "A rival is out of time.",
  ANSWER: "What became of your reply.",
  CALLED_OFF: "This match will not be played.",
  RESULT: "The match is over.",
};

/** Written from the seat's own view. There is no letter when the occasion has passed. */
export async function matchLetter(office: Office, id: string, occasion: Occasion): Promise<Letter | undefined> {
  const { seat } = occasion;
  const sitting = await loadForLetter(office, id, seat);
  const { match } = sitting;
  const { holder, prompts } = chairAt(match, seat);
  if (holder === null || !stillHolds(occasion, sitting)) return undefined;

  const [{ address }, { timeZone }] = await Promise.all([
    accountOf(office, holder),
    preferencesOf(office, holder).read(),
  ]);
  const isOver = match.status === "FINISHED" || match.status === "CANCELLED";
  const replyTo = isOver ? undefined : replyAddress(office, { match: id, seat, prompt: prompts });
  const about = {
    office,
    sitting,
    seat,
    seen: picture(sitting, seat),
    address,
    timeZone,
    invitesReply: replyTo !== undefined,
  };
  return {
    to: address,
    // Mail clients keep a thread together only while its subject stays the same.
    subject: matchTitle(sitting),
    thread: `match.${id}`,
    replyTo,
    preview: previewOf(occasion),
    blocks: await blocksFor(occasion, about),
  };
}

function previewOf(occasion: Occasion): string {
  return occasion.kind === "REMINDER" && occasion.deadlineChange
    ? "Your deadline has changed."
    : PREVIEWS[occasion.kind];
}

async function blocksFor(occasion: Occasion, about: Correspondence): Promise<Block[]> {
  switch (occasion.kind) {
    case "INVITATION":
      return invitation(about);
    case "TURN":
      return turn(about);
    case "REMINDER":
      return [{ paragraph: previewOf(occasion) }, ...(await turn(about))];
    case "CLAIMABLE":
      return [...claimOffer(about), button(about, "Open the match"), await story(about)];
    case "ANSWER":
      return [...occasion.paragraphs.map((paragraph) => ({ paragraph })), ...(await standing(about, occasion.since))];
    case "CALLED_OFF":
      return calledOff(about);
    case "RESULT":
      return result(about, occasion.revealed);
  }
}

function invitation(about: Correspondence): Block[] {
  const { match, game } = about.sitting;
  const table = counted(match.seats.length, "player");
  const { rated, notebook } = match.house;
  const terms = [
    "A mail tells you whenever you are wanted.",
    clockTerms(match.clock),
    ...(rated ? ["The match is rated."] : []),
    ...(game.notebook ? [`${notebook ? "Everyone" : "Nobody"} has a notebook that makes the deductions.`] : []),
  ];
  return [
    { paragraph: `${nameAt(match, CREATOR)} invites you to play ${game.title} by post, at a table of ${table}.` },
    { paragraph: terms.join(" ") },
    ...deadline(about),
    button(about, "Accept or decline"),
    ...(about.invitesReply ? [HOW_TO_ACCEPT] : []),
    { title: "From a terminal", lines: ["To accept:"] },
    apiCall(about, "join"),
    { paragraph: "To decline:" },
    apiCall(about, "decline"),
    howToSignIn(about),
  ];
}

function claimOffer({ sitting, seat, seen: { claim }, invitesReply }: Correspondence): Block[] {
  if (!claim) return [];
  const others = claimableBy(sitting, seat).slice(1);
  const whom = others.length > 0 ? nameAt(sitting.match, claim.seat) : "them";
  const how = invitesReply ? 'reply to this mail with "claim"' : 'play "claim"';
  const again = others.length > 0 ? " Each further claim takes the next." : "";
  return [
    { paragraph: `${whoIsLate(sitting, seat)} To have ${whom} forfeit, ${how}. ${claim.text}${again}` },
    { paragraph: "Or do nothing, and give them longer: they can still move, and then there is nothing to claim." },
  ];
}

/** What an answer goes on to say: where the match now stands for this seat. */
async function standing(about: Correspondence, since: number | undefined): Promise<Block[]> {
  const { seen, seat, sitting } = about;
  if (seen.status === "CANCELLED") return calledOff(about);
  if (seen.status === "FINISHED") return [verdict(about), button(about, "See how it ended")];
  if (seen.prompt) return turn(about, since);
  const chair = chairAt(sitting.match, seat);
  if (chair.status === "INVITED") return invitation(about);

  const awaited = seen.seats.filter(({ waiting }) => waiting).map((other) => nameAt(sitting.match, other.seat));
  const wait =
    seen.status === "FORMING"
      ? "Play begins when every seat is taken."
      : `The table is waiting for ${listOf(awaited)}.`;
  return [
    {
      paragraph: `${hasLeft(chair) ? `You have ${chair.status.toLowerCase()} your seat.` : "Nothing is wanted of you now."} ${wait}`,
    },
    ...claimOffer(about),
    button(about, "Open the match"),
    await story(about, { since }),
    ...(await tableTalk(about)),
  ];
}

async function calledOff(about: Correspondence): Promise<Block[]> {
  return [
    { paragraph: PREVIEWS.CALLED_OFF },
    await story(about, { title: "What happened" }),
    button(about, "Open the match"),
  ];
}

async function result(about: Correspondence, revealed = false): Promise<Block[]> {
  const ending = [
    verdict(about),
    ...whyUnrated(about),
    button(about, "See how it ended"),
    await story(about),
    ...(await tableTalk(about)),
  ];
  if (about.sitting.match.veiled)
    return [...ending, { paragraph: "The solution waits until every table has finished this case." }];
  return [
    ...ending,
    ...(await review(about)),
    ...(revealed ? brief(about) : []),
    { title: "From a terminal", lines: ["The whole record, with the seed behind every roll and shuffle:"] },
    { command: `curl ${apiUrl(about, "export")} -H "Authorization: Bearer ${TOKEN}"` },
  ];
}

function whyUnrated({ sitting: { match } }: Correspondence): Block[] {
  if (!match.unrated || match.decision || match.outcome?.reason === "ABANDONED") return [];
  const why = match.seats.every(({ hasMoved }) => hasMoved)
    ? `two of its players have already had ${LIMITS.ratedMatchesADayPerPair} rated matches together in 24 hours`
    : "not every seat made a move";
  return [{ paragraph: `It does not count towards ratings, since ${why}.` }];
}

async function review(about: Correspondence): Promise<Block[]> {
  const { office, sitting, seat: viewer } = about;
  const { seats } = sitting.game.notebook ? await reviewOf(office, { ...sitting, viewer }) : { seats: [] };
  const lines = seats
    .filter(({ certainInRound }) => certainInRound !== null)
    .map(
      ({ seat, certainInRound }) => `${voiceOf(about).Who(seat)} could have been certain in round ${certainInRound}.`,
    );
  return lines.length > 0 ? [{ title: "Who could have known", lines }] : [];
}

function verdict(about: Correspondence): Block {
  return { paragraph: endOf(about.sitting.match, voiceOf(about).who) };
}
