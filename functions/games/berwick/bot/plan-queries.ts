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

/** How a bot investigates. */
export interface Method {
  /** What each part of the work left is taken to cost. */
  rates: Rates;
  /** How many secrets it samples. */
  secrets: number;
  /** Whether it re-rolls, discards and leaves interrogations open. */
  crafty: boolean;
}

interface Placing {
  queries: Query[];
  answers: ApplyAnswer[];
  /** The mean over the sampled secrets, once the queries are answered. */
  cost: number;
}

export function investigate(view: View, method: Method, stream: RandomStream): Move {
  const { dice, mayReroll, mayDiscard } = assertDefined(view.roll);
  // Weighing a re-roll means placing every throw there is, so it is done on fewer secrets.
  const secrets = method.crafty && mayReroll ? method.secrets / 2 : method.secrets;
  const place = placer(view, judge(view, { ...method, secrets }, stream));
  if (view.phase === "BONUS_QUERY")
    return { kind: "ask", queries: cheapest(dice.map((face) => place([face]))).queries };

  function bestUse(faces: Face[]): { cost: number; move: Move } {
    const { queries, cost } = place(faces);
    const move: Move = { kind: "ask", queries: method.crafty ? leftOpen(queries) : queries };
    const kept = method.crafty && mayDiscard ? range(faces.length) : [];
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

  const handfuls = dice.reduce<number[][]>((sets, _, index) => sets.flatMap((set) => [set, [...set, index + 1]]), [[]]);
  const rerolls = (method.crafty && mayReroll ? handfuls.slice(1) : []).map((rolled) => ({
    cost: afterRolling(dice, rolled),
    move: { kind: "reroll", dice: rolled } as const,
  }));
  return cheapest([bestUse(dice), ...rerolls]).move;
}

export function chooseTopic(view: View, method: Method, stream: RandomStream): Move {
  const extend = judge(view, method, stream);
  const suspects = assertDefined(view.openInterrogations[0]);
  const topics = (["WEAPON", "ALIBI"] as const).map((topic) => ({
    topic,
    cost: extend(NOTHING, { kind: "interrogation", suspects, topic }).cost,
  }));
  return { kind: "interrogate", suspects, topic: cheapest(topics).topic };
}

const NOTHING: Placing = { queries: [], answers: [], cost: Number.POSITIVE_INFINITY };

type Extend = (placing: Placing, query: Query) => Placing;

function judge({ board, investigator }: View, { rates, secrets }: Method, stream: RandomStream): Extend {
  const held = assertDefined(investigator);
  const { leads } = deduce(board, held);
  const caseBits = caseBitsOf(board, held, leads);
  const theories = theoriesOf(board, held.findings, leads);
  const samples = sampleSecrets(board, held, theories, secrets, prngFrom(stream)).map((secret) =>
    secretBitsOf(caseBits, secret),
  );

  return (placing, query) => {
    const answers = [...placing.answers, answerTo(caseBits, query)];
    let total = 0;
    for (const secret of samples) {
      const sheet: SheetBits = { ...caseBits.sheet, bars: caseBits.sheet.bars.slice() };
      for (const answer of answers) answer(sheet, secret);
      total += workLeft(caseBits, sheet, secret, rates);
    }
    return { queries: [...placing.queries, query], answers, cost: total / samples.length };
  };
}

/** Places any dice, by adding a query for each in turn to the best placing of the others. */
function placer(view: View, extend: Extend): (faces: Face[]) => Placing {
  const allowed = (queries: Query[], dice: Face[]): boolean =>
    !checkQueries({ ...view, roll: { ...assertDefined(view.roll), dice } }, queries);

  const ranked = memoise((face: Face) =>
    [...queriesFor(view.board, face), ...(face === "HELP" ? twoCardQueries(view.board) : [])]
      .flatMap(withTopics)
      .filter((query) => allowed([query], [face]))
      .map((query) => extend(NOTHING, query))
      .toSorted((one, other) => one.cost - other.cost),
  );

  const best = memoise((faces: Face[]): Placing => {
    if (faces.length === 1) return ranked(assertDefined(faces[0]))[0] ?? NOTHING;
    const placings = distinct(faces).flatMap((face) => {
      const others = best(faces.toSpliced(faces.indexOf(face), 1));
      const tried = [others];
      for (const { queries } of ranked(face)) {
        if (tried.length > SHORTLIST) break;
        if (allowed([...others.queries, ...queries], faces)) tried.push(queries.reduce(extend, others));
      }
      return tried;
    });
    return cheapest(placings);
  });
  return (faces) => best(faces.toSorted());
}

/** The other answers may show which topic is the better. */
function leftOpen(queries: Query[]): Query[] {
  return queries.map((query) =>
    query.kind === "interrogation" && queries.length > 1 ? { kind: query.kind, suspects: query.suspects } : query,
  );
}

/** The earliest of those that cost least, give or take rounding. */
function cheapest<T extends { cost: number }>(options: T[]): T {
  return options.reduce((best, next) => (next.cost < best.cost - 1e-9 ? next : best));
}
