import { assertDefined, distinct, range, sum } from "../../../lib/lists.ts";
import { memoise } from "../../../lib/memoise.ts";
import type { RandomStream } from "../../core/chance.ts";
import { deduce } from "../notebook/deduction.ts";
import { checkQueries } from "../rules/check-queries.ts";
import { DIE } from "../rules/investigation.ts";
import type { Face, Move, Query } from "../rules/moves.ts";
import { FACES, queriesFor, twoCardQueries, withTopics } from "../rules/queries.ts";
import type { View } from "../rules/view.ts";
import { type ApplyAnswer, answerTo, caseBitsOf, type SheetBits, secretBitsOf } from "./bit-sets.ts";
import { theoriesOf } from "./odds.ts";
import { prngFrom } from "./prng.ts";
import { sampleSecrets } from "./sample-secrets.ts";
import { type Rates, workLeft } from "./work-left.ts";

/** How many of a face's best queries are tried beside other dice. */
const SHORTLIST = 3;

export interface Strategy {
  /** The weights by which `workLeft` scores a position. */
  rates: Rates;
  samples: number;
  /** Whether it re-rolls, discards and leaves interrogations open. */
  usesTactics: boolean;
}

interface Placement {
  queries: Query[];
  answers: ApplyAnswer[];
  /** The mean of `workLeft` over the sampled secrets, once the queries are answered. */
  cost: number;
}

export function investigate(view: View, strategy: Strategy, stream: RandomStream): Move {
  const { dice, mayReroll, mayDiscard } = assertDefined(view.roll);
  // Scoring a re-roll means placing every possible throw, so it uses fewer samples.
  const samples = strategy.usesTactics && mayReroll ? strategy.samples / 2 : strategy.samples;
  const place = dicePlacer(view, placementScorer(view, { ...strategy, samples }, stream));
  if (view.phase === "BONUS_QUERY")
    return { kind: "ask", queries: cheapest(dice.map((face) => place([face]))).queries };

  function bestUse(faces: Face[]): { cost: number; move: Move } {
    const { queries, cost } = place(faces);
    const move: Move = { kind: "ask", queries: strategy.usesTactics ? deferTopics(queries) : queries };
    const kept = strategy.usesTactics && mayDiscard ? range(faces.length) : [];
    const discards = kept.flatMap((keep) => {
      const [die, set] = [((keep + 1) % faces.length) + 1, ((keep + 2) % faces.length) + 1];
      return FACES.map((face) => ({
        cost: place([assertDefined(faces[keep]), face]).cost,
        move: { kind: "discard", die, set, face } as const,
      }));
    });
    return cheapest([{ cost, move }, ...discards]);
  }

  const costOf = memoise((faces: Face[]) => bestUse(faces).cost);

  function afterRolling(faces: Face[], [die, ...rest]: number[]): number {
    if (die === undefined) return costOf(faces.toSorted());
    return sum(DIE.map((face) => afterRolling(faces.with(die - 1, face), rest))) / DIE.length;
  }

  const subsets = dice.reduce<number[][]>((sets, _, index) => sets.flatMap((set) => [set, [...set, index + 1]]), [[]]);
  const rerolls = (strategy.usesTactics && mayReroll ? subsets.slice(1) : []).map((rolled) => ({
    cost: afterRolling(dice, rolled),
    move: { kind: "reroll", dice: rolled } as const,
  }));
  return cheapest([bestUse(dice), ...rerolls]).move;
}

export function chooseTopic(view: View, strategy: Strategy, stream: RandomStream): Move {
  const extend = placementScorer(view, strategy, stream);
  const suspects = assertDefined(view.openInterrogations[0]);
  const topics = (["WEAPON", "ALIBI"] as const).map((topic) => ({
    topic,
    cost: extend(NO_QUERIES, { kind: "interrogation", suspects, topic }).cost,
  }));
  return { kind: "interrogate", suspects, topic: cheapest(topics).topic };
}

const NO_QUERIES: Placement = { queries: [], answers: [], cost: Number.POSITIVE_INFINITY };

type Extend = (placement: Placement, query: Query) => Placement;

function placementScorer({ board, investigator }: View, { rates, samples }: Strategy, stream: RandomStream): Extend {
  const known = assertDefined(investigator);
  const { leads } = deduce(board, known);
  const caseBits = caseBitsOf(board, known, leads);
  const theories = theoriesOf(board, known.findings, leads);
  const secrets = sampleSecrets(board, known, theories, samples, prngFrom(stream)).map((secret) =>
    secretBitsOf(caseBits, secret),
  );

  return (placement, query) => {
    const answers = [...placement.answers, answerTo(caseBits, query)];
    let total = 0;
    for (const secret of secrets) {
      const sheet: SheetBits = { ...caseBits.sheet, excluded: caseBits.sheet.excluded.slice() };
      for (const answer of answers) answer(sheet, secret);
      total += workLeft(caseBits, sheet, secret, rates);
    }
    return { queries: [...placement.queries, query], answers, cost: total / secrets.length };
  };
}

/** Finds good queries for any dice, by adding a query for each die in turn to the best placement of the others. */
function dicePlacer(view: View, extend: Extend): (faces: Face[]) => Placement {
  const allowed = (queries: Query[], dice: Face[]): boolean =>
    !checkQueries({ ...view, roll: { ...assertDefined(view.roll), dice } }, queries);

  const ranked = memoise((face: Face) =>
    [...queriesFor(view.board, face), ...(face === "HELP" ? twoCardQueries(view.board) : [])]
      .flatMap(withTopics)
      .filter((query) => allowed([query], [face]))
      .map((query) => extend(NO_QUERIES, query))
      .toSorted((one, other) => one.cost - other.cost),
  );

  const best = memoise((faces: Face[]): Placement => {
    if (faces.length === 1) return ranked(assertDefined(faces[0]))[0] ?? NO_QUERIES;
    const placements = distinct(faces).flatMap((face) => {
      const others = best(faces.toSpliced(faces.indexOf(face), 1));
      const tried = [others];
      for (const { queries } of ranked(face)) {
        if (tried.length > SHORTLIST) break;
        if (allowed([...others.queries, ...queries], faces)) tried.push(queries.reduce(extend, others));
      }
      return tried;
    });
    return cheapest(placements);
  });
  return (faces) => best(faces.toSorted());
}

/** The other answers may show which topic is the better. */
function deferTopics(queries: Query[]): Query[] {
  return queries.map((query) =>
    query.kind === "interrogation" && queries.length > 1 ? { kind: query.kind, suspects: query.suspects } : query,
  );
}

/** The earliest of those that cost least, give or take rounding. */
function cheapest<T extends { cost: number }>(options: T[]): T {
  return options.reduce((best, next) => (next.cost < best.cost - 1e-9 ? next : best));
}
