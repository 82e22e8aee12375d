import { subjectOf } from "../../games/core/game.ts";
import { LIMITS } from "../../lib/limits.ts";
import { assertDefined } from "../../lib/lists.ts";
import { joinWords } from "../../lib/words.ts";
import { type Departure, seatsWhere } from "../../matches/model/match.ts";
import { reviewOf } from "../../matches/queries/review.ts";
import { describeEliminated, describeResult } from "../../notifications/resolve-notice.ts";
import type { Block } from "../letter.ts";
import type { LetterData } from "./letter-data.ts";
import { type Draft, paragraphs, sheet } from "./letter-parts.ts";
import { type RecapOptions, recap } from "./recap.ts";

const DEPARTURES: Departure[] = ["RESIGNED", "FORFEITED"];

/** Who won, and why the match ended. */
export function verdict(data: LetterData): Block {
  const { loaded, response, reader, seat } = data;
  const { match, game } = loaded;
  if (match.status === "CANCELLED") return { paragraph: "This match will not be played." };
  if (match.decision || !game.letters) return { paragraph: describeResult(match, reader.who) };

  const { winners, reason, scores } = assertDefined(response.outcome);
  const outcome = { winners, reason, ...(scores && { scores }) };
  const cause = whyCutShort(data, reason);
  const ending = cause
    ? `${subjectOf(winners, reader) || "Nobody"} won, as ${cause}.`
    : game.letters.ending(outcome, assertDefined(response.view), reader);
  const opening = winners.includes(seat) ? "Congratulations!" : "The match is over.";
  return { paragraph: `${opening} ${ending}${describeEliminated(assertDefined(match.outcome), reader.who)}` };
}

/** Undefined for a match that was played to its end. */
function whyCutShort({ loaded: { match }, reader }: LetterData, reason: string): string | undefined {
  if (reason === "ROUND_OVER") return "the round ended before the match did";
  if (reason === "ABANDONED") return "it was abandoned unfinished";
  if (!DEPARTURES.some((how) => how === reason)) return undefined;
  const departures = DEPARTURES.flatMap((how) => {
    const seats = seatsWhere(match, ({ status }) => status === how);
    return seats.length > 0 ? [`${joinWords(seats.map(reader.who))} ${how.toLowerCase()}`] : [];
  });
  return departures.join(", and ");
}

/** For a match that is over, or was called off. */
export async function resultDraft(data: LetterData, options?: RecapOptions & { revealed?: true }): Promise<Draft> {
  const { match, game } = data.loaded;
  const { accusations, news, sent } = await recap(data, options);
  if (match.status === "CANCELLED") return { blocks: [verdict(data), ...news], sent };
  const solution = match.veiled
    ? paragraphs(["The solution waits until every table has finished this case."])
    : [...(await review(data)), ...(options?.revealed && !game.letters ? sheet(data) : [])];
  const opening = [verdict(data), ...accusations, ...whyUnrated(data)];
  return { blocks: [...opening, ...news, ...solution, ...rematchOffer(data)], sent };
}

function rematchOffer({ loaded: { match }, replyTo }: LetterData): Block[] {
  return replyTo && !match.host ? [{ title: "Play again?", lines: [] }, { command: "rematch" }] : [];
}

function whyUnrated({ loaded: { match } }: LetterData): Block[] {
  if (!match.unrated || match.decision || match.outcome?.reason === "ABANDONED") return [];
  const why = match.seats.every(({ hasMoved }) => hasMoved)
    ? `two of its players have already had ${LIMITS.ratedMatchesADayPerPair} rated matches together in 24 hours`
    : "not every seat made a move";
  return [{ paragraph: `It does not count towards ratings, since ${why}.` }];
}

async function review({ context, loaded, seat: viewer, reader }: LetterData): Promise<Block[]> {
  const { seats } = loaded.game.notebook ? await reviewOf(context, { ...loaded, viewer }) : { seats: [] };
  const lines = seats
    .filter(({ certainInRound }) => certainInRound !== null)
    .map(({ seat, certainInRound }) => `${reader.Who(seat)} could have been certain in round ${certainInRound}.`);
  return lines.length > 0 ? [{ title: "Who could have known", lines }] : [];
}
