import type { Office } from "../office.ts";
import { type Account, accountOf, playerOf } from "../players/accounts.ts";
import { isBlockedByAny } from "../players/blocks.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { personKey, signBook, teamCode } from "./address-book.ts";
import { type Change, changed, logged, withPeople } from "./change.ts";
import { enter, mustAdmit, takeOut } from "./field.ts";
import { enlistedKey } from "./involvements.ts";
import { knowsCase } from "./known-cases.ts";
import { amend } from "./ledger.ts";
import { TOURNAMENT_LIMITS } from "./limits.ts";
import {
  isInvolved,
  isOrganiser,
  isOver,
  type Listed,
  organiserIds,
  type Person,
  personAt,
  type Tournament,
} from "./state.ts";
import { withTeam } from "./teams.ts";
import { checkInOpensAt, inWords } from "./timetable.ts";

export interface TeamChoice {
  team?: string;
  teamCode?: string;
}

/** The account's entry: the one that it has accepted, or else an invitation, an open one before any other. */
export async function findListed(
  office: Office,
  tournament: Tournament,
  account: Account,
): Promise<Listed | undefined> {
  const { id, people } = tournament;
  const own = people.findIndex(({ player }) => player === account.id);
  if (own >= 0) return own;
  if (people.every(({ player }) => player)) return undefined;

  const keys = [
    personKey(office, id, account.address),
    personKey(office, id, account.id),
    await enlistedKey(office, tournament, account.id),
  ];
  const invitations = people.flatMap((person, listed) => {
    const isTheirs = person.account ? person.account === account.id : keys.includes(person.key);
    return isTheirs && !person.player ? listed : [];
  });
  return invitations.find((listed) => personAt(tournament, listed).status === "INVITED") ?? invitations[0];
}

/** Whether an organiser has blocked the player, to whom the tournament is then by invitation only. */
export function isShutOut(office: Office, tournament: Tournament, player: string): Promise<boolean> {
  return isBlockedByAny(office, player, isOrganiser(tournament, player) ? [] : organiserIds(tournament));
}

export function withListed(change: Change, newcomers: readonly Person[]): Change {
  const people = [...change.tournament.people, ...newcomers];
  if (people.length <= TOURNAMENT_LIMITS.listed) return changed(change, { people });
  const detail = `A tournament's list is limited to ${TOURNAMENT_LIMITS.listed} people, counting those who wait or have gone.`;
  throw new Problem("INVALID_INPUT", detail);
}

export async function joinTournament(
  office: Office,
  caller: Caller,
  id: string,
  choice: TeamChoice,
): Promise<Tournament> {
  const account = await accountOf(office, await caller);
  return amend(office, id, async (before) => {
    const found = await findListed(office, before.tournament, account);
    const listed = found ?? before.tournament.people.length;
    const status = before.tournament.people[listed]?.status;
    const joined = status === "ENTERED" || status === "WAITING" ? before : await admit(office, before, account, listed);
    if (choice.team === undefined) return joined;
    return withTeam(
      office,
      joined,
      listed,
      choice.team,
      // To someone whom a member has blocked, the code seems to be wrong.
      async (team, members) =>
        choice.teamCode?.trim().toLowerCase() === teamCode(office, id, team) &&
        !(await isBlockedByAny(office, account.id, members)),
    );
  });
}

async function admit(office: Office, before: Change, account: Account, listed: Listed): Promise<Change> {
  const { tournament } = before;
  const { id, people } = tournament;
  const now = office.now();
  mustAdmit(tournament);
  mustBeWelcome(tournament, people[listed], await isShutOut(office, tournament, account.id), now);

  const byAddress = personKey(office, id, account.address);
  // The address may have belonged to another entrant before.
  const key =
    people[listed]?.key ??
    (people.some((each) => each.key === byAddress) ? personKey(office, id, account.id) : byAddress);
  const onList = people[listed] ? before : withListed(before, [{ key, status: "INVITED" }]);
  const agreed = withPeople(onList, [listed], {
    player: account.id,
    ...(isCheckInOpen(tournament, now) && { checkedIn: true }),
    ...((await knowsCase(office, tournament, account.id)) && { knowsCase: true }),
  });
  const entered = enter(agreed, listed);
  await signBook(office, id, key, playerOf(account).name);
  return changed(entered, {}, { concerned: [{ player: account.id, key }] });
}

function mustBeWelcome(tournament: Tournament, person: Person | undefined, shutOut: boolean, now: number): void {
  const { open, opensAt = now, closesAt = tournament.startsAt } = tournament.admission;
  if (person?.status === "INVITED") return;
  if (person?.status === "DECLINED" && tournament.status === "REGISTRATION" && !shutOut) return;
  if (person?.status === "DISQUALIFIED")
    throw new Problem("FORBIDDEN", "You have been disqualified from this tournament.");
  const ask = "Ask an organiser to invite you.";
  const lapsed = person ? ", and yours no longer stands" : "";
  if (!open || shutOut) throw new Problem("FORBIDDEN", `This tournament is by invitation${lapsed}. ${ask}`);
  if (now < opensAt) throw new Problem("WRONG_STATUS", `Registration opens on ${inWords(tournament, opensAt)}.`);
  if (now >= closesAt)
    throw new Problem("WRONG_STATUS", `Registration closed on ${inWords(tournament, closesAt)}. ${ask}`);
}

export function leaveTournament(office: Office, caller: Caller, id: string): Promise<Tournament> {
  return amendOwnEntry(office, caller, id, leave);
}

export function leave(change: Change, listed: Listed): Change {
  const { tournament } = change;
  const person = personAt(tournament, listed);
  if (!isInvolved(person)) return change;
  if (isOver(tournament)) throw new Problem("WRONG_STATUS", `The tournament is ${tournament.status.toLowerCase()}.`);
  // Before the start it is only a change of mind, and they may change it back.
  if (person.status === "INVITED" || tournament.status === "REGISTRATION") {
    return withPeople(takeOut(change, [listed], "WITHDRAWN"), [listed], { status: "DECLINED" });
  }
  return logged(takeOut(change, [listed], "WITHDRAWN"), "WITHDREW", [listed, " withdrew."]);
}

export function checkIn(office: Office, caller: Caller, id: string): Promise<Tournament> {
  return amendOwnEntry(office, caller, id, (change, listed) => {
    const { tournament } = change;
    const { status, checkedIn } = personAt(tournament, listed);
    if (checkedIn) return change;
    if (status !== "ENTERED" && status !== "WAITING")
      throw new Problem("WRONG_STATUS", "You have not entered. Join first.");
    if (isCheckInOpen(tournament, office.now())) return withPeople(change, [listed], { checkedIn: true });
    const opensAt = tournament.status === "REGISTRATION" ? checkInOpensAt(tournament) : undefined;
    const detail =
      opensAt === undefined ? "No check-in is needed." : `Check-in opens on ${inWords(tournament, opensAt)}.`;
    throw new Problem("WRONG_STATUS", detail);
  });
}

async function amendOwnEntry(
  office: Office,
  caller: Caller,
  id: string,
  decide: (change: Change, listed: Listed) => Change,
): Promise<Tournament> {
  const account = await accountOf(office, await caller);
  return amend(office, id, async (change) => {
    const listed = await findListed(office, change.tournament, account);
    if (listed === undefined) throw new Problem("FORBIDDEN", "You are not on this tournament's list.");
    return decide(change, listed);
  });
}

function isCheckInOpen(tournament: Tournament, now: number): boolean {
  return tournament.status === "REGISTRATION" && now >= (checkInOpensAt(tournament) ?? Infinity);
}
