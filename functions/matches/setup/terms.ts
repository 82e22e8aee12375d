import { type ClockRequest, type OnTimeout, parseClock } from "../../clocks/clock.ts";
import type { Context } from "../../context/context.ts";
import type { Game } from "../../games/core/game.ts";
import { isRefusal } from "../../games/core/refusal.ts";
import { invalidInput, Problem } from "../../lib/problem.ts";
import { joinWords, pluralise } from "../../lib/words.ts";
import type { HouseRules, MatchTerms } from "../model/match.ts";
import { type BoxChoice, chooseBox } from "./choose-box.ts";

/** The terms that someone asks for. Each game has options of its own besides. */
export interface TermsRequest {
  game: string;
  options?: BoxChoice & Partial<HouseRules>;
  clock?: ClockRequest;
}

/** Validates the request, fills in the defaults, and pins the rules version and the board or pack. */
export async function resolveTerms(
  context: Context,
  proposer: string,
  request: TermsRequest,
  seats: number,
  onTimeout: OnTimeout,
): Promise<MatchTerms> {
  const game = context.games.get(request.game);
  const { board, pack, rated = false, notebook, spectators = false, listed = true, ...rest } = request.options ?? {};
  const unknown = Object.keys(rest).find((name) => !game.optionNames.includes(name));
  if (unknown) {
    throw invalidInput(`${game.title} has no option ${unknown}. It has ${joinWords(optionsOf(game))}.`);
  }
  if (notebook && !game.notebook) throw invalidInput(`${game.title} has no notebook.`);

  const options = configure(game, rest, seats);
  const clock = parseClock(request.clock ?? {}, onTimeout);
  const { hash, isOwn } = await chooseBox(context, game, proposer, { board, pack });
  return {
    game: game.name,
    rulesVersion: game.version,
    box: hash,
    author: isOwn ? proposer : null,
    options,
    clock,
    house: { rated, notebook: notebook ?? (!rated && game.notebook !== undefined), spectators, listed },
  };
}

export function optionsOf({ optionNames, box }: Game): string[] {
  return [...optionNames, ...(box.option ? [box.option] : [])];
}

export function configure(game: Game, rest: object, seats: number): object {
  const { min, max } = game.seats;
  if (seats < min || seats > max) {
    const expected = min === max ? pluralise(min - 1, "opponent") : `${min - 1} to ${max - 1} opponents`;
    throw invalidInput(`${game.title} takes ${expected}, not ${seats - 1}.`);
  }
  const options = game.configure(rest, seats);
  if (isRefusal(options)) throw new Problem("INVALID_INPUT", options.detail, { rule: options.rule });
  return options;
}
