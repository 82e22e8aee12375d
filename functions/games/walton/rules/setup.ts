import { range } from "../../../lib/lists.ts";
import { chanceFrom } from "../../core/chance.ts";
import { type GameEnv, type Step, toEveryone } from "../../core/game.ts";
import type { Box } from "../board/box.ts";
import { idOf } from "../board/catalogue.ts";
import { drawCase } from "../cases/case.ts";
import { type RulesVersion, recipeFor } from "../cases/levels.ts";
import { deal } from "./dealing.ts";
import type { Options } from "./options.ts";
import { beginRound } from "./round.ts";
import type { Detective, MoveContext, State, Walton } from "./state.ts";

export function setup(version: RulesVersion, options: Options, seats: number, env: GameEnv<Box>): Step<Walton> {
  const { box, chance } = env;
  const { level, offers, wrongGuess, survivorGuess, maxRounds, firstStarter, caseKey } = options;
  const { night, clues } = drawCase(
    box.board,
    recipeFor(version, level),
    caseKey === undefined ? chance : chanceFrom(caseKey),
  );

  const state: State = {
    ...(version > 1 && { version }),
    rules: { level, offers, wrongGuess, survivorGuess, maxRounds },
    solution: night.solution,
    veiled: caseKey !== undefined,
    round: 0,
    starter: firstStarter ?? chance("starter").below(seats),
    phase: { name: "ORDERS", ready: [] },
    detectives: range(seats).map(freshDetective),
    deck: chance("deck").shuffle(clues.map((clue) => idOf(box.board, clue))),
    discards: [],
    revealed: [],
    reshuffles: 0,
  };

  // The first deal's events are dropped, since the first view already shows the hand.
  deal({ state, events: [], box, chance });
  if (seats === 1) state.discards = state.detectives.flatMap(({ hand }) => hand.splice(0));

  const context: MoveContext = { state, events: [toEveryone({ kind: "BEGAN" })], box, chance };
  if (seats === 1 || offers !== "STANDING") beginRound(context, state.starter);
  return { state, events: context.events };
}

function freshDetective(): Detective {
  return { standing: "PLAYING", hand: [], seen: [], orders: [], sitsOut: null, adjourns: false, failures: [] };
}
