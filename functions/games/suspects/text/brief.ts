import { assertDefined, distinct, without } from "../../../lib/lists.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import { type Section, subjectOf, type Voice } from "../../core/game.ts";
import { LAST_STAGE } from "../rules/state.ts";
import { type Dossier, openLeads, optionsFor, type ReadCard, type Reveal, type View } from "../rules/view.ts";
import { AS_TYPED } from "./narration.ts";

const ACTIONS = { PERSON: "Question", PLACE: "Visit", OBJECT: "Examine", STOP: "Read" } as const;
const PLURALS = { PERSON: "People", PLACE: "Places", TIME: "Times", OBJECT: "Objects" } as const;

/** The whole dossier. What is needed now comes first. */
export function brief(view: View, voice: Voice): Section[] {
  const { dossier } = view;
  if (!dossier) return [{ title: "The case", lines: ["Only the detectives may see the case."] }];

  const introduction = { title: dossier.title, lines: paragraphs(dossier.introduction) };
  const documents = dossier.documents.map(({ letter, title, text, leads }) => ({
    title: `Document ${letter}: ${title}`,
    lines: [...paragraphs(text), ...(leads.length > 0 ? [`[Leads: ${leads.join(", ")}.]`] : [])],
  }));
  const record = (cards: ReadCard[]): Section[] => [...connections(dossier), ...cards.map(card), ...documents];
  const { reveal } = dossier;
  if (reveal)
    return [...solution(dossier, reveal), ...marking(dossier, reveal, voice), ...record(dossier.cards), introduction];

  const position = [
    standing(view, dossier, voice),
    ...leads(view, dossier),
    ...questionnaire(view, dossier, voice),
    ...thingsToPick(dossier),
  ];
  const lastChosen = dossier.cards.findLastIndex(({ number }) => dossier.leads.some((lead) => lead.card === number));
  if (lastChosen < 0) return [introduction, ...dossier.cards.map(card), ...position, ...documents];
  const latest = dossier.cards.slice(lastChosen).map(card);
  return [...latest, ...position, ...record(dossier.cards.slice(0, lastChosen).toReversed()), introduction];
}

export function paragraphs(text: string): string[] {
  return text.split(/\n+/);
}

function standing({ phase, stage, present }: View, dossier: Dossier, voice: Voice): Section {
  const { checkpoints, shares, symbols } = dossier;
  const lines = [
    `Stage ${stage} of ${LAST_STAGE}, with ${pluralise(dossier.counted, "card")} counted. ` +
      `Answers are filed after ${checkpoints.join(", ")} and all cards.`,
    ...symbols.map(
      ({ name, collected, needed, unlocks }) =>
        `Symbol “${name}”: ${collected} found; ${needed} unlock card ${unlocks}.`,
    ),
  ];
  if (shares && present.length > 1) {
    const own = present.map((seat) => `${shares.own[seat]} for ${voice.who(seat)}`);
    lines.push(`Draws left: ${joinWords(shares.pool > 0 ? [...own, `${shares.pool} for anyone`] : own)}.`);
  }
  if (phase === "CLOSED") lines.push("The solution and the marks stay sealed until every table has finished.");
  return { title: "Where the case stands", lines };
}

function leads({ phase }: View, dossier: Dossier): Section[] {
  if (phase !== "INVESTIGATION") return [];
  const rows = openLeads(dossier)
    .toSorted((a, b) => a.card - b.card)
    .map(({ card, kind, title }) => [String(card), ACTIONS[kind], title]);
  return [{ title: "Open leads", table: [["Card", "Action", "Lead"], ...rows] }];
}

export function questionnaire({ phase }: View, { questions, answerKinds, sheet }: Dossier, voice: Voice): Section[] {
  if (!sheet) return [];
  const lines = questions.map((ask, index) => {
    const answer = sheet.answers[index];
    const filed = sheet.filed.at(-1)?.[index];
    const was = filed && filed !== answer ? ` (last filed: “${filed}”)` : "";
    const reading = sheet.readings[index];
    const read =
      !answerKinds[index] || reading === answer ? "" : reading ? `, read as ${reading}` : `, which ${AS_TYPED}`;
    return `${index + 1}. ${ask} ${answer ? `“${answer}”${read}` : "(blank)"}${was}`;
  });
  const waiting = without(sheet.seats, sheet.confirmed);
  if (phase === "DISCUSSION") {
    lines.push(waiting.length > 0 ? `Still to confirm: ${joinWords(waiting.map(voice.who))}.` : "Sealed.");
  }
  return [{ title: `${sheet.seats.length > 1 ? "The team's" : "Your"} answers, draft ${sheet.draft}`, lines }];
}

/** The things of each kind that a question asks for. */
export function thingsToPick(dossier: Dossier): Section[] {
  const lines = distinct(dossier.answerKinds).flatMap((kind) => {
    const names = optionsFor(dossier, dossier.answerKinds.indexOf(kind) + 1);
    return kind && names.length > 0 ? `${PLURALS[kind]}: ${names.join("; ")}.` : [];
  });
  return lines.length > 0 ? [{ title: "Met so far", lines }] : [];
}

function connections(dossier: Dossier): Section[] {
  const lines = dossier.connections.map(({ cards, conclusion }) => `Cards ${joinWords(cards)}: ${conclusion}`);
  return lines.length > 0 ? [{ title: "Connections found", lines }] : [];
}

function card({ number, title, text, leads, draws, removes, opens, symbols, strips }: ReadCard): Section {
  const printed = Object.entries({
    Leads: leads,
    "Draw at once": draws,
    Remove: removes,
    "Open document": opens,
    Symbols: symbols,
    Strips: strips.map(({ colour, edge }) => `${colour} (${edge.toLowerCase()})`),
  }).flatMap(([label, items]) => (items.length > 0 ? [`${label}: ${items.join(", ")}.`] : []));
  const foot = printed.length > 0 ? [`[${printed.join(" ")}]`] : [];
  return { title: `Card ${number}: ${title}`, lines: [...paragraphs(text), ...foot] };
}

export function solution({ questions }: Dossier, reveal: Reveal): Section[] {
  return [
    { title: "The solution", lines: paragraphs(reveal.solution) },
    ...reveal.answers.map(({ answer, reasoning, support }, index) => ({
      title: `${index + 1}. ${assertDefined(questions[index])}`,
      lines: [answer, ...paragraphs(reasoning), `Cards: ${support.join(", ")}.`],
    })),
  ];
}

export function marking({ questions }: Dossier, { marks, results }: Reveal, voice: Voice): Section[] {
  const scores = results.map(({ seats, questions: scored, score }) => [
    subjectOf(seats, voice),
    ...[...scored.map(({ points }) => points), score].map(String),
  ]);
  const verdicts = marks.map(({ number, question, answer, reading, verdict, overruled }) => [
    String(number),
    String(question),
    reading ?? answer,
    `${verdict.toLowerCase()}${overruled ? " (overruled)" : ""}`,
  ]);
  return [
    ...(marks.length > 0 ? [{ title: "Marks", table: [["Mark", "Question", "Answer", "Verdict"], ...verdicts] }] : []),
    { title: "Scores", table: [["Sheet", ...questions.map((_, index) => `Q${index + 1}`), "Total"], ...scores] },
  ];
}
