import type { BotStrength } from "../../../games/core/aids.ts";
import type { Game } from "../../../games/core/game.ts";
import { correctSlips } from "../../../games/core/slips.ts";
import { distinct } from "../../../lib/lists.ts";
import { CARDINALS, joinWords, pluralise, wordsOf } from "../../../lib/words.ts";
import { type Command, commandOf } from "./command.ts";
import { daysIn } from "./phrases.ts";

const ASKS_TO_PLAY = /(?<!n t |not )\b(play|start|new|set up|begin|invite|challenge|game of|match of)\b/;
const ADDRESS = /[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const HANDLE = /(?<![^\s,(])@([a-z][\w-]{2,40})/gi;
const COUNTS = CARDINALS.slice(0, 7);
const BOTS = new RegExp(
  `\\b(?:([1-7]|${COUNTS.join("|")}) )?(?:(weak|easy|medium|strong|hard) )?(?:bots?|computer)\\b`,
  "g",
);
const PER_TURN = /(\w+ (?:days?|weeks?)) (?:a|per|each|for each) (?:turn|move|go)\b/;
const STRENGTHS: Record<string, BotStrength> = { weak: "WEAK", easy: "WEAK", strong: "STRONG", hard: "STRONG" };

/** "Play Walton with bob@example.org, @cy and two bots". A match invites people, so it is always proposed first. */
export function guessNewMatch(text: string, games: readonly Game[], ownAddresses: string[]): Command[] {
  const prose = correctSlips(
    text.replace(ADDRESS, " ").replace(HANDLE, " "),
    new Set(games.map(({ name }) => name)),
    6,
  );
  const words = wordsOf(prose);
  // "Suspects" is also what the other games are about, so it counts last.
  const game = games.find(({ name }) => words.includes(name));
  if (!game || !ASKS_TO_PLAY.test(words.join(" "))) return [];

  const addresses = distinct(text.toLowerCase().match(ADDRESS) ?? []).filter((each) => !ownAddresses.includes(each));
  const handles = distinct([...text.matchAll(HANDLE)].map(([, handle = ""]) => handle));
  const [[, count = "1", strength = ""] = []] = words.join(" ").matchAll(BOTS);
  const people = addresses.length + handles.length;
  const isAgainstBots = words.join(" ").search(BOTS) >= 0 || people + 1 < game.seats.min;
  const bot = STRENGTHS[strength] ?? "MEDIUM";
  const bots = Array.from({ length: isAgainstBots ? Number(count) || COUNTS.indexOf(count) + 1 : 0 }, () => ({ bot }));

  const names = [
    ...addresses,
    ...handles.map((handle) => `@${handle}`),
    ...(bots.length > 0 ? [pluralise(bots.length, `${bot.toLowerCase()} bot`)] : []),
  ];
  const opponents = [...addresses.map((email) => ({ email })), ...handles.map((handle) => ({ handle })), ...bots];
  const days = daysIn(PER_TURN.exec(words.join(" "))?.[1] ?? "");
  const pace = days ? `, ${pluralise(days, "day")} a turn` : "";
  const line = `play ${game.title} ${names.length > 0 ? `with ${joinWords(names)}` : "alone"}${pace}`;
  return [commandOf(line, "PARTICULAR", { kind: "PLAY", game: game.name, opponents, days })];
}
