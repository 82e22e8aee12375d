import { type Clock, showClock } from "../clocks/clock.ts";
import type { Office } from "../office.ts";
import { accountOf, findAccount, type Player, playerOf } from "../players/accounts.ts";
import { timestamp } from "../time.ts";
import { nameIn, readBook, teamCode } from "./address-book.ts";
import { capacityOf } from "./field.ts";
import { type Format, systemOf } from "./formats/index.ts";
import { setAlarm } from "./ledger.ts";
import { pauseAlarm, pauseEndsAt } from "./pauses.ts";
import { findListed, isShutOut } from "./registration.ts";
import {
  entrantsByPerson,
  having,
  isInvitedToOrganise,
  isOrganiser,
  type Listed,
  type PersonStatus,
  personAt,
  type Tournament,
  termsOf,
} from "./state.ts";
import type { Tiebreak } from "./tiebreaks.ts";
import { checkInOpensAt, forecastOf, type Slot, slotsOf } from "./timetable.ts";

export interface EntrantPicture {
  id: string;
  player: string | null;
  name: string;
  email: string | null;
  status: PersonStatus;
  seed: number | null;
  checkedIn: boolean;
  team: string | null;
  teamCode: string | null;
  knowsCase: boolean;
}

export interface TournamentPicture extends Pick<Tournament, "id" | "name" | "description" | "game" | "status"> {
  format: Format["kind"];
  paused: boolean;
  pausedUntil: string | null;
  rated: boolean;
  options: object;
  sameCase: boolean;
  clock: Clock<string> | null;
  startsAt: string;
  timeZone: string;
  organisers: Player[];
  registration: Record<"capacity" | "entered" | "waiting" | "invited", number> & {
    open: boolean;
    opensAt: string | null;
    closesAt: string;
    checkInOpensAt: string | null;
  };
  tiebreaks: Tiebreak[];
  rounds: (Omit<Slot, "opensAt" | "deadline" | "planned"> & {
    round: number;
    opensAt: string | null;
    deadline: string | null;
    planned: string[][] | null;
  })[];
  forecast: { entrants: number; rounds: number; endsBy: string | null; warnings: string[] };
  me: EntrantPicture | null;
  organising: boolean;
  invitedToOrganise: boolean;
  invitedOrganisers: Player[];
}

/** A tournament as one viewer, or a passer-by, may see it. */
export async function picture(
  office: Office,
  tournament: Tournament,
  viewer: string | undefined,
): Promise<TournamentPicture> {
  const { id, name, description, game, format, status, startsAt, admission, organisers } = tournament;
  const { clock, house, options } = termsOf(tournament, 0);
  const { endsBy, ...forecast } = forecastOf(tournament, office.shelf.game(game));
  // The first release set no alarm for a pause's end, and nothing lists its paused tournaments. So one is set on sight.
  if (tournament.pausedAt !== undefined && !tournament.pause) await setAlarm(office, id, pauseAlarm(tournament));
  const own = await listedAs(office, tournament, viewer);
  const [me = null] = await pictureEntrants(office, tournament, own === undefined ? [] : [own], viewer);
  return {
    id,
    name,
    description,
    game,
    format: format.kind,
    status,
    paused: tournament.pausedAt !== undefined,
    pausedUntil: shown(pauseEndsAt(tournament)),
    rated: house.rated,
    options,
    sameCase: tournament.sameCase,
    clock: clock && showClock(clock),
    startsAt: timestamp(startsAt),
    timeZone: tournament.timing.timeZone,
    organisers,
    registration: {
      open: admission.open && !(viewer !== undefined && (await isShutOut(office, tournament, viewer))),
      opensAt: shown(admission.opensAt),
      closesAt: timestamp(admission.closesAt ?? startsAt),
      capacity: capacityOf(tournament),
      checkInOpensAt: shown(checkInOpensAt(tournament)),
      entered: having(tournament, "ENTERED").length,
      waiting: having(tournament, "WAITING").length,
      invited: having(tournament, "INVITED").length,
    },
    tiebreaks: [...systemOf(format).tiebreaks],
    rounds: slotsOf(tournament).map((slot, round) => ({
      ...slot,
      round: round + 1,
      opensAt: shown(slot.opensAt),
      deadline: shown(slot.deadline),
      planned: slot.planned?.map((table) => table.map((listed) => `${listed + 1}`)) ?? null,
    })),
    forecast: { ...forecast, endsBy: shown(endsBy) },
    me,
    organising: isOrganiser(tournament, viewer),
    invitedToOrganise: isInvitedToOrganise(tournament, viewer),
    invitedOrganisers: isOrganiser(tournament, viewer) ? await invitedOrganisersOf(office, tournament) : [],
  };
}

export async function pictureEntrants(
  office: Office,
  tournament: Tournament,
  whom: readonly Listed[],
  viewer: string | undefined,
): Promise<EntrantPicture[]> {
  const { id, people, field } = tournament;
  const [first] = whom.map((listed) => personAt(tournament, listed));
  if (!first) return [];
  const book = await readBook(office, id, whom.length === 1 && !first.team ? first.key : undefined);
  const entrantOf = entrantsByPerson(tournament);
  const ownTeam = people.find(({ player }) => viewer !== undefined && player === viewer)?.team;
  return whom.map((listed) => {
    const {
      key,
      player = null,
      status,
      seed = null,
      checkedIn = false,
      team,
      knowsCase = false,
    } = personAt(tournament, listed);
    const entrant = entrantOf.get(listed);
    const drawn = entrant === undefined ? null : entrant + 1;
    return {
      id: `${listed + 1}`,
      player,
      name: nameIn(book, tournament, listed),
      email: (isOrganiser(tournament, viewer) && book[key]?.email) || null,
      status,
      seed: field.length > 0 ? drawn : seed,
      checkedIn,
      team: (team && book[team]?.name) || null,
      teamCode: team && team === ownTeam ? teamCode(office, id, team) : null,
      knowsCase,
    };
  });
}

async function listedAs(
  office: Office,
  tournament: Tournament,
  viewer: string | undefined,
): Promise<Listed | undefined> {
  if (viewer === undefined) return undefined;
  const own = tournament.people.findIndex(({ player }) => player === viewer);
  if (own >= 0) return own;
  return tournament.people.some(({ player }) => !player)
    ? findListed(office, tournament, await accountOf(office, viewer))
    : undefined;
}

export function shown(time: number | null | undefined): string | null {
  return typeof time === "number" ? timestamp(time) : null;
}

async function invitedOrganisersOf(office: Office, { invitedOrganisers = [] }: Tournament): Promise<Player[]> {
  const accounts = await Promise.all(invitedOrganisers.map(({ player }) => findAccount(office, player)));
  return accounts.flatMap((account) => (account ? playerOf(account) : []));
}
