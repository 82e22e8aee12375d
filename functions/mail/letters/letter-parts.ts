import { assertDefined } from "../../lib/lists.ts";
import { nameAt } from "../../matches/model/match.ts";
import { claimableBy, whoIsLate } from "../../matches/model/timeout-claims.ts";
import { matchUrl } from "../../notifications/resolve-notice.ts";
import type { SentLetters } from "../../notifications/sent-letters.ts";
import type { Block } from "../letter.ts";
import type { LetterData } from "./letter-data.ts";
import { notebookSections } from "./notebook-sections.ts";

/** A letter's body, before it is addressed. */
export interface Draft {
  blocks: Block[];
  /** How many of the first blocks matter more than a receipt, and so stay above it. */
  headlineBlocks?: number;
  /** Those of the blocks that are news, and can go ahead in a letter of their own. */
  reading?: Block[];
  /** What it tells the seat, if that is anything which a later letter need not repeat. */
  sent?: SentLetters;
  teaches?: boolean;
}

export const HOW_TO_ACCEPT: Block = {
  paragraph:
    'You can reply to this mail with "accept" or "decline", and "yes" or "no" will do. "accept as Your Name" also tells the others what to call you.',
};

const HOW_TO_REPLY =
  'Your own words will do. In any match: "sheet" (all your notes), "say Good luck", "rules", "status", "vacation 10 days", "name Zoe Quinn", "resign".';

export function paragraphs(texts: string[]): Block[] {
  return texts.map((paragraph) => ({ paragraph }));
}

export function button({ context, response }: LetterData, label: string): Block {
  return { label, link: matchUrl(context, response.id), prominent: true };
}

export function howToReply({ replyTo }: LetterData): Block[] {
  return replyTo ? [{ smallPrint: [HOW_TO_REPLY] }] : [];
}

export function matchLinks({ context, response: { id, rulesUrl } }: LetterData): Block {
  const rules = rulesUrl ? [{ label: "The rules", link: `${context.publicUrl}/${rulesUrl}` }] : [];
  return { smallPrint: [...rules, { label: "Open the match", link: matchUrl(context, id) }] };
}

/** All that the seat knows. */
export function sheet({ loaded: { game }, response: { view }, reader }: LetterData): Block[] {
  const plan = game.letters?.floorPlan?.(assertDefined(view));
  return [
    ...game.brief(assertDefined(view), reader),
    ...(plan ? [{ plan }] : []),
    ...(reader.notebook ? notebookSections(reader.notebook) : []),
  ];
}

export function claimOffer({ loaded, seat, response: { claim }, replyTo }: LetterData): Block[] {
  if (!claim) return [];
  const others = claimableBy(loaded, seat).slice(1);
  const whom = others.length > 0 ? nameAt(loaded.match, claim.seat) : "them";
  const how = replyTo ? 'reply to this mail with "claim"' : "open the match and claim";
  const again = others.length > 0 ? " Each further claim takes the next." : "";
  return paragraphs([
    `${whoIsLate(loaded, seat)} To have ${whom} forfeit, ${how}. ${claim.text}${again}`,
    "Or do nothing, and give them longer: they can still move, and then there is nothing to claim.",
  ]);
}
