import type { BerwickView } from "../../shell/schema.ts";
import { Dice } from "../core/art.tsx";
import { DUEL_FORMATS, type WebGame } from "../core/game.ts";
import { Options } from "./options.tsx";
import { useBerwickScreen } from "./screen.tsx";

export const berwick: WebGame<BerwickView> = {
  title: "The Berwick Cases",
  Emblem: Dice,
  players: "Two players",
  pitch: "Plan a murder for your rival, then race to solve theirs.",
  howToPlay: [
    [
      "Plan a murder",
      "Choose a killer, a motive, a path through the mansion and a weapon that lies on it, then plant false clues. Chance fills in whatever you leave.",
    ],
    [
      "Roll and ask",
      "Each round you roll three dice, and each die buys one query. You may re-roll once, and then give up a die to turn another to any face. The referee answers truthfully.",
    ],
    [
      "Find the motive",
      "The true motive has both its testimonies and its evidence. False clues can make others look just as good.",
    ],
    [
      "Find the killer and the weapon",
      "The killer set out from their alibi room and went through four doors to the body. The weapon lay on the way, is of their favourite type, and leaves no sign that forensics has ruled out. The help tells you who kept out of a room.",
    ],
    [
      "Accuse",
      "After each round you may name the killer, the motive and the weapon. Be right first and you win. A lone wrong guess gives your rival an extra query, and a third loses the match.",
    ],
  ],
  formats: DUEL_FORMATS,
  quickStart: { label: "Play Berwick against a bot", opponents: [{ bot: "WEAK" }] },
  Options,
  screen: useBerwickScreen,
};
