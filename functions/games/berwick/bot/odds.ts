import { assertDefined, count, distinct, sum, without } from "../../../lib/lists.ts";
import { type Board, type Initial, initials, type RoomName, roomsOf } from "../board/board.ts";
import type { Lead } from "../notebook/deduction.ts";
import type { Means } from "../notebook/eliminations.ts";
import { type Boxes, type Marks, marksOf, total } from "../notebook/false-clues.ts";
import { FALSE_EVIDENCE, FALSE_TESTIMONIES, type Hypothesis } from "../rules/murder.ts";
import type { Findings } from "../rules/state.ts";

// A bot's prior over how a mastermind plans. Nothing legal has zero odds, so enough clues always correct it.
/** How often no innocent, one or two are framed with all three clues of a motive. */
const DECOY_COUNT_ODDS = [0.35, 0.15, 0.5];
/** How often a decoy is given the killer's favourite type on purpose, and likewise the killer's alibi. */
export const DECOY_COPY_ODDS = 0.7;
/** The relative chance that the help names someone whom the mastermind ranked last. */
const SHIELDED_WEIGHT = 0.03;

/** One way in which the mastermind may have given the suspects their roles. */
export interface Cast {
  killer: Initial;
  decoys: Initial[];
  /** Ranked last for the help. */
  shielded: Initial[];
}

/** A cast and a motive, with how likely they are after all the clues, up to a common factor. */
export interface Theory {
  cast: Cast;
  lead: Lead;
  weight: number;
  /** Each choice of the decoys' motives. */
  framings: { decoys: Marks[]; weight: number }[];
  weightOf(means: Means): number;
}

export function theoriesOf(board: Board, findings: Findings, leads: Lead[]): Theory[] {
  const marks = marksOf(board, findings);
  const framingWeight = framingWeigher(marks);
  const pathCounts = board.weapons.map(({ id }) => count(board.paths, ({ weapons }) => weapons.includes(id)));
  const ways = (decoys: Initial[]): Marks[][] =>
    decoys.reduce<Marks[][]>(
      (chosen, decoy) =>
        marks
          .filter(({ motive, refuted }) => motive.suspect === decoy && !refuted)
          .flatMap((next) => chosen.map((earlier) => [...earlier, next])),
      [[]],
    );

  return distinct(leads.map(({ motive }) => motive.suspect))
    .flatMap((killer) => castsFor(board, killer))
    .flatMap(({ cast, prior }) => {
      const framed = ways(cast.decoys);
      const fitting = leads
        .filter(({ motive }) => motive.suspect === cast.killer)
        .map((lead) => {
          const truth = assertDefined(marks.find(({ motive }) => motive === lead.motive));
          return { lead, framings: framed.map((decoys) => ({ decoys, weight: framingWeight(truth, decoys) })) };
        })
        .filter(({ framings }) => totalWeight(framings) > 0);
      if (fitting.length === 0) return [];

      const weightOf = meansWeigher(board, findings, cast, pathCounts);
      return fitting.map(({ lead, framings }) => {
        const ofMeans = lead.means.reduce((all, means) => all + weightOf(means), 0);
        return { cast, lead, framings, weightOf, weight: prior * ofMeans * totalWeight(framings) };
      });
    });
}

/** The accusation most likely to be right, and how likely. */
export function likeliest(theories: Theory[]): { hypothesis: Hypothesis; odds: number } {
  const whole = totalWeight(theories);
  return distinct(theories.map(({ lead }) => lead))
    .flatMap((lead) => {
      const byWeapon = new Map<number, number>();
      for (const { weight, weightOf } of theories.filter((theory) => theory.lead === lead)) {
        const share = weight / whole / sum(lead.means.map(weightOf));
        for (const means of lead.means) {
          byWeapon.set(means.weapon.id, (byWeapon.get(means.weapon.id) ?? 0) + share * weightOf(means));
        }
      }
      const { suspect, id: motive } = lead.motive;
      return [...byWeapon].map(([weapon, odds]) => ({ hypothesis: { suspect, motive, weapon }, odds }));
    })
    .reduce((best, next) => (next.odds > best.odds ? next : best));
}

export function namingWeight({ shielded }: Cast, suspect: Initial): number {
  return shielded.includes(suspect) ? SHIELDED_WEIGHT : 1;
}

