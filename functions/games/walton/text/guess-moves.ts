import { distinct, without } from "../../../lib/lists.ts";
import { guessCrime, guessEarlyAccusation, guessVerdict } from "../../core/guess-accusation.ts";
import { affirmed, findMentions, following, hasCue, valuesOf } from "../../core/mentions.ts";
import { isRefusal } from "../../core/refusal.ts";
import { correctSlips } from "../../core/slips.ts";
import { premisesOf } from "../cases/levels.ts";
import { check } from "../rules/check.ts";
import type { Move, Order } from "../rules/moves.ts";
import { CARDS_KEPT, variantFor } from "../rules/variants.ts";
import { handIn, type View } from "../rules/view.ts";
import { cardsIn, withCardNumbers } from "./guess-cards.ts";
import { guessTrade } from "./guess-trade.ts";
import { after, inSentencesWith, lexiconOf, referencesIn, type Said } from "./lexicon.ts";
import { parseMove } from "./parse-move.ts";
import { mostValuable, offerable } from "./suggestions.ts";

const VALUE_LIMIT = /\bworth (?:more than|over|above) (\d)|\bonly\b[^.]*?\b(\d)[ -]point/i;
const TOTAL_LIMIT = /\b(?:cap\w*|maximum|at most|no more than)\b[^.\d]{0,20}(\d+)/i;

const NEW_CARDS =
  /\b(?:new|unread|unseen|fresh) (?:cards?|ones?)\b|\b(?:anything|everything|nothing) new\b|\b(?:haven.?t|have not) (?:yet )?(?:seen|read|looked at)\b/i;
const ONLY_CARDS =
  /\b(?:only (?:offer|give)|(?:offer|give) only|(?:offer|give) nothing (?:but|except))(?: cards?)?((?:,? (?:and |or )?\d+(?![ -]point))+)/i;

const LIFTING =
  /\b(?:stop (?:holding|hiding)|no longer hold|(?:lift|cancel|clear|drop|remove) (?:my|the) (?:standing )?(?:hold|orders?)|release card)[^.;!?]*/i;

const PASS: Move = { kind: "pass" };

export function guessMoves(text: string, view: View, names: readonly string[]): Move[] {
  const known = lexiconOf(view.board, view.wanted === "TRADE" ? names : []);
  const mended = correctSlips(text, known.words);
  const corrected = parseMove(mended, view.board, names);
  if (!isRefusal(corrected) && !check(view, corrected)) return [corrected];
  const mentions = findMentions(
    withCardNumbers(text.replace(LIFTING, "").replace(/\bgo on,? then\b/i, "yes"), view),
    known,
  );
  const early = guessEarlyAccusation(mentions, (number) => view.board.motives[number - 1]?.suspect);
  const literal = isRefusal(corrected) ? parseMove(`orders ${mended}`, view.board, names) : corrected;
  const guessed = fromMentions(mentions, view, text) ?? (early ? ({ kind: "accuse", ...early } as const) : literal);
  return [...(isRefusal(guessed) ? [] : [guessed]), ...liftedOrders(text, view)];
}

/** The standing orders without the holds that the text lifts, or none at all if it names no card. */
function liftedOrders(text: string, { screen }: View): Move[] {
  const lifting = LIFTING.exec(text)?.[0];
  if (!lifting || !screen?.orders.length) return [];
  const lifted = lifting.match(/\d+/g)?.map(Number);
  const liftsNew = NEW_CARDS.test(lifting);
  const orders = screen.orders
    .map((order) => ({ ...order, hold: without(order.hold ?? [], lifted ?? []), ...(liftsNew && { holdNew: null }) }))
    .map((order): Order => Object.fromEntries(Object.entries(order).filter(([, limit]) => `${limit ?? ""}` !== "")))
    .filter((order) => (lifted || liftsNew) && Object.keys(order).some((limit) => limit !== "to"));
  return [{ kind: "orders", orders }];
}

function fromMentions(mentions: Said, view: View, text: string): Move | undefined {
  const said = affirmed(mentions);
  if (hasCue(said, "adjourn")) return { kind: "adjourn" };
  const denied = without(mentions, said);
  const turnsDown = [
    ...mentions.filter(({ cue }, index) => cue === "nothing" && mentions[index + 1]?.seat === undefined),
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
  const only = ONLY_CARDS.exec(text)?.[1]?.match(/\d+/g)?.map(Number);
  const hold = distinct(valuesOf(withheld, "number")).filter(
    (card) => view.screen?.hand.includes(card) && card !== maxValue && !only?.includes(card),
  );
  const hide = hold.length === 0 ? referencesIn(withheld) : [];
  const order = {
    ...(hold.length > 0 && { hold }),
    ...(withholding.length > 0 && NEW_CARDS.test(text) && { holdNew: true }),
    ...(only && { only }),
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
  // "Mortimer was in the garage. I'll ask about him and the Study."
  const completed = asked
    .filter(({ length }) => length === due - 1)
    .map((some) => distinct([...valuesOf(said, "suspect").slice(-1), ...some]));
  const exact = [...asked.toReversed(), ...completed, ...sentences.toReversed(), all].find(
    ({ length }) => length === due,
  );
  // "It has to be Angelica or the sisters. I'd like to ask about those two."
  const pointedAt = asked.find(({ length }) => length > 0) ?? (asked.length > 0 ? all.slice(-due) : []);
  const references = exact ?? asked.find(({ length }) => length > due)?.slice(0, due) ?? pointedAt;
  return references.length > 0 ? { kind: "ask", references } : undefined;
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
  const spared = handIn(view).filter(({ number }) => left.includes(number));
  const kept = named.length === 0 && left.length < hand.length ? mostValuable(spared, CARDS_KEPT) : named;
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
