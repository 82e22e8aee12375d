import { assertDefined } from "../../../lib/lists.ts";
import type { Reader, Suggestion, Turn } from "../../core/letters.ts";
import { check } from "../rules/check.ts";
import { LAST_STAGE, type Move } from "../rules/state.ts";
import { type Dossier, openLeads, type ReadCard, type View } from "../rules/view.ts";
import { marking, questionnaire } from "../text/brief.ts";
import { outlook, prompt } from "../text/prompts.ts";

const FACING = { LEFT: "RIGHT", RIGHT: "LEFT", TOP: "BOTTOM", BOTTOM: "TOP" } as const;
const [NEWEST_CARDS, MOST_PAIRS] = [2, 3];

export function turn(view: View, reader: Reader<Move>): Turn {
  const dossier = assertDefined(view.dossier);
  const { spell } = reader;

  if (view.phase === "INVESTIGATION") {
    const mayPass = !check(view, { kind: "pass" });
    return {
      wanted: "choose a lead to follow",
      situation: [],
      choices: [
        {
          note: outlook(view, dossier),
          moves: openLeads(dossier)
            .toSorted((one, other) => one.card - other.card)
            .map(({ card }) => spell({ kind: "draw", card })),
        },
        ...connections(dossier, reader),
        ...(mayPass ? [{ note: "Or leave this stage's draws to the others:", moves: [spell({ kind: "pass" })] }] : []),
      ],
      reference: [{ title: "The questions", lines: dossier.questions.map((ask, index) => `${index + 1}. ${ask}`) }],
    };
  }
  if (view.phase === "DISCUSSION") {
    return {
      wanted: `${view.stage === LAST_STAGE ? "give your final answers" : "answer the questions"} and confirm`,
      situation: questionnaire(view, dossier, reader),
      choices: [{ note: prompt(view).text, moves: [] }, ...answering(dossier, reader), ...connections(dossier, reader)],
      reference: [],
    };
  }
  const reveal = assertDefined(dossier.reveal);
  const [mark] = reveal.marks;
  const overruling = mark && spell({ kind: "overrule", mark: mark.number, right: !mark.right });
  return {
    wanted: "accept or overrule the marks",
    situation: marking(dossier, reveal, reader),
    choices: [
      { note: "If the marks are fair:", moves: [spell({ kind: "accept" })] },
      ...(overruling ? [{ note: `If one is not, change it in this form: "${overruling}".`, moves: [] }] : []),
    ],
    reference: [],
  };
}

function answering({ sheet }: Dossier, { spell }: Reader<Move>): Suggestion[] {
  const { answers, seats, draft } = assertDefined(sheet);
  const blanks = answers.flatMap((answer, index) =>
    answer ? [] : [spell({ kind: "answer", question: index + 1, text: "" })],
  );
  const isShared = seats.length > 1;
  return [
    blanks.length > 0
      ? { note: 'Finish these lines, and add "confirm" below them to file them:', moves: blanks, together: true }
      : { note: 'To change one, write "answer", its number and your words, then "confirm" below.', moves: [] },
    {
      note: `Or file ${isShared ? `draft ${draft} as it stands` : "your answers as they stand"}:`,
      moves: [spell({ kind: "confirm", ...(isShared && { draft }) })],
    },
    ...(isShared ? [{ note: 'If you cannot agree, "split" gives you a sheet of your own.', moves: [] }] : []),
  ];
}

/**
 * Pairs whose strips face each other, as anyone can see on the cards. Only the newest cards are paired, since the view
 * does not say which pairs have been tried in vain.
 */
function connections({ cards, connections: found }: Dossier, { spell }: Reader<Move>): Suggestion[] {
  const isFound = (...pair: ReadCard[]): boolean =>
    found.some((connection) => pair.every(({ number }) => connection.cards.includes(number)));
  const isFacing = (one: ReadCard, other: ReadCard): boolean =>
    one.strips.some(({ colour, edge }) =>
      other.strips.some((each) => each.colour === colour && each.edge === FACING[edge]),
    );
  const moves = cards
    .slice(-NEWEST_CARDS)
    .flatMap((one) =>
      cards
        .slice(0, cards.indexOf(one))
        .filter((other) => isFacing(one, other) && !isFound(one, other))
        .map((other) => spell({ kind: "connect", card: one.number, other: other.number })),
    )
    .slice(-MOST_PAIRS);
  return moves.length > 0 ? [{ note: "Strips that may fit, free to try:", moves, together: true }] : [];
}
