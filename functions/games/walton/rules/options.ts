import { range } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import type { Seat } from "../../core/game.ts";
import { checkMaxRounds, MAX_ROUNDS } from "../../core/max-rounds.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { LEVELS, type Level, type RulesVersion } from "../cases/levels.ts";

export const OFFER_MODES = ["STANDING", "PARALLEL", "IN_TURN"] as const;
export const WRONG_GUESS_RULES = ["ELIMINATION", "SIT_OUT"] as const;

/** What a table has agreed to play by. All of it is public. */
export interface Rules {
  level: Level;
  offers: (typeof OFFER_MODES)[number];
  wrongGuess: (typeof WRONG_GUESS_RULES)[number];
  /** Whether the one player whom eliminations have left gets a final guess. */
  survivorGuess: boolean;
  maxRounds: number;
}

export interface Options extends Rules {
  /** By lot when `null`. */
  firstStarter: Seat | null;
  /** A secret that only the server may set. Tables with the same key and level get the same case. */
  caseKey?: string;
}

export const OPTION_NAMES = ["maxRounds", "level", "offers", "wrongGuess", "survivorGuess", "firstStarter"];

export function configure(version: RulesVersion, requested: Partial<Options>, seats: number): Options | Refusal {
  const {
    level = "BEGINNER",
    offers = "STANDING",
    wrongGuess = "ELIMINATION",
    survivorGuess = version > 1,
    maxRounds = MAX_ROUNDS.usual,
    firstStarter = null,
    caseKey,
  } = requested;
  const options = { level, offers, wrongGuess, survivorGuess, maxRounds, firstStarter };
  return (
    checkChoice("LEVEL", "level", level, LEVELS) ??
    checkChoice("OFFERS", "offers", offers, OFFER_MODES) ??
    checkChoice("WRONG_GUESS", "wrongGuess", wrongGuess, WRONG_GUESS_RULES) ??
    checkChoice("SURVIVOR_GUESS", "survivorGuess", survivorGuess, [true, false]) ??
    checkChoice("FIRST_STARTER", "firstStarter", firstStarter ?? 0, range(seats)) ??
    checkMaxRounds(maxRounds) ??
    (caseKey === undefined ? options : { ...options, caseKey })
  );
}

function checkChoice<T>(rule: string, name: string, given: T, choices: readonly T[]): Refusal | undefined {
  if (choices.includes(given)) return undefined;
  return refuse(rule, `${name} must be ${joinWords(choices.map(String), "or")}, not ${given}.`);
}

export function mostTurns({ maxRounds, offers }: Options, seats: number): number {
  const inARound = { STANDING: seats + 2, PARALLEL: 3 * seats + 1, IN_TURN: seats * (seats + 1) + 1 }[offers];
  return (maxRounds + 1) * inARound;
}
