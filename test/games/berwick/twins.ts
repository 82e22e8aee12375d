import { berwick } from "../../../functions/games/berwick/index.ts";
import { EXAMPLE } from "../../support/twins.ts";
import { DESMOND, RIGHT, WRONG, YORIKO } from "./support.ts";

const setting = {
  games: [berwick, berwick],
  seats: 2,
  seed: "twins",
  options: { firstInvestigator: 0, twoCardHelp: true },
};

const probes = [
  "accuse Y 1 7",
  "murder Y 15 4; path 1",
  "ask help Porch",
  "ask evidence Study; evidence Study; evidence Study; forensics",
  "rank Porch D",
];

const QUINTON =
  "murder Q 8 12; path Guest house, Vestibule, Dining room, Bathroom, Bedroom; testimonies 1E, 1Y, 5Q, 9Y, 13D; evidence 1, 7, 10; " +
  "favourites D blunt, E poisons; alibis D Porch, E Porch";

/** Two different murders, asked only about things on which they agree. */
export const differentMurders = {
  ...setting,
  viewers: [0, null],
  probes,
  script: [
    [1, YORIKO, QUINTON],
    [1, "rank all D E R"],
    [0, DESMOND],
    [0, "discard 1 set 2 evidence"],
    [0, "ask evidence Study"],
    [1, EXAMPLE],
    [1, "continue"],
    [0, WRONG],
    [1, EXAMPLE],
    [1, "continue"],
    [0, "discard 1 set 2 help"],
    [0, "ask help Greenhouse"],
    [1, "ask nothing"],
    [1, "continue"],
    [0, "continue"],
    [0, "discard 1 set 2 interrogation"],
    [0, "ask interrogation D E"],
    [0, "interrogate alibi"],
  ],
};

/** A mastermind gives standing orders in one twin only, so the twins' journals differ in length. */
export const privateOrders = {
  ...setting,
  viewers: [0, null],
  probes,
  script: [
    [1, "rank Study Z Y", null],
    [1, YORIKO],
    [0, DESMOND],
    [1, "rank Gallery Q", null],
    [1, "rank Bathroom E", "rank Bathroom R"],
    [0, "ask nothing"],
    [1, null, "rank all D"],
    [1, EXAMPLE],
    [1, "continue"],
  ],
};

export const sealedIntent = {
  ...setting,
  viewers: [0, null],
  probes,
  script: [
    [1, YORIKO],
    [0, DESMOND],
    [0, EXAMPLE],
    [1, EXAMPLE],
    [1, "continue", RIGHT[1]],
  ],
};

export const sealedPath = {
  ...setting,
  viewers: [0, null],
  probes,
  script: [
    [1, YORIKO],
    [0, DESMOND],
    [0, "ask nothing"],
    [1, "ask nothing"],
    [1, RIGHT[1]],
    [0, RIGHT[0]],
    [1, "path 2", "path Guest house, Vestibule, Dining room, Greenhouse, Bedroom"],
  ],
};

const otherwiseShuffled = {
  ...berwick,
  play: (state, seat, move, env) =>
    berwick.play(state, seat, move, {
      ...env,
      chance: (purpose) => env.chance(purpose.replace("cards/0/", "other cards/")),
    }),
};

/** The investigator draws different cards, which the mastermind must not learn. */
export const differentDraws = {
  ...setting,
  games: [berwick, otherwiseShuffled],
  viewers: [1, null],
  probes,
  script: [
    [1, YORIKO],
    [0, DESMOND],
    [0, "discard 1 set 2 help"],
    [0, "ask connections"],
    [1, EXAMPLE],
    [1, "continue"],
    [0, "continue"],
    [0, "discard 1 set 2 forensics"],
    [0, "ask forensics"],
  ],
};
