import { distinct, without } from "../../../lib/lists.ts";
import { guessCrime, guessVerdict } from "../../core/guess-accusation.ts";
import { affirmed, findMentions, following, hasCue, type Mention, valuesOf } from "../../core/mentions.ts";
import { isRefusal } from "../../core/refusal.ts";
import { correctSlips } from "../../core/slips.ts";
import type { Reference } from "../board/board.ts";
import { bearsOn } from "../board/catalogue.ts";
import { premisesOf } from "../cases/levels.ts";
import { check } from "../rules/check.ts";
import type { Move, Payment } from "../rules/moves.ts";
import { affordablePurchases } from "../rules/payments.ts";
import { CARDS_KEPT, variantFor } from "../rules/variants.ts";
import { handIn, offersIn, type SeenCard, type View } from "../rules/view.ts";
import { type Cue, lexiconOf } from "./lexicon.ts";
import { parseMove } from "./parse-move.ts";
import { offerable } from "./suggestions.ts";

type Said = Mention<Cue>[];

const VALUE_LIMIT = /\bworth (?:more than|over|above) (\d)|\bonly\b[^.]*?\b(\d)[ -]point/i;
const TOTAL_LIMIT = /\b(?:cap\w*|maximum|at most|no more than)\b[^.\d]{0,20}(\d+)/i;

const PASS: Move = { kind: "pass" };

export function guessMoves(text: string, view: View, names: readonly string[]): Move[] {
  const known = lexiconOf(view.board, view.wanted === "TRADE" ? names : []);
  const corrected = parseMove(correctSlips(text, known.words), view.board, names);
  if (!isRefusal(corrected) && !check(view, corrected)) return [corrected];
  const guessed = fromMentions(findMentions(text, known), view, text) ?? corrected;
  return isRefusal(guessed) ? [] : [guessed];
}

function fromMentions(mentions: Said, view: View, text: string): Move | undefined {
  const said = affirmed(mentions);
  if (hasCue(said, "adjourn")) return { kind: "adjourn" };
  const denied = without(mentions, said);
  const turnsDown = [
    ...mentions.filter(({ cue }) => cue === "nothing"),
    ...said.filter(({ cue }) => cue === "continue"),
  ];
  // "No offers, so I'll take the cards" ends on a yes, and "I thought I'd take them, but no, none" on a no.
  const takesAt = said.findLast(({ cue }) => cue === "take" || cue === "draw")?.at ?? -1;
  const refusals = [...turnsDown, ...denied.filter(({ cue }) => cue === "take" || cue === "draw" || cue === "give")];
  const declines = refusals.some(({ at, cue }) => at > takesAt && (takesAt < 0 || cue !== "give"));
  const passIfDeclined = declines ? PASS : undefined;

  switch (view.wanted) {
    case "ORDERS":
      return guessReady(mentions, view, text);
    case "ASK":
      return guessInquiry(said, variantFor(view.detectives.length).references);
    case "OFFER": {
      const named = distinct(valuesOf(inSentencesWith(said, "give"), "number"));
      const offersAll = hasCue(inSentencesWith(said, "give"), "all");
      const cards = named.length === 0 && offersAll ? offerable(view).map(({ number }) => number) : named;
      return cards.length > 0 ? { kind: "offer", cards } : passIfDeclined;
    }
    case "TRADE":
      return guessTrade(said, view, declines) ?? passIfDeclined;
    case "DRAW":
      return declines ? PASS : hasCue(said, "draw", "take", "give", "yes") ? { kind: "draw" } : undefined;
    case "SOLVE":
    case "DISCARD":
    case "FINAL_GUESS":
      return guessEndOfRound(mentions, view);
    case null:
      return undefined;
  }
}

