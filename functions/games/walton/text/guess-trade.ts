import { distinct, without } from "../../../lib/lists.ts";
import { hasCue, type Mention, valuesOf } from "../../core/mentions.ts";
import type { Move, Payment } from "../rules/moves.ts";
import { purchasesFor } from "../rules/payments.ts";
import { offersIn, type View } from "../rules/view.ts";
import { cardsIn } from "./guess-cards.ts";
import { after, inSentencesWith, type Said } from "./lexicon.ts";

/** With one offer on the table the partner goes without saying. With no cards named, the cheapest are paid. */
export function guessTrade(mentions: Said, view: View, declines: boolean): Move | undefined {
  const offers = offersIn(view);
  const offerers = offers.map(({ seat }) => seat);
  const kept = [
    ...after(mentions, ["keep"], "give"),
    ...inSentencesWith(mentions, "keep").filter(
      ({ sentence }) =>
        !mentions.some((each) => (each.seat !== undefined || each.cue === "give") && each.sentence === sentence),
    ),
  ];
  const dealing = mentions.filter(
    ({ seat, cue }) => seat !== undefined || ["take", "give", "all", "draw"].includes(cue ?? ""),
  );
  const said = without(mentions, kept).filter(
    ({ sentence }) => dealing.length === 0 || dealing.some((each) => each.sentence === sentence),
  );
  const named = said.filter(({ seat }) => seat !== undefined && offerers.includes(seat));
  const cards = cardsIn(dealing.length > 0 ? said : said.filter(({ number }) => number), view);
  const partners =
    named.length > 0 && !(hasCue(said, "all") && cards.length === 0)
      ? distinct(valuesOf(named, "seat"))
      : offers.length === 1 || hasCue(said, "all")
        ? offerers
        : [];

  if (cards.length === 0) {
    const wanted = offers.filter(({ seat }) => partners.includes(seat));
    const purchase = purchasesFor(view, wanted).find((each) => each.offers.length === wanted.length);
    const agrees = hasCue(mentions, "take", "all") || named.length > 0 || mentions[0]?.cue === "yes";
    return purchase && agrees && !declines ? { kind: "trade", payments: purchase.payments } : undefined;
  }
  // A run of cards goes to the nearer name: "1 and 2 to Bob, 3 to Cy", or "Bob for 1 and 2, Cy for 3".
  const partnerOf = ({ at, sentence }: Mention): number | undefined => {
    const [near, own] = [named, cards].map((some) => some.filter((each) => each.sentence === sentence));
    const [next, last] = [near?.find((each) => each.at > at), near?.findLast((each) => each.at < at)];
    if (!next || !last) return (next ?? last ?? named.findLast((each) => each.at < at))?.seat ?? partners[0];
    const run = cards.map((each) => each.at).filter((place) => place > last.at && place < next.at);
    const nearerNext = Math.min(...run) - last.at - (next.at - Math.max(...run));
    const cardsComeFirst = (own?.[0]?.at ?? 0) < (near?.[0]?.at ?? 0);
    return (nearerNext > 0 || (nearerNext === 0 && cardsComeFirst) ? next : last).seat;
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
