import { parseArgs } from "node:util";
import { GAMES } from "../../functions/games/index.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import { readText } from "../support/read-text.ts";

export async function verify(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { pack: { type: "string" } } });
  const [path, ...more] = positionals;
  if (path === undefined || more.length > 0) throw new CliError("Name one file: poisonpen verify EXPORT.json");

  const exported = parseJson(await readText(path), path);
  const difference = firstDifference(exported, GAMES, values.pack && (await readText(values.pack)));
  if (difference) throw new CliError(`${path}: ${difference}`);
  console.log(`${path} replays exactly. Compare its seedHash with the one that the match showed you at the start.`);
  if ((exported as { decided?: unknown }).decided)
    console.log('An organiser has put another result, "decided", in place of the one played.');
}

function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new CliError(`${path} is not JSON: ${error instanceof Error ? error.message : error}`);
  }
}
