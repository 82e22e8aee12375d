import { isDeepStrictEqual } from "node:util";
import type { Context } from "../context/context.ts";
import { assertDefined, count } from "../lib/lists.ts";
import type { MatchReport } from "../matches/model/report.ts";
import { singleKey } from "../storage/store.ts";
import { rowLayout, versionedRecord } from "../storage/versioned-record.ts";
import { currentSkill, rateSkills, readRating, type Skill, shiftSkill, updateRating } from "./ratings.ts";

/** By seat, the lower the better. `null` for a seat that is not rated. */
type Places = (number | null)[];

/** Only their order counts. They are stored, so a new one must fit between the old. */
const PLACES = { won: 1, stayed: 2, eliminated: 2.5, left: 3, outlasted: 4 };

/** What a match has done to the ratings. Each result that it has, played or awarded, is one step. */
interface RatedMatch {
  /** The `order` of the result that it follows, or -1 before any. */
  order: number;
  /** By seat, fixed once, so that each is rated against the same opponents however often the result changes. */
  strengths: Skill[];
  places: Places;
  /** While a step is under way: the earlier places, whose effect it reverses. */
  undoing?: Places;
}

/** Makes the ratings follow a finished match's result, once for each result however often it is called. */
export async function rateMatch(context: Context, report: MatchReport): Promise<void> {
  if (!report.rated && report.order === 0) return;
  const key = singleKey("rated", report.id);
  const [item, strengths] = await Promise.all([context.store.directory.get(key), strengthsNow(context, report)]);
  // Data from 0.1.0 marks a rated match with an empty item, without the strengths that the players had then.
  const wasRated = item !== undefined && !item.meeting && !item.steps;
  const blank = wasRated ? { order: 0, strengths, places: legacyPlaces(report) } : { order: -1, strengths, places: [] };
  const record = versionedRecord<RatedMatch>(context.store, rowLayout(key, "steps"), blank);

  for (;;) {
    const step = await record.update((before) =>
      before.undoing || before.order >= report.order
        ? before
        : { ...before, order: report.order, places: placesIn(report), undoing: before.places },
    );
    if (!step.undoing) return;
    await Promise.all(report.seats.map((_, seat) => applyToSeat(context, report, step, seat)));
    // Only a tournament's match can get another result.
    const done = { ...step, undoing: undefined, strengths: report.host ? step.strengths : [] };
    await record.update((before) => (before.order === step.order && before.undoing ? done : before));
    if (step.order >= report.order) return;
  }
}

/** Winners, those still in, the eliminated, and last those who resigned or forfeited. A deleted account keeps its place. */
export function placesIn({ rated, outcome, seats }: Pick<MatchReport, "rated" | "outcome" | "seats">): Places {
  if (!rated || !outcome) return [];
  const { winners, eliminated = [] } = outcome;
  // A wrong guess does not become a win because the survivor then gives up.
  const anyStayed = seats.some(({ left }, seat) => !left && !eliminated.includes(seat));
  const places = seats.map(({ isBot, left }, seat) => {
    if (isBot) return null;
    if (left) return PLACES.left;
    if (eliminated.includes(seat)) return anyStayed ? PLACES.eliminated : PLACES.outlasted;
    return winners.includes(seat) ? PLACES.won : PLACES.stayed;
  });
  return ifRateable(places);
}

function ifRateable(places: Places): Places {
  return count(places, (place) => place !== null) < 2 ? [] : places;
}

/** The places by which a match in data from 0.1.0 was rated: seats that forfeited are left out. */
function legacyPlaces({ asPlayed: { outcome, left }, seats }: MatchReport): Places {
  const played = seats.map((each, seat) => ({ ...each, left: left[seat] ?? null }));
  const places = placesIn({ rated: true, outcome, seats: played });
  return ifRateable(places.map((place, seat) => (left[seat] === "FORFEITED" ? null : place)));
}

function strengthsNow(context: Context, { game, seats }: MatchReport): Promise<Skill[]> {
  const strengthOf = async (player: string | null): Promise<Skill> =>
    currentSkill(context, game, player === null ? undefined : await readRating(context, player, game));
  return Promise.all(seats.map(({ player }) => strengthOf(player)));
}

/** A first result is rated as usual. A later one adds the difference that it would have made on the day. */
async function applyToSeat(context: Context, report: MatchReport, step: RatedMatch, seat: number): Promise<void> {
  const { id, game } = report;
  const { player } = assertDefined(report.seats[seat]);
  const { order, strengths, places, undoing = [] } = step;
  const [counted, counts] = [typeof undoing[seat] === "number", typeof places[seat] === "number"];
  if (player === null || !(counted || counts) || isDeepStrictEqual(undoing, places)) return;

  await updateRating(context, { player, game, mark: order === 0 ? id : `${id}/${order}` }, (rating) => {
    if (!counted) {
      const strength = strengthAfter(strengths.with(seat, currentSkill(context, game, rating)), places, seat);
      return { strength, matches: (rating?.matches ?? 0) + 1, playedAt: context.now() };
    }
    if (!rating) return undefined;
    const strength = shiftSkill(
      rating.strength,
      strengthAfter(strengths, undoing, seat),
      strengthAfter(strengths, places, seat),
    );
    return { strength, matches: rating.matches - (counts ? 0 : 1), playedAt: rating.playedAt };
  });
}

function strengthAfter(strengths: readonly Skill[], places: Places, seat: number): Skill {
  const seats = places.flatMap((place, each) => (place === null ? [] : each));
  if (!seats.includes(seat)) return assertDefined(strengths[seat]);
  const after = rateSkills(
    seats.map((each) => assertDefined(strengths[each])),
    seats.map((each) => assertDefined(places[each])),
  );
  return assertDefined(after[seats.indexOf(seat)]);
}
