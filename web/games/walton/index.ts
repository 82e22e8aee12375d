import type { WaltonView } from "../../shell/schema.ts";
import { Fan } from "../core/art.tsx";
import { TABLE_FORMATS, type WebGame } from "../core/game.ts";
import { Options } from "./options.tsx";
import { useWaltonScreen } from "./screen.tsx";

export const walton: WebGame<WaltonView> = {
  title: "The Walton Case",
  Emblem: Fan,
  players: "One to eight players",
  pitch: "Trade clues with your rivals, and give away less than you learn.",
  howToPlay: [
    [
      "Read your hand",
      "Mr. Walton lies dead in his Study. Each of your cards is a clue, is worth 1 to 3, and refers to some suspects and rooms. Every card that you see is entered on your sheet.",
    ],
    [
      "Ask",
      "On your turn, name suspects or rooms. The others offer cards about them, face down: you learn only how many, and their worth.",
    ],
    [
      "Trade",
      "Take any offer whole, for cards of yours that are worth at least as much. If nobody offers, you may draw. When others ask, the referee usually offers for you, within your standing orders.",
    ],
    [
      "Deduce",
      "The killer left the room that they claim, fetched the weapon and reached the Study by open routes. The true motive has two testimonies and its evidence. From the medium level up there may be an accomplice.",
    ],
    [
      "Solve or pass",
      "After each round, everyone secretly accuses or carries on with three cards. A right answer wins. A wrong one puts you out, as a loss, or costs you the next round's guess if the table plays so.",
    ],
  ],
  formats: TABLE_FORMATS,
  sharesCases: true,
  quickStart: {
    label: "Play Walton against two bots",
    soloLabel: "Play Walton solo",
    opponents: [{ bot: "WEAK" }, { bot: "WEAK" }],
  },
  Options,
  showsOptions: true,
  screen: useWaltonScreen,
};
