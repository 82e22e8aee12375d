import * as z from "zod";
import { once } from "../../../lib/memoise.ts";
import { joinWords } from "../../../lib/words.ts";
import { PACK_LIMITS as LIMITS } from "./limits.ts";

const MISSING = "This is missing: write some text.";

const text = (longest: number) =>
  z
    .string({ error: ({ input }) => (input === undefined || input === null ? MISSING : "Put this text in quotes.") })
    .trim()
    .min(1, MISSING)
    .max(longest, `This may have at most ${longest} characters.`);
const oneOf = <const Word extends string>(...words: Word[]) =>
  z.preprocess((word: string) => String(word).toLowerCase(), z.enum(words));
const list = <Item extends z.ZodType>(item: Item, longest: number = LIMITS.list) => z.array(item).max(longest);
const fields = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return undefined;
      const unknown = issue.keys.map((key) => JSON.stringify(key));
      const hint = issue.keys.some((key) => /[ .]/.test(key))
        ? " Between braces, put text that has a comma in quotes."
        : "";
      return `There is no field ${joinWords(unknown, "or")} here. The fields are ${joinWords(Object.keys(shape))}.${hint}`;
    },
  });

export const packShape = once(() => {
  const cardNumber = z.int().min(1).max(LIMITS.cardNumber);
  const letter = z.string().regex(/^[A-Z]$/, "A document is known by one capital letter, such as A.");
  // YAML reads an unquoted 1921 as a number, and a writer should not have to care.
  const term = z.union([text(LIMITS.name), z.number()]);

  const instructions = {
    leads: list(cardNumber).default([]).describe("Cards that the team may now draw. Their kinds and titles are shown."),
    draws: list(cardNumber).default([]).describe("Cards that the team must draw next, in this order."),
    opens: list(letter).default([]).describe("Documents that the team may now read."),
  };

  const introduction = fields({
    text: text(LIMITS.longText).describe("What the team reads first."),
    ...instructions,
  });

  const strip = fields({
    colour: text(LIMITS.name).toLowerCase().describe("Any colour's name."),
    edge: oneOf("left", "right", "top", "bottom").describe("The edge of the card that the strip runs to."),
  });

  const card = fields({
    number: cardNumber.describe("What players call the card. Unique."),
    kind: oneOf("person", "place", "object", "stop").describe("What a lead to it offers. A STOP card is not counted."),
    title: text(LIMITS.name).describe("Shown on every lead to the card, so before it is read."),
    text: text(LIMITS.cardText).describe("Shown once the card is drawn."),
    ...instructions,
    removes: list(cardNumber).default([]).describe("Cards that leave the deck, unless they have been read already."),
    symbols: list(text(LIMITS.name)).default([]).describe("Symbols that the card adds to the team's collection."),
    strips: list(strip).default([]).describe("Coloured strips. One that belongs to no connection is a decoy."),
  });

  const document = fields({
    letter: letter.describe("What cards call the document. Unique."),
    title: text(LIMITS.name).describe("Shown once the document is opened."),
    text: text(LIMITS.longText).describe("The contents. With a picture, all that it shows: mail carries only this."),
    svg: text(LIMITS.svg).optional().describe("A picture: plain shapes and text, with no scripts, styles or links."),
    leads: list(cardNumber).default([]).describe("Cards that the team may draw once the document is open."),
  });

  const symbol = fields({
    name: text(LIMITS.name).describe("What cards call the symbol. Unique."),
    needed: z.int().min(1).max(LIMITS.list).describe("How many the team must collect."),
    unlocks: cardNumber.describe("The card that then becomes available."),
    forced: z.boolean().default(false).describe("Whether that card must be drawn at once."),
  });

  const connection = fields({
    cards: z.array(cardNumber).length(2).describe("Two cards with strips of one colour on facing edges."),
    conclusion: text(LIMITS.cardText).describe("What the team learns by laying them side by side."),
  });

  const name = term.transform(String);
  const thing = fields({
    kind: oneOf("person", "place", "time", "object").describe("Which questions it can answer."),
    name: name.describe("What the list calls it. It is met once the team has been shown these very words. Unique."),
    also: list(name).default([]).describe("Other names that a player may type. They are never shown."),
    metOn: list(cardNumber).optional().describe("The cards that make it met, in place of that rule. With none, never."),
  });

  const samples = fields({
    right: list(z.union([text(LIMITS.line), z.number()]).transform(String))
      .default([])
      .describe("Answers that should score."),
    wrong: list(z.union([text(LIMITS.line), z.number()]).transform(String))
      .default([])
      .describe("Answers that must not."),
  });

  const question = fields({
    ask: text(LIMITS.line).describe("The question, shown from the start."),
    answer: text(LIMITS.line).describe("The model answer, shown at the end."),
    thing: z
      .union([term, list(term)])
      .default([])
      .transform((names) => [names].flat().map(String))
      .describe("The name of the right thing, or a list if several are right. Leave it out for a free answer."),
    keywords: list(
      z
        .array(term, "Put each set of equivalent words in a list of its own, as in - [hungry, starving].")
        .min(1)
        .max(LIMITS.list),
      LIMITS.keywordLists,
    )
      .default([])
      .describe("For a free answer: lists of equivalent words or phrases. A right answer has one from every list."),
    wrong: list(term).default([]).describe("For a free answer: words or phrases that mark the rival answers."),
    samples: samples.optional().describe("Answers that `poisonpen check` tries against the key."),
    support: list(cardNumber).min(1).describe("The cards from which the answer follows."),
    reasoning: text(LIMITS.longText).describe("How it follows, shown at the end."),
  });

  return fields({
    title: text(LIMITS.name).describe("The name of the case."),
    detective: text(LIMITS.name).describe("Whom the team plays."),
    blurb: text(LIMITS.blurb).optional().describe("What the list of cases says of it. Give nothing away."),
    difficulty: oneOf("easy", "medium", "hard").optional().describe("Shown in the list of cases."),
    credit: text(LIMITS.line).optional().describe("Who wrote it, shown in the list of cases."),
    checkpoints: z
      .array(z.int().min(1).max(LIMITS.cards))
      .length(2)
      .default([30, 45])
      .describe("How many cards are read before the first and the second discussion."),
    introduction: introduction.describe("The introduction sheet."),
    questions: list(question, LIMITS.questions).min(1).describe("The questionnaire."),
    things: list(thing, LIMITS.things)
      .default([])
      .describe("The people, places, times and objects that answers can name."),
    documents: list(document, LIMITS.documents).default([]).describe("Papers that stay shut until a card opens them."),
    symbols: list(symbol, LIMITS.symbols).default([]).describe("What each symbol unlocks."),
    cards: list(card, LIMITS.cards).min(1).describe("The deck, in any order."),
    connections: list(connection, LIMITS.connections).default([]).describe("The pairs of cards whose strips fit."),
    solution: text(LIMITS.longText).describe("What really happened, shown at the end."),
  }).meta({ title: "Suspects case pack", description: "One case for the game Suspects, written as YAML or JSON." });
});

export type Pack = z.output<ReturnType<typeof packShape>>;
export type Card = Pack["cards"][number];
export type Strip = Card["strips"][number];
export type Thing = Pack["things"][number];
export type Question = Pack["questions"][number];
export type Instructions = Pick<Card, "leads" | "draws" | "opens">;
