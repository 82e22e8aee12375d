import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { errorFields } from "../../lib/log.ts";
import { yieldToEventLoop } from "../../lib/yield.ts";
import { bindingOf, type DirectoryKey } from "../../storage/store.ts";
import { toArray } from "../../storage/table.ts";
import { gameEnvOf, isGameEvent, type LoadedMatch, type MatchRecord } from "../model/match.ts";
import { matchJournal } from "../store/repository.ts";
import { movesIn } from "./export.ts";

// Old journal entries keep no state, so the past is found by playing it again. To keep that short, the state after
// every fiftieth move is stored as a checkpoint. A missing checkpoint costs time and nothing else.

export const CHECKPOINT_EVERY = 50;
const MOVES_BETWEEN_YIELDS = 10;

/** The game's state after so many moves, and the revision of the last of them. Step 0 is the opening. */
export interface Checkpoint {
  step: number;
  revision: number;
  state: unknown;
}

export interface ReplayedStep extends Checkpoint {
  record: MatchRecord;
}

type Row = DirectoryKey & { position: Uint8Array };

/** The last checkpoint that is not after `step`, or else the opening. */
export async function checkpointAt(context: Context, loaded: LoadedMatch, step = Infinity): Promise<Checkpoint> {
  const { match, game } = loaded;
  const { directory, keys } = context.store;
  const search = { where: "#id = :id AND #part <= :part", values: keyOf(match.id, step), backwards: true, limit: 1 };
  const [row] = step < CHECKPOINT_EVERY ? [] : await toArray(directory.query<Row>(search));
  if (row) return keys.unseal(bindingOf(row), row.position);
  return { step: 0, revision: 0, state: game.setup(match.options, match.seats.length, gameEnvOf(loaded)).state };
}

/** Replays from a checkpoint. A shared case has one step more than it has moves: the showing of its solution. */
export async function* stepsAfter(
  context: Context,
  loaded: LoadedMatch,
  from: Checkpoint,
): AsyncGenerator<ReplayedStep> {
  const { match, game } = loaded;
  const env = gameEnvOf(loaded);
  let { step, revision, state } = from;
  for await (const record of matchJournal(context, match.id).records(revision + 1, loaded.revision)) {
    revision++;
    const [move] = movesIn(record);
    if (move) ({ state } = move.move ? game.play(state, move.seat, move.move, env) : game.leave(state, move.seat, env));
    else if (record.deed.kind === "referee" && record.events.some(isGameEvent)) state = match.play;
    else continue;
    yield { step: ++step, revision, state, record };
    if (step % MOVES_BETWEEN_YIELDS === 0) await yieldToEventLoop();
  }
}

/** The steps from `first` on. It stores the checkpoints that it finds missing on the way there. */
export async function* stepsFrom(context: Context, loaded: LoadedMatch, first: number): AsyncGenerator<ReplayedStep> {
  const { directory, keys } = context.store;
  const start = await checkpointAt(context, loaded, first - 1);
  if (first === 0) yield { ...start, record: await openingRecord(context, loaded) };
  for await (const reached of stepsAfter(context, loaded, start)) {
    const { step, revision, state } = reached;
    if (step >= first) yield reached;
    else if (step % CHECKPOINT_EVERY === 0) {
      const key = keyOf(loaded.match.id, step);
      await directory.put(key, { position: keys.seal(bindingOf(key), { step, revision, state }) });
    }
  }
}

/** A little after each fiftieth entry, because the first few entries of a match are not moves. */
export function isCheckpointDue(revision: number): boolean {
  return revision > CHECKPOINT_EVERY && revision % CHECKPOINT_EVERY === 10;
}

/** Brings a match's checkpoints up to date. A failure is only logged, since play must not wait for them. */
export async function storeCheckpoints(context: Context, loaded: LoadedMatch): Promise<void> {
  const { match, revision } = loaded;
  if (match.play === null || revision < CHECKPOINT_EVERY) return;
  await toArray(stepsFrom(context, loaded, Infinity)).catch((error) =>
    context.log("error", "checkpoint failed", { id: match.id, ...errorFields(error) }),
  );
}

/** Play began when the last seat was taken, or with the match itself. */
async function openingRecord(context: Context, { match, revision }: LoadedMatch): Promise<MatchRecord> {
  let opening: MatchRecord | undefined;
  for await (const record of matchJournal(context, match.id).records(0, revision)) {
    if (movesIn(record).length > 0) break;
    if (!opening || record.deed.kind === "join") opening = record;
  }
  return assertDefined(opening);
}

function keyOf(match: string, step: number): DirectoryKey {
  return { id: `checkpoints/${match}`, part: `${Math.min(Math.max(step, 0), 999_999_999)}`.padStart(9, "0") };
}
