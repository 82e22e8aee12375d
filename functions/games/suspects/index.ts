import { memoiseByObject } from "../../lib/memoise.ts";
import { wordsOf } from "../../lib/words.ts";
import { boxFormat } from "../core/box-file.ts";
import type { BoxFormat, Game } from "../core/game.ts";
import { type Refusal, refuse } from "../core/refusal.ts";
import eventSchema from "./events.graphql?raw";
import { letters } from "./letters/letters.ts";
import { audit } from "./packs/audit.ts";
import standard from "./packs/blue-pencil.yaml?raw";
import { assemble, type Case } from "./packs/deck.ts";
import { graphOf } from "./packs/graph.ts";
import { PACK_LIMITS } from "./packs/limits.ts";
import { packShape } from "./packs/pack.ts";
import practicePack from "./packs/practice.yaml?raw";
import { check } from "./rules/check.ts";
import { leave, play } from "./rules/play.ts";
import { awaits, openCase, reveal } from "./rules/stages.ts";
import type { Options, Suspects } from "./rules/state.ts";
import { view } from "./rules/view.ts";
import schema from "./schema.graphql?raw";
import { brief } from "./text/brief.ts";
import { choices } from "./text/choices.ts";
import { demo } from "./text/demo.ts";
import { facts } from "./text/facts.ts";
import { guessMoves } from "./text/guess-moves.ts";
import { formatMove, parseMove, spellMove } from "./text/move-text.ts";
import { narrate } from "./text/narration.ts";
import { lapse, prompt } from "./text/prompts.ts";

export { graphOf, PACK_LIMITS, packShape, practicePack };

const withoutSizeLimit = boxFormat({ standard, option: "pack", shape: packShape, audit, assemble });

const packs: BoxFormat<Case> = {
  ...withoutSizeLimit,
  samples: new Map([["practice", practicePack]]),
  recognisedBy: /\b(cards|questions|checkpoints)["']?\s*:/i,
  graph: graphOf,
  titleOf: ({ title }) => title,
  // Only words count, so a copy is recognised despite a new title, layout or order, or edits to one of the two texts.
  identify: memoiseByObject(({ cards, questions, solution }: Case) =>
    [cards.map(({ text }) => text), [solution, ...questions.map(({ answer }) => answer)]].map((texts) =>
      texts
        .map((text) => wordsOf(text).join(" "))
        .sort()
        .join("\n"),
    ),
  ),
  check(text) {
    const bytes = new TextEncoder().encode(text).length;
    if (bytes <= PACK_LIMITS.bytes) return withoutSizeLimit.check(text);
    return [{ line: 1, field: "", detail: `A pack may have ${PACK_LIMITS.bytes} bytes; this one has ${bytes}.` }];
  },
};

function configure({ answerSheets = "TEAM", drawShares = true, caseKey }: Partial<Options>): Options | Refusal {
  if (answerSheets !== "TEAM" && answerSheets !== "INDIVIDUAL") {
    return refuse("ANSWER_SHEETS", "answerSheets must be TEAM or INDIVIDUAL.");
  }
  if (typeof drawShares !== "boolean") return refuse("DRAW_SHARES", "drawShares must be true or false.");
  return { answerSheets, drawShares, ...(caseKey === undefined ? {} : { caseKey }) };
}

export const suspects: Game<Suspects> = {
  name: "suspects",
  title: "Suspects",
  version: 1,
  seats: { min: 1, max: 5 },
  box: packs,
  optionNames: ["answerSheets", "drawShares"],
  playedInTeams: true,
  schema: `${schema}\n${eventSchema}`,
  demo,
  letters,

  configure,
  setup: (options, seats, { box }) => openCase(options, seats, box),
  play: (state, seat, move, { box }) => play(state, seat, move, box),
  leave: (state, seat, { box }) => leave(state, seat, box),
  reveal: (state, { box }) => reveal(state, box),
  hasShownCase: ({ read }) => read.length > 0,
  awaits,
  outcome: (state) => state.outcome ?? undefined,
  view,

  check,
  needsPrompt: ({ kind }) => ["draw", "pass", "confirm", "accept"].includes(kind),
  prompt,
  choices,
  lapse,
  brief,
  narrate,
  facts,
  parseMove,
  guessMoves,
  spellMove,
  formatMove,
};
