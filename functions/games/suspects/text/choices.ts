import { assertDefined } from "../../../lib/lists.ts";
import { type Choice, choice, slot } from "../../core/aids.ts";
import { TEXT_LIMITS } from "../packs/limits.ts";
import { check } from "../rules/check.ts";
import { LAST_STAGE, type Move } from "../rules/state.ts";
import { type Dossier, disputesAwaiting, openLeads, optionsFor, type Reveal, type View } from "../rules/view.ts";
import { formatMove } from "./move-text.ts";

/** The moves that answer the prompt come first, then those that can be made beside it. */
export function choices(view: View): Choice[] {
  const dossier = assertDefined(view.dossier);
  const ifLegal = (move: Move, label: string, grave = false): Choice[] =>
    check(view, move) ? [] : [{ ...choice(move.kind.toUpperCase(), label, formatMove(move)), grave }];
  const anytime = [...connect(dossier), say()];

  if (dossier.reveal) {
    const { marks } = dossier.reveal;
    const refuses = disputesAwaiting(view).length > 0;
    const label = refuses ? "Refuse the change, and accept the marks" : "Accept the marks";
    const isGrave = refuses || marks.some(({ verdict }) => verdict === "DOUBTFUL");
    return [...ifLegal({ kind: "accept" }, label, isGrave), ...overrule(view, dossier.reveal), ...anytime];
  }
  if (view.phase === "INVESTIGATION") {
    const pass = ifLegal({ kind: "pass" }, "Leave this stage's draws to the others");
    return [draw(dossier), ...pass, answer(dossier), ...picks(dossier), ...anytime];
  }
  const final = view.stage === LAST_STAGE;
  const { draft } = assertDefined(dossier.sheet);
  return [
    ...ifLegal({ kind: "confirm", draft }, final ? "Confirm the final answers" : "Confirm the answers", final),
    answer(dossier),
    ...picks(dossier),
    ...ifLegal({ kind: "split" }, "Answer alone from now on"),
    ...anytime,
  ];
}

function numbered(number: number, words: string): { text: string; label: string } {
  return { text: String(number), label: `${number}. ${words}` };
}

function draw(dossier: Dossier): Choice {
  const leads = openLeads(dossier).map(({ card, title }) => numbered(card, title));
  return choice("DRAW", "Follow a lead", "draw {card}", slot("card", "Lead", leads));
}

/** Every card that has a strip, since to offer only pairs that face each other would do the players' looking. */
function connect({ cards }: Dossier): Choice[] {
  const striped = cards.filter(({ strips }) => strips.length > 0).map(({ number, title }) => numbered(number, title));
  const pair = slot("cards", "Cards", striped, { min: 2, max: 2 });
  return striped.length < 2 ? [] : [choice("CONNECT", "Lay two cards side by side", "connect {cards}", pair)];
}

function answer({ questions }: Dossier): Choice {
  const asked = questions.map((ask, index) => numbered(index + 1, ask));
  return choice(
    "ANSWER",
    "Draft an answer",
    "answer {question}: {words}",
    slot("question", "Question", asked),
    slot("words", `Answer, in up to ${TEXT_LIMITS.answer} characters`, [], { min: 0 }),
  );
}

function say(): Choice {
  const words = slot("words", `Remark, in up to ${TEXT_LIMITS.remark} characters`, []);
  return choice("SAY", "Write to the team", "say: {words}", words);
}

/** One for each question that a thing answers. */
function picks(dossier: Dossier): Choice[] {
  return dossier.questions.flatMap((ask, index) => {
    const options = optionsFor(dossier, index + 1).map((name) => ({ text: name, label: name }));
    const template = `answer ${index + 1}: {thing}`;
    return options.length === 0
      ? []
      : choice(`PICK_${index + 1}`, `Pick an answer: ${ask}`, template, slot("thing", ask, options));
  });
}

function overrule(view: View, { marks }: Reveal): Choice[] {
  const changes = marks.flatMap(({ number, question, answer: words, reading }) =>
    [true, false]
      .filter((right) => !check(view, { kind: "overrule", mark: number, right }))
      .map((right) => (right ? "right" : "wrong"))
      .map((verdict) => ({
        text: `${number} ${verdict}`,
        label: `Question ${question}: count “${reading ?? words}” as ${verdict}`,
      })),
  );
  const mark = slot("mark", "Mark", changes);
  return changes.length === 0 ? [] : [choice("OVERRULE", "Change a mark", "overrule {mark}", mark)];
}
