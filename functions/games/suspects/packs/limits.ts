/** What a detective may send in Suspects, in characters. */
export const TEXT_LIMITS = { answer: 200, remark: 2000 } as const;

/** What a Suspects pack may hold. Texts are in characters. */
export const PACK_LIMITS = {
  /** The whole file. */
  bytes: 256_000,
  cards: 150,
  /** The highest number of a card. Gaps are fine. */
  cardNumber: 999,
  questions: 10,
  documents: 10,
  symbols: 10,
  connections: 100,
  /** People, places, times and objects, in all. */
  things: 200,
  /** In one question. */
  keywordLists: 5,
  /** Entries in any other list. */
  list: 40,
  /** A title, name, colour or keyword. */
  name: 80,
  /** A question or model answer. */
  line: 200,
  /** What the list of cases says of one. */
  blurb: 300,
  /** A card's text or a conclusion. */
  cardText: 2000,
  /** The introduction, a document's text, reasoning or the solution. */
  longText: 12_000,
  /** A picture. */
  svg: 60_000,
  /** Cards and instructions that the proof may look at, over all positions. An upload runs it inside a request. */
  proofSteps: 3_000_000,
} as const;
