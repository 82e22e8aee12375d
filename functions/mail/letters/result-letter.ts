import { LIMITS } from "../../lib/limits.ts";
import { reviewOf } from "../../matches/queries/review.ts";
import { describeResult } from "../../notifications/resolve-notice.ts";
import type { Block } from "../letter.ts";
import type { LetterData } from "./letter-data.ts";
import { type Draft, paragraphs, sheet } from "./letter-parts.ts";
import { type RecapOptions, recap } from "./recap.ts";

export function verdict({ loaded: { match }, reader }: LetterData): Block {
  return {
    paragraph: match.status === "CANCELLED" ? "This match will not be played." : describeResult(match, reader.who),
  };
}

/** For a match that is over, or was called off. */
export async function resultDraft(data: LetterData, options?: RecapOptions & { revealed?: true }): Promise<Draft> {
  const { match, game } = data.loaded;
  const { news, sent } = await recap(data, options);
  if (match.status === "CANCELLED") return { blocks: [verdict(data), ...news], sent };
  const solution = match.veiled
    ? paragraphs(["The solution waits until every table has finished this case."])
    : [...(await review(data)), ...(options?.revealed && !game.letters ? sheet(data) : [])];
  return { blocks: [verdict(data), ...whyUnrated(data), ...news, ...solution, ...rematchOffer(data)], sent };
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
