import { assertDefined, distinct } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import { capitalised, joinWords } from "../../../lib/words.ts";
import { type Choice, choice, type Slot, slot } from "../../core/aids.ts";
import { type Board, type Initial, suspectOf } from "../board/board.ts";
import { checkQueries } from "../rules/check-queries.ts";
import type { Face, Query } from "../rules/moves.ts";
import { queriesFor, twoCardQueries, withTopics } from "../rules/queries.ts";
import type { View } from "../rules/view.ts";
import { formatQueries } from "./format-move.ts";

interface Die {
  /** From 1. */
  number: number;
  face: Face;
}

/** Dice of one group draw on the same suspect cards, rooms or deck. Dice of different groups never clash. */
const GROUPS: readonly Face[][] = [["TESTIMONIES", "INTERROGATION"], ["EVIDENCE"], ["HELP"], ["FORENSICS"]];

export function queryChoices(view: View): Choice[] {
  const dice = assertDefined(view.roll).dice.map((face, index) => ({ number: index + 1, face }));
  const twoCard = view.twoCardHelp ? legal(view, singly(twoCardQueries(view.board))) : [];
  const nothing = choice("ASK_NOTHING", "Ask nothing", "ask nothing");

  if (view.phase === "BONUS_QUERY") {
    const ways = distinct(dice.map(({ face }) => face)).flatMap((face) => waysToPlace(view, face));
    return [...askChoice("ASK", "Ask", slotOf(view.board, "query", "Your one query", [...ways, ...twoCard])), nothing];
  }
  const slotsFor = (groups: readonly Face[][]): Slot[] =>
    groups.flatMap((faces) =>
      cachedSlots(
        view,
        dice.filter(({ face }) => faces.includes(face)),
      ),
    );
  const twoCardSlot = slotOf(view.board, "help", "The help, about two suspects", twoCard);
  const beside = twoCard.length > 0 ? slotsFor([["EVIDENCE"], ["FORENSICS"]]) : [];
  return [
    ...askChoice("ASK", "Ask", slotsFor(GROUPS)),
    ...askChoice("ASK_TWO_CARD_HELP", "Ask the help about two suspects", [...twoCardSlot, ...beside]),
    nothing,
  ];
}

function askChoice(kind: string, label: string, slots: Slot[]): Choice[] {
  const template = `ask ${slots.map(({ name }) => `{${name}}`).join("; ")}`;
  return slots.length > 0 ? [choice(kind, label, template, ...slots)] : [];
}

/** These faces use nothing that runs out, so their slots depend only on the board and the dice. */
const CACHEABLE_FACES: readonly Face[] = ["TESTIMONIES", "INTERROGATION", "EVIDENCE"];
const slotCache = memoiseByObject((_: Board) => new Map<string, Slot[]>());

function cachedSlots(view: View, dice: Die[]): Slot[] {
  if (!dice.every(({ face }) => CACHEABLE_FACES.includes(face))) return groupSlots(view, dice);
  const [known, key] = [slotCache(view.board), JSON.stringify(dice)];
  return known.get(key) ?? assertDefined(known.set(key, groupSlots(view, dice)).get(key));
}

/** A slot for each die where no picks can clash, and otherwise one slot with every legal way to place them all. */
function groupSlots(view: View, dice: Die[]): Slot[] {
  if (dice.length === 0) return [];
  const { board } = view;
  const singles = dice.map(({ face }) => legal(view, singly(queriesFor(board, face))));
  const allowed = singles.reduce((ways, next) =>
    legal(
      view,
      ways.flatMap((way) => next.map((more) => [...way, ...more])),
    ),
  );
  if (allowed.length === 0) return groupSlots(view, dice.slice(0, -1));

  if (allowed.length === singles.reduce((product, { length }) => product * length, 1)) {
    return dice.flatMap(({ number, face }) =>
      slotOf(board, `die${number}`, `Die ${number}: ${face.toLowerCase()}`, waysToPlace(view, face)),
    );
  }
  const numbers = dice.map(({ number }) => number);
  const label = `Dice ${joinWords(numbers)}: ${joinWords(distinct(dice.map(({ face }) => face))).toLowerCase()}`;
  const unordered = new Map(allowed.toReversed().map((way) => [singly(way).map(formatQueries).toSorted().join(), way]));
  const kept = new Set(unordered.values());
  return slotOf(
    board,
    `dice${numbers.join("")}`,
    label,
    allowed.filter((way) => kept.has(way)),
  );
}

function waysToPlace(view: View, face: Face): Query[][] {
  const queries = queriesFor(view.board, face).flatMap((query) => distinct([...withTopics(query), query]));
  return legal(view, singly(queries));
}

function singly(queries: Query[]): Query[][] {
  return queries.map((query) => [query]);
}

function legal(view: View, ways: Query[][]): Query[][] {
  return ways.filter((way) => !checkQueries(view, way));
}

function slotOf(board: Board, name: string, label: string, ways: Query[][]): Slot[] {
  const options = ways.map((way) => ({
    text: formatQueries(way),
    label: capitalised(way.map((query) => queryLabel(board, query)).join("; ")),
  }));
  return options.length > 0 ? [slot(name, label, options)] : [];
}

function queryLabel(board: Board, query: Query): string {
  switch (query.kind) {
    case "testimonies":
      return `testimonies of ${namesOf(board, query.suspects)}`;
    case "evidence":
      return `search the ${query.room}`;
    case "interrogation": {
      const topic = { WEAPON: "about weapons", ALIBI: "about alibis", OPEN: "(topic to follow)" }[
        query.topic ?? "OPEN"
      ];
      return `question ${namesOf(board, query.suspects)} ${topic}`;
    }
    case "help":
      return query.suspects
        ? `whether ${namesOf(board, query.suspects)} kept out of the ${query.room}`
        : `who kept out of the ${query.room}`;
    case "connections":
      return "draw two connection cards";
    case "forensics":
      return "draw a forensic card";
  }
}

export function namesOf(board: Board, suspects: Initial[]): string {
  return joinWords(suspects.map((initial) => suspectOf(board, initial).name));
}
