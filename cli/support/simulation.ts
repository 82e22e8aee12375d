import type { BotStrength } from "../../functions/games/core/aids.ts";
import { chanceFrom } from "../../functions/games/core/chance.ts";
import type { Game, Outcome, Seat } from "../../functions/games/core/game.ts";
import { isRefusal } from "../../functions/games/core/refusal.ts";
import { assertDefined, range } from "../../functions/lib/lists.ts";
import { CliError } from "../../infra/common/cli-error.ts";

/** A run of matches between bots, played straight on the rules. */
export interface Series {
  game: Game;
  box: unknown;
  options: object;
  /** By seat. */
  bots: BotStrength[];
  seed: string;
}

export interface MatchResult extends Outcome {
  first: Seat;
  rounds: number;
}

/** The same series and number give the same match. The seats take turns at going first. */
export function playMatch({ game, box, options, bots, seed }: Series, number: number): MatchResult {
  const { firstSeatOption } = game;
  const first = firstSeatOption ? number % bots.length : 0;
  const configured = game.configure({ ...options, ...(firstSeatOption && { [firstSeatOption]: first }) }, bots.length);
  if (isRefusal(configured)) throw new CliError(configured.detail);
  const env = { box, chance: chanceFrom(`${seed}/${number}`) };

  let { state } = game.setup(configured, bots.length, env);
  for (let moves = 0; !game.outcome(state); moves++) {
    const seat = assertDefined(range(bots.length).find((each) => game.awaits(state, each)));
    const view = game.view(state, seat, box);
    const chance = chanceFrom(`${seed}/${number}/bot/${moves}`);
    const move = assertDefined(game.bot)(view, { strength: assertDefined(bots[seat]), mayAccuse: true, chance });
    if (!game.needsPrompt(move) || game.check(view, move)) {
      throw new Error(`In match ${number}, a bot played "${game.formatMove(move)}", which is no answer to its prompt.`);
    }
    state = game.play(state, seat, move, env).state;
  }

  const last = game.view(state, null, box);
  return { ...assertDefined(game.outcome(state)), first, rounds: "round" in last ? Number(last.round) : 1 };
}
