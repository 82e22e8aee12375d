import type { WaltonCard, WaltonClue, WaltonView } from "../../shell/schema.ts";
import { notebookReason, type Spot } from "../core/spots.ts";
import { mayHaveAccomplice, noneOf, read, shortName, weaponsOn } from "./clues.ts";
import { isRuledOut, type WaltonMatch } from "./table.ts";

export interface Appraisal {
  card: WaltonCard;
  /** What it adds to the viewer's other cards, in a few words. */
  gist: string;
  /** About how many answers it rules out. 0 if it is of no use. */
  weight: number;
}

const WEIGHTS = { hint: 0.1, circumstance: 0.5 };

/** It deduces nothing itself, so a table without the notebook is told only what its cards say outright. */
export function appraise(active: WaltonMatch, card: WaltonCard): Appraisal {
  const { view, notebook } = active;
  const { board } = view;
  const { number, meaning } = card;
  const { gist } = read(view, meaning);
  const useless = (why: string): Appraisal => ({ card, gist: why, weight: 0 });
  const inEveryRole = (isOut: (role: string) => boolean, killer: string, helper: string): boolean =>
    isOut(killer) && (!mayHaveAccomplice(view) || isOut(helper));

  if (meaning.kind === "TESTIMONY" || meaning.kind === "EVIDENCE") {
    const isOut = inEveryRole((role) => isRuledOut(active, `${role}:${meaning.motive}`), "motive", "accomplice_motive");
    return isOut ? useless("That motive is ruled out.") : { card, gist, weight: WEIGHTS.hint };
  }

  const struck = struckBy(view, meaning);
  if (struck.length > 0) {
    const earlier = view.cards.slice(0, number - 1).flatMap((each) => struckBy(view, each.meaning));
    const isClearedWithout = (spot: Spot): boolean => {
      const reason = notebookReason(notebook, spot);
      return reason !== undefined && !cites(reason, number);
    };
    const news = struck.filter((spot) => {
      const owner = board.motives.find((motive) => spot === `motive:${motive.number}`)?.suspect;
      const isMoot = inEveryRole((role) => isClearedWithout(`${role}:${owner}`), "suspect", "accomplice");
      return !earlier.includes(spot) && !isMoot;
    });
    if (news.length === 0) return useless("Other cards tell you that.");
    const weapons = board.weapons.filter((weapon) => news.includes(`weapon:${weapon.number}`));
    return { card, gist: gist && weapons.length > 0 ? noneOf(weapons) : gist, weight: news.length };
  }

  const proved = (notebook?.entries ?? []).filter(
    ({ kind, reason }) => (kind === "SUSPECT" || kind === "WEAPON") && cites(reason, number),
  );
  const [first] = proved;
  if (!first) return { card, gist, weight: WEIGHTS.circumstance };
  const name = first.kind === "SUSPECT" ? shortName(board, first.id) : `the ${first.label.toLowerCase()}`;
  const more = proved.length > 1 ? ` and ${proved.length - 1} more` : "";
  return { card, gist: `Helps rule out ${name}${more}.`, weight: proved.length };
}

/** The motives and weapons that a clue rules out by itself. */
function struckBy(view: WaltonView, clue: WaltonClue): Spot[] {
  const cleared = !mayHaveAccomplice(view) && clue.companion;
  const dismissed = clue.kind === "MOTIVE_DISMISSED" && clue.motive;
  return [
    ...view.board.motives
      .filter(({ number, type, suspect }) => number === dismissed || type === clue.type || suspect === cleared)
      .map(({ number }): Spot => `motive:${number}`),
    ...weaponsOn(view.board, clue).map(({ number }): Spot => `weapon:${number}`),
  ];
}

/** The only numbers in a notebook's reason are those of the cards that prove it. */
function cites(reason: string | null, card: number): boolean {
  return reason?.match(/\d+/g)?.includes(`${card}`) ?? false;
}
