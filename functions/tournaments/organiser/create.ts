import type { Context } from "../../context/context.ts";
import { idempotentBytes } from "../../context/idempotency.ts";
import { consume } from "../../context/rate-limit.ts";
import type { Game } from "../../games/core/game.ts";
import { invalidInput, Problem } from "../../lib/problem.ts";
import type { MatchTerms } from "../../matches/model/match.ts";
import { resolveTerms, type TermsRequest } from "../../matches/setup/terms.ts";
import { getAccount, playerOf } from "../../players/accounts.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { TOURNAMENT_RATE_LIMITS } from "../limits.ts";
import { beginChange, withChanges, withLogLine } from "../model/change.ts";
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
} from "../model/settings.ts";
import { checkSchedule } from "../model/timetable.ts";
import type { Tournament } from "../model/tournament.ts";
import type { Format } from "../pairing/formats.ts";
import { newProgress } from "../scoring/progress.ts";
import { commitTournament, TOURNAMENT_ID_BYTES, tournamentJournal } from "../store/repository.ts";

export interface TournamentRequest extends TermsRequest {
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
  context: Context,
  caller: Caller,
  request: TournamentRequest,
  requestKey?: string,
): Promise<Tournament> {
  const creator = await caller;
  const id = idempotentBytes(context, requestKey, "tournament", creator).toString("hex", 0, TOURNAMENT_ID_BYTES);
  const fingerprint = context.store.keys.digest("request", JSON.stringify(request)).toString("base64url");

  async function createdAlready(): Promise<Tournament | undefined> {
    const earlier = (await tournamentJournal(context, id).newest())?.state;
    if (!earlier || earlier.request === fingerprint) return earlier;
    throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key created a different tournament. Use a new key.");
  }

  const repeat = requestKey === undefined ? undefined : await createdAlready();
  if (repeat) return repeat;

  const tournament = { ...(await draft(context, creator, request)), id, request: fingerprint };
  checkSchedule(tournament);
  await consume(context, TOURNAMENT_RATE_LIMITS.tournaments, creator);
  const listed = withChanges(beginChange(tournament), {}, { concerned: [{ player: creator }] });
  const change = withLogLine(listed, "CREATED", ["Created the tournament."]);
  const created = await commitTournament(context, 0, change, creator);
  return created ?? (await createdAlready()) ?? tournament;
}

async function draft(
  context: Context,
  creator: string,
  request: TournamentRequest,
): Promise<Omit<Tournament, "id" | "request">> {
  const { rules = {}, schedule = {}, registration = {} } = request;
  const game = context.games.get(request.game);
  const format = parseFormat(game, request.format, request.rounds, rules);
  const timing = parseTiming(format, request.startsAt, schedule);
  const startsAt = parseFuture("startsAt", timing.start, timing.timeZone, context.now());
  const admission = parseAdmission(format, registration, timing.timeZone, { open: false });
  checkAdmission(format, admission, startsAt);
  return {
    createdAt: context.now(),
    name: parseTitle(request.name),
    description: parseNote("description", request.description),
    game: game.name,
    format,
    roundsAsked: "rounds" in format ? undefined : request.rounds,
    terms: await resolveRoundTerms(context, creator, game, format, request),
    sameCase: rules.sameCase ?? format.kind === "SHARED_CASE",
    seed: context.random(SEED_BYTES).toString("hex"),
    timing,
    startsAt,
    admission,
    organisers: [playerOf(await getAccount(context, creator))],
    status: "REGISTRATION",
    called: [],
    people: [],
    forbidden: [],
    field: [],
    progress: newProgress(0),
    openings: [],
    plans: [],
    issued: { serials: 0, tickets: 0, lines: 0 },
    requests: [],
  };
}

function resolveRoundTerms(
  context: Context,
  creator: string,
  game: Game,
  format: Format,
  { options = {}, clock, rules }: TournamentRequest,
): Promise<MatchTerms[]> {
  const fixed = context.games.latest.map((each) => each.firstSeatOption).find((name) => name && name in options);
  if (fixed) throw invalidInput(`options.${fixed} cannot be set: the pairings share out the first move.`);
  if (rules?.packs && options.pack !== undefined) {
    throw invalidInput("Give either options.pack or rules.packs, not both.");
  }
  const inTeams = game.playedInTeams;
  const rated = !inTeams && (options.rated ?? true);
  return Promise.all(
    (rules?.packs ?? [options.pack]).map((pack) => {
      const setting = { game: game.name, options: { ...options, pack, rated }, clock };
      // One absent friend should not cost a team its case.
      return resolveTerms(context, creator, setting, fewestSeats(format), inTeams ? "STAND_IN" : "FORFEIT");
    }),
  );
}
