import { assertDefined } from "../../../lib/lists.ts";
import { type Choice, choice, slot } from "../../core/aids.ts";
import { TEXT_LIMITS } from "../packs/limits.ts";
import { check } from "../rules/check.ts";
import { LAST_STAGE, type Move } from "../rules/state.ts";
import { type Dossier, openLeads, type Reveal, type View } from "../rules/view.ts";
import { formatMove } from "./move-text.ts";

/** The moves that answer the prompt come first, then those that can be made beside it. */
export function choices(view: View): Choice[] {
  const dossier = assertDefined(view.dossier);
  const ifLegal = (move: Move, label: string, grave = false): Choice[] =>
    check(view, move) ? [] : [{ ...choice(move.kind.toUpperCase(), label, formatMove(move)), grave }];
  const anytime = [...connect(dossier), say()];

  if (dossier.reveal) {
    return [...ifLegal({ kind: "accept" }, "Accept the marks"), ...overrule(dossier.reveal), ...anytime];
  }
  if (view.phase === "INVESTIGATION") {
    const pass = ifLegal({ kind: "pass" }, "Leave this stage's draws to the others");
    return [draw(dossier), ...pass, answer(dossier), ...anytime];
  }
  const final = view.stage === LAST_STAGE;
  const { draft } = assertDefined(dossier.sheet);
  return [
    ...ifLegal({ kind: "confirm", draft }, final ? "Confirm the final answers" : "Confirm the answers", final),
    answer(dossier),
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

function overrule({ marks }: Reveal): Choice[] {
  const reversals = marks.map(({ number, question, answer: words, right }) => {
    const verdict = right ? "wrong" : "right";
    return { text: `${number} ${verdict}`, label: `Question ${question}: count “${words}” as ${verdict}` };
  });
  const mark = slot("mark", "Mark", reversals);
  return marks.length === 0 ? [] : [choice("OVERRULE", "Change a mark", "overrule {mark}", mark)];
}
