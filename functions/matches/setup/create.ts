import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { invalidInput, Problem } from "../../lib/problem.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { applyChange, byReferee, type MatchChange, startIfFull, tableEvent } from "../model/change.ts";
import { CREATOR, type LoadedMatch, type Match, type MatchTerms } from "../model/match.ts";
import { type MatchResponse, presentMatch } from "../model/present.ts";
import { loadMatch, MATCH_ID_BYTES, matchJournal, toLoadedMatch } from "../store/repository.ts";
import { type Opponent, seatPlayers } from "./seating.ts";
import { resolveTerms, type TermsRequest } from "./terms.ts";

export interface MatchRequest extends TermsRequest {
  opponents: Opponent[];
}

export async function createMatch(
  context: Context,
  caller: Caller,
  request: MatchRequest,
  requestKey?: string,
): Promise<MatchResponse> {
  const creator = await caller;
  const { game, opponents, options = {}, clock } = request;
  const id =
    requestKey === undefined ? context.random(MATCH_ID_BYTES).toString("hex") : derivedId(context, creator, requestKey);
  const fingerprint = context.store.keys
    .digest("request", JSON.stringify([game, opponents, options, clock]))
    .toString("base64url", 0, 12);

  async function findExisting(): Promise<LoadedMatch | undefined> {
    const earlier = await loadMatch(context, id);
    if (!earlier || earlier.match.request === fingerprint) return earlier;
    throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key created a different match. Use a new key.");
  }

  const repeat = requestKey === undefined ? undefined : await findExisting();
  if (repeat) return presentMatch(repeat, CREATOR);

  if (options.rated && (opponents.length === 0 || opponents.some(({ bot }) => bot))) {
    throw invalidInput("A match that is played alone or against a bot cannot be rated.");
  }
  // Someone who plays alone or against bots keeps nobody waiting.
  const termsRequest = { game, options, clock: clock ?? { off: opponents.every(({ bot }) => bot) } };
  const terms = await resolveTerms(context, creator, termsRequest, opponents.length + 1, "CLAIM");
  const seats = await seatPlayers(context, terms, creator, opponents);
  const created = await insertMatch(context, { ...terms, id, seats, request: fingerprint, host: null });
  return presentMatch(created ?? assertDefined(await findExisting()), CREATOR);
}

/** The same key always gives the same id, and nobody else can work it out. */
export function derivedId({ store }: Context, ...key: string[]): string {
  return store.keys.digest("match", ...key).toString("hex", 0, MATCH_ID_BYTES);
}

type NewMatch = MatchTerms & Pick<Match, "id" | "request" | "host" | "rematchOf" | "round" | "seats">;

/** Writes the first entry of a match. Undefined when its id is taken. */
export async function insertMatch(context: Context, newMatch: NewMatch): Promise<LoadedMatch | undefined> {
  const formed: Match = {
    ...newMatch,
    seed: context.newSeed().toString("hex"),
    createdAt: context.now(),
    status: "FORMING",
    play: null,
    outcome: null,
    toldToAll: 0,
    paused: false,
    veiled: "caseKey" in newMatch.options && Boolean(newMatch.options.caseKey),
    rulings: [],
  };
  const loaded = await toLoadedMatch(context, { state: formed, revision: 0 });
  const events = [tableEvent({ kind: "CREATED", seat: CREATOR })];
  const created: MatchChange = { action: { kind: "create", seat: CREATOR }, match: formed, events };
  const opening = newMatch.host ? byReferee(formed) : created;
  const { record, match } = applyChange(undefined, startIfFull(opening, loaded), loaded.game, context.now());
  return (await matchJournal(context, newMatch.id).append(0, record, match)) ? { ...loaded, match } : undefined;
}
