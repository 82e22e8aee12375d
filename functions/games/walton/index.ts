import type { Game } from "../game.ts";
import { bot } from "./bot.ts";
import { box } from "./box.ts";
import { brief } from "./brief.ts";
import { check, needsPrompt } from "./check.ts";
import { choices } from "./choices.ts";
import { demo } from "./demo.ts";
import { formatMove } from "./format-move.ts";
import { narrate } from "./narration.ts";
import { notebook } from "./notebook.ts";
import { configure, mostTurns, OPTION_NAMES } from "./options.ts";
import { parseMove } from "./parse-move.ts";
import { prompt } from "./prompts.ts";
import { leave, play, reveal } from "./rules.ts";
import schema from "./schema.graphql?raw";
import { setup } from "./setup.ts";
import { isPlaying, type Walton } from "./state.ts";
import { view } from "./view.ts";
import { awaits } from "./waiting.ts";

export const walton: Game<Walton> = {
  name: "walton",
  title: "The Walton Case",
  version: 1,
  seats: { min: 1, max: 8 },
  box: { ...box, recognisedBy: /\bpatter["']?\s*:/i },
  optionNames: OPTION_NAMES,
  firstSeatOption: "firstStarter",
  schema,
  demo,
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
  parseMove: (text, { board }) => parseMove(text, board),
  formatMove,
};
