import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { all } from "../storage/table.ts";
import type { Tournament } from "./state.ts";

/** A row of a player's list of tournaments. `key` is theirs in the address book, unless they only organise. */
export type Involvement = DirectoryKey & { key?: string };

/**
 * Puts a tournament on a player's own list. An invitation that a block keeps from them goes on a second list, `hidden`,
 * which they are never shown: it is there so that their name and address can be found and erased.
 */
export async function enlist(
  { store }: Office,
  tournament: Tournament,
  player: string,
  key?: string,
  hidden = false,
): Promise<void> {
  const row = rowOf(tournament, player, hidden);
  await (key === undefined ? store.directory.insert(row, {}) : store.directory.put(row, { key }));
}

/** Newest first. */
export function involvements(
  { store }: Office,
  player: string,
  after = "~",
  limit?: number,
  hidden = false,
): Promise<Involvement[]> {
  const values = { list: listOf(player, hidden), after };
  return all(
    store.directory.query<Involvement>({ where: "#id = :list AND #part < :after", values, backwards: true, limit }),
  );
}

/** The rows of both lists. */
export async function everyInvolvement(office: Office, player: string): Promise<Involvement[]> {
  return [...(await involvements(office, player)), ...(await involvements(office, player, "~", undefined, true))];
}

/** The key under which the player was last invited or entered. */
export async function enlistedKey(
  { store }: Office,
  tournament: Tournament,
  player: string,
): Promise<string | undefined> {
  return (await store.directory.get<Involvement>(rowOf(tournament, player, false)))?.key;
}

export function tournamentIn({ part }: Pick<Involvement, "part">): string {
  return sure(part.split("-")[1]);
}

function rowOf({ id, createdAt }: Tournament, player: string, hidden: boolean): DirectoryKey {
  return { id: listOf(player, hidden), part: `${String(createdAt).padStart(15, "0")}-${id}` };
}

function listOf(player: string, hidden: boolean): string {
  return `${hidden ? "hidden-tournaments" : "tournaments"}/${player}`;
}
