/** What decides which of a game's rules hold in a match. All of it is public. */
export interface MatchVariant<Options = object> {
  version: number;
  seats: number;
  options: Options;
}

export interface Chapter {
  title: string;
  lines: string[];
  /** Kinds of card or query, after the lines. */
  terms?: { term: string; text: string }[];
  /** How the chapter's moves are written, for those who play by mail. */
  written?: string[];
}

export interface Rulebook<Options> {
  /** What sets this match apart, a line each. */
  summary(variant: MatchVariant<Options>): string[];
  /** Only the rules that hold in the variant. Without one, those of every variant of the newest version. */
  chapters(variant?: MatchVariant<Options>): Chapter[];
}

/** The items, if the condition holds. For spreading into a list. */
export function when<Item>(condition: boolean, ...items: Item[]): Item[] {
  return condition ? items : [];
}
