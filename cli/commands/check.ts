import { parseArgs } from "node:util";
import { describeFileError } from "../../functions/games/core/box-file.ts";
import type { Game } from "../../functions/games/core/game.ts";
import { NEWEST_GAMES } from "../../functions/games/index.ts";
import { joinWords, pluralise } from "../../functions/lib/words.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import { readText } from "../support/read-text.ts";

export async function check(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { graph: { type: "boolean" } } });
  const [path, ...more] = positionals;
  if (path === undefined || more.length > 0) throw new CliError("Name one file: poisonpen check PACK");
  const text = await readText(path);
  const game = gameOf(text, path);

  const errors = game.box.check(text);
  const { faults = errors, warnings = [] } = (errors.length === 0 && game.box.advise?.(text)) || {};
  for (const warning of warnings) console.error(`Warning: ${path}, ${describeFileError(warning)}`);
  if (faults.length > 0) {
    const lines = faults.map((fault) => `${path}, ${describeFileError(fault)}`);
    throw new CliError([...lines, `${pluralise(faults.length, "fault")}.`].join("\n"));
  }
  const but = warnings.length > 0 ? `, with ${pluralise(warnings.length, "warning")}` : "";
  if (!values.graph) return console.log(`${path} is sound, for ${game.title}${but}.`);
  if (!game.box.graph) throw new CliError("--graph draws the leads of a Suspects pack, and this is a board.");
  console.log(game.box.graph(game.box.open(text)));
}

// Matches patterns instead of parsing, so that the game is recognised even in a file with a syntax error.
function gameOf(text: string, path: string): Game {
  const named = /(?:^|[{,])[^\S\n]*["'“]?game["'”]?\s*:\s*["'“]?(\w+)/im.exec(text)?.[1]?.toLowerCase();
  const games = NEWEST_GAMES.filter(({ box }) => box.standard !== "");
  const game = games.find(({ name }) => name === named) ?? games.find(({ box }) => box.recognisedBy?.test(text));
  if (game) return game;
  const names = games.filter(({ box }) => box.option !== "pack").map(({ name }) => name);
  throw new CliError(
    `${path} is neither a pack, which has "cards", nor a board, whose "game" is ${joinWords(names, "or")}.`,
  );
}
