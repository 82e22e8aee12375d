import type { Game } from "../../games/core/game.ts";
import { isRefusal } from "../../games/core/refusal.ts";
import type { MatchVariant } from "../../games/core/rulebook.ts";
import type { LoadedMatch } from "./match.ts";

export function variantOf({ match }: LoadedMatch): MatchVariant {
  return { version: match.rulesVersion, seats: match.seats.length, options: match.options };
}

/** Relative to the server's address. The page is public, so the link says nothing but the variant. */
export function rulesPath(loaded: LoadedMatch): string | null {
  const { game } = loaded;
  if (!game.letters) return null;
  const { version, seats, options } = variantOf(loaded);
  const defaults = defaultOptions(game, seats);
  const changed = Object.entries(options).filter(([name, value]) => defaults.has(name) && defaults.get(name) !== value);
  const query = [["v", version], ["seats", seats], ...changed].map((pair) => pair.join("="));
  return `rules/${game.name}?${query.join("&")}`;
}

/** Reads back the query of `rulesPath`. Undefined if no match could have those terms. Unknown names are ignored. */
export function readVariant(versions: readonly Game[], query: URLSearchParams): MatchVariant | undefined {
  const game = versions.findLast(({ version }) => `${version}` === (query.get("v") ?? `${version}`));
  const seats = Number(query.get("seats"));
  if (!game || !Number.isInteger(seats) || seats < game.seats.min || seats > game.seats.max) return undefined;

  const requested: Record<string, unknown> = {};
  for (const [name, usual] of defaultOptions(game, seats)) {
    const text = query.get(name);
    if (text === null) continue;
    const value = /^\d{1,9}$/.test(text) ? Number(text) : /^(true|false)$/.test(text) ? text === "true" : text;
    if (typeof value !== typeof usual) return undefined;
    requested[name] = value;
  }
  const options = game.configure(requested, seats);
  return isRefusal(options) ? undefined : { version: game.version, seats, options };
}

/** Only of the options that a player can set, which leaves out the secret `caseKey`. Who starts changes no rule. */
function defaultOptions(game: Game, seats: number): Map<string, unknown> {
  const all = Object.entries(game.configure({}, seats));
  return new Map(all.filter(([name]) => game.optionNames.includes(name) && name !== game.firstSeatOption));
}
