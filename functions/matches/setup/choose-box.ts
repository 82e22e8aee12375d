import type { Context } from "../../context/context.ts";
import type { Game } from "../../games/core/game.ts";
import { checkLength, invalidInput } from "../../lib/problem.ts";
import { assertValidBox, findPack } from "./packs.ts";

export interface BoxChoice {
  board?: string;
  pack?: string;
}

/** Stores a new match's board or pack. `isOwn` says that the creator wrote it, and so knows its secrets. */
export async function chooseBox(
  context: Context,
  game: Game,
  creator: string,
  choice: BoxChoice,
): Promise<{ hash: string; isOwn: boolean }> {
  const { standard, samples, option } = game.box;
  const unsupported = (["board", "pack"] as const).find((name) => choice[name] !== undefined && name !== option);
  if (unsupported) throw invalidInput(`${game.title} has no option ${unsupported}.`);

  const { board, pack: id } = choice;
  if (board !== undefined) {
    checkLength("options.board", board, "boardCharacters");
    assertValidBox(game, "options.board", board);
  }
  const text = id === undefined ? (board ?? standard) : samples?.get(id);
  if (text !== undefined) return { hash: await context.games.storeBox(text), isOwn: false };

  const pack = await findPack(context, creator, id ?? "");
  if (pack?.game === game.name) return { hash: pack.hash, isOwn: true };
  throw invalidInput(`You have no pack of ${game.title} with the id ${JSON.stringify(id)}.`);
}
