import { assertDefined } from "../../../lib/lists.ts";
import type { Reader, Suggestion, Turn } from "../../core/letters.ts";
import { check } from "../rules/check.ts";
import { LAST_STAGE, type Move } from "../rules/state.ts";
import { type Dossier, disputesAwaiting, openLeads, type ReadCard, type View } from "../rules/view.ts";
import { marking, questionnaire, thingsToPick } from "../text/brief.ts";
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
      reference: [
        {
          title: 'The questions ("answer 1" and your words drafts one)',
          lines: dossier.questions.map((ask, index) => `${index + 1}. ${ask}`),
        },
      ],
    };
  }
  if (view.phase === "DISCUSSION") {
    return {
      wanted: `${view.stage === LAST_STAGE ? "give your final answers" : "answer the questions"} and confirm`,
      situation: questionnaire(view, dossier, reader),
      choices: [{ note: prompt(view).text, moves: [] }, ...answering(dossier, reader), ...connections(dossier, reader)],
      reference: thingsToPick(dossier),
    };
  }
  const reveal = assertDefined(dossier.reveal);
  const agreeing = disputesAwaiting(view).map(({ mark, right }) => spell({ kind: "overrule", mark, right }));
  const [example] = reveal.marks
    .toSorted((one, other) => Number(other.verdict === "DOUBTFUL") - Number(one.verdict === "DOUBTFUL"))
    .map(({ number, right }): Move => ({ kind: "overrule", mark: number, right: !right }))
    .filter((move) => !check(view, move));
  const accept = spell({ kind: "accept" });
  return {
    wanted: agreeing.length > 0 ? "agree to or refuse a change of mark" : "accept or overrule the marks",
    situation: marking(dossier, reveal, reader),
    choices: [
      { note: prompt(view, reader).text, moves: [] },
      ...(agreeing.length > 0 ? [{ note: "To agree:", moves: [...agreeing, accept], together: true as const }] : []),
      { note: agreeing.length > 0 ? "To refuse:" : "If the marks are fair as they stand:", moves: [accept] },
      ...(example && agreeing.length === 0
        ? [{ note: `If one is not, change it in this form: "${spell(example)}".`, moves: [] }]
        : []),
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

/** Untried pairs with one of the newest cards whose strips face each other, as anyone can see on the cards. */
function connections({ cards, connections: found, misfits }: Dossier, { spell }: Reader<Move>): Suggestion[] {
  const isTried = (...pair: ReadCard[]): boolean =>
    [...found.map((each) => each.cards), ...misfits].some((tried) =>
      pair.every(({ number }) => tried.includes(number)),
    );
  const isFacing = (one: ReadCard, other: ReadCard): boolean =>
    one.strips.some(({ colour, edge }) =>
      other.strips.some((each) => each.colour === colour && each.edge === FACING[edge]),
    );
  const moves = cards
    .slice(-NEWEST_CARDS)
    .flatMap((one) =>
      cards
        .slice(0, cards.indexOf(one))
        .filter((other) => isFacing(one, other) && !isTried(one, other))
        .map((other) => spell({ kind: "connect", card: one.number, other: other.number })),
    )
    .slice(-MOST_PAIRS);
  return moves.length > 0 ? [{ note: "Strips that may fit, free to try:", moves, together: true }] : [];
}
