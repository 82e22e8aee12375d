import { practicePack, suspects } from "../../../functions/games/suspects/index.ts";
import { EXAMPLE } from "../../support/twins.ts";
import { practiceWith } from "./support.ts";

const playing = (standard) => ({ ...suspects, box: { ...suspects.box, standard } });
const practice = playing(practicePack);

const probes = [
  "draw 22",
  "draw 30",
  "draw The teapot",
  "connect 3 22",
  "answer 9 Miller",
  "answer 1 Miller or the Colonel",
  "answer 3 not the wrench",
  "answer 3 the wrench, the dibber, the rake",
  "confirm 9",
  "overrule 1 right",
];

const draws = (seat, ...cards) => cards.map((card) => [seat, `draw ${card}`]);
const bothConfirm = [
  [0, "confirm"],
  [1, "confirm"],
];

/** Stops at the last discussion, one confirmation short of the solution. */
const wholeCase = (...drafts) => [
  ...draws(0, 2, 3, 4, 5),
  ...drafts,
  ...bothConfirm,
  ...draws(1, 6, 8),
  ...bothConfirm,
  ...draws(0, 10, 22),
  [0, "confirm"],
];

/** Unread cards, a closed document, an untried connection and the size of the deck, even in the last stage. */
export const differentUnreadCards = {
  games: [
    playing(
      practiceWith((_, card) => {
        card(2).opens = [];
        card(22).opens = ["A"];
      }),
    ),
    playing(
      practiceWith((pack, card) => {
        card(2).opens = [];
        Object.assign(card(10), { text: "He forgives everybody.", opens: ["A"], leads: [30] });
        Object.assign(card(9), { text: "He saw it all." });
        Object.assign(pack.documents[0], { title: "A confession", text: "I did it.", svg: undefined });
        pack.cards.push({ number: 30, kind: "place", title: "The vestry", text: "Hassocks." });
        pack.connections = [{ cards: [22, 4], conclusion: "The fingerprint is the Colonel's." }];
      }),
    ),
  ],
  seats: 2,
  options: { drawShares: false },
  viewers: [0, 1, null],
  probes,
  script: [...draws(0, 2, 3, 4, 5), [1, "connect 3 4"], ...bothConfirm, ...draws(1, 6, 8), ...bothConfirm],
};

/** The same answers are right in one twin and wrong in the other. */
export const differentSolutions = {
  games: [
    practice,
    playing(
      practiceWith((pack) => {
        const colonel = { answer: "The Colonel.", thing: "Colonel Blount", samples: undefined, support: [4] };
        Object.assign(pack.questions[0], { ...colonel, reasoning: "He heard it too well." });
        pack.solution = "The Colonel mistook it for a tiger.";
      }),
    ),
  ],
  seats: 2,
  options: { drawShares: false },
  viewers: [0, 1, null],
  probes,
  script: wholeCase([1, "answer 1 Miss Miller"]),
};

/** Things that have not been met, their names, the order of the pack's list, and which thing is right. */
export const differentUnmetThings = {
  games: [
    practice,
    playing(
      practiceWith((pack, card) => {
        card(7).text = "A muddy spade, an oily rake, and a dibber that somebody has washed.";
        pack.things = pack.things.filter(({ name }) => name !== "the wrench").toReversed();
        pack.things.push({ kind: "object", name: "the dibber", also: ["teapot stand"] });
        pack.things.push({ kind: "person", name: "Miss Millar", also: ["Millar"], metOn: [7] });
        Object.assign(pack.questions[2], { answer: "The dibber.", thing: "the dibber" });
      }),
    ),
  ],
  seats: 2,
  options: { drawShares: false },
  viewers: [0, 1, null],
  probes,
  script: [
    ...draws(0, 2, 3),
    ...["1 Millar", "3 the wrench", "3 a dibber", "3 the teapot stand", "3 rake"].map((words) => [
      1,
      `answer ${words}`,
    ]),
    ...draws(0, 4, 5),
    [0, "answer 3 the teapot stand"],
    ...bothConfirm,
  ],
};

/** What a rival writes on a sealed sheet, and whether they write at all. */
export const differentSealedSheets = {
  games: [practice, practice],
  seats: 2,
  options: { drawShares: false, answerSheets: "INDIVIDUAL" },
  viewers: [0, null],
  probes,
  script: wholeCase([1, "answer 1 Miller", "answer 1 Blount"], [1, "answer 2 The garage", null], [0, "answer 1 Zoë"]),
};

/** What the team writes after a detective has split from it. */
export const differentAnswersAfterSplitting = {
  games: [practice, practice],
  seats: 2,
  options: { drawShares: false },
  viewers: [0, null],
  probes,
  script: wholeCase([1, "answer 1 Zoë"], [0, "split"], [1, "answer 1 Miller", null]),
};

/** A spectator learns nothing of the case or the thread, even once the solution is out. */
export const differentCasesWatched = {
  games: [
    practice,
    playing(
      practiceWith((pack) => {
        for (const each of [pack, ...pack.cards, ...pack.documents]) each.title = `Another ${each.title}`;
        for (const each of [pack.introduction, ...pack.cards, ...pack.documents]) each.text = "Other words.";
        pack.questions[0].ask = "Who, then?";
        pack.solution = "Another story.";
      }),
    ),
  ],
  seats: 2,
  options: { drawShares: false },
  viewers: [null],
  script: [...wholeCase([1, "say It was Miller.", null]), [1, "confirm"], [0, EXAMPLE], [1, EXAMPLE]],
};
