import { assertDefined, count } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import type { FieldError } from "../../core/box-file.ts";
import { type Case, type DeckState, isCounted, tally } from "../packs/deck.ts";
import { endings, orderGroupsOf } from "./endings.ts";

const cachedOrderGroups = memoiseByObject(orderGroupsOf);

/** What some order of play would do wrong, in a pack whose references all hold. */
export function prove(box: Case): FieldError[] {
  const ends = endings(box);
  if (!ends) return [tooManyOrders([...cachedOrderGroups(box).keys()])];

  // A card that nobody can reach also strands every team, and saying so again would bury the cause.
  const unreached = unreachable(box, ends);
  if (unreached.length > 0) return unreached;
  return [...stranded(box, ends), ...endsEarly(box, ends), ...unsupported(box, ends)];
}

/** Describes a team that reaches this ending, by only the draws whose order matters, so the writer can retrace it. */
function describeTeam(box: Case, { read }: DeckState): string {
  const groups = cachedOrderGroups(box);
  const relevant = read.filter((number) => groups.has(number));
  return relevant.length === 0 ? "Every team" : `A team that draws ${relevant.join(", then ")}`;
}

function tooManyOrders(orderDependent: readonly number[]): FieldError {
  const detail =
    "The removals allow too many orders of play for the pack to be proved sound. " +
    `Order matters among cards ${joinWords(orderDependent)}: use fewer removals.`;
  return { path: ["cards"], detail };
}

function unreachable(box: Case, ends: readonly DeckState[]): FieldError[] {
  return box.cards.flatMap(({ number }, index) => {
    if (ends.some(({ read }) => read.includes(number))) return [];
    const detail = `No order of play reaches card ${number}. Give it a lead from a card that can be reached.`;
    return [{ path: ["cards", index], detail }];
  });
}

function stranded(box: Case, ends: readonly DeckState[]): FieldError[] {
  const unfinished = ends.filter(({ read, removed }) => read.length + removed.length < box.cards.length);
  return box.cards.flatMap(({ number }, index) => {
    const end = unfinished.find(({ read, removed }) => !read.includes(number) && !removed.includes(number));
    if (!end) return [];
    const detail =
      `${describeTeam(box, end)} is stranded: card ${number} is left in the deck with no way to it. ` +
      "Give it another lead, or remove it too.";
    return [{ path: ["cards", index], detail }];
  });
}

function endsEarly(box: Case, ends: readonly DeckState[]): FieldError[] {
  const last = assertDefined(box.checkpoints.at(-1));
  const uncounted = count(box.cards, (card) => !isCounted(card));
  const end = ends.find(({ read }) => read.length - uncounted <= last && tally(box, read) <= last);
  if (!end) return [];
  const detail =
    `${describeTeam(box, end)} runs out after ${pluralise(tally(box, end.read), "counted card")}, but the case must ` +
    `go on past the checkpoint at ${last}. Add cards, or set earlier checkpoints.`;
  return [{ path: ["checkpoints"], detail }];
}

function unsupported(box: Case, ends: readonly DeckState[]): FieldError[] {
  return box.questions.flatMap(({ support }, index) => {
    const end = ends.find(({ read }) => !support.some((number) => read.includes(number)));
    if (!end) return [];
    const detail = `${describeTeam(box, end)} never sees any card that supports this answer.`;
    return [{ path: ["questions", index, "support"], detail }];
  });
}
