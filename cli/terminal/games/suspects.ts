import type { SuspectsCard, SuspectsDossier, SuspectsReveal, SuspectsView } from "../../../client/index.ts";
import { columns, dim, type Line, section } from "../ui/screen.ts";
import { humanise } from "../ui/words.ts";
import type { Pages, TerminalGame } from "./game.ts";

export const suspects: TerminalGame<SuspectsView> = { title: "Suspects", example: "pack=practice", pages };

function pages({ phase, stage, dossier }: SuspectsView): Pages {
  if (!dossier) {
    const closed = ["Only the detectives see the case."];
    return { summary: [dim(`\nStage ${stage}: ${humanise(phase)}.`)], sheet: closed, board: closed };
  }
  const { title, introduction, counted, cards, documents, symbols, connections, leads, reveal } = dossier;
  const opening = section(title, introduction.split("\n"));
  const docs = documents.map(({ letter, title, text }) => section(`Document ${letter}: ${title}`, text.split("\n")));
  const fits = connections.map(({ cards, conclusion }) => section(`Cards ${cards.join(" and ")} fit`, [conclusion]));
  const open = leads.filter(({ status }) => status === "OPEN").map(({ card, title }) => [`draw ${card}`, title]);
  return {
    showOnce: [opening, ...docs, ...fits, ...cards.map(cardSection)],
    summary: [
      dim(`\nStage ${stage} of 3. Cards read: ${counted}.`),
      ...(phase === "INVESTIGATION" ? section("Leads", columns(open)) : []),
      ...(phase === "DISCUSSION" ? questionnaire(dossier) : []),
      ...(reveal && phase === "REVIEW" ? marking(dossier, reveal) : []),
    ],
    sheet: [
      ...cards.flatMap(cardSection),
      ...section(
        "Symbols",
        symbols.map(({ name, collected, needed }) => `${name}: ${Math.min(collected, needed)} of ${needed}`),
      ),
      ...fits.flat(),
      ...(reveal ? marking(dossier, reveal) : questionnaire(dossier)),
    ],
    board: [...opening, ...docs.flat()],
  };
}

function cardSection({ number, title, text, strips }: SuspectsCard): Line[] {
  const edges = strips.map(({ colour, edge }) => `[${colour} strip, ${humanise(edge)}]`);
  return section(`Card ${number}: ${title}`, [...text.split("\n"), ...edges]);
}

function questionnaire({ questions, answerKinds, things, sheet }: SuspectsDossier): Line[] {
  return section(
    "The questionnaire",
    questions.flatMap((question, index) => {
      const [answer, kind] = [sheet?.answers[index], answerKinds[index]];
      const reading = answer && kind ? ` (read as ${sheet?.readings[index] ?? "nothing met so far"})` : "";
      const met = things.filter((thing) => thing.kind === kind).map(({ name }) => name);
      const options = met.length > 0 ? [`   Met so far: ${met.join("; ")}`] : [];
      return [`${index + 1}. ${question}`, `   ${answer || "(blank)"}${reading}`, ...options];
    }),
  );
}

function marking({ questions }: SuspectsDossier, { solution, answers, marks }: SuspectsReveal): Line[] {
  return [
    ...section("The solution", solution.split("\n")),
    ...questions.flatMap((question, index) =>
      section(`${index + 1}. ${question}`, [
        answers[index]?.answer ?? "",
        ...marks
          .filter((mark) => mark.question === index + 1)
          .map(({ number, answer, verdict }) => `Mark ${number}: "${answer}" is ${verdict.toLowerCase()}`),
      ]),
    ),
  ];
}
