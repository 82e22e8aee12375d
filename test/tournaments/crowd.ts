import { DAY } from "../../functions/lib/time.ts";
import { toArray } from "../../functions/storage/table.ts";
import { ALL_SHARDS } from "../../functions/storage/work-queue.ts";
import { withChanges } from "../../functions/tournaments/model/change.ts";
import { matchIdOf } from "../../functions/tournaments/model/table-assignments.ts";
import { createTournament } from "../../functions/tournaments/organiser/create.ts";
import { addContacts, personKey } from "../../functions/tournaments/store/address-book.ts";
import { updateTournament } from "../../functions/tournaments/store/repository.ts";
import { createReferee } from "../../functions/workers/referee.ts";

/** A tournament that many have entered, made without a request from each. Its server's own workers should be stopped. */
export async function crowded(
  context,
  organiser,
  size,
  request = {},
  nameOf = (index) => `Entrant ${index}`,
  playerAt = (_index) => context.random(12).toString("hex"),
) {
  const startsAt = new Date(context.now() + DAY).toISOString();
  const { id } = await createTournament(context, organiser, {
    name: "The Open",
    game: "berwick",
    format: "SWISS",
    startsAt,
    ...request,
  });
  const people = Array.from({ length: size }, (_, index) => ({
    key: personKey(context, id, `entrant${index}@example.org`),
    player: playerAt(index),
    status: "ENTERED",
  }));
  await addContacts(context, id, Object.fromEntries(people.map(({ key }, index) => [key, { name: nameOf(index) }])));
  await updateTournament(context, id, (change) => withChanges(change, { people }));
  return id;
}

/** The keys of the journal's due entries whose ids begin so. */
export async function due(context, prefix) {
  const shards = ALL_SHARDS.map((shard) =>
    toArray(
      context.store.journal.query({
        index: "due",
        where: "#dueShard = :shard AND #dueAt <= :now",
        values: { shard, now: context.now() },
      }),
    ),
  );
  return (await Promise.all(shards))
    .flat()
    .flatMap(({ id, revision }) => (id.startsWith(prefix) ? [{ id, revision }] : []));
}

/** Has the referee work on those entries alone, until none is due. */
export async function attend(context, prefix) {
  for (let keys = await due(context, prefix); keys.length > 0; keys = await due(context, prefix))
    await createReferee(context).wake(keys);
}

/** What a match reports when its first seat has won. */
export function wonByFirst(context, tournament, table) {
  const seats = table.people.map((index) => ({ player: tournament.people[index].player, left: null, moved: true }));
  return { id: matchIdOf(context, tournament.id, table), seats, outcome: { winners: [0], reason: "SOLVED" } };
}
