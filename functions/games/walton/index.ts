import type { Game } from "../core/game.ts";
import { box } from "./board/box.ts";
import { bot } from "./bot/bot.ts";
import { demo } from "./bot/demo.ts";
import eventSchema from "./events.graphql?raw";
import { letters } from "./letters/letters.ts";
import { notebook } from "./notebook/notebook.ts";
import { check, needsPrompt } from "./rules/check.ts";
import { configure, mostTurns, OPTION_NAMES } from "./rules/options.ts";
import { leave, play, reveal } from "./rules/rules.ts";
import { setup } from "./rules/setup.ts";
import { isPlaying, type Walton } from "./rules/state.ts";
import { view } from "./rules/view.ts";
import { awaits } from "./rules/waiting.ts";
import schema from "./schema.graphql?raw";
import { brief } from "./text/brief.ts";
import { choices } from "./text/choices.ts";
import { facts } from "./text/facts.ts";
import { formatMove } from "./text/format-move.ts";
import { guessMoves } from "./text/guess-moves.ts";
import { narrate } from "./text/narration.ts";
import { parseMove } from "./text/parse-move.ts";
import { prompt } from "./text/prompts.ts";
import { spellMove } from "./text/spell-move.ts";

export const walton: Game<Walton> = {
  name: "walton",
  title: "The Walton Case",
  version: 1,
  seats: { min: 1, max: 8 },
  box: { ...box, recognisedBy: /\bpatter["']?\s*:/i },
  optionNames: OPTION_NAMES,
  firstSeatOption: "firstStarter",
  schema: `${schema}\n${eventSchema}`,
  demo,
  letters,
  configure,
  mostTurns,
  setup,
  play,
  leave,
  reveal,
  awaits,
  outcome: ({ phase }) => (phase.name === "OVER" ? phase.ending : undefined),
  isOut: (state, seat) => !isPlaying(state, seat),
  view,
  check,
  needsPrompt,
  prompt,
  choices,
  notebook,
  bot,
  brief,
  narrate,
  facts,
  parseMove: (text, { board }, names) => parseMove(text, board, names),
  guessMoves,
  spellMove,
  formatMove,
};
