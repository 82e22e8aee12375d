import { applyChange } from "../../functions/matches/model/change.ts";
import { seatsWhere, viewOf } from "../../functions/matches/model/match.ts";
import { leaveMatch } from "../../functions/matches/play/endings.ts";
import { applyMove } from "../../functions/matches/play/moves.ts";
import { loadMatch } from "../../functions/matches/store/repository.ts";
import { journalOf } from "../../functions/storage/journal.ts";

/**
 * Plays so many example moves in a match that has begun, and resigns whoever is left. The entries carry no mark for the
 * referee, so this is quick, and leaves the match without checkpoints, as release 0.1.0 did.
 */
export async function playLong(context, id, moves) {
  const { store } = context;
  const insert = (key, { dueAt: _at, dueShard: _shard, ...entry }) => store.journal.put(key, entry);
  const history = journalOf({ ...store, journal: { ...store.journal, insert } }, id);
  let loaded = await loadMatch(context, id);
  const writes = [];

  for (let made = 0; loaded.match.status === "ACTIVE"; made++) {
    const { game, match: before, revision } = loaded;
    const [seat] = seatsWhere(before, ({ wanted }) => wanted !== null);
    const view = viewOf(loaded, seat);
    const change =
      made < moves
        ? applyMove(loaded, seat, game.parseMove(game.prompt(view).example, view), false)
        : leaveMatch(loaded, seat, "RESIGNED");
    const { record, match } = applyChange(before, change, game, context.now());
    writes.push(history.append(revision + 1, record, match));
    if (writes.length === 100) await Promise.all(writes.splice(0));
    loaded = { ...loaded, match, revision: revision + 1 };
  }
  await Promise.all(writes);
}
