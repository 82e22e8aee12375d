import { outages } from "../../clocks/outages.ts";
import { sure } from "../../games/lists.ts";
import {
  addEndpoint,
  deleteEndpoint,
  enableEndpoint,
  listDeliveries,
  listEndpoints,
  pingEndpoint,
} from "../../notices/endpoints.ts";
import type { Scope } from "../../players/scopes.ts";
import { leaderboard, playerRatings } from "../../ratings/leaderboard.ts";
import { readBook } from "../../tournaments/address-book.ts";
import { readLog } from "../../tournaments/audit-log.ts";
import { awardResult, checkAward } from "../../tournaments/awards.ts";
import { tournamentCalendar } from "../../tournaments/calendar.ts";
import type { Change } from "../../tournaments/change.ts";
import { createTournament } from "../../tournaments/create.ts";
import * as desk from "../../tournaments/desk.ts";
import { allowPair, finder, forbidPair, removeEntrant, reviseEntrant } from "../../tournaments/desk-entrants.ts";
import { cancelRound, extendClock, extendRound, scheduleRound } from "../../tournaments/desk-rounds.ts";
import { listHoldups } from "../../tournaments/holdups.ts";
import { importRoster, reinvite } from "../../tournaments/invitations.ts";
import { loadTournament } from "../../tournaments/ledger.ts";
import { listEntrants, listTournaments } from "../../tournaments/lists.ts";
import {
  acceptOrganiserInvitation,
  declineOrganiserInvitation,
  inviteOrganiser,
  removeOrganiser,
} from "../../tournaments/organisers.ts";
import { listPairings } from "../../tournaments/pairings.ts";
import { pause, resume } from "../../tournaments/pauses.ts";
import { type EntrantPicture, picture, pictureEntrants, type TournamentPicture } from "../../tournaments/picture.ts";
import { exportStandings, listBracket, listStandings } from "../../tournaments/places.ts";
import { checkIn, joinTournament, leaveTournament } from "../../tournaments/registration.ts";
import type { Listed, Tournament } from "../../tournaments/state.ts";
import { endpointOwner } from "../../tournaments/webhooks.ts";
import type { Call } from "../call.ts";
import { done, keyed, type Resolvers, requestKey, sourceOf } from "./shared.ts";

type Decide<With> = (change: Change, given: With) => Change | Promise<Change>;

