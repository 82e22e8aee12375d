import { parseArgs } from "node:util";
import { describeFault } from "../../functions/games/box-file.ts";
import type { Game } from "../../functions/games/game.ts";
import { GAMES } from "../../functions/games/index.ts";
import { distinct } from "../../functions/games/lists.ts";
import { graphOf, suspects } from "../../functions/games/suspects/index.ts";
import { walton } from "../../functions/games/walton/index.ts";
import { counted, listOf } from "../../functions/games/words.ts";
import { Complaint } from "./complaint.ts";
import { readText } from "./read-text.ts";

export async function check(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { graph: { type: "boolean" } } });
  const [path, ...more] = positionals;
  if (path === undefined || more.length > 0) throw new Complaint("Name one file: poisonpen check PACK");
  const text = await readText(path);
  const game = gameOf(text, path);

  const faults = game.box.check(text);
  if (faults.length > 0) {
    throw new Complaint(
      [...faults.map((fault) => `${path}, ${describeFault(fault)}`), `${counted(faults.length, "fault")}.`].join("\n"),
    );
  }
  if (values.graph && game !== suspects)
    throw new Complaint("--graph draws the leads of a Suspects pack, and this is a board.");
  console.log(values.graph ? graphOf(suspects.box.open(text)) : `${path} is sound, for ${game.title}.`);
}

// By pattern and not by parsing, so that a file with a slip in it is still checked as what it is.
function gameOf(text: string, path: string): Game {
  const named = /(?:^|[{,])[^\S\n]*["'“]?game["'”]?\s*:\s*["'“]?(\w+)/im.exec(text)?.[1]?.toLowerCase();
  const game = GAMES.findLast(({ name }) => name === named);
  if (game) return game;
  if (/\bpatter["']?\s*:/i.test(text)) return walton;
  if (/\b(cards|questions|checkpoints)["']?\s*:/i.test(text)) return suspects;
  const names = distinct(GAMES.filter(({ box }) => box.option !== "pack").map(({ name }) => name));
  throw new Complaint(
    `${path} is neither a pack, which has "cards", nor a board, whose "game" is ${listOf(names, "or")}.`,
  );
}
