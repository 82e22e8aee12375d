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
import type { ProblemCode } from "../../problem.ts";
import { readBook } from "../../tournaments/address-book.ts";
import { awardResult, checkAward } from "../../tournaments/awards.ts";
import type { Change } from "../../tournaments/change.ts";
import * as desk from "../../tournaments/desk.ts";
import { allowPair, finder, forbidPair, removeEntrant, reviseEntrant } from "../../tournaments/desk-entrants.ts";
import { cancelRound, extendClock, extendRound, scheduleRound } from "../../tournaments/desk-rounds.ts";
import { importRoster, reinvite } from "../../tournaments/invitations.ts";
import {
  acceptOrganiserInvitation,
  declineOrganiserInvitation,
  inviteOrganiser,
  removeOrganiser,
} from "../../tournaments/organisers.ts";
import { pause, resume } from "../../tournaments/pauses.ts";
import { type EntrantPicture, pictureEntrants, type TournamentPicture } from "../../tournaments/picture.ts";
import type { Listed } from "../../tournaments/state.ts";
import { endpointOwner } from "../../tournaments/webhooks.ts";
import { type Call, callerToken } from "./call.ts";
import { idempotencyKeyOf, idempotently } from "./idempotency.ts";
import { done, type Operations, type Route, route } from "./operation.ts";
import { CHANGE_PROBLEMS, presentTournament, TOURNAMENT } from "./tournaments.ts";

const ENTRANT = `${TOURNAMENT}/entrants/{entrant}`;
const ROUND = `${TOURNAMENT}/rounds/{round}`;
const ENDPOINT = `${TOURNAMENT}/endpoints/{endpoint}`;

type Decide<With> = (change: Change, given: With) => Change | Promise<Change>;

function organiserRoute(method: Route["method"], path: string, ...problems: ProblemCode[]): Route {
  return route(method, path, 200, "organise", ...CHANGE_PROBLEMS, ...problems);
}

