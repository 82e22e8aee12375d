import { sure } from "../games/lists.ts";
import { giveWay } from "../give-way.ts";
import { factsOf } from "../log.ts";
import type { Office } from "../office.ts";
import { type DirectoryKey, placeOf } from "../storage/store.ts";
import { all } from "../storage/table.ts";
import { movesIn } from "./export.ts";
import { type Act, isOfGame, kitOf, type Sitting } from "./match.ts";
import { historyOf } from "./sittings.ts";

// Old journal entries keep no state, so the past is found by playing it again. To keep that short, the state after
// every fiftieth move is stored as a checkpoint. A missing checkpoint costs time and nothing else.

export const CHECKPOINT_EVERY = 50;
const MOVES_BETWEEN_YIELDS = 10;

/** The game's state after so many moves, and the revision of the last of them. Step 0 is the opening. */
export interface Position {
  step: number;
  revision: number;
  state: unknown;
}

export interface Step extends Position {
  act: Act;
}

type Row = DirectoryKey & { position: Uint8Array };

/** The last checkpoint that is not after `step`, or else the opening. */
export async function checkpointAt(office: Office, sitting: Sitting, step = Infinity): Promise<Position> {
  const { match, game } = sitting;
  const { directory, keys } = office.store;
  const search = { where: "#id = :id AND #part <= :part", values: keyOf(match.id, step), backwards: true, limit: 1 };
  const [row] = step < CHECKPOINT_EVERY ? [] : await all(directory.query<Row>(search));
  if (row) return keys.unseal(placeOf(row), row.position);
  return { step: 0, revision: 0, state: game.setup(match.options, match.seats.length, kitOf(sitting)).state };
}

/** Plays on from a position. A shared case has one step more than it has moves: the showing of its solution. */
export async function* stepsAfter(office: Office, sitting: Sitting, from: Position): AsyncGenerator<Step> {
  const { match, game } = sitting;
  const kit = kitOf(sitting);
  let { step, revision, state } = from;
  for await (const act of historyOf(office, match.id).acts(revision + 1, sitting.revision)) {
    revision++;
    const [made] = movesIn(act);
    if (made) ({ state } = made.move ? game.play(state, made.seat, made.move, kit) : game.leave(state, made.seat, kit));
    else if (act.deed.kind === "referee" && act.events.some(isOfGame)) state = match.play;
    else continue;
    yield { step: ++step, revision, state, act };
    if (step % MOVES_BETWEEN_YIELDS === 0) await giveWay();
  }
}

/** The steps from `first` on. It stores the checkpoints that it finds missing on the way there. */
export async function* stepsFrom(office: Office, sitting: Sitting, first: number): AsyncGenerator<Step> {
  const start = await checkpointAt(office, sitting, first - 1);
  if (first === 0) yield { ...start, act: await openingAct(office, sitting) };
  for await (const reached of stepsAfter(office, sitting, start)) {
    if (reached.step >= first) yield reached;
    else if (reached.step % CHECKPOINT_EVERY === 0) await store(office, sitting, reached);
  }
}

/** A little after each fiftieth entry, because the first few entries of a match are not moves. */
export function isCheckpointDue(revision: number): boolean {
  return revision > CHECKPOINT_EVERY && revision % CHECKPOINT_EVERY === 10;
}

/** Brings a match's checkpoints up to date. A failure is only logged, since play must not wait for them. */
export async function storeCheckpoints(office: Office, sitting: Sitting): Promise<void> {
  const { match, revision } = sitting;
  if (match.play === null || revision < CHECKPOINT_EVERY) return;
  await all(stepsFrom(office, sitting, Infinity)).catch((error) =>
    office.log("error", "checkpoint failed", { id: match.id, ...factsOf(error) }),
  );
}

/** Play began when the last seat was taken, or with the match itself. */
async function openingAct(office: Office, { match, revision }: Sitting): Promise<Act> {
  let opening: Act | undefined;
  for await (const act of historyOf(office, match.id).acts(0, revision)) {
    if (movesIn(act).length > 0) break;
    if (!opening || act.deed.kind === "join") opening = act;
  }
  return sure(opening);
}

async function store({ store }: Office, { match }: Sitting, { step, revision, state }: Position): Promise<void> {
  const key = keyOf(match.id, step);
  await store.directory.put(key, { position: store.keys.seal(placeOf(key), { step, revision, state }) });
}

function keyOf(match: string, step: number): DirectoryKey {
  return { id: `checkpoints/${match}`, part: `${Math.min(Math.max(step, 0), 999_999_999)}`.padStart(9, "0") };
}
