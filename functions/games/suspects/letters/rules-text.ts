export const PITCH = "Follow the leads of a written mystery together, card by card, and answer its questions.";

export const LESSON = [
  "You solve a written mystery, together if there are several of you. Each move follows a lead: everyone reads its card, which may open more leads. There is no turn order, and one reply can follow several leads, a line each.",
  "Three times you stop to answer the case's questions. An answer scores 5, 4 or 3 if it has been right since the first, second or last time, so choose leads that will tell you most, and always guess.",
];

export const RULES = [
  {
    title: "The aim",
    lines: [
      "One to five detectives work through a written case, and answer its questions. The sooner you have an answer right, the more it scores. You share one answer sheet, unless the match gives you one each.",
    ],
  },
  {
    title: "Following leads",
    lines: [
      'The introduction opens some leads: people to question, places to visit and things to examine. Follow one by its number or title ("draw 7"), and the whole team reads its card.',
      "A card may open new leads or a document, make you draw another card at once, or remove an unread one for good. Some bear symbols, and enough of a symbol unlocks a card.",
      'There is no turn order. In the first two stages each detective usually has an equal share of the draws, and "pass" leaves yours to the others.',
      'Some cards have coloured strips on their edges. Two strips of one colour on facing edges may fit: "connect 22 10" tries them, at no cost, and a fit tells you something new.',
    ],
  },
  {
    title: "Discussions",
    lines: [
      "After a set number of cards, twice, and again when no lead is left, the team stops to answer the questions.",
      'Anyone can draft an answer at any time: "answer 1 the butler". Answers carry over from one discussion to the next. They are filed once everyone has written "confirm", and any change withdraws the confirmations.',
      "Name a person, place, time or object that you have met, and you are shown how it was read. You may also guess at one that you have not met: it is filed as you typed it, and read at the end.",
      'If you cannot agree, "split" gives you a copy of the sheet to go on with alone. "say" and your words writes to the team.',
    ],
  },
  {
    title: "Scoring",
    lines: [
      "An answer that has been right since the first discussion scores 5, since the second 4, and only at the last 3. A wrong answer costs nothing, but a denial or a hedge never scores.",
      'After the last discussion you read the solution, and see how each answer was marked. A doubtful one scores nothing until you settle it. To settle or change a mark, write "overrule 3 right" or "overrule 3 wrong" with its number. Between rival sheets, whoever loses by it must write the same. The case closes when all have written "accept".',
      "In a tournament, the solution and the marks wait until every table has finished, and only an organiser can change a mark.",
    ],
  },
];
