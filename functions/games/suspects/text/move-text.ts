import { wordsOf } from "../../../lib/words.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { tokensOf } from "../packs/keywords.ts";
import { oneLine } from "../rules/sheets.ts";
import type { Move } from "../rules/state.ts";
import { disputesAwaiting, type View } from "../rules/view.ts";

export const FORMS = {
  draw: { pattern: "draw CARD", meaning: "Follow an open lead, by its number or its title." },
  pass: { pattern: "pass", meaning: "Leave the rest of this stage's draws to the others." },
  connect: { pattern: "connect CARD CARD", meaning: "See whether two read cards' strips fit. It costs nothing." },
  say: { pattern: "say WORDS", meaning: "Write to the team's thread." },
  answer: {
    pattern: "answer QUESTION WORDS",
    meaning: "Draft an answer, by the question's number: a name, or your own words. No words: a blank.",
  },
  confirm: { pattern: "confirm DRAFT", meaning: "Agree to file that draft. With no number: the sheet as it then is." },
  split: { pattern: "split", meaning: "Take a copy of the team's sheet, and answer alone from now on." },
  overrule: { pattern: "overrule MARK right|wrong", meaning: "Change a mark, or agree to a rival's change." },
  accept: { pattern: "accept", meaning: "Agree to the marks as they stand." },
} as const satisfies Record<Move["kind"], { pattern: string; meaning: string }>;

const AS_THEY_STAND = "the marks as they stand";

export function formatMove(move: Move): string {
  switch (move.kind) {
    case "draw":
      return `draw ${move.card}`;
    case "connect":
      return `connect ${move.card} ${move.other}`;
    case "say":
      return oneLine(`say ${move.text}`);
    case "answer":
      return oneLine(`answer ${move.question}: ${move.text}`);
    case "confirm":
      return move.draft === undefined ? "confirm" : `confirm ${move.draft}`;
    case "overrule":
      return `overrule ${move.mark} ${move.right ? "right" : "wrong"}`;
    case "pass":
    case "split":
    case "accept":
      return move.kind;
  }
}

export function spellMove(move: Move, view: View): string {
  const { dossier } = view;
  const isAsked = disputesAwaiting(view).length > 0;
  if (move.kind === "accept" && isAsked) return `accept ${AS_THEY_STAND}`;
  const marked = move.kind === "overrule" && isAsked ? dossier?.reveal?.marks[move.mark - 1] : undefined;
  if (marked) return `${formatMove(move)} (agreeing to the change for question ${marked.question})`;
  const lead = move.kind === "draw" ? dossier?.leads.find(({ card }) => card === move.card) : undefined;
  if (move.kind === "confirm" && move.draft !== undefined) return `confirm draft ${move.draft}`;
  return lead ? oneLine(`draw ${lead.card} (${lead.title})`) : formatMove(move);
}

export function parseMove(text: string, view: View): Move | Refusal {
  const [, first = "", rest = ""] = /^(\p{L}*):? ?(.*)$/u.exec(oneLine(text)) ?? [];
  const verb = first.toLowerCase();
  const words = wordsOf(rest).join(" ");

  switch (verb) {
    case "draw":
    case "question":
    case "visit":
    case "examine":
      return parseDraw(words, view);
    case "go":
      return parseDraw(words.replace(/^to /, ""), view);
    case "connect": {
      const [, card, other] = /^(?:cards? )?(\d+) (?:and |with |to )?(?:card )?(\d+)$/.exec(words) ?? [];
      return card && other ? { kind: verb, card: Number(card), other: Number(other) } : usageRefusal(verb);
    }
    case "say":
      return { kind: verb, text: rest };
    case "answer": {
      const [, question, answer = ""] = /^(\d+)(?: ?:| is | should be |[.)]? |[.)]?$) ?(.*)$/.exec(rest) ?? [];
      return question ? { kind: verb, question: Number(question), text: answer } : usageRefusal(verb);
    }
    case "confirm": {
      if (words === "") return { kind: verb };
      const [, draft] = /^(?:draft )?(\d+)$/.exec(words) ?? [];
      return draft ? { kind: verb, draft: Number(draft) } : usageRefusal(verb);
    }
    case "overrule": {
      const [, mark, verdict] =
        /^(?:mark )?(\d+) (right|wrong)(?: agreeing to the change for question \d+)?$/.exec(words) ?? [];
      return mark ? { kind: verb, mark: Number(mark), right: verdict === "right" } : usageRefusal(verb);
    }
    case "accept":
      return words === "" || words === AS_THEY_STAND ? { kind: verb } : usageRefusal(verb);
    case "pass":
    case "split":
      return words === "" ? { kind: verb } : usageRefusal(verb);
    default:
      return refuse("MOVE_TEXT", `A move begins with one of these words: ${Object.keys(FORMS).join(", ")}.`);
  }
}

function parseDraw(words: string, { dossier }: View): Move | Refusal {
  const [, number] = /^(?:card |lead )?(\d+)$/.exec(words) ?? [];
  if (number) return { kind: "draw", card: Number(number) };
  // Spent leads are searched too, oldest first, so that a title never comes to mean another card.
  const wanted = tokensOf(words).join(" ");
  const lead = dossier?.leads.find(({ card, title }) =>
    [title, `${card} ${title}`, `card ${card} ${title}`, `${title} ${card}`].some(
      (name) => tokensOf(name).join(" ") === wanted,
    ),
  );
  if (lead && wanted !== "") return { kind: "draw", card: lead.card };
  return { ...refuse("MOVE_TEXT", 'Name one lead, by its number or its whole title, as in "draw 7".'), namesRead: 1 };
}

function usageRefusal(kind: Move["kind"]): Refusal {
  return { ...refuse("MOVE_TEXT", `Write that as "${FORMS[kind].pattern}".`), namesRead: 1 };
}
