import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { joinWords } from "../../lib/words.ts";
import { seatAt } from "../../matches/model/match.ts";
import { loadMatch } from "../../matches/store/repository.ts";
import { openTurns } from "../../notifications/open-turns.ts";
import { matchCode, matchTitle } from "../../notifications/resolve-notice.ts";
import { REPLY_LIMITS } from "../limits.ts";
import type { Addressee } from "./addressee.ts";

/** What an answer says when a reply asks for help, or for nothing that is understood. */
export async function whatCanBeDone(context: Context, addressee: Addressee, isAsked: boolean): Promise<string[]> {
  const { table, token, account } = addressee;
  if (table) return [`Nothing was played, as no move was found in your reply.${hintFor(table)}`];
  if ("tournament" in token) {
    const opening = isAsked ? "" : "Nothing was changed. ";
    return [
      `${opening}Reply "accept" or "decline" to an invitation, "check in" when you are asked to, or "withdraw" to leave.`,
    ];
  }

  const games = joinWords(
    context.games.latest.map(({ name }) => name),
    "or",
  );
  const turns = await turnsOf(context, addressee);
  const titles = turns.map(({ table }) => matchTitle(assertDefined(table).loaded));
  const first = turns[0]?.table;
  const code = first && matchCode(first.match);
  return [
    `Hello${account.name ? `, ${account.name}` : ""}. Here is what you can do by replying to this mail.`,
    `To start a match, write "play GAME with ADDRESS", where the game is ${games}. Name several people, or "a bot".`,
    'To stop your clocks, write "vacation 10 days", and "vacation end" when you are back. To change your name, write "name" and the new one.',
    ...(code
      ? [
          `It is your move in ${joinWords(titles)}. Reply to a match's own letter, or put its code before your move here, as in "${code}: status".`,
        ]
      : []),
  ];
}

/** The player's seats that are waited on, each as if they were answering its newest letter. */
export async function turnsOf(context: Context, { account }: Addressee): Promise<Addressee[]> {
  const turns = (await openTurns(context, account.id)).slice(0, REPLY_LIMITS.turnsInAMail);
  return Promise.all(
    turns.map(async ({ id, mySeat }) => {
      const [loaded, seat] = [assertDefined(await loadMatch(context, id)), assertDefined(mySeat)];
      const token = { match: id, seat, prompt: seatAt(loaded.match, seat).prompts };
      return { account, token, table: { ...token, loaded } };
    }),
  );
}

function hintFor({ loaded: { match }, seat }: NonNullable<Addressee["table"]>): string {
  if (match.status === "FORMING" && seatAt(match, seat).status === "INVITED")
    return ' Answer the invitation with "yes" or "no".';
  return ' Besides a move, you can write "sheet", "rules", "vacation 10 days", "name" and a new one, or "say" and a message.';
}
