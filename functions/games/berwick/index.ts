import { boxFormat } from "../core/box-file.ts";
import type { Game } from "../core/game.ts";
import standard from "./board/board.json?raw";
import { auditBoard } from "./board/board-audit.ts";
import { assembleBoard, boardShape } from "./board/board-file.ts";
import { bot } from "./bot/bot.ts";
import { demo } from "./bot/demo.ts";
import eventSchema from "./events.graphql?raw";
import { letters } from "./letters/letters.ts";
import { notebook } from "./notebook/notebook.ts";
import { check, needsPrompt } from "./rules/check.ts";
import { awaits, configure, leave, play, setup } from "./rules/rules.ts";
import type { Berwick } from "./rules/state.ts";
import { view } from "./rules/view.ts";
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
import viewSchema from "./view.graphql?raw";

export const berwick: Game<Berwick> = {
  name: "berwick",
  title: "The Berwick Cases",
  version: 1,
  seats: { min: 2, max: 2 },
  box: boxFormat({
    standard,
    standardIsExact: true,
    option: "board",
    shape: boardShape,
    audit: auditBoard,
    assemble: assembleBoard,
  }),
  optionNames: ["maxRounds", "firstInvestigator", "twoCardHelp"],
  firstSeatOption: "firstInvestigator",
  schema: `${schema}\n${viewSchema}\n${eventSchema}`,
  oneOfLists: ["queries"],
  demo,
  letters,
  configure,
  mostTurns: ({ maxRounds }, seats) => (maxRounds + 1) * (seats + 2),
  setup: (options, _seats, table) => setup(options, table),
  play,
  leave,
  awaits,
  outcome: ({ phase }) => (phase.name === "OVER" ? phase.outcome : undefined),
  view,
  check,
  needsPrompt,
  prompt,
  choices,
  notebook,
  isShownSolution: ({ investigator }) => Boolean(investigator?.solved),
  bot,
  swapRoles: ({ firstInvestigator }, moved) => ({ firstInvestigator: moved(1 - firstInvestigator) }),
  brief,
  narrate,
  facts,
  parseMove: (text, { board }) => parseMove(text, board),
  guessMoves,
  spellMove: (move, { board }) => spellMove(move, board),
  formatMove,
};
