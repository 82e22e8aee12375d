import type { Context } from "../../context/context.ts";
import { invalidInput, Problem } from "../../lib/problem.ts";
import { parseName } from "../../players/accounts.ts";
import { type TournamentChange, withPeople } from "../model/change.ts";
import { isInvolved, type PersonIndex, peopleWhere, personAt } from "../model/tournament.ts";
import { addContacts, teamKey } from "../store/address-book.ts";

/** Puts someone in a team, or with no name in none. `mayJoin` is asked only about a team that has other members. */
export async function withTeam(
  context: Context,
  change: TournamentChange,
  personIndex: PersonIndex,
  typed: string,
  mayJoin: (team: string, members: string[]) => boolean | Promise<boolean>,
): Promise<TournamentChange> {
  const { tournament } = change;
  if (tournament.format.kind !== "SHARED_CASE") throw invalidInput("Only a shared case has teams.");
  const name = typed === "" ? undefined : parseName(typed);
  const team = name && teamKey(context, tournament.id, name);
  if (team === personAt(tournament, personIndex).team) return change;
  if (tournament.status !== "REGISTRATION") throw new Problem("WRONG_STATUS", "Teams are fixed at the start.");
  if (!name || !team) return withPeople(change, [personIndex], { team: undefined });

  const others = peopleWhere(tournament, (person) => isInvolved(person) && person.team === team);
  const members = others.flatMap((each) => personAt(tournament, each).player ?? []);
  if (others.length > 0 && !(await mayJoin(team, members))) {
    throw new Problem("FORBIDDEN", "That team exists. To join it, ask a member for its teamCode.");
  }
  const { max } = context.games.get(tournament.game).seats;
  if (others.length >= max) throw invalidInput(`That team is full: a team is limited to ${max} players.`);
  await addContacts(context, tournament.id, { [team]: { name } });
  return withPeople(change, [personIndex], { team });
}
