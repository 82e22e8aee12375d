import type { Game } from "../games/game.ts";
import type { Terms } from "../matches/match.ts";
import { agreeTerms, type Setting } from "../matches/terms.ts";
import type { Office } from "../office.ts";
import { accountOf, playerOf } from "../players/accounts.ts";
import { spend } from "../players/allowance.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { changed, logged, unchanged } from "./change.ts";
import type { Format } from "./formats/index.ts";
import { commit, ledgerOf, TOURNAMENT_ID_BYTES } from "./ledger.ts";
import { TOURNAMENT_ALLOWANCES } from "./limits.ts";
import { begin } from "./progress.ts";
import {
  checkAdmission,
  fewestSeats,
  parseAdmission,
  parseFormat,
  parseFuture,
  parseNote,
  parseTiming,
  parseTitle,
  type RegistrationRequest,
  type Rules,
  type ScheduleRequest,
} from "./settings.ts";
import type { Tournament } from "./state.ts";
import { checkSchedule } from "./timetable.ts";

export interface TournamentRequest extends Setting {
  name: string;
  format: Format["kind"];
  startsAt: string;
  rounds?: number;
  description?: string;
  rules?: Rules;
  schedule?: ScheduleRequest;
  registration?: RegistrationRequest;
}

const SEED_BYTES = 32;

export async function createTournament(
  office: Office,
  caller: Caller,
  request: TournamentRequest,
  requestKey?: string,
): Promise<Tournament> {
  const creator = await caller;
  const { keys } = office.store;
  const idBytes =
    requestKey === undefined ? office.random(TOURNAMENT_ID_BYTES) : keys.digest("tournament", creator, requestKey);
  const id = idBytes.toString("hex", 0, TOURNAMENT_ID_BYTES);
  const fingerprint = keys.digest("request", JSON.stringify(request)).toString("base64url");

  async function createdAlready(): Promise<Tournament | undefined> {
    const earlier = (await ledgerOf(office, id).newest())?.state;
    if (!earlier || earlier.request === fingerprint) return earlier;
    throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key created a different tournament. Use a new key.");
  }

  const repeat = requestKey === undefined ? undefined : await createdAlready();
  if (repeat) return repeat;

  const tournament = { ...(await draft(office, creator, request)), id, request: fingerprint };
  checkSchedule(tournament);
  await spend(office, TOURNAMENT_ALLOWANCES.tournaments, creator);
  const change = changed(unchanged(tournament), {}, { concerned: [{ player: creator }] });
  const created = await commit(office, 0, logged(change, "CREATED", ["Created the tournament."]), creator);
  return created ?? (await createdAlready()) ?? tournament;
}

async function draft(
  office: Office,
  creator: string,
  request: TournamentRequest,
): Promise<Omit<Tournament, "id" | "request">> {
  const { rules = {}, schedule = {}, registration = {} } = request;
  const game = office.shelf.game(request.game);
  const format = parseFormat(game, request.format, request.rounds, rules);
  const timing = parseTiming(format, request.startsAt, schedule);
  const startsAt = parseFuture("startsAt", timing.start, timing.timeZone, office.now());
  const admission = parseAdmission(format, registration, timing.timeZone, { open: false });
  checkAdmission(format, admission, startsAt);
  return {
    createdAt: office.now(),
    name: parseTitle(request.name),
    description: parseNote("description", request.description),
    game: game.name,
    format,
    roundsAsked: "rounds" in format ? undefined : request.rounds,
    terms: await agreeEachRound(office, creator, game, format, request),
    sameCase: rules.sameCase ?? format.kind === "SHARED_CASE",
    seed: office.random(SEED_BYTES).toString("hex"),
    timing,
    startsAt,
    admission,
    organisers: [playerOf(await accountOf(office, creator))],
    status: "REGISTRATION",
    called: [],
    people: [],
    forbidden: [],
    field: [],
    progress: begin(0),
    openings: [],
    plans: [],
    issued: { serials: 0, tickets: 0, lines: 0 },
    requests: [],
  };
}

function agreeEachRound(
  office: Office,
  creator: string,
  game: Game,
  format: Format,
  { options = {}, clock, rules }: TournamentRequest,
): Promise<Terms[]> {
  const fixed = office.shelf.games.map((each) => each.firstSeatOption).find((name) => name && name in options);
  if (fixed)
    throw new Problem("INVALID_INPUT", `options.${fixed} cannot be set: the pairings share out the first move.`);
  if (rules?.packs && options.pack !== undefined) {
    throw new Problem("INVALID_INPUT", "Give either options.pack or rules.packs, not both.");
  }
  const inTeams = game.playedInTeams;
  const rated = !inTeams && (options.rated ?? true);
  return Promise.all(
    (rules?.packs ?? [options.pack]).map((pack) => {
      const setting = { game: game.name, options: { ...options, pack, rated }, clock };
      // One absent friend should not cost a team its case.
      return agreeTerms(office, creator, setting, fewestSeats(format), inTeams ? "STAND_IN" : "FORFEIT");
    }),
  );
}
