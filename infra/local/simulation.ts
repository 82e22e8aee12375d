import type { Strength } from "../../functions/games/aids.ts";
import { chanceFrom } from "../../functions/games/chance.ts";
import type { Game, Outcome, Seat } from "../../functions/games/game.ts";
import { range, sure } from "../../functions/games/lists.ts";
import { isRefusal } from "../../functions/games/refusal.ts";
import { Complaint } from "./complaint.ts";

/** A run of matches between bots, played straight on the rules. */
export interface Series {
  game: Game;
  box: unknown;
  options: object;
  /** By seat. */
  bots: Strength[];
  seed: string;
}

export interface Played extends Outcome {
  first: Seat;
  rounds: number;
}

/** The same series and number give the same match. The seats take turns at going first. */
export function playMatch({ game, box, options, bots, seed }: Series, number: number): Played {
  const { firstSeatOption } = game;
  const first = firstSeatOption ? number % bots.length : 0;
  const configured = game.configure({ ...options, ...(firstSeatOption && { [firstSeatOption]: first }) }, bots.length);
  if (isRefusal(configured)) throw new Complaint(configured.detail);
  const kit = { box, chance: chanceFrom(`${seed}/${number}`) };

  let { state } = game.setup(configured, bots.length, kit);
  for (let moves = 0; !game.outcome(state); moves++) {
    const seat = sure(range(bots.length).find((each) => game.awaits(state, each)));
    const view = game.view(state, seat, box);
    const chance = chanceFrom(`${seed}/${number}/bot/${moves}`);
    const move = sure(game.bot)(view, { strength: sure(bots[seat]), mayAccuse: true, chance });
    if (!game.needsPrompt(move) || game.check(view, move)) {
      throw new Error(`In match ${number}, a bot played "${game.formatMove(move)}", which is no answer to its prompt.`);
    }
    state = game.play(state, seat, move, kit).state;
  }

  const last = game.view(state, null, box);
  return { ...sure(game.outcome(state)), first, rounds: "round" in last ? Number(last.round) : 1 };
}
