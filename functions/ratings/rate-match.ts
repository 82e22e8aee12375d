import { isDeepStrictEqual } from "node:util";
import { count, sure } from "../games/lists.ts";
import type { Report } from "../matches/report.ts";
import type { Office } from "../office.ts";
import { rowLayout, versionedRecord } from "../storage/record.ts";
import { sole } from "../storage/store.ts";
import { cardOf, changeCard, rated, type Strength, shifted, strengthNow } from "./ratings.ts";

/** By seat, the lower the better. `null` for a seat that is not rated. */
type Places = (number | null)[];

/** What a match has done to the ratings. Each result that it has, played or awarded, is one step. */
interface RatedMatch {
  /** The `order` of the result that it follows, or -1 before any. */
  order: number;
  /** By seat, fixed once, so that each is rated against the same opponents however often the result changes. */
  strengths: Strength[];
  places: Places;
  /** While a step is under way: the places that it takes back. */
  undoing?: Places;
}

/** Makes the ratings follow a finished match's result, once for each result however often it is called. */
export async function rateMatch(office: Office, report: Report): Promise<void> {
  if (!report.rated && report.order === 0) return;
  const key = sole("rated", report.id);
  const [item, strengths] = await Promise.all([office.store.directory.get(key), strengthsNow(office, report)]);
  // The first release left an empty item for a match that it had rated. The strengths of that day are not known.
  const wasRated = item !== undefined && !item.meeting && !item.steps;
  const blank = wasRated
    ? { order: 0, strengths, places: firstReleasePlaces(report) }
    : { order: -1, strengths, places: [] };
  const record = versionedRecord<RatedMatch>(office.store, rowLayout(key, "steps"), blank);

  for (;;) {
    const step = await record.amend((was) =>
      was.undoing || was.order >= report.order
        ? was
        : { ...was, order: report.order, places: placesIn(report), undoing: was.places },
    );
    if (!step.undoing) return;
    await Promise.all(report.seats.map((_, seat) => apply(office, report, step, seat)));
    // Only a tournament's match can get another result.
    const done = { ...step, undoing: undefined, strengths: report.host ? step.strengths : [] };
    await record.amend((was) => (was.order === step.order && was.undoing ? done : was));
    if (step.order >= report.order) return;
  }
}

/** Winners, then those who stayed, then those who resigned or forfeited. A deleted account keeps its place. */
export function placesIn({ rated, outcome, seats }: Pick<Report, "rated" | "outcome" | "seats">): Places {
  if (!rated || !outcome) return [];
  const places = seats.map(({ isBot, left }, seat) => {
    if (isBot) return null;
    return left ? 3 : outcome.winners.includes(seat) ? 1 : 2;
  });
  return ifRateable(places);
}

function ifRateable(places: Places): Places {
  return count(places, (place) => place !== null) < 2 ? [] : places;
}

/** It left out whoever forfeited. */
function firstReleasePlaces({ asPlayed: { outcome, left }, seats }: Report): Places {
  const played = seats.map((each, seat) => ({ ...each, left: left[seat] ?? null }));
  const places = placesIn({ rated: true, outcome, seats: played });
  return ifRateable(places.map((place, seat) => (left[seat] === "FORFEITED" ? null : place)));
}

function strengthsNow(office: Office, { game, seats }: Report): Promise<Strength[]> {
  const strengthOf = async (player: string | null): Promise<Strength> =>
    strengthNow(office, game, player === null ? undefined : await cardOf(office, player, game));
  return Promise.all(seats.map(({ player }) => strengthOf(player)));
}

/** A first result is rated as usual. A later one adds the difference that it would have made on the day. */
async function apply(office: Office, report: Report, step: RatedMatch, seat: number): Promise<void> {
  const { id, game } = report;
  const { player } = sure(report.seats[seat]);
  const { order, strengths, places, undoing = [] } = step;
  const [counted, counts] = [typeof undoing[seat] === "number", typeof places[seat] === "number"];
  if (player === null || !(counted || counts) || isDeepStrictEqual(undoing, places)) return;

  await changeCard(office, { player, game, mark: order === 0 ? id : `${id}/${order}` }, (card) => {
    if (!counted) {
      const strength = strengthAfter(strengths.with(seat, strengthNow(office, game, card)), places, seat);
      return { strength, matches: (card?.matches ?? 0) + 1, playedAt: office.now() };
    }
    if (!card) return undefined;
    const strength = shifted(
      card.strength,
      strengthAfter(strengths, undoing, seat),
      strengthAfter(strengths, places, seat),
    );
    return { strength, matches: card.matches - (counts ? 0 : 1), playedAt: card.playedAt };
  });
}

function strengthAfter(strengths: readonly Strength[], places: Places, seat: number): Strength {
  const seats = places.flatMap((place, each) => (place === null ? [] : each));
  if (!seats.includes(seat)) return sure(strengths[seat]);
  const after = rated(
    seats.map((each) => sure(strengths[each])),
    seats.map((each) => sure(places[each])),
  );
  return sure(after[seats.indexOf(seat)]);
}
