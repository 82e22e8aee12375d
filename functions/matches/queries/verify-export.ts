import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { sha256, shippedBoxes } from "../../context/game-registry.ts";
import type { Game, GameEnv, GameTypes, Step } from "../../games/core/game.ts";
import { chanceOf } from "../model/match.ts";
import { closedOutcome, outcomeAfter } from "../play/endings.ts";
import { DEPARTURE_TEXT, EXPORT_FORMAT } from "./export.ts";

const exportSchema = z.object({
  format: z.literal(EXPORT_FORMAT),
  game: z.string(),
  rulesVersion: z.int(),
  seed: z.string().regex(/^[\da-f]{64}$/),
  seedHash: z.string(),
  salts: z.array(z.string()),
  options: z.looseObject({}),
  box: z.object({ hash: z.string(), text: z.string().nullable() }),
  opening: z.array(z.unknown()),
  moves: z.array(
    z.object({
      seat: z.int(),
      text: z.string(),
      move: z.looseObject({ kind: z.string() }).nullable(),
      events: z.array(z.unknown()),
    }),
  ),
  markChanges: z.array(z.object({ mark: z.int(), right: z.boolean() })).default([]),
  outcome: z.object({
    winners: z.array(z.int()),
    reason: z.string(),
    scores: z.array(z.number()).nullable(),
    eliminated: z.array(z.int()).default([]),
  }),
});

type ParsedExport = z.infer<typeof exportSchema>;

/** Replays an export. Returns the first difference from the record, if there is one. */
export function firstDifference(exported: unknown, games: readonly Game[], privateBox?: string): string | undefined {
  const parsed = exportSchema.safeParse(exported);
  if (!parsed.success) return `This is not a match export.\n${z.prettifyError(parsed.error)}`;
  const record = parsed.data;

  const game = games.find(({ name, version }) => name === record.game && version === record.rulesVersion);
  if (!game) return `This release has no version ${record.rulesVersion} of ${record.game}.`;
  if (sha256(Buffer.from(record.seed, "hex")) !== record.seedHash)
    return "The seed is not the one whose hash was published.";
  const boxText = record.box.text ?? privateBox ?? shippedBoxes(game).get(record.box.hash)?.text;
  if (boxText === undefined)
    return "The match was played on a private pack, which is needed to replay it: give it with --pack.";
  if (sha256(boxText) !== record.box.hash) return "The board or pack is not the one that the match began with.";

  try {
    return replay(record, game, { box: game.box.open(boxText), chance: chanceOf(record.seed, record.salts) });
  } catch {
    return "The record holds a board, an option or a move that the rules cannot read.";
  }
}

function replay(record: ParsedExport, game: Game, env: GameEnv<unknown>): string | undefined {
  let step: Step<GameTypes> = game.setup(record.options, record.salts.length, env);
  if (!same(step.events, record.opening)) return "The opening differs.";

  for (const [index, { seat, text, move, events }] of record.moves.entries()) {
    const which = `Move ${index + 1} ("${text}")`;
    if (game.outcome(step.state)) return `${which} comes after the end.`;
    const refusal = move && game.check(game.view(step.state, seat, env.box), move);
    if (refusal) return `${which} is illegal: ${refusal.detail}`;
    if (!(move ? [game.formatMove(move)] : Object.values(DEPARTURE_TEXT)).includes(text))
      return `${which} is not the move that is recorded with it.`;

    step = move ? game.play(step.state, seat, move, env) : game.leave(step.state, seat, env);
    if (!same(step.events, events)) return `${which} has other consequences than those recorded.`;
  }
  // A shared case is exported only once it has been revealed.
  const revealed = game.reveal?.(step.state, env) ?? step;
  const { markChanges } = record;
  const { state } = (markChanges.length > 0 && game.marking?.change(revealed.state, markChanges, env)) || revealed;
  const how = record.moves.at(-1)?.text === DEPARTURE_TEXT.FORFEITED ? "FORFEITED" : "RESIGNED";
  // Clocks are no part of a replay, so all that can be said of a match that they closed is that nobody won it.
  const closed = closedOutcome(game, state, record.outcome.reason === "ROUND_OVER" ? "ROUND_OVER" : "ABANDONED");
  const outcome = outcomeAfter(how, game.outcome(state) ?? null) ?? closed;
  return same({ scores: null, eliminated: [], ...outcome }, record.outcome) ? undefined : "The outcome differs.";
}

function same(replayed: unknown, recorded: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(replayed)), recorded);
}
