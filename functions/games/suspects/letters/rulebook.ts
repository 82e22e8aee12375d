import { type Chapter, type MatchVariant, type Rulebook, when } from "../../core/rulebook.ts";
import type { Options } from "../rules/state.ts";

type Variant = MatchVariant<Options>;

export const rulebook: Rulebook<Options> = {
  summary({ version, seats, options: { answerSheets, drawShares } }) {
    const table = [
      `${seats} detectives work on the case, and all read every card.`,
      answerSheets === "TEAM"
        ? "You share one answer sheet, and score together."
        : "Each of you has an answer sheet, which the others see only at the end. The best score wins.",
      drawShares
        ? "In the first two stages, each of you has an equal share of the draws."
        : "The draws are not shared out: anyone may follow as many leads as they like.",
    ];
    return [
      ...(seats === 1 ? ["You work alone: every draw is yours, and so is the answer sheet."] : table),
      ...when(version === 1, "It keeps the first version of the rules, which marks answers by their key words alone."),
    ];
  },
  chapters: (variant) => [AIM, leads(variant), discussions(variant), scoring(variant)],
};

const AIM: Chapter = {
  title: "The aim",
  lines: [
    "One to five detectives work through a written case, and answer its questions. The sooner you have an answer right, the more it scores.",
  ],
};

function leads(variant: Variant | undefined): Chapter {
  const isTeam = variant?.seats !== 1;
  const shares = `In the first two stages each detective ${variant ? "" : "usually "}has an equal share of the draws.`;
  return {
    title: "Following leads",
    lines: [
      "The introduction opens some leads: people to question, places to visit and things to examine. Following one draws its card.",
      "A card may open new leads or a document, make you draw another card at once, or remove an unread one for good. Some bear symbols, and enough of a symbol unlocks a card.",
      ...when(
        isTeam,
        [
          "There is no turn order, and the whole team reads each card.",
          ...when(variant?.options.drawShares ?? true, shares),
          "Passing leaves the stage's draws to the others.",
        ].join(" "),
      ),
      "Some cards have coloured strips on their edges. Two strips of one colour on facing edges may fit. Trying them costs nothing, and a fit tells you something new.",
    ],
    written: [
      'Write "draw 7", with a lead\'s number or title, and "connect 22 10" to try two cards.',
      ...when(isTeam, '"pass" passes, and "say" and your words writes to the team.'),
    ],
  };
}

function discussions(variant: Variant | undefined): Chapter {
  const sharesSheet = !variant || (variant.seats > 1 && variant.options.answerSheets === "TEAM");
  return {
    title: "Discussions",
    lines: [
      "After a set number of cards, twice, and again when no lead is left, you stop to answer the questions.",
      "You can draft an answer at any time, and answers carry over from one discussion to the next. Confirming the sheet files it.",
      ...when(!variant, "You share one answer sheet, unless the match gives you one each."),
      ...when(
        sharesSheet,
        "Anyone can write on a shared sheet. It is filed once everyone has confirmed it, and any change withdraws the confirmations. If you cannot agree, split: you get a copy of the sheet to go on with alone.",
      ),
      ...when(
        variant?.version !== 1,
        "Name a person, place, time or object that you have met, and you are shown how it was read. You may also guess at one that you have not met: it is filed as you typed it, and read at the end.",
      ),
    ],
    written: [`Write "answer 1 the butler", and then "confirm"${sharesSheet ? ' or "split"' : ""}.`],
  };
}

function scoring(variant: Variant | undefined): Chapter {
  const isFirstVersion = variant?.version === 1;
  const rivalry = isFirstVersion
    ? "Anyone may change a mark on any sheet."
    : "Between rival sheets, whoever loses by the change must agree to it.";
  return {
    title: "Scoring",
    lines: [
      "An answer that has been right since the first discussion scores 5, since the second 4, and only at the last 3. A wrong answer costs nothing, so always guess.",
      ...when(
        !isFirstVersion,
        "A denial or a hedge never scores. An answer that the referee marks as doubtful scores nothing until you settle it.",
      ),
      [
        "After the last discussion you read the solution, and see how each answer was marked. You may overrule a mark.",
        ...when(variant?.seats !== 1, rivalry),
        "The case closes once the marks are accepted.",
      ].join(" "),
      "In a tournament, the solution and the marks wait until every table has finished, and only an organiser can change a mark.",
    ],
    written: ['Write "overrule 3 right" or "overrule 3 wrong" with the mark\'s number, and then "accept".'],
  };
}
