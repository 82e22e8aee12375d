import type { Context } from "../../context/context.ts";
import type { Game } from "../../games/core/game.ts";

const BY_MAIL = {
  title: "Playing by mail",
  lines: [
    'Reply to the match\'s latest letter, above the quoted text. Tap or copy one of its lines, or use your own words. If the referee is unsure what you meant it asks, and "yes" plays the move.',
    'In any match, "say" and your words talks to the table. "status" brings the latest letter again, "sheet" all that you know, and "rules" this text. "vacation 10 days" takes time off, "name Zoe Quinn" sets your name, and "resign" leaves the match. When it is over, "rematch" offers another.',
    "Never forward a letter: it holds your secrets, and its reply address makes your moves.",
  ],
};

/** For the public page, and for the answer to `rules`. */
export function rulesOf({ replyDomain }: Context, { letters }: Game): { title: string; lines: string[] }[] {
  return [...(letters?.rules ?? []), ...(replyDomain ? [BY_MAIL] : [])];
}

export function rulesUrl({ publicUrl }: Context, { name }: Game): string {
  return `${publicUrl}/rules/${name}`;
}
