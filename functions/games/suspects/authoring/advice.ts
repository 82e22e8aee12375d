// What `poisonpen check` tells an author besides a pack's faults. An upload is spared the work.

import { assertDefined, distinct, without } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import { errorIf, type FieldError } from "../../core/box-file.ts";
import type { Verdict } from "../../core/marking.ts";
import { lastingReading, readDraft, verdictOn } from "../marking/verdict.ts";
import { afterDrawing, type Case, type DeckState, deckStateAfter } from "../packs/deck.ts";
import type { Question, Thing } from "../packs/pack.ts";
import { kindAskedFor, thingsMet } from "../packs/things.ts";

export function advice(box: Case): { faults: FieldError[]; warnings: FieldError[] } {
  const read = box.cards.map(({ number }) => number);
  const everything = { ...deckStateAfter(box, []), read };
  const met = thingsMet(box, everything, [...box.connections.keys()]);
  const samples = box.questions.flatMap((question, index) =>
    (["right", "wrong"] as const).flatMap((label) =>
      (question.samples?.[label] ?? []).map((answer, at) => {
        const fate = fateOf(box, question, answer, met);
        const detail = `"${answer}" is listed as ${label}, and would be ${FATES[fate]}. ${remedyFor(question, label)}`;
        return { path: ["questions", index, "samples", label, at], detail, label, fate };
      }),
    ),
  );
  return {
    faults: samples.filter(({ label, fate }) => fate === (label === "right" ? "WRONG" : "RIGHT")),
    warnings: [
      ...samples.filter(({ label, fate }) => label === "right" && fate !== "RIGHT" && fate !== "WRONG"),
      ...box.things.flatMap((thing, index) =>
        errorIf(
          !thing.metOn && !met.includes(thing),
          ["things", index, "name"],
          `No text has the words "${thing.name}", so it is never met. Use the cards' own words, or set metOn.`,
        ),
      ),
      ...box.questions.flatMap((question, index) => giveaways(box, question, index)),
    ],
  };
}

const FATES = { RIGHT: "marked right", WRONG: "marked wrong", DOUBTFUL: "doubtful", ASKED_AGAIN: "asked again" };

function remedyFor({ thing }: Question, label: "right" | "wrong"): string {
  if (thing.length > 0)
    return label === "right" ? "Add its words to the thing's also." : "List what it names as a thing of its own.";
  return label === "right" ? "Add its telling words to keywords." : "Add its telling words to wrong.";
}

/** What becomes of an answer that is drafted when these things have been met. */
export function fateOf(box: Case, question: Question, answer: string, met: readonly Thing[]): Verdict | "ASKED_AGAIN" {
  const kind = kindAskedFor(box, question);
  const reading = kind && readDraft(answer, question.ask, kind, met);
  if (reading?.kind === "DENIAL" || reading?.kind === "SEVERAL") return "ASKED_AGAIN";
  return verdictOn(
    box,
    question,
    answer,
    lastingReading(box, question, answer, reading?.kind === "ONE" ? reading.thing.name : null),
  );
}

/** Whether some order of play lists the right thing alone, or beside only one rival. */
function giveaways(box: Case, question: Question, index: number): FieldError[] {
  const kind = kindAskedFor(box, question);
  const listed = (state: DeckState): string[] =>
    thingsMet(box, state).flatMap((thing) => (thing.kind === kind ? thing.name : []));
  const rivals = without(
    box.things.flatMap((thing) => (thing.kind === kind ? thing.name : [])),
    question.thing,
  );

  for (const allowed of kind ? [[], ...rivals.map((rival) => [rival])] : []) {
    const isQuiet = (state: DeckState): boolean => without(listed(state), [...question.thing, ...allowed]).length === 0;
    const showsAnswer = (state: DeckState): boolean => listed(state).some((name) => question.thing.includes(name));
    let state = [withForcedDraws(box, deckStateAfter(box, []))].find(isQuiet);
    while (state && !showsAnswer(state)) {
      const before = state;
      state = before.open.map((card) => withForcedDraws(box, afterDrawing(box, before, card))).find(isQuiet);
    }
    if (!state) continue;
    const when =
      state.read.length === 0
        ? "From the start"
        : `After ${joinWords(distinct(state.read).map((card) => `card ${card}`))}`;
    const names = joinWords(listed(state).map((name) => `"${name}"`));
    const detail = `The list of things met gives this answer away. ${when}, it offers only ${names}. Name two rivals sooner.`;
    return [{ path: ["questions", index, "thing"], detail }];
  }
  return [];
}

function withForcedDraws(box: Case, state: DeckState): DeckState {
  return state.owed.length === 0 ? state : withForcedDraws(box, afterDrawing(box, state, assertDefined(state.owed[0])));
}