function guessReady(mentions: Said, view: View, text: string): Move | undefined {
  const said = affirmed(mentions);
  const withholding = mentions.filter(({ cue, isDenied }) =>
    isDenied ? cue === "give" : cue === "hold" || cue === "keep" || cue === "hide",
  );
  const withheld = mentions.filter(({ sentence }) => withholding.some((each) => each.sentence === sentence));
  const [maxValue, maxTotal] = [VALUE_LIMIT, TOTAL_LIMIT].map((limit) =>
    Number(limit.exec(text)?.slice(1).find(Boolean) ?? Number.NaN),
  );
  const hold = distinct(valuesOf(withheld, "number")).filter(
    (card) => view.screen?.hand.includes(card) && card !== maxValue,
  );
  const hide = hold.length === 0 ? referencesIn(withheld) : [];
  const order = {
    ...(hold.length > 0 && { hold }),
    ...(hide.length > 0 && { hide }),
    ...(Number(maxValue) >= 0 && { maxValue }),
    ...(Number(maxTotal) >= 0 && { maxTotal }),
  };
  if (Object.keys(order).length > 0) return { kind: "ready", orders: [order] };
  return hasCue(said, "ready") || said.some(({ cue }, index) => cue === "yes" && index === 0)
    ? { kind: "ready" }
    : undefined;
}

/** The reasons for an inquiry mention others too, so the names that follow the asking come first. */
function guessInquiry(said: Said, due: number): Move | undefined {
  const asked = said.filter(({ cue }) => cue === "ask").map((cue) => referencesIn(following(said, cue, "ask")));
  const sentences = distinct(said.map(({ sentence }) => sentence)).map((number) =>
    referencesIn(said.filter(({ sentence }) => sentence === number)),
  );
  const all = referencesIn(said);
  // The last choice stands.
  const exact = [...asked.toReversed(), ...sentences.toReversed(), all].find(({ length }) => length === due);
  const references = exact ?? asked.find(({ length }) => length > due)?.slice(0, due) ?? asked[0] ?? [];
  return references.length > 0 ? { kind: "ask", references } : undefined;
}

/** With one offer on the table the partner goes without saying. With no cards named, the cheapest are paid. */
function guessTrade(mentions: Said, view: View, declines: boolean): Move | undefined {
  const offers = offersIn(view);
  const offerers = offers.map(({ seat }) => seat);
  const kept = [
    ...after(mentions, ["keep"], "give"),
    ...inSentencesWith(mentions, "keep").filter(
      ({ sentence }) => !mentions.some((each) => each.seat !== undefined && each.sentence === sentence),
    ),
  ];
  const dealing = mentions.filter(
    ({ seat, cue }) => seat !== undefined || ["take", "give", "all", "draw"].includes(cue ?? ""),
  );
  const said = without(mentions, kept).filter(({ sentence }) => dealing.some((each) => each.sentence === sentence));
  const named = said.filter(({ seat }) => seat !== undefined && offerers.includes(seat));
  const cards = cardsIn(said, view);
  const partners =
    named.length > 0 && !(hasCue(said, "all") && cards.length === 0)
      ? distinct(valuesOf(named, "seat"))
      : offers.length === 1 || hasCue(said, "all")
        ? offerers
        : [];

  if (cards.length === 0) {
    const wanted = offers.filter(({ seat }) => partners.includes(seat));
    const purchase = affordablePurchases(handIn(view), wanted).find((each) => each.offers.length === wanted.length);
    const agrees = hasCue(mentions, "take", "all") || named.length > 0 || mentions[0]?.cue === "yes";
    return purchase && agrees && !declines ? { kind: "trade", payments: purchase.payments } : undefined;
  }
  // "1 and 2 to Bob, 3 to Cy", or "Bob for 1 and 2, Cy for 3".
  const partnerOf = ({ at, sentence }: Mention): number | undefined => {
    const [near, first] = [
      named.filter((each) => each.sentence === sentence),
      cards.find((each) => each.sentence === sentence),
    ];
    const [next, last] = [near.find((each) => each.at > at), near.findLast((each) => each.at < at)];
    const isBefore = (first?.at ?? 0) < (near[0]?.at ?? 0);
    return (
      ((isBefore ? (next ?? last) : (last ?? next)) ?? named.findLast((each) => each.at < at))?.seat ?? partners[0]
    );
  };
  const payments = partners.flatMap((seat): Payment[] => {
    const paid = distinct(
      valuesOf(
        cards.filter((each) => partnerOf(each) === seat),
        "number",
      ),
    );
    return paid.length > 0 ? [{ seat, cards: paid }] : [];
  });
  return payments.length > 0 ? { kind: "trade", payments } : undefined;
}

