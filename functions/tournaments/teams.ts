import type { Office } from "../office.ts";
import { parseName } from "../players/accounts.ts";
import { Problem } from "../problem.ts";
import { teamKey, writeInBook } from "./address-book.ts";
import { type Change, withPeople } from "./change.ts";
import { involved, type Listed, personAt } from "./state.ts";

/** Puts someone in a team, or with no name in none. `mayJoin` is asked only about a team that has other members. */
export async function withTeam(
  office: Office,
  change: Change,
  listed: Listed,
  typed: string,
  mayJoin: (team: string, members: string[]) => boolean | Promise<boolean>,
): Promise<Change> {
  const { tournament } = change;
  if (tournament.format.kind !== "SHARED_CASE") throw new Problem("INVALID_INPUT", "Only a shared case has teams.");
  const name = typed === "" ? undefined : parseName(typed);
  const team = name && teamKey(office, tournament.id, name);
  if (team === personAt(tournament, listed).team) return change;
  if (tournament.status !== "REGISTRATION") throw new Problem("WRONG_STATUS", "Teams are fixed at the start.");
  if (!name || !team) return withPeople(change, [listed], { team: undefined });

  const others = involved(tournament).filter((each) => personAt(tournament, each).team === team);
  const members = others.flatMap((each) => personAt(tournament, each).player ?? []);
  if (others.length > 0 && !(await mayJoin(team, members))) {
    throw new Problem("FORBIDDEN", "That team exists. To join it, ask a member for its teamCode.");
  }
  const { max } = office.shelf.game(tournament.game).seats;
  if (others.length >= max)
    throw new Problem("INVALID_INPUT", `That team is full: a team is limited to ${max} players.`);
  await writeInBook(office, tournament.id, { [team]: { name } });
  return withPeople(change, [listed], { team });
}
