import { parseArgs } from "node:util";
import progress from "cli-progress";
import { BOT_STRENGTHS, type BotStrength } from "../../functions/games/core/aids.ts";
import { describeFileError } from "../../functions/games/core/box-file.ts";
import { type Game, UnplayableBox } from "../../functions/games/core/game.ts";
import { NEWEST_GAMES } from "../../functions/games/index.ts";
import { range } from "../../functions/lib/lists.ts";
import { joinWords } from "../../functions/lib/words.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import { readText } from "../support/read-text.ts";
import { type MatchResult, playMatch, type Series } from "../support/simulation.ts";
import { type Estimate, type Summary, summarise } from "../support/statistics.ts";

const MATCHES = { least: 10, usual: 200, most: 100_000 };

export async function simulate(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      game: { type: "string", default: "berwick" },
      board: { type: "string" },
      bots: { type: "string" },
      matches: { type: "string", default: `${MATCHES.usual}` },
      option: { type: "string", multiple: true, default: [] },
      seed: { type: "string", default: "simulate" },
      json: { type: "boolean" },
    },
  });
  const game = gameNamed(values.game);
  const bots = botsFor(game, values.bots);
  const matches = parseMatchCount(values.matches);
  const options = Object.fromEntries(values.option.map((given) => parseOption(game, given)));
  const series = { game, bots, options, seed: values.seed, box: await openBoard(game, values.board) };

  const summary = summarise(playSeries(series, matches), bots.length);
  console.log(values.json ? JSON.stringify({ game: game.name, bots, ...summary }, null, 2) : report(series, summary));
}

function gameNamed(name: string): Game {
  const games = NEWEST_GAMES.filter(({ bot }) => bot);
  const game = games.find((each) => each.name === name);
  const names = games.map((each) => each.name);
  if (!game) throw new CliError(`--game must be ${joinWords(names, "or")}, which bots can play.`);
  return game;
}

function botsFor({ title, seats: { min, max } }: Game, list: string | undefined): BotStrength[] {
  const names = list?.split(",") ?? range(Math.min(4, max)).map(() => "STRONG");
  if (names.length < min || names.length > max) {
    throw new CliError(`${title} seats ${min === max ? min : `${min} to ${max}`}, and --bots names ${names.length}.`);
  }
  return names.map((name) => {
    const strength = BOT_STRENGTHS.find((each) => each === name.trim().toUpperCase());
    if (!strength) throw new CliError(`Each of --bots must be ${joinWords(BOT_STRENGTHS, "or")}, not "${name}".`);
    return strength;
  });
}

function parseMatchCount(text: string): number {
  const matches = Number(text);
  if (Number.isInteger(matches) && matches >= MATCHES.least && matches <= MATCHES.most) return matches;
  throw new CliError(`--matches must be a whole number from ${MATCHES.least} to ${MATCHES.most}, not "${text}".`);
}

/** Converts the value to the type of the option's default. The game then validates it. */
function parseOption(game: Game, given: string): [string, unknown] {
  const [, name = "", text = ""] = /^(\w+)=(.+)$/.exec(given) ?? [];
  const names = game.optionNames.filter((each) => each !== game.firstSeatOption);
  if (!names.includes(name)) {
    throw new CliError(`--option takes NAME=VALUE, where NAME is ${joinWords(names, "or")}, not "${given}".`);
  }
  const defaultValue = new Map<string, unknown>(Object.entries(game.configure({}, game.seats.min))).get(name);
  if (typeof defaultValue === "number" && !/^\d+$/.test(text))
    throw new CliError(`${name} must be a number, not ${text}.`);
  if (typeof defaultValue === "boolean" && !/^(true|false)$/.test(text)) {
    throw new CliError(`${name} must be true or false, not ${text}.`);
  }
  return [name, typeof defaultValue === "string" ? text.toUpperCase() : JSON.parse(text.replace(/^0+\B/, ""))];
}

async function openBoard({ box, title }: Game, path: string | undefined): Promise<unknown> {
  if (path === undefined) return box.open(box.standard);
  const text = await readText(path);
  const errors = box.check(text);
  if (errors.some(({ field }) => field === "game")) {
    throw new CliError(`${path} is not a board for ${title}: its "game" must be the same as --game.`);
  }
  if (errors.length > 0) throw new CliError(errors.map((each) => `${path}, ${describeFileError(each)}`).join("\n"));
  return box.open(text);
}

function playSeries(series: Series, matches: number): MatchResult[] {
  // On standard error, and only at a terminal. Wrapping is left on, since Ctrl-C would not turn it back on.
  const bar = new progress.SingleBar({ clearOnComplete: true, linewrap: true }, progress.Presets.shades_classic);
  bar.start(matches, 0);
  try {
    return range(matches).map((number) => {
      const played = playMatch(series, number);
      bar.increment();
      return played;
    });
  } catch (error) {
    throw error instanceof UnplayableBox ? new CliError(error.message) : error;
  } finally {
    bar.stop();
  }
}

function report({ game, bots, seed }: Series, summary: Summary): string {
  const { matches, seats, nobodyWon, rounds, firstPlayerAdvantage, endings } = summary;
  const figure = ({ value, low, high }: Estimate, scale: number, unit: string) =>
    `${(value * scale).toFixed(1)}${unit} (${(low * scale).toFixed(1)} to ${(high * scale).toFixed(1)})`;
  const percent = (estimate: Estimate) => figure(estimate, 100, "%");
  const row = (label: string, ...cells: string[]) =>
    [label, ...cells]
      .map((cell) => cell.padEnd(25))
      .join("")
      .trimEnd();
  const ways = Object.entries(endings).map(([reason, times]) => `${times} ${reason}`);

  return [
    `${game.title}: ${matches} matches from the seed "${seed}", with 95% confidence intervals.`,
    "",
    row("", "Won", "Won alone"),
    ...seats.map(({ won, alone }, seat) => row(`Seat ${seat}, ${bots[seat]}`, percent(won), percent(alone))),
    row("Nobody", percent(nobodyWon)),
    "",
    row("Rounds, on average", figure(rounds, 1, "")),
    ...(firstPlayerAdvantage ? [row("First-player advantage", figure(firstPlayerAdvantage, 100, " points"))] : []),
    row("Endings", ways.join(", ")),
  ].join("\n");
}