export const ORGANISER_OPERATIONS = {
  importRoster: {
    ...organiserRoute("POST", `${TOURNAMENT}/entrants`),
    file: { argument: "roster", type: "text/csv" },
    resolve: ({ id, roster, dryRun }, { office, caller }) => importRoster(office, caller(), id, roster, dryRun),
  },
  updateTournament: {
    ...organiserRoute("PATCH", TOURNAMENT),
    resolve: ({ id, ...revision }, call) =>
      asOrganiser(call, id, (change) => desk.revise(change, revision, call.office.now())),
  },
  startTournament: {
    ...organiserRoute("POST", `${TOURNAMENT}/start`),
    resolve: ({ id }, call) => asOrganiser(call, id, (change) => desk.startNow(change, call.office.now())),
  },
  pauseTournament: {
    ...organiserRoute("POST", `${TOURNAMENT}/pause`),
    resolve: ({ id, reason }, call) =>
      asOrganiser(call, id, async (change) => pause(change, call.office.now(), await outages(call.office), reason)),
  },
  resumeTournament: {
    ...organiserRoute("POST", `${TOURNAMENT}/resume`),
    resolve: ({ id }, call) => asOrganiser(call, id, (change) => resume(change, call.office.now())),
  },
  finishTournament: {
    ...organiserRoute("POST", `${TOURNAMENT}/finish`),
    resolve: ({ id, reason }, call) => asOrganiser(call, id, (change) => desk.finishNow(change, reason)),
  },
  cancelTournament: {
    ...organiserRoute("POST", `${TOURNAMENT}/cancel`),
    resolve: ({ id, reason }, call) => asOrganiser(call, id, (change) => desk.cancel(change, reason)),
  },
  announce: {
    ...organiserRoute("POST", `${TOURNAMENT}/announcements`, "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) =>
      asOrganiserOnce(call, args, (change, by) => desk.announce(call.office, change, by, args.text)),
  },
  addOrganiser: {
    ...organiserRoute("PUT", `${TOURNAMENT}/organisers/{player}`),
    resolve: ({ id, player }, call) =>
      asOrganiser(call, id, (change, by) => inviteOrganiser(call.office, change, by, player)),
  },
  removeOrganiser: {
    ...organiserRoute("DELETE", `${TOURNAMENT}/organisers/{player}`),
    resolve: ({ id, player }, call) => presentTournament(call, removeOrganiser(call.office, call.caller(), id, player)),
  },
  acceptOrganiserInvitation: {
    ...organiserRoute("POST", `${TOURNAMENT}/organiser-invitation/accept`),
    resolve: ({ id }, call) => presentTournament(call, acceptOrganiserInvitation(call.office, call.caller(), id)),
  },
  declineOrganiserInvitation: {
    ...organiserRoute("POST", `${TOURNAMENT}/organiser-invitation/decline`),
    resolve: ({ id }, call) => presentTournament(call, declineOrganiserInvitation(call.office, call.caller(), id)),
  },
  updateEntrant: {
    ...organiserRoute("PATCH", ENTRANT),
    resolve: (args, call) =>
      changeEntrant(call, args, (change, listed) => reviseEntrant(call.office, change, listed, args)),
  },
  withdrawEntrant: {
    ...organiserRoute("POST", `${ENTRANT}/withdraw`),
    resolve: (args, call) =>
      changeEntrant(call, args, (change, listed) => removeEntrant(change, listed, "WITHDRAWN", args.reason)),
  },
  disqualifyEntrant: {
    ...organiserRoute("POST", `${ENTRANT}/disqualify`),
    resolve: (args, call) =>
      changeEntrant(call, args, (change, listed) => removeEntrant(change, listed, "DISQUALIFIED", args.reason)),
  },
  reinviteEntrant: {
    ...organiserRoute("POST", `${ENTRANT}/invite`),
    resolve: (args, call) =>
      changeEntrant(call, args, async (change, listed) => reinvite(call.office, change, listed, await call.caller())),
  },
  forbidPair: {
    ...organiserRoute("PUT", `${ENTRANT}/forbidden/{other}`),
    resolve: (args, call) => changePair(call, args, forbidPair),
  },
  allowPair: {
    ...organiserRoute("DELETE", `${ENTRANT}/forbidden/{other}`),
    resolve: (args, call) => changePair(call, args, allowPair),
  },
  scheduleRound: {
    ...organiserRoute("POST", `${TOURNAMENT}/rounds`, "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) =>
      asOrganiserOnce(call, args, async (change) => {
        const { office } = call;
        const find = await entrantFinder(call, change);
        const tables = args.pairings.map((table) => table.map(find));
        return scheduleRound(change, office.shelf.game(change.tournament.game), args.opensAt, tables, office.now());
      }),
  },
  cancelRound: {
    ...organiserRoute("POST", `${ROUND}/cancel`, "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) => asOrganiserOnce(call, args, (change) => cancelRound(change, args)),
  },
  extendRound: {
    ...organiserRoute("POST", `${ROUND}/extend`, "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) => asOrganiserOnce(call, args, (change) => extendRound(change, args)),
  },
  awardResult: {
    ...organiserRoute("PUT", `${ROUND}/tables/{table}/result`),
    resolve: (args, call) => asOrganiser(call, args.id, (change) => awardResult(change, args)),
  },
  checkResult: {
    ...organiserRoute("POST", `${ROUND}/tables/{table}/result/check`),
    resolve: (args, { office, caller }) => checkAward(office, caller(), args.id, args),
  },
  extendClock: {
    ...organiserRoute("POST", `${ROUND}/tables/{table}/extend`, "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) => asOrganiserOnce(call, args, (change) => extendClock(change, args)),
  },

  createTournamentEndpoint: {
    ...organiserRoute("POST", `${TOURNAMENT}/endpoints`, "IDEMPOTENCY_KEY_REUSED"),
    status: 201,
    async resolve(args, call) {
      const holders = { owner: await ownerFor(call, args.id), keeper: await call.caller(), source: callerToken(call) };
      return idempotently("createTournamentEndpoint", args, call, (key) =>
        addEndpoint(call.office, holders, args, key),
      );
    },
  },
  tournamentEndpoints: {
    ...route("GET", `${TOURNAMENT}/endpoints`, 200, "organise", "NOT_FOUND"),
    resolve: async ({ id, ...paging }, call) => listEndpoints(call.office, await ownerFor(call, id), paging),
  },
  tournamentEndpointDeliveries: {
    ...route("GET", `${ENDPOINT}/deliveries`, 200, "organise", "NOT_FOUND"),
    resolve: async ({ id, endpoint, ...paging }, call) =>
      listDeliveries(call.office, await ownerFor(call, id), endpoint, paging),
  },
  updateTournamentEndpoint: {
    ...organiserRoute("PATCH", ENDPOINT),
    resolve: async ({ id, endpoint, enabled }, call) =>
      enableEndpoint(call.office, await ownerFor(call, id), endpoint, enabled),
  },
  deleteTournamentEndpoint: {
    ...organiserRoute("DELETE", ENDPOINT),
    status: 204,
    resolve: async ({ id, endpoint }, call) =>
      deleteEndpoint(call.office, await ownerFor(call, id), endpoint).then(done),
  },
  pingTournamentEndpoint: {
    ...organiserRoute("POST", `${ENDPOINT}/ping`),
    resolve: async (args, call) =>
      pingEndpoint(call.office, await ownerFor(call, args.id), args.endpoint, idempotencyKeyOf(args, call)),
  },
} satisfies Operations;

function ownerFor({ office, caller }: Call, id: string): Promise<string> {
  return endpointOwner(office, caller(), id);
}

function asOrganiser(
  call: Call,
  id: string,
  decide: Decide<string>,
  once?: desk.Visit["once"],
): Promise<TournamentPicture> {
  return presentTournament(call, desk.atDesk(call.office, { caller: call.caller(), id, once }, decide));
}

function asOrganiserOnce(
  call: Call,
  args: { id: string; idempotencyKey?: string },
  decide: Decide<string>,
): Promise<TournamentPicture> {
  const key = idempotencyKeyOf(args, call);
  return asOrganiser(
    call,
    args.id,
    decide,
    key === undefined ? undefined : { key, request: { ...args, idempotencyKey: undefined } },
  );
}

async function changeEntrant(
  call: Call,
  { id, entrant }: { id: string; entrant: string },
  decide: Decide<Listed>,
): Promise<EntrantPicture> {
  const { office, caller } = call;
  let listed: Listed | undefined;
  const tournament = await desk.atDesk(office, { caller: caller(), id }, async (change) => {
    listed = (await entrantFinder(call, change))(entrant);
    return decide(change, listed);
  });
  return sure((await pictureEntrants(office, tournament, [sure(listed)], await caller()))[0]);
}

function changePair(
  call: Call,
  { id, entrant, other }: { id: string; entrant: string; other: string },
  decide: (change: Change, one: Listed, other: Listed) => Change,
): Promise<TournamentPicture> {
  return asOrganiser(call, id, async (change) => {
    const find = await entrantFinder(call, change);
    return decide(change, find(entrant), find(other));
  });
}

async function entrantFinder({ office }: Call, { tournament }: Change): Promise<(handle: string) => Listed> {
  return finder(office, tournament, await readBook(office, tournament.id));
}