export const tournamentResolvers = {
  tournament: ({ id }, call) => show(call, loadTournament(call.office, id), viewerOf(call, "read")),
  tournaments: (paging, { office, caller }) => listTournaments(office, caller(), paging),
  tournamentEntrants: async ({ id, status, ...paging }, call) =>
    listEntrants(call.office, await viewerOf(call, "organise"), id, status, paging),
  tournamentCalendar: ({ id }, { office }) => tournamentCalendar(office, id),
  tournamentPairings: ({ id, round, ...paging }, { office }) => listPairings(office, id, round, paging),
  tournamentStandings: ({ id, groups, ...paging }, { office }) => listStandings(office, id, groups, paging),
  tournamentStandingsCsv: ({ id }, { office }) => exportStandings(office, id),
  tournamentBracket: ({ id, ...paging }, { office }) => listBracket(office, id, paging),
  tournamentLog: ({ id, ...paging }, { office, caller }) => readLog(office, caller(), id, paging),
  tournamentHoldups: ({ id, ...paging }, { office, caller }) => listHoldups(office, caller(), id, paging),
  leaderboard: ({ game, ...paging }, { office }) => leaderboard(office, game, paging),
  playerRatings: ({ id }, { office }) => playerRatings(office, id),

  createTournament({ idempotencyKey, ...request }, call) {
    const key = requestKey({ idempotencyKey }, call);
    return show(call, createTournament(call.office, call.caller(), request, key));
  },
  importRoster: ({ id, roster, dryRun }, { office, caller }) => importRoster(office, caller(), id, roster, dryRun),
  joinTournament: ({ id, ...choice }, call) => show(call, joinTournament(call.office, call.caller(), id, choice)),
  leaveTournament: ({ id }, call) => show(call, leaveTournament(call.office, call.caller(), id)),
  checkIn: ({ id }, call) => show(call, checkIn(call.office, call.caller(), id)),

  updateTournament: ({ id, ...revision }, call) =>
    act(call, id, (change) => desk.revise(change, revision, call.office.now())),
  startTournament: ({ id }, call) => act(call, id, (change) => desk.startNow(change, call.office.now())),
  pauseTournament: ({ id, reason }, call) =>
    act(call, id, async (change) => pause(change, call.office.now(), await outages(call.office), reason)),
  resumeTournament: ({ id }, call) => act(call, id, (change) => resume(change, call.office.now())),
  finishTournament: ({ id, reason }, call) => act(call, id, (change) => desk.finishNow(change, reason)),
  cancelTournament: ({ id, reason }, call) => act(call, id, (change) => desk.cancel(change, reason)),
  announce: (args, call) => actOnce(call, args, (change, by) => desk.announce(call.office, change, by, args.text)),
  addOrganiser: ({ id, player }, call) =>
    act(call, id, (change, by) => inviteOrganiser(call.office, change, by, player)),
  removeOrganiser: ({ id, player }, call) => show(call, removeOrganiser(call.office, call.caller(), id, player)),
  acceptOrganiserInvitation: ({ id }, call) => show(call, acceptOrganiserInvitation(call.office, call.caller(), id)),
  declineOrganiserInvitation: ({ id }, call) => show(call, declineOrganiserInvitation(call.office, call.caller(), id)),

  updateEntrant: (args, call) =>
    actOnEntrant(call, args, (change, listed) => reviseEntrant(call.office, change, listed, args)),
  withdrawEntrant: (args, call) =>
    actOnEntrant(call, args, (change, listed) => removeEntrant(change, listed, "WITHDRAWN", args.reason)),
  disqualifyEntrant: (args, call) =>
    actOnEntrant(call, args, (change, listed) => removeEntrant(change, listed, "DISQUALIFIED", args.reason)),
  reinviteEntrant: (args, call) =>
    actOnEntrant(call, args, async (change, listed) => reinvite(call.office, change, listed, await call.caller())),
  forbidPair: (args, call) => actOnPair(call, args, forbidPair),
  allowPair: (args, call) => actOnPair(call, args, allowPair),

  scheduleRound: (args, call) =>
    actOnce(call, args, async (change) => {
      const { office } = call;
      const find = await finderFor(call, change);
      const tables = args.pairings.map((table) => table.map(find));
      return scheduleRound(change, office.shelf.game(change.tournament.game), args.opensAt, tables, office.now());
    }),
  cancelRound: (args, call) => actOnce(call, args, (change) => cancelRound(change, args)),
  extendRound: (args, call) => actOnce(call, args, (change) => extendRound(change, args)),
  awardResult: (args, call) => act(call, args.id, (change) => awardResult(change, args)),
  checkResult: (args, { office, caller }) => checkAward(office, caller(), args.id, args),
  extendClock: (args, call) => actOnce(call, args, (change) => extendClock(change, args)),

  tournamentEndpoints: async ({ id, ...paging }, call) => listEndpoints(call.office, await ownerFor(call, id), paging),
  tournamentEndpointDeliveries: async ({ id, endpoint, ...paging }, call) =>
    listDeliveries(call.office, await ownerFor(call, id), endpoint, paging),
  async createTournamentEndpoint(args, call) {
    const holders = { owner: await ownerFor(call, args.id), keeper: await call.caller(), source: sourceOf(call) };
    return keyed("createTournamentEndpoint", args, call, (key) => addEndpoint(call.office, holders, args, key));
  },
  updateTournamentEndpoint: async ({ id, endpoint, enabled }, call) =>
    enableEndpoint(call.office, await ownerFor(call, id), endpoint, enabled),
  deleteTournamentEndpoint: async ({ id, endpoint }, call) =>
    deleteEndpoint(call.office, await ownerFor(call, id), endpoint).then(done),
  pingTournamentEndpoint: async (args, call) =>
    pingEndpoint(call.office, await ownerFor(call, args.id), args.endpoint, requestKey(args, call)),
} satisfies Resolvers;

function ownerFor({ office, caller }: Call, id: string): Promise<string> {
  return endpointOwner(office, caller(), id);
}

/** What is public needs no token, but one that is sent must be good. Without the scope, it shows no more than none. */
async function viewerOf({ token, scopes, caller }: Call, scope: Scope): Promise<string | undefined> {
  const player = token === undefined ? undefined : await caller();
  return scopes.includes(scope) ? player : undefined;
}

async function show(
  call: Call,
  loading: Promise<Tournament>,
  viewing: Promise<string | undefined> = call.caller(),
): Promise<TournamentPicture> {
  const [viewer, tournament] = await Promise.all([viewing, loading]);
  return picture(call.office, tournament, viewer);
}

function act(call: Call, id: string, decide: Decide<string>, once?: desk.Visit["once"]): Promise<TournamentPicture> {
  return show(call, desk.atDesk(call.office, { caller: call.caller(), id, once }, decide));
}

function actOnce(
  call: Call,
  args: { id: string; idempotencyKey?: string },
  decide: Decide<string>,
): Promise<TournamentPicture> {
  const key = requestKey(args, call);
  return act(
    call,
    args.id,
    decide,
    key === undefined ? undefined : { key, request: { ...args, idempotencyKey: undefined } },
  );
}

async function actOnEntrant(
  call: Call,
  { id, entrant }: { id: string; entrant: string },
  decide: Decide<Listed>,
): Promise<EntrantPicture> {
  const { office, caller } = call;
  let listed: Listed | undefined;
  const tournament = await desk.atDesk(office, { caller: caller(), id }, async (change) => {
    listed = (await finderFor(call, change))(entrant);
    return decide(change, listed);
  });
  return sure((await pictureEntrants(office, tournament, [sure(listed)], await caller()))[0]);
}

function actOnPair(
  call: Call,
  { id, entrant, other }: { id: string; entrant: string; other: string },
  decide: (change: Change, one: Listed, other: Listed) => Change,
): Promise<TournamentPicture> {
  return act(call, id, async (change) => {
    const find = await finderFor(call, change);
    return decide(change, find(entrant), find(other));
  });
}

async function finderFor({ office }: Call, { tournament }: Change): Promise<(handle: string) => Listed> {
  return finder(office, tournament, await readBook(office, tournament.id));
}
