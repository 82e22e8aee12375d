import { boxFormat } from "../box-file.ts";
import type { Game } from "../game.ts";
import standard from "./board.json?raw";
import { auditBoard } from "./board-audit.ts";
import { assembleBoard, boardShape } from "./board-file.ts";
import { bot } from "./bot.ts";
import { brief } from "./brief.ts";
import { check, needsPrompt } from "./check.ts";
import { choices } from "./choices.ts";
import { demo } from "./demo.ts";
import { formatMove } from "./format-move.ts";
import { narrate } from "./narration.ts";
import { notebook } from "./notebook.ts";
import { parseMove } from "./parse-move.ts";
import { prompt } from "./prompts.ts";
import { awaits, configure, leave, play, setup } from "./rules.ts";
import schema from "./schema.graphql?raw";
import type { Berwick } from "./state.ts";
import viewSchema from "./view.graphql?raw";
import { view } from "./view.ts";

export const berwick: Game<Berwick> = {
  name: "berwick",
  title: "The Berwick Cases",
  version: 1,
  seats: { min: 2, max: 2 },
  box: boxFormat({ standard, option: "board", shape: boardShape, audit: auditBoard, assemble: assembleBoard }),
  optionNames: ["maxRounds", "firstInvestigator", "twoCardHelp"],
  firstSeatOption: "firstInvestigator",
  schema: `${schema}\n${viewSchema}`,
  oneOfLists: ["queries"],
  demo,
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
  parseMove: (text, { board }) => parseMove(text, board),
  formatMove,
};
