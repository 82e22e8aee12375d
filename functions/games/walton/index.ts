import type { Game } from "../core/game.ts";
import { box } from "./board/box.ts";
import { bot } from "./bot/bot.ts";
import { demo } from "./bot/demo.ts";
import type { RulesVersion } from "./cases/levels.ts";
import eventSchema from "./events.graphql?raw";
import { letters } from "./letters/letters.ts";
import { notebook } from "./notebook/notebook.ts";
import { check, needsPrompt } from "./rules/check.ts";
import { configure, mostTurns, OPTION_NAMES } from "./rules/options.ts";
import { leave, play, reveal } from "./rules/rules.ts";
import { setup } from "./rules/setup.ts";
import { eliminatedIn, isPlaying, type Walton } from "./rules/state.ts";
import { view } from "./rules/view.ts";
import { awaits } from "./rules/waiting.ts";
import schema from "./schema.graphql?raw";
import { afterForfeit } from "./text/after-forfeit.ts";
import { brief } from "./text/brief.ts";
import { choices } from "./text/choices.ts";
import { facts } from "./text/facts.ts";
import { formatMove } from "./text/format-move.ts";
import { guessMoves } from "./text/guess-moves.ts";
import { narrate } from "./text/narration.ts";
import { parseMove } from "./text/parse-move.ts";
import { prompt } from "./text/prompts.ts";
import { spellMove } from "./text/spell-move.ts";

const waltonAt = (version: RulesVersion): Game<Walton> => ({
  name: "walton",
  title: "The Walton Case",
  version,
  seats: { min: 1, max: 8 },
  box: { ...box, recognisedBy: /\bpatter["']?\s*:/i },
  optionNames: OPTION_NAMES,
  firstSeatOption: "firstStarter",
  schema: `${schema}\n${eventSchema}`,
  demo,
  letters,
  configure: (requested, seats) => configure(version, requested, seats),
  mostTurns,
  setup: (options, seats, env) => setup(version, options, seats, env),
  play,
  leave,
  reveal,
  awaits,
  outcome: ({ phase }) => (phase.name === "OVER" ? phase.ending : undefined),
  isOut: (state, seat) => !isPlaying(state, seat),
  eliminated: eliminatedIn,
  view,
  check,
  needsPrompt,
  prompt,
  choices,
  notebook,
  bot,
  afterForfeit,
  brief,
  narrate,
  facts,
  parseMove: (text, { board }, names) => parseMove(text, board, names),
  guessMoves,
  spellMove,
  formatMove,
});

/** For the matches that began on it. It has other decks and fewer standing orders, and a wrong guess costs less. */
export const waltonVersion1 = waltonAt(1);

export const walton = waltonAt(2);
