import type { Turn } from "../../games/core/letters.ts";
import { assertDefined } from "../../lib/lists.ts";
import { seatAt } from "../../matches/model/match.ts";
import type { Block } from "../letter.ts";
import { deadlineFor, withDeadline } from "./deadline-text.ts";
import type { LetterData } from "./letter-data.ts";
import { button, type Draft, howToReply, paragraphs } from "./letter-parts.ts";
import { notebookSections } from "./notebook-sections.ts";
import { type RecapOptions, recap } from "./recap.ts";

/** All that a player needs to answer the open prompt with nothing else at hand. */
export async function turnDraft(data: LetterData, label: string, options?: RecapOptions): Promise<Draft> {
  const { context, loaded, seat, promptKey } = data;
  const turn = turnOf(data);
  const { accusations, lesson, news, sent } = await recap(data, options);
  const headline = opening(data, label, turn);
  return {
    blocks: [
      ...headline,
      ...accusations,
      ...lesson,
      ...news,
      ...decision(data, turn),
      ...turn.reference,
      ...howToReply(data),
    ],
    headlineBlocks: headline.length,
    reading: [...accusations, ...lesson, ...news],
    sent: {
      ...sent,
      prompt: seatAt(loaded.match, seat).prompts,
      promptKey: assertDefined(promptKey),
      promptAt: context.now(),
    },
    teaches: lesson.length > 0,
  };
}

/** For a player who has the turn's letter already. */
export async function briefTurnDraft(data: LetterData, options: RecapOptions): Promise<Draft> {
  const turn = turnOf(data);
  const { accusations, lesson, news, sent } = await recap(data, options);
  const headline = { paragraph: whatIsWanted(data, "Still your move:", turn) };
  return {
    blocks: [headline, ...accusations, ...lesson, ...news, ...decision(data, turn)],
    headlineBlocks: 1,
    reading: [...accusations, ...lesson, ...news],
    sent,
    teaches: lesson.length > 0,
  };
}

export function whatIsWanted(data: LetterData, label: string, { wanted }: Turn = turnOf(data)): string {
  return withDeadline(`${label} ${wanted}`, deadlineFor(data));
}

function opening(data: LetterData, label: string, turn: Turn): Block[] {
  const { terms } = deadlineFor(data);
  return paragraphs([whatIsWanted(data, label, turn), ...(terms.length > 0 ? [terms.join(" ")] : [])]);
}

function decision(data: LetterData, { situation, choices }: Turn): Block[] {
  if (data.replyTo) return [...situation, { title: "Your choices", choices }];
  return [...situation, { paragraph: assertDefined(data.response.prompt).text }, button(data, "Make your move")];
}

function turnOf({ loaded: { game }, response, reader }: LetterData): Turn {
  const view = assertDefined(response.view);
  if (game.letters) return game.letters.turn(view, reader);
  const { text, example, forms } = assertDefined(response.prompt);
  return {
    wanted: `play ${game.title}`,
    situation: [],
    choices: [{ note: `${text} For example:`, moves: [example] }],
    reference: [
      { title: "Ways to answer", terms: forms.map(({ pattern, meaning }) => ({ term: pattern, text: meaning })) },
      ...(reader.notebook ? notebookSections(reader.notebook) : []),
      ...game.brief(view, reader),
    ],
  };
}
