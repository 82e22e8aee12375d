import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../page.ts";
import { hasBlockedAny } from "../players/blocks.ts";
import type { Caller } from "../players/tokens.ts";
import { involvements, tournamentIn } from "./involvements.ts";
import { loadTournament } from "./ledger.ts";
import { type EntrantPicture, picture, pictureEntrants, type TournamentPicture } from "./picture.ts";
import { offsetOf } from "./places.ts";
import { isOrganiser, organiserIds, type PersonStatus, type Tournament } from "./state.ts";

const CURSOR = /^\d{15}-[\da-f]{20}$/;

export async function listTournaments(
  office: Office,
  caller: Caller,
  paging: Paging,
): Promise<Page<TournamentPicture>> {
  const player = await caller;
  checkPaging(paging, CURSOR);
  const { items, next } = pageOf(
    await involvements(office, player, paging.after, paging.limit + 1),
    paging,
    ({ part }) => part,
  );
  const pictures = await Promise.all(items.map((row) => listedTournament(office, player, tournamentIn(row))));
  return { items: pictures.flatMap((seen) => seen ?? []), next };
}

/** Nothing once the player has no part in it, or if it only invites them and they have blocked an organiser. */
export async function listedTournament(
  office: Office,
  player: string,
  id: string,
): Promise<TournamentPicture | undefined> {
  const tournament = await loadTournament(office, id);
  const seen = await picture(office, tournament, player);
  const { organising, invitedToOrganise, me } = seen;
  if (organising || (me && isTakingPart(tournament, me))) return seen;
  if (!me && !invitedToOrganise) return undefined;
  return (await hasBlockedAny(office, player, organiserIds(tournament))) ? undefined : seen;
}

/** Whether they have a place, wait for one, or were in the draw. */
function isTakingPart({ field }: Tournament, { id, status }: EntrantPicture): boolean {
  return status === "ENTERED" || status === "WAITING" || field.some((members) => members.includes(Number(id) - 1));
}

/** Only organisers see those who have not agreed to play. */
export async function listEntrants(
  office: Office,
  viewer: string | undefined,
  id: string,
  only: PersonStatus | undefined,
  paging: Paging,
): Promise<Page<EntrantPicture>> {
  const tournament = await loadTournament(office, id);
  const start = offsetOf(paging);
  const seesAll = isOrganiser(tournament, viewer);
  const visible = tournament.people.flatMap(({ player, status }, listed) =>
    listed >= start && status === (only ?? status) && (seesAll || (player && status !== "DECLINED")) ? listed : [],
  );
  const { items, next } = pageOf(visible, paging, (listed) => `${listed + 1}`);
  return { items: await pictureEntrants(office, tournament, items, viewer), next };
}