/** The cards in hand that are named by number, or failing that by what they are about. */
function cardsIn(said: Said, view: View): Said {
  const numbered = said.filter(({ number }) => number !== undefined);
  const described = said.flatMap((mention) =>
    handIn(view)
      .filter((card) => isAbout(card, mention))
      .map(({ number }) => ({ ...mention, number })),
  );
  return numbered.length > 0 ? numbered : described;
}

function isAbout(card: SeenCard, { suspect, room, motive, weapon }: Mention): boolean {
  const { meaning } = card;
  const isNamed =
    ("motive" in meaning && meaning.motive === motive) || ("weapon" in meaning && meaning.weapon === weapon);
  return isNamed || bearsOn(card, [suspect ?? room ?? ""]);
}

function guessEndOfRound(mentions: Said, view: View): Move | undefined {
  const said = affirmed(mentions);
  const ownerOf = (number: number): string | undefined => view.board.motives[number - 1]?.suspect;
  const hand = view.screen?.hand ?? [];
  const [keeps, drops] = [
    after(said, ["keep", "hold"], "discard", "accuse"),
    after(said, ["discard"], "keep", "accuse"),
  ];
  const left = without(hand, valuesOf(cardsIn(drops, view), "number"));
  // "With 7, 12 and 13 staying", or only "and 7, 12, 13".
  const loose = hasCue(said, "accuse", "discard") ? [] : said.filter(({ number }) => hand.includes(number ?? 0));
  const named = distinct(valuesOf(cardsIn(keeps, view).length > 0 ? cardsIn(keeps, view) : loose, "number"));
  const kept = named.length === 0 && left.length < hand.length && left.length <= CARDS_KEPT ? left : named;
  const keep = kept.length > 0 ? { keep: kept } : {};

  const cards = [...keeps, ...drops].filter(({ number }) => number !== undefined);
  const helper = premisesOf(view.rules.level).accomplices ? accompliceIn(said) : [];
  const failure = view.screen?.failures.at(-1);
  const earlier = failure && { ...failure, suspect: failure.killer };
  const verdict = guessVerdict(
    without(mentions, [...cards, ...helper.filter(({ weapon }) => !weapon)]),
    ownerOf,
    earlier,
  );
  if (typeof verdict !== "object") {
    return verdict || (kept.length > 0 && !hasCue(said, "accuse")) ? { kind: "continue", ...keep } : undefined;
  }
  const { suspect: accomplice, motive: accompliceMotive } = guessCrime(helper, ownerOf);
  return {
    kind: "accuse",
    ...verdict,
    ...(accomplice && accompliceMotive && { accomplice, accompliceMotive }),
    ...keep,
  };
}

/** From the accomplice's name on, whether that is "helped by Greg" or "with Greg as her accomplice". */
function accompliceIn(said: Said): Said {
  const cue = said.find((each) => each.cue === "accomplice");
  if (!cue) return [];
  const before = said.filter(({ suspect, at, sentence }) => suspect && at < cue.at && sentence === cue.sentence);
  const name = following(said, cue).find(({ suspect }) => suspect) ?? before.slice(1).at(-1) ?? before[0];
  return name ? [name, ...following(said, name, "weapon")] : [];
}

function after(said: Said, wanted: Cue[], ...until: Cue[]): Said {
  return said.filter((each) => hasCue([each], ...wanted)).flatMap((cue) => following(said, cue, ...until));
}

function inSentencesWith(said: Said, ...wanted: Cue[]): Said {
  const sentences = said.filter((each) => hasCue([each], ...wanted)).map(({ sentence }) => sentence);
  return said.filter(({ sentence }) => sentences.includes(sentence));
}

function referencesIn(said: Said): Reference[] {
  return distinct(said.flatMap(({ suspect, room }) => suspect ?? room ?? []));
}
