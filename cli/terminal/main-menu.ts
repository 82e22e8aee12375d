import { type Api, everyItem, type Game, type Match, type OpponentInput, ok } from "../../client/index.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import { attempt } from "./errors.ts";
import { GAMES } from "./games/index.ts";
import { matchScreen } from "./match-screen.ts";
import type { SignedIn } from "./sign-in.ts";
import { columns, dim, heading, Quit, type Screen, section } from "./ui/screen.ts";
import { describeStatus, opponentNames, splitCommand } from "./ui/words.ts";

const NAMES = Object.keys(GAMES);

const HELP = section(
  "Commands",
  columns([
    ["NUMBER, open ID", "Opens a match"],
    ["new GAME WHO… OPTION=VALUE…", `Starts ${NAMES.slice(0, -1).join(", ")} or ${NAMES.at(-1)}`],
    ["", "WHO: weak, medium, strong, an address, @handle, open"],
    ...Object.entries(GAMES).flatMap(([name, { example }]) => (example ? [["", `new ${name} ${example}`]] : [])),
    ["list, all", "Your latest matches, or all of them"],
    ["lobby", "Open seats"],
    ["quit, sign-out", "Leaves, and with sign-out forgets you"],
  ]),
);

/** Where the player picks a match or starts one, until they leave. */
export async function mainMenu(screen: Screen, { api, me, signOut }: SignedIn): Promise<never> {
  let listed: Match[] = [];

  function list(title: string, matches: Match[]): void {
    listed = matches;
    const rows = matches.map((match, index) => [
      `${index + 1}`,
      GAMES[match.game].title,
      opponentNames(match),
      describeStatus(match),
    ]);
    screen.show(...section(title, rows.length > 0 ? columns(rows) : ["None."]));
  }

  async function listMine(all = false): Promise<void> {
    const page = (query: { waiting?: boolean; after?: string }) => ok(api.GET("/v1/matches", { params: { query } }));
    const matches = new Map<string, Match>();
    for await (const match of everyItem((after) => page({ waiting: true, after }))) matches.set(match.id, match);
    for await (const match of all ? everyItem((after) => page({ after })) : (await page({})).items)
      matches.set(match.id, match);
    list("Your matches", [...matches.values()]);
  }

  async function open(id: string | undefined): Promise<void> {
    if (!id) throw new CliError("Give a number from the list, or open and a match's id. Type help for the rest.");
    await matchScreen(screen, api, id);
    await listMine();
  }

  async function handleLine(line: string): Promise<void> {
    const [command, rest] = splitCommand(line.replace(/^\//, ""));
    switch (command) {
      case "":
      case "list":
      case "all":
        return listMine(command === "all");
      case "lobby":
        return list("Open seats", (await ok(api.GET("/v1/lobby"))).items);
      case "new":
        return open((await start(api, rest.split(/\s+/))).id);
      case "open":
        return open(rest);
      case "help":
      case "?":
        return screen.show(...HELP);
      case "sign-out":
        await signOut();
        throw new Quit();
      case "quit":
        throw new Quit();
      default:
        return open(listed[Number(command) - 1]?.id);
    }
  }

  screen.show(heading(`Good day, ${me.name}.`));
  await listMine();
  screen.show(...(listed.length === 0 ? HELP : [dim("Type a number to open one, or help.")]));
  for (;;) {
    const line = await screen.ask("poisonpen>");
    await attempt(screen, () => handleLine(line));
  }
}

async function start(api: Api, [name = "", ...words]: string[]): Promise<Match> {
  const game = name.toLowerCase();
  if (!isGame(game)) throw new CliError(`Name the game: ${NAMES.join(", ")}. Such as: new berwick medium`);
  const opponents: OpponentInput[] = [];
  const options = new Map<string, unknown>();
  for (const word of words) {
    const [, option, value] = /^(\w+)=([^@]*)$/.exec(word) ?? [];
    if (option && value) options.set(option, /^(true|false|0|[1-9]\d*)$/.test(value) ? JSON.parse(value) : value);
    else opponents.push(await opponent(api, word));
  }
  return ok(api.POST("/v1/matches", { body: { game, opponents, options: Object.fromEntries(options) } }));
}

function isGame(name: string): name is Game {
  return NAMES.includes(name);
}

async function opponent(api: Api, word: string): Promise<OpponentInput> {
  const bot = (["WEAK", "MEDIUM", "STRONG"] as const).find((strength) => strength === word.toUpperCase());
  if (bot) return { bot };
  if (word.toLowerCase() === "open") return { open: true };
  if (word.indexOf("@") > 0) return { email: word };
  if (!word.startsWith("@"))
    throw new CliError(`Who is "${word}"? Give weak, medium, strong, an address, an @handle or open.`);
  const { id } = await ok(api.GET("/v1/handles/{handle}", { params: { path: { handle: word.slice(1) } } }));
  return { player: id };
}
