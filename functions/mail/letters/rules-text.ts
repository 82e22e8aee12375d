import type { Context } from "../../context/context.ts";
import type { Game } from "../../games/core/game.ts";
import { refereeAddress } from "../reply-address.ts";

type Chapter = { title: string; lines: string[] };

/** For the public page, and for the answer to `rules`. */
export function rulesOf(context: Context, game: Game): Chapter[] {
  const referee = refereeAddress(context);
  return [...(game.letters?.rules ?? []), ...(referee ? [byMail(referee, game)] : [])];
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

export function rulesUrl({ publicUrl }: Context, { name }: Game): string {
  return `${publicUrl}/rules/${name}`;
}
