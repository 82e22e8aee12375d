import { openReferee } from "../../functions/refereeing.ts";
import { EVERY_SHARD } from "../../functions/storage/due.ts";
import { all } from "../../functions/storage/table.ts";
import { DAY } from "../../functions/time.ts";
import { personKey, writeInBook } from "../../functions/tournaments/address-book.ts";
import { changed } from "../../functions/tournaments/change.ts";
import { createTournament } from "../../functions/tournaments/create.ts";
import { amend } from "../../functions/tournaments/ledger.ts";
import { matchIdOf } from "../../functions/tournaments/sittings.ts";

/** A tournament that many have entered, made without a request from each. Its server's own workers should be stopped. */
export async function crowded(
  office,
  organiser,
  size,
  request = {},
  nameOf = (index) => `Entrant ${index}`,
  playerAt = (_index) => office.random(12).toString("hex"),
) {
  const startsAt = new Date(office.now() + DAY).toISOString();
  const { id } = await createTournament(office, organiser, {
    name: "The Open",
    game: "berwick",
    format: "SWISS",
    startsAt,
    ...request,
  });
  const people = Array.from({ length: size }, (_, index) => ({
    key: personKey(office, id, `entrant${index}@example.org`),
    player: playerAt(index),
    status: "ENTERED",
  }));
  await writeInBook(office, id, Object.fromEntries(people.map(({ key }, index) => [key, { name: nameOf(index) }])));
  await amend(office, id, (change) => changed(change, { people }));
  return id;
}

/** The keys of the journal's due entries whose ids begin so. */
export async function due(office, prefix) {
  const shards = EVERY_SHARD.map((shard) =>
    all(
      office.store.journal.query({
        index: "due",
        where: "#dueShard = :shard AND #dueAt <= :now",
        values: { shard, now: office.now() },
      }),
    ),
  );
  return (await Promise.all(shards))
    .flat()
    .flatMap(({ id, revision }) => (id.startsWith(prefix) ? [{ id, revision }] : []));
}

/** Has the referee work on those entries alone, until none is due. */
export async function attend(office, prefix) {
  for (let keys = await due(office, prefix); keys.length > 0; keys = await due(office, prefix))
    await openReferee(office).wake(keys);
}

/** What a match reports when its first seat has won. */
export function wonByFirst(office, tournament, sitting) {
  const seats = sitting.people.map((listed) => ({ player: tournament.people[listed].player, left: null, moved: true }));
  return { id: matchIdOf(office, tournament.id, sitting), seats, outcome: { winners: [0], reason: "SOLVED" } };
}
