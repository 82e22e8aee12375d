import { assertDefined, distinct, range, sum } from "../../../lib/lists.ts";
import type { BotOptions, BotStrength } from "../../core/aids.ts";
import type { RandomStream } from "../../core/chance.ts";
import { pathThrough, weaponOf } from "../board/board.ts";
import { deduce, type Lead, solutionsOf } from "../notebook/deduction.ts";
import type { Move } from "../rules/moves.ts";
import type { Hypothesis } from "../rules/murder.ts";
import type { View } from "../rules/view.ts";
import { suggestQueries } from "../text/suggest-queries.ts";
import { likeliest, theoriesOf } from "./odds.ts";
import { cunningPlot, plot } from "./plan-murder.ts";
import { chooseTopic, investigate, type Strategy } from "./plan-queries.ts";
import { prngFrom } from "./prng.ts";
import { shuffledDecks } from "./sample-secrets.ts";
import { COUNTING_RATES, TUNED_RATES } from "./work-left.ts";

const STRONG_STRATEGY: Strategy = { rates: TUNED_RATES, samples: 48, usesTactics: true };
const MEDIUM_STRATEGY: Strategy = { rates: COUNTING_RATES, samples: 16, usesTactics: false };

/** The odds that a strong bot wants before it accuses while its rival is far off, with 1, 2 and 3 attempts left. */
const MIN_ODDS_TO_ACCUSE = [1, 0.4, 0.25];
/** The rival's cards are hidden, so `rivalOdds` averages over this many random hands. */
const RIVAL_HAND_SAMPLES = 4;

export function bot(view: View, { strength, mayAccuse, chance }: BotOptions): Move {
  const wanted = assertDefined(view.wanted);
  const stream = chance(`${assertDefined(view.investigator).victim}/${view.round}/${wanted}`);
  const strategy = strength === "STRONG" ? STRONG_STRATEGY : MEDIUM_STRATEGY;

  switch (wanted) {
    case "ORCHESTRATE": {
      if (strength === "WEAK") return { kind: "murder" };
      const { ranking, ...murder } =
        strength === "STRONG" ? cunningPlot(view.board, stream) : plot(view.board, 1, stream);
      // A stand-in leaves the player's standing orders alone.
      return { kind: "murder", ...murder, ...(mayAccuse && { ranking }) };
    }
    case "INVESTIGATE":
    case "BONUS_QUERY":
      return strength === "WEAK" ? { kind: "ask", queries: suggestQueries(view) } : investigate(view, strategy, stream);
    case "INTERROGATE":
      return chooseTopic(view, strategy, stream);
    case "RESOLVE":
    case "FINAL_GUESS": {
      const hypothesis = mayAccuse && accusation(view, strength, stream);
      return hypothesis ? { kind: "accuse", ...hypothesis } : { kind: "continue" };
    }
    case "GUESS_PATH":
      return { kind: "path", rooms: stream.pick(stream.pick(leadsOf(view)).means).path.rooms };
  }
}

function accusation(view: View, strength: BotStrength, stream: RandomStream): Hypothesis | undefined {
  const { findings, attemptsLeft } = assertDefined(view.investigator);
  const leads = leadsOf(view);
  const solutions = solutionsOf(leads);
  // A wrong final guess costs nothing.
  const safe = solutions === 1 || view.wanted === "FINAL_GUESS";

  if (strength === "STRONG") {
    const { hypothesis, odds } = likeliest(theoriesOf(view.board, findings, leads));
    return safe || odds >= assertDefined(MIN_ODDS_TO_ACCUSE[attemptsLeft - 1]) * (1 - rivalOdds(view, stream))
      ? hypothesis
      : undefined;
  }
  if (!safe && (strength === "WEAK" || solutions > attemptsLeft)) return undefined;
  const { motive, means } = stream.pick(leads);
  return {
    suspect: motive.suspect,
    motive: motive.id,
    weapon: stream.pick(distinct(means.map(({ weapon }) => weapon.id))),
  };
}

/** The chance that the rival would be right, were they to pick one of the solutions that their clues leave. */
function rivalOdds({ board, mastermind }: View, stream: RandomStream): number {
  const sheet = assertDefined(mastermind);
  const { path, weapon } = assertDefined(sheet.murder);
  const means = { path: pathThrough(board, path), weapon: weaponOf(board, weapon) };

  const random = prngFrom(stream);
  const odds = range(RIVAL_HAND_SAMPLES).map(() => {
    const { connections, signs } = shuffledDecks(board, { unusedConnections: [], absentSigns: [] }, means, random);
    const hand = {
      unusedConnections: connections.slice(sheet.connectionCardsLeft),
      absentSigns: signs.slice(sheet.forensicCardsLeft),
    };
    return 1 / solutionsOf(deduce(board, { ...sheet, ...hand, solved: null }).leads);
  });
  return sum(odds) / RIVAL_HAND_SAMPLES;
}

function leadsOf({ board, investigator }: View): Lead[] {
  return deduce(board, assertDefined(investigator)).leads;
}