function castsFor(board: Board, killer: Initial): { cast: Cast; prior: number }[] {
  const innocents = without(initials(board), [killer]);
  const pairs = innocents.flatMap((one, index) => innocents.slice(index + 1).map((other) => [one, other]));
  const motivesEach = board.motives.length / board.suspects.length;

  return [[[]], innocents.map((one) => [one]), pairs].flatMap((choices: Initial[][], amount) =>
    choices.flatMap((decoys) => {
      const shields = amount === 0 ? [[]] : [decoys, [...decoys, killer]];
      const prior = assertDefined(DECOY_COUNT_ODDS[amount]) / choices.length / motivesEach ** amount / shields.length;
      return shields.map((shielded) => ({ cast: { killer, decoys, shielded }, prior }));
    }),
  );
}

/** The chance of the boxes seen so far, if the false clues that no decoy needs were scattered at random. */
function framingWeigher(marks: Marks[]): (truth: Marks, decoys: Marks[]) => number {
  const [testimonies, evidence] = [total(marks, "testimonies"), total(marks, "evidence")];
  const scatterOdds = (all: Boxes, full: Boxes, boxes: number, scattered: number): number =>
    combinations(all.unknown - full.unknown, scattered - all.marked + full.marked) / combinations(boxes, scattered);

  return (truth, decoys) => {
    const full = [truth, ...decoys];
    const rest = marks.length - full.length;
    return (
      scatterOdds(testimonies, total(full, "testimonies"), 2 * rest, FALSE_TESTIMONIES - 2 * decoys.length) *
      scatterOdds(evidence, total(full, "evidence"), rest, FALSE_EVIDENCE - decoys.length)
    );
  };
}

/** The chance of a means and of what the suspects and the help have said, with every weapon as likely as the next. */
function meansWeigher(
  board: Board,
  { favourites, alibis, help }: Findings,
  cast: Cast,
  pathCounts: number[],
): Theory["weightOf"] {
  const starts = roomsOf(board, "START").length;
  const answerOdds = (suspect: Initial, asTheKiller: boolean, options: number): number => {
    if (suspect === cast.killer) return 1;
    if (!cast.decoys.includes(suspect)) return 1 / options;
    return (1 - DECOY_COPY_ODDS) / options + (asTheKiller ? DECOY_COPY_ODDS : 0);
  };
  const rooms = distinct(help.map(({ room }) => room)).map((room) => ({
    room,
    crossed: helpOdds(without(initials(board), [cast.killer]), help, room, cast),
    avoided: helpOdds(initials(board), help, room, cast),
  }));

  const byPath = board.paths.map(
    (path) =>
      alibis.reduce((odds, { suspect, room }) => odds * answerOdds(suspect, room === path.rooms[0], starts), 1) *
      rooms.reduce((odds, { room, crossed, avoided }) => odds * (path.rooms.includes(room) ? crossed : avoided), 1),
  );
  const byWeapon: number[] = [];
  for (const [index, weapon] of board.weapons.entries()) {
    byWeapon[weapon.id] = favourites.reduce(
      (odds, { suspect, type }) => odds * answerOdds(suspect, type === weapon.type, board.weaponTypes.length),
      1 / assertDefined(pathCounts[index]),
    );
  }
  return ({ path, weapon }) => assertDefined(byPath[path.id - 1]) * assertDefined(byWeapon[weapon.id]);
}

/** The chance of the names given in one room, if each is drawn from those left by its `namingWeight`. */
function helpOdds(absent: Initial[], help: Findings["help"], room: RoomName, cast: Cast): number {
  const inAnyOrder = (names: number[], pool: number): number =>
    names.length === 0
      ? 1
      : sum(names.map((name, index) => (name / pool) * inAnyOrder(names.toSpliced(index, 1), pool - name)));
  const weigh = (suspects: Initial[]): number[] => suspects.map((suspect) => namingWeight(cast, suspect));

  let [odds, left] = [1, absent];
  for (const { cleared } of help.filter((use) => use.room === room)) {
    const named = cleared.filter((suspect) => left.includes(suspect));
    odds *= inAnyOrder(weigh(named), sum(weigh(left)));
    left = without(left, named);
  }
  return odds;
}

function combinations(among: number, chosen: number): number {
  if (chosen < 0 || chosen > among) return 0;
  return chosen === 0 ? 1 : (combinations(among - 1, chosen - 1) * among) / chosen;
}

function totalWeight(items: { weight: number }[]): number {
  return sum(items.map(({ weight }) => weight));
}
