import type { Parts, Seat, Told } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import type { Player } from "../players/accounts.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { all } from "../storage/table.ts";
import { timestamp } from "../time.ts";
import { type Act, type Departure, isOfGame } from "./match.ts";
import { RESIGN } from "./moves.ts";
import { type MatchPicture, picture, shownOutcome } from "./picture.ts";
import { historyOf, type Visit, visit } from "./sittings.ts";

export const EXPORT_FORMAT = 1;

export const LEAVING: Record<Departure, string> = { RESIGNED: RESIGN, FORFEITED: "forfeit" };

/** The whole record of a finished match: enough to play it again and find every roll and answer the same. */
export interface MatchExport {
  format: number;
  id: string;
  game: string;
  rulesVersion: number;
  seed: string;
  seedHash: string;
  salts: string[];
  options: object;
  box: { hash: string; text: string | null };
  players: Player[];
  opening: Told<Parts["event"]>[];
  moves: {
    seat: Seat;
    at: string;
    text: string;
    move: Parts["move"] | null;
    standIn: boolean;
    events: Told<Parts["event"]>[];
  }[];
  outcome: NonNullable<MatchPicture["outcome"]>;
  decided: MatchPicture["outcome"];
}

export async function exportMatch(office: Office, caller: Caller, id: string): Promise<MatchExport> {
  const visited = await visit(office, caller, id);
  const { match, game } = visited;
  mustBeOpen(visited);
  const acts = await all(historyOf(office, id).acts(0, visited.revision));
  const { seedHash } = picture(visited, null);
  return {
    format: EXPORT_FORMAT,
    id,
    game: game.name,
    rulesVersion: game.version,
    seed: match.seed,
    seedHash,
    salts: match.seats.map(({ salt }) => salt),
    options: match.options,
    box: { hash: match.box, text: game.box.option === "pack" ? null : await office.shelf.text(game, match.box) },
    players: match.seats.map(({ player }) => sure(player)),
    opening: acts.filter(({ deed }, revision) => revision === 0 || deed.kind === "join").flatMap(gameEvents),
    moves: acts.flatMap(movesIn),
    outcome: shownOutcome(sure(match.outcome)),
    decided: match.decision ? shownOutcome(match.decision.outcome) : null,
  };
}

/** Refuses unless every secret of the match may be shown to this viewer. */
export function mustBeOpen({ match, game, viewer }: Omit<Visit, "player">): void {
  if (viewer === null && game.box.option === "pack") {
    throw new Problem("FORBIDDEN", "The record would give the case away, so it is for the match's players alone.");
  }
  if (match.status !== "FINISHED") {
    throw new Problem("WRONG_STATUS", "The record holds every secret, and is shown only once the match is finished.");
  }
  if (match.veiled)
    throw new Problem("WRONG_STATUS", "Other tables are still playing this case. Ask when they have finished.");
}

export function movesIn(act: Act): MatchExport["moves"] {
  const { deed } = act;
  if (deed.kind !== "move" && deed.kind !== "leave") return [];
  const { text, move, standIn } = deed.kind === "move" ? deed : { text: LEAVING[deed.how], move: null, standIn: false };
  return [{ seat: deed.seat, at: timestamp(act.at), text, move, standIn, events: gameEvents(act) }];
}

function gameEvents({ events }: Act): Told<Parts["event"]>[] {
  return events.filter(isOfGame).map(({ audience, event }) => ({ audience, event }));
}
