import { counted } from "../games/words.ts";
import type { Office } from "../office.ts";
import { holderOf } from "../players/accounts.ts";
import { isAdmitted } from "../players/address.ts";
import { spend } from "../players/allowance.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { personKey, writeInBook } from "./address-book.ts";
import { type Change, changed, logged, unchanged, withPeople } from "./change.ts";
import { atDesk } from "./desk.ts";
import { mustAdmit } from "./field.ts";
import { mustOrganise } from "./guards.ts";
import { loadTournament } from "./ledger.ts";
import { TOURNAMENT_ALLOWANCES, TOURNAMENT_LIMITS } from "./limits.ts";
import { withListed } from "./registration.ts";
import { type Invitee, readRoster } from "./roster/index.ts";
import type { RowProblem } from "./roster/listings.ts";
import { involved, type Listed, type Tournament } from "./state.ts";
import { checkRoomFor } from "./timetable.ts";

export interface RosterReport {
  items: { name: string; email: string }[];
  problems: RowProblem[];
  added: number;
}

type Keyed = Invitee & { key: string };

export async function importRoster(
  office: Office,
  caller: Caller,
  id: string,
  text: string,
  dryRun: boolean,
): Promise<RosterReport> {
  const [organiser, tournament] = await Promise.all([caller, loadTournament(office, id)]);
  mustOrganise(tournament, organiser);
  const roster = readRoster(text);
  const admitted = roster.items.filter(({ email }) => isAdmitted(office, email));
  const barred = roster.items
    .filter(({ email }) => !isAdmitted(office, email))
    .map(({ row, email }) => ({
      row,
      detail: `${email} is not on this server's allow-list. Ask its operator to add it.`,
    }));
  const invitees = await withKeys(office, tournament, admitted);

  const fresh = newTo(tournament, invitees);
  withRoster(unchanged(tournament), invitees, organiser);
  if (!dryRun) {
    await spend(office, TOURNAMENT_ALLOWANCES.invitations, organiser, fresh.length);
    await writeInBook(office, id, Object.fromEntries(fresh.map(({ key, name, email }) => [key, { name, email }])));
    await atDesk(office, { caller, id }, (change) => withRoster(change, invitees, organiser));
  }
  return {
    items: admitted.map(({ name, email }) => ({ name, email })),
    problems: [...roster.problems, ...barred].sort((a, b) => a.row - b.row),
    added: fresh.length,
  };
}

/** Someone who has taken over the address of a person on the list is another person, and is listed under their own id. */
function withKeys(office: Office, { id, people }: Tournament, invitees: readonly Invitee[]): Promise<Keyed[]> {
  const moved = new Map(people.map(({ key, account }) => [key, account]));
  return Promise.all(
    invitees.map(async (invitee) => {
      const key = personKey(office, id, invitee.email);
      const holder = moved.get(key) && (await holderOf(office, invitee.email));
      return { ...invitee, key: holder && holder !== moved.get(key) ? personKey(office, id, holder) : key };
    }),
  );
}

function newTo({ people }: Tournament, invitees: readonly Keyed[]): Keyed[] {
  const listed = new Set(people.map(({ key }) => key));
  return invitees.filter(({ key }) => !listed.has(key));
}

function withRoster(before: Change, invitees: readonly Keyed[], by: string): Change {
  const change = reseeded(before, invitees);
  const fresh = newTo(change.tournament, invitees);
  if (fresh.length === 0) return change;
  const first = change.tournament.people.length;
  const listed = withListed(
    change,
    fresh.map(({ key, seed }) => ({ key, seed, status: "INVITED" })),
  );
  const invited = invite(
    listed,
    fresh.map((_, index) => first + index),
    by,
  );
  return logged(invited, "INVITED", [`Invited ${counted(fresh.length, "person", "people")}.`]);
}

/** Before the start, a roster sent again may bring new seeds. */
function reseeded(change: Change, invitees: readonly Keyed[]): Change {
  const { status, people } = change.tournament;
  const seeds = new Map(invitees.map(({ key, seed }) => [key, seed]));
  const seeded = people.map((person) => ({ ...person, seed: seeds.get(person.key) ?? person.seed }));
  if (status !== "REGISTRATION" || seeded.every(({ seed }, listed) => seed === people[listed]?.seed)) return change;
  return logged(changed(change, { people: seeded }), "SEEDED", ["Took new seeds from a roster."]);
}

export async function reinvite(office: Office, change: Change, listed: Listed, by: string): Promise<Change> {
  if (involved(change.tournament).includes(listed)) return change;
  const invited = invite(change, [listed], by);
  await spend(office, TOURNAMENT_ALLOWANCES.invitations, by);
  return logged(invited, "INVITED", ["Invited ", listed, " again."]);
}

function invite(change: Change, whom: Listed[], by: string): Change {
  mustAdmit(change.tournament);
  const invited = withPeople(change, whom, { status: "INVITED" });
  const people = involved(invited.tournament).length;
  if (people > TOURNAMENT_LIMITS.entrants) {
    const detail = `A tournament is limited to ${TOURNAMENT_LIMITS.entrants} entrants, and with those invited it would have ${people}.`;
    throw new Problem("INVALID_INPUT", detail);
  }
  checkRoomFor(invited.tournament, people);
  return changed(invited, {}, { errands: [{ kind: "INVITE", by, items: whom }] });
}
