import type { SuspectsView } from "../../shell/schema.ts";
import { Lens } from "../core/art.tsx";
import type { WebGame } from "../core/game.ts";
import { Options } from "./options.tsx";
import { useSuspectsScreen } from "./screen.tsx";

export const suspects: WebGame<SuspectsView> = {
  title: "Suspects",
  Emblem: Lens,
  players: "One to five, together",
  pitch: "Work a written case as a team, one lead at a time.",
  howToPlay: [
    [
      "Follow leads",
      "Read the introduction, then question a person, visit a place or examine an object. Each card may open new leads and documents, or close a lead for good.",
    ],
    [
      "Look closely",
      "Collect enough of a symbol and it unlocks a card. Two cards with strips of one colour on facing edges may fit: lay them side by side, which costs nothing.",
    ],
    [
      "Answer three times",
      "Twice along the way, and again when every card is read, the drawing stops until the questionnaire is confirmed. Nobody tells you whether you are right.",
    ],
    [
      "Score",
      "An answer scores 5 if it has been right since the first time, 4 since the second and 3 if only at the last. At the end you read the solution, and settle any mark that is doubtful or misjudges your wording.",
    ],
  ],
  formats: ["SHARED_CASE"],
  quickStart: { label: "Solve a ten-minute case", opponents: [], options: { pack: "practice" } },
  rematch: {
    submit: "Play the next case",
    confirm: "Start another case with the same players? The referee picks it. To pick your own, use New match.",
  },
  Options,
  showsOptions: true,
  screen: useSuspectsScreen,
};
