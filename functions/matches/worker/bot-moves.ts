import type { Chance } from "../../games/core/chance.ts";
import type { GameTypes } from "../../games/core/game.ts";
import { isRefusal } from "../../games/core/refusal.ts";
import { assertDefined } from "../../lib/lists.ts";
import { errorFields, type Log } from "../../lib/log.ts";
import { hasStandIn, type MatchChange } from "../model/change.ts";
import { gameEnvOf, type LoadedMatch, seatAt, seatsWhere, viewOf } from "../model/match.ts";
import { applyMove } from "../play/moves.ts";

/** The next move that is the referee's to make: for a bot, or for a player who is out of time. */
export function moveByReferee(loaded: LoadedMatch, log: Log): MatchChange | undefined {
  const { match, game } = loaded;
  const [seat] = seatsWhere(
    match,
    ({ wanted, bot, watch }) => wanted !== null && (bot !== null || hasStandIn(match, watch)),
  );
  if (seat === undefined || match.paused) return undefined;

  const { bot, prompts } = seatAt(match, seat);
  const view = assertDefined(viewOf(loaded, seat));
  const play = (move: GameTypes["move"]): MatchChange => {
    if (!game.needsPrompt(move) || game.check(view, move)) throw new Error("That is no answer to the prompt.");
    return applyMove(loaded, seat, move, bot === null);
  };
  try {
    const env = gameEnvOf(loaded);
    const chance: Chance = (purpose) => env.chance(`bot/${seat}/${prompts}/${purpose}`);
    const chosen =
      game.bot?.(view, { strength: bot ?? "MEDIUM", mayAccuse: bot !== null, chance }) ?? game.lapse?.(view);
    if (chosen) return play(chosen);
  } catch (error) {
    log("error", "bot failed", { id: match.id, ...errorFields(error) });
  }
  const example = game.parseMove(game.prompt(view).example, view);
  if (isRefusal(example)) throw new Error("A prompt's example cannot be read.");
  return play(example);
}
