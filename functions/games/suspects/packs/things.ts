import { assertDefined } from "../../../lib/lists.ts";
import { memoise, memoiseByObject } from "../../../lib/memoise.ts";
import { type Case, cardOf, type DeckState, openDocuments } from "./deck.ts";
import { tokensOf } from "./keywords.ts";
import type { Pack, Question, Thing } from "./pack.ts";

/** What kind of thing answers a question, or null if it is answered in free words. */
export function kindAskedFor({ things }: Pack, { thing: [right] }: Question): Thing["kind"] | null {
  return things.find(({ name }) => name === right)?.kind ?? null;
}

const spaced = (text: string): string => ` ${tokensOf(text).join(" ")} `;

/** The things in the order of the alphabet, since the pack's own order might be a hint, and those that each text names. */
const indexOf = memoiseByObject(({ things }: Case) => {
  const names = things.map((thing) => ({ thing, name: spaced(thing.name) }));
  const namedIn = memoise((text: string) => {
    const words = spaced(text);
    return names.filter(({ name }) => words.includes(name)).map(({ thing }) => thing);
  });
  return {
    namedIn,
    sorted: names.toSorted((one, other) => (one.name < other.name ? -1 : 1)).map(({ thing }) => thing),
  };
});

/** The things that the team has met: those whose names it has been shown, and those that its cards introduce. */
export function thingsMet(box: Case, { read, offered }: DeckState, connected: readonly number[] = []): Thing[] {
  if (box.things.length === 0) return [];
  const documents = openDocuments(box, read).map((letter) => box.documents.find((each) => each.letter === letter));
  const shown = [
    box.introduction.text,
    ...box.questions.map(({ ask }) => ask),
    ...documents.map(assertDefined).flatMap(({ title, text }) => [title, text]),
    ...read.map((number) => cardOf(box, number)).flatMap(({ title, text }) => [title, text]),
    ...offered.map((number) => cardOf(box, number).title),
    ...connected.map((index) => assertDefined(box.connections[index]).conclusion),
  ];
  const { namedIn, sorted } = indexOf(box);
  const named = new Set(shown.flatMap(namedIn));
  return sorted.filter((thing) => thing.metOn?.some((number) => read.includes(number)) ?? named.has(thing));
}
