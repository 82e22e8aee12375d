import { distinct, without } from "../../../lib/lists.ts";
import { guessCrime, guessVerdict } from "../../core/guess-accusation.ts";
import { affirmed, findMentions, following, hasCue, type Mention, valuesOf } from "../../core/mentions.ts";
import { isRefusal } from "../../core/refusal.ts";
import { correctSlips } from "../../core/slips.ts";
import type { Reference } from "../board/board.ts";
import { premisesOf } from "../cases/levels.ts";
import { check } from "../rules/check.ts";
import type { Move, Payment } from "../rules/moves.ts";
import { affordablePurchases } from "../rules/payments.ts";
import { CARDS_KEPT, variantFor } from "../rules/variants.ts";
import { handIn, offersIn, type View } from "../rules/view.ts";
import { type Cue, lexiconOf } from "./lexicon.ts";
import { parseMove } from "./parse-move.ts";
import { offerable } from "./suggestions.ts";

type Said = Mention<Cue>[];

const PASS: Move = { kind: "pass" };

export function guessMoves(text: string, view: View, names: readonly string[]): Move[] {
  const known = lexiconOf(view.board, view.wanted === "TRADE" ? names : []);
  const corrected = parseMove(correctSlips(text, known.words), view.board, names);
  if (!isRefusal(corrected) && !check(view, corrected)) return [corrected];
  const guessed = fromMentions(findMentions(text, known), view) ?? corrected;
  return isRefusal(guessed) ? [] : [guessed];
}

function fromMentions(mentions: Said, view: View): Move | undefined {
  const said = affirmed(mentions);
  if (hasCue(said, "adjourn")) return { kind: "adjourn" };
  const denied = without(mentions, said);
  const declines = hasCue(mentions, "nothing") || hasCue(said, "continue") || hasCue(denied, "give", "take", "draw");
  const passIfDeclined = declines ? PASS : undefined;

  switch (view.wanted) {
    case "ORDERS":
      return guessReady(mentions);
    case "ASK":
      return guessInquiry(said, variantFor(view.detectives.length).references);
    case "OFFER": {
      const named = distinct(valuesOf(inSentencesWith(said, "give"), "number"));
      const offersAll = hasCue(inSentencesWith(said, "give"), "all");
      const cards = named.length === 0 && offersAll ? offerable(view).map(({ number }) => number) : named;
      return cards.length > 0 ? { kind: "offer", cards } : passIfDeclined;
    }
    case "TRADE":
      return guessTrade(inSentencesWith(said, "take", "give"), view) ?? passIfDeclined;
    case "DRAW":
      return hasCue(said, "draw", "take", "yes") ? { kind: "draw" } : passIfDeclined;
    case "SOLVE":
    case "DISCARD":
    case "FINAL_GUESS":
      return guessEndOfRound(mentions, view);
    case null:
      return undefined;
  }
}

function guessReady(mentions: Said): Move | undefined {
  const said = affirmed(mentions);
  const hold = valuesOf(after(said, ["hold", "keep"], "hide"), "number");
  const withheld = valuesOf(after(without(mentions, said), ["give"]), "number");
  const hide = referencesIn(after(said, ["hide"], "hold"));
  const cards = distinct([...hold, ...withheld]);
  const order = { ...(cards.length > 0 && { hold: cards }), ...(hide.length > 0 && { hide }) };
  if (Object.keys(order).length > 0) return { kind: "ready", orders: [order] };
  return hasCue(said, "ready", "yes") ? { kind: "ready" } : undefined;
}

/** The reasons for an inquiry mention others too, so the names that follow the asking come first. */
function guessInquiry(said: Said, due: number): Move | undefined {
  const asked = said.filter(({ cue }) => cue === "ask").map((cue) => referencesIn(following(said, cue)));
  const sentences = distinct(said.map(({ sentence }) => sentence)).map((number) =>
    referencesIn(said.filter(({ sentence }) => sentence === number)),
  );
  const all = referencesIn(said);
  const exact = [...asked, ...sentences, all].find(({ length }) => length === due);
  const references = exact ?? asked.find(({ length }) => length > due)?.slice(0, due) ?? asked[0] ?? [];
  return references.length > 0 ? { kind: "ask", references } : undefined;
}

/** With one offer on the table the partner goes without saying. With no cards named, the cheapest are paid. */
function guessTrade(said: Said, view: View): Move | undefined {
  const offers = offersIn(view);
  const offerers = offers.map(({ seat }) => seat);
  const named = said.filter(({ seat }) => seat !== undefined && offerers.includes(seat));
  const takesAll = hasCue(said, "take", "give") && (offers.length === 1 || hasCue(said, "all"));
  const partners = named.length > 0 ? distinct(valuesOf(named, "seat")) : takesAll ? offerers : [];
  const numbers = said.filter(({ number }) => number !== undefined);

  if (numbers.length === 0) {
    const wanted = offers.filter(({ seat }) => partners.includes(seat));
    const purchase = affordablePurchases(handIn(view), wanted).find((each) => each.offers.length === wanted.length);
    return purchase && hasCue(said, "take") ? { kind: "trade", payments: purchase.payments } : undefined;
  }
  // "1 and 2 to Bob, 3 to Cy", or "Bob for 1 and 2, Cy for 3".
  const cardsComeFirst = (numbers[0]?.at ?? 0) < (named[0]?.at ?? 0);
  const partnerOf = ({ at }: Mention): number | undefined =>
    (cardsComeFirst ? named.find((each) => each.at > at) : named.findLast((each) => each.at < at))?.seat ?? partners[0];
  const payments = partners.flatMap((seat): Payment[] => {
    const cards = distinct(
      valuesOf(
        numbers.filter((each) => partnerOf(each) === seat),
        "number",
      ),
    );
    return cards.length > 0 ? [{ seat, cards }] : [];
  });
  return payments.length > 0 ? { kind: "trade", payments } : undefined;
}

function guessEndOfRound(mentions: Said, view: View): Move | undefined {
  const said = affirmed(mentions);
  const ownerOf = (number: number): string | undefined => view.board.motives[number - 1]?.suspect;
  const hand = view.screen?.hand ?? [];
  const [keeps, drops] = [
    after(said, ["keep", "hold"], "discard", "accuse"),
    after(said, ["discard"], "keep", "accuse"),
  ];
  const left = without(hand, valuesOf(drops, "number"));
  const named = distinct(valuesOf(keeps, "number"));
  const kept = named.length === 0 && left.length < hand.length && left.length <= CARDS_KEPT ? left : named;
  const keep = kept.length > 0 ? { keep: kept } : {};

  const cards = [...keeps, ...drops].filter(({ number }) => number !== undefined);
  const helper = premisesOf(view.rules.level).accomplices ? accompliceIn(said) : [];
  const verdict = guessVerdict(without(mentions, [...cards, ...helper.filter(({ weapon }) => !weapon)]), ownerOf);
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
