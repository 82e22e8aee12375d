import { type Api, type Case, everyItem, type Game, type Match, type OpponentInput, ok } from "../../client/index.ts";
import { MY_MATCHES } from "../../client/topics.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import { attempt } from "./errors.ts";
import { follow } from "./follow.ts";
import { GAMES } from "./games/index.ts";
import { keyed } from "./idempotency.ts";
import { matchScreen } from "./match-screen.ts";
import type { SignedIn } from "./sign-in.ts";
import { columns, dim, heading, type Line, Quit, type Screen, section } from "./ui/screen.ts";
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
    ["cases", "The written cases, to give as pack=ID"],
    ["quit, sign-out", "Leaves, and with sign-out forgets you"],
  ]),
);

/** Where the player picks a match or starts one, until they leave. */
export async function mainMenu(screen: Screen, session: SignedIn): Promise<never> {
  const { api, socket, me, signOut } = session;
  const page = (query: { waiting?: boolean; after?: string }) => ok(api.GET("/v1/matches", { params: { query } }));
  let listed: Match[] = [];
  /** The turns and invitations that the player has been told of. */
  let told = new Set<string>();

  function list(title: string, matches: Match[]): void {
    listed = matches;
    screen.show(...section(title, matches.length > 0 ? rowsOf(matches) : ["None."]));
  }

  function rowsOf(matches: Match[]): string[] {
    const numberOf = ({ id }: Match): string => `${listed.findIndex((each) => each.id === id) + 1}`;
    return columns(
      matches.map((match) => [numberOf(match), GAMES[match.game].title, opponentNames(match), describeStatus(match)]),
    );
  }

  async function readWaiting(): Promise<{ waiting: Match[]; untold: Match[] }> {
    const waiting: Match[] = [];
    for await (const match of everyItem((after) => page({ waiting: true, after }))) waiting.push(match);
    const turnOf = ({ id, prompt }: Match): string => `${id} ${prompt?.id}`;
    const untold = waiting.filter((match) => !told.has(turnOf(match)));
    told = new Set(waiting.map(turnOf));
    return { waiting, untold };
  }

  /** The numbers on the screen keep their meaning, since the player may be typing one. */
  async function announceWaiting(): Promise<string> {
    const { untold } = await readWaiting();
    listed = [...listed, ...untold.filter(({ id }) => !listed.some((each) => each.id === id))];
    screen.show(...section("Now waiting on you", rowsOf(untold)));
    return [...told].join();
  }

  async function listMine(all = false): Promise<void> {
    const matches = new Map((await readWaiting()).waiting.map((match) => [match.id, match]));
    for await (const match of all ? everyItem((after) => page({ after })) : (await page({})).items)
      matches.set(match.id, match);
    list("Your matches", [...matches.values()]);
  }

  async function open(id: string | undefined): Promise<void> {
    if (!id) throw new CliError("Give a number from the list, or open and a match's id. Type help for the rest.");
    await matchScreen(screen, session, id);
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
      case "cases":
        return screen.show(...(await ok(api.GET("/v1/cases"))).flatMap(caseSection));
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
  const news = follow(screen, socket, MY_MATCHES, announceWaiting);
  try {
    for (;;) {
      const line = await screen.ask("poisonpen>", news);
      await attempt(screen, () => handleLine(line));
    }
  } finally {
    news.close();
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
  return ok(
    api.POST("/v1/matches", { params: keyed(), body: { game, opponents, options: Object.fromEntries(options) } }),
  );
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

function caseSection({ id, title, blurb, minutes, difficulty, credit, played }: Case): Line[] {
  const facts = [`pack=${id}`, `about ${minutes} minutes`, difficulty?.toLowerCase(), played && "you have played it"];
  return section(title, [facts.filter(Boolean).join(", "), [blurb, credit].filter(Boolean).join(" ")]);
}
