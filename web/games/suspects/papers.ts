import type { SuspectsCard, SuspectsCardKind, SuspectsDossier } from "../../shell/schema.ts";

export type PaperKind = SuspectsCardKind | "PAPER";

/** Anything on the board: the introduction, a document, a card that has been drawn, or a lead to one that has not. */
export interface Paper {
  id: string;
  kind: PaperKind;
  title: string;
  status: "READ" | "OPEN" | "REMOVED";
  text: string;
  leads: number[];
  /** Of a card or a lead. */
  number?: number;
  card?: SuspectsCard;
  svg?: string | null;
  /** The first card of the same person, if this is a later one. */
  sameAs?: Paper;
}

export const INTRODUCTION = "introduction";

export const cardId = (number: number): string => `card:${number}`;

export const documentId = (letter: string): string => `document:${letter}`;

/** In the order found, so that a card keeps its place on the board when it is drawn. */
export function papersOf({ introduction, documents, cards, leads }: SuspectsDossier): Paper[] {
  const read = { kind: "PAPER", status: "READ" } as const;
  const papers: Paper[] = [
    { ...read, id: INTRODUCTION, title: "Introduction", text: introduction, leads: [] },
    ...documents.map((document) => ({ ...read, ...document, id: documentId(document.letter) })),
  ];
  const found = [...leads];
  for (const [index, { number, kind, title }] of cards.entries()) {
    if (found.some(({ card }) => card === number)) continue;
    // No lead pointed to it, so it goes after all that the earlier cards had turned up.
    const earlier = cards.slice(0, index).flatMap((card) => [card.number, ...card.leads]);
    const place = found.findLastIndex(({ card }) => earlier.includes(card)) + 1;
    found.splice(place, 0, { card: number, kind, title, status: "READ" });
  }
  for (const { card: number, kind, title, status } of found) {
    const card = cards.find((each) => each.number === number);
    const sameAs = kind === "PERSON" ? samePerson(title, papers) : undefined;
    const { text = "", leads = [] } = card ?? {};
    // The boxed game's STOP card only keeps the deck covered. Here it holds advice, and stops nothing.
    const name = kind === "STOP" && title === "STOP" ? "How to proceed" : title;
    papers.push({ id: cardId(number), number, kind, title: name, status, card, text, leads, sameAs });
  }
  return papers;
}

/** "Miss Lorne, again" is "Miss Sybil Lorne", provided that she is the only one whom it could mean. */
function samePerson(title: string, earlier: Paper[]): Paper | undefined {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/(?!the\b)(?<!\p{L})[\p{L}'’]+/gu) ?? [];
  const name = title.includes(",") ? wordsOf(title.replace(/,.*/, "")) : [];
  const [only, another] = earlier.filter(
    (paper) => paper.kind === "PERSON" && !paper.sameAs && name.every((word) => wordsOf(paper.title).includes(word)),
  );
  return name.length > 0 && !another ? only : undefined;
}
