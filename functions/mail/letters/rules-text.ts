import type { Context } from "../../context/context.ts";
import type { Game } from "../../games/core/game.ts";
import type { Chapter, MatchVariant } from "../../games/core/rulebook.ts";
import type { LoadedMatch } from "../../matches/model/match.ts";
import { variantOf } from "../../matches/model/rules-link.ts";
import type { Block } from "../letter.ts";
import { refereeAddress } from "../reply-address.ts";

export const IN_THIS_MATCH = "In this match";

/** For the public page, and for the answer to `rules`. */
export function chaptersOf(context: Context, game: Game, variant?: MatchVariant): Chapter[] {
  const referee = refereeAddress(context);
  return [...(game.letters?.rulebook.chapters(variant) ?? []), ...(referee ? [byMail(referee, game)] : [])];
}

/** The rules that hold in a match, as a letter gives them. */
export function rulesOf(context: Context, loaded: LoadedMatch): Block[] {
  const variant = variantOf(loaded);
  const summary = loaded.game.letters?.rulebook.summary(variant);
  const chapters = chaptersOf(context, loaded.game, variant).map(({ title, lines, terms = [], written = [] }) => ({
    title,
    lines: [...lines, ...terms.map(({ term, text }) => `${term}: ${text}`), ...written],
  }));
  return summary ? [{ title: IN_THIS_MATCH, lines: summary }, ...chapters] : chapters;
}

function byMail(referee: string, { name }: Game): Chapter {
  return {
    title: "Playing by mail",
    lines: [
      'Reply to the match\'s latest letter, above the quoted text. Tap or copy one of its lines, or use your own words. If the referee is unsure what you meant it asks, and "yes" plays the move.',
      'In any match, "say" and your words talks to the table. "status" brings the latest letter again, "sheet" all that you know, and "rules" this text. "vacation 10 days" takes time off, "name Zoe Quinn" sets your name, and "resign" leaves the match. When it is over, "rematch" offers another.',
      `To start a match, write to ${referee} from the address that you play or sign in with: "play ${name} with" and the others' addresses. The referee asks you to confirm, and then invites them.`,
      "Never forward a letter: it holds your secrets, and its reply address makes your moves.",
    ],
  };
}
