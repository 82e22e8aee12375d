import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { BY_REFEREE, beginIfFull, settle, tableEvent } from "./change.ts";
import { type Chair, CREATOR, type Match, type Sitting, type Terms } from "./match.ts";
import { type MatchPicture, picture } from "./picture.ts";
import { type Opponent, seatPlayers } from "./seating.ts";
import { historyOf, load, MATCH_ID_BYTES, sittingOf } from "./sittings.ts";
import { agreeTerms, type Setting } from "./terms.ts";

export interface MatchRequest extends Setting {
  opponents: Opponent[];
}

export async function createMatch(
  office: Office,
  caller: Caller,
  request: MatchRequest,
  requestKey?: string,
): Promise<MatchPicture> {
  const creator = await caller;
  const { game, opponents, options = {}, clock } = request;
  const id =
    requestKey === undefined ? office.random(MATCH_ID_BYTES).toString("hex") : derivedId(office, creator, requestKey);
  const fingerprint = office.store.keys
    .digest("request", JSON.stringify([game, opponents, options, clock]))
    .toString("base64url", 0, 12);

  async function createdAlready(): Promise<Sitting | undefined> {
    const earlier = await load(office, id);
    if (!earlier || earlier.match.request === fingerprint) return earlier;
    throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key created a different match. Use a new key.");
  }

  const repeat = requestKey === undefined ? undefined : await createdAlready();
  if (repeat) return picture(repeat, CREATOR);

  if (options.rated && (opponents.length === 0 || opponents.some(({ bot }) => bot))) {
    throw new Problem("INVALID_INPUT", "A match that is played alone or against a bot cannot be rated.");
  }
  // Someone who plays alone or against bots keeps nobody waiting.
  const setting = { game, options, clock: clock ?? { off: opponents.every(({ bot }) => bot) } };
  const terms = await agreeTerms(office, creator, setting, opponents.length + 1, "CLAIM");
  const seats = await seatPlayers(office, terms, creator, opponents);
  const opened = await openMatch(office, { ...terms, id, seats, request: fingerprint, host: null });
  return picture(opened ?? sure(await createdAlready()), CREATOR);
}

/** The same key always gives the same id, and nobody else can work it out. */
export function derivedId({ store }: Office, ...key: string[]): string {
  return store.keys.digest("match", ...key).toString("hex", 0, MATCH_ID_BYTES);
}

type Plan = Terms & Pick<Match, "id" | "request" | "host" | "round"> & { seats: Chair[] };

/** Writes the first entry of a match. Nothing when its id is taken. */
export async function openMatch(office: Office, plan: Plan): Promise<Sitting | undefined> {
  const formed: Match = {
    ...plan,
    seed: office.newSeed().toString("hex"),
    createdAt: office.now(),
    status: "FORMING",
    play: null,
    outcome: null,
    toldToAll: 0,
    paused: false,
    veiled: "caseKey" in plan.options && Boolean(plan.options.caseKey),
    rulings: [],
  };
  const sitting = await sittingOf(office, { state: formed, revision: 0 });
  const opening = plan.host
    ? { deed: BY_REFEREE, events: [] }
    : { deed: { kind: "create", seat: CREATOR } as const, events: [tableEvent({ kind: "CREATED", seat: CREATOR })] };
  const { act, match } = settle(
    undefined,
    beginIfFull({ ...opening, match: formed }, sitting),
    sitting.game,
    office.now(),
  );
  return (await historyOf(office, plan.id).append(0, act, match)) ? { ...sitting, match } : undefined;
}
