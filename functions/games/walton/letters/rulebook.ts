import { capitalised, pluralise } from "../../../lib/words.ts";
import { type Chapter, type MatchVariant, type Rulebook, when } from "../../core/rulebook.ts";
import { premisesOf } from "../cases/levels.ts";
import type { Options } from "../rules/options.ts";
import { variantFor, WRONG_GUESS_COST } from "../rules/variants.ts";

type Variant = MatchVariant<Options>;

export const rulebook: Rulebook<Options> = {
  summary(variant) {
    const { version, seats, options } = variant;
    const level = capitalised(options.level.toLowerCase().replace("_", " "));
    const table = {
      SOLO: "You play alone, with no hand and no trading. Each inquiry turns up three cards, and the fewer you read, the more you score.",
      TWO_PLAYER:
        "Two play, so you ask about four suspects or rooms at a time, and the cards that you gain are read and then discarded.",
      STANDARD: `${seats} play. You ask about two suspects or rooms at a time, and the cards that you gain join your hand.`,
    };
    return [
      table[variantFor(seats).name],
      mayHaveAccomplice(variant)
        ? `The level is ${level}. The killer may have an accomplice, whom you must name too.`
        : `The level is ${level}. The killer acted alone: there is no accomplice.`,
      ...when(seats > 1, OFFERS[options.offers]),
      wrongGuess(variant),
      `After ${pluralise(options.maxRounds, "round")}, there is one final guess.`,
      ...when(version === 1, "It keeps the first version of the rules, which has its own decks."),
    ];
  },

  chapters: (variant) => [
    aim(variant),
    ...(variant?.seats === 1 ? [] : [round(variant), offers(variant)]),
    ...when(!variant, TWO_PLAYERS),
    ...when(!variant || variant.seats === 1, solo(variant)),
    crime(variant),
    cards(variant),
    accusing(variant),
  ],
};

const OFFERS: Record<Options["offers"], string> = {
  STANDING: "When another player asks, the referee offers your matching cards for you, within your standing orders.",
  PARALLEL: "When another player asks, you choose what to offer. Everyone chooses at once.",
  IN_TURN: "When another player asks, you choose what to offer, in turn, knowing the offers before yours.",
};

function mayHaveAccomplice(variant: Variant | undefined): boolean {
  return !variant || premisesOf(variant.options.level).accomplices;
}

function wrongGuess({ seats, options }: Variant): string {
  if (options.wrongGuess === "SIT_OUT") return "A wrong accusation bars you from accusing in the next round.";
  return seats === 1 ? "A wrong accusation ends the match, unsolved." : "A wrong accusation puts you out of the match.";
}

function aim(variant: Variant | undefined): Chapter {
  const accomplice = `${variant ? "There" : "From the Medium level up there"} may be an accomplice, whom you must name too, with their motive.`;
  return {
    title: "The aim",
    lines: [
      [
        "Mr. Walton lies dead in his Study. Gather clue cards, and be the first to name the killer, the motive and the weapon.",
        ...when(mayHaveAccomplice(variant), accomplice),
      ].join(" "),
      "Every match has a new case of 70 cards, which together leave exactly one solution. The referee remembers each card that you have read, even after you part with it.",
    ],
  };
}

function round(variant: Variant | undefined): Chapter {
  const isPair = variant?.seats === 2;
  return {
    title: "A round",
    lines: [
      "You hold six cards. Each is worth 1, 2 or 3, and is about certain suspects and rooms. Your card numbers are your own, and mean nothing to anyone else.",
      `On your turn, ask about ${isPair ? "four" : "two"} suspects or rooms. You are offered cards about them, and see only how many and what they are worth.`,
      `Take any offer whole, and pay for it with cards worth at least as much. Or pass. If nobody offers, you may draw ${isPair ? "two" : "three"} cards.`,
      ...when(isPair, "Whatever either of you gains by a trade or a draw is read and then discarded."),
      "When all have had a turn, each secretly accuses or goes on, keeping three cards. Hands are filled up to six, and the next player starts.",
    ],
    written: [
      `Write "ask Angelica, Trophy Room${isPair ? ", Greg, Study" : ""}", and then "trade with Bob for 1, 4", "pass" or "draw". To go on after a round, write "continue keep 2 4 9".`,
    ],
  };
}

function offers(variant: Variant | undefined): Chapter {
  const byOrders = !variant || variant.options.offers === "STANDING";
  const byHand = !variant || !byOrders;
  const holdsNew = byOrders && variant?.version !== 1;
  return {
    title: "Offers",
    lines: [
      ...when(
        byOrders,
        `${variant ? "The" : "In most matches the"} referee offers all your matching cards for you, to save waiting. Limit that at any time with secret standing orders: hold a card back, offer nothing about a suspect or room, or cap what a card or a whole offer is worth.`,
      ),
      ...when(
        holdsNew,
        "Cards often reach you between your turns. An order can keep each back until you have seen it, or offer only the cards that you list.",
      ),
      ...when(
        byHand,
        `${variant ? "You" : "In other matches you"} are asked each time, and offer any of your matching cards, or none. An offer is final.`,
      ),
    ],
    written: [
      ...when(
        byOrders,
        '"orders hold 3" never offers card 3, "orders hide Study" nothing about the Study, "orders value 2" no card worth more, and "orders cap 4" no more than 4 in all. New orders replace the old, and "orders clear" ends them.',
      ),
      ...when(
        holdsNew,
        '"orders hold new" keeps each new card back until you have answered a letter that shows it, and "orders only 1 4" offers no cards but those.',
      ),
      ...when(byHand, 'When asked for an offer, write "offer 1 3" or "pass".'),
    ],
  };
}

const TWO_PLAYERS: Chapter = {
  title: "Two players",
  lines: [
    "Two players ask about four things at a time and draw two cards. Cards that they gain are read and then discarded.",
  ],
};

function solo(variant: Variant | undefined): Chapter {
  const cost = WRONG_GUESS_COST[variant?.version === 1 ? 1 : 2];
  return {
    title: "Playing alone",
    lines: [
      "You begin by reading six cards, and hold no hand. Each round, ask about two suspects or rooms: the deck turns up its next three cards about them, or as many as it has left. Then accuse, or go on.",
      `Solving the case scores a point for each card that you have not seen${cost > 0 ? `, less ${cost} for each wrong accusation` : ""}.`,
    ],
    written: when(variant !== undefined, 'Write "ask Angelica, Trophy Room", and "continue" to go on.'),
  };
}

function crime(variant: Variant | undefined): Chapter {
  const hasAccomplices = mayHaveAccomplice(variant);
  return {
    title: "Who may lie",
    lines: [
      "The staff, the police and the coroner never lie. Every suspect names their room truthfully, even the killer, who left that room, fetched the weapon and went to the Study, entering no room twice.",
      hasAccomplices
        ? "Only the killer and an accomplice may lie, and only about who was with them. An accomplice shares the killer's room and may vouch for them. Neither of such a pair claims to have been alone."
        : "Only the killer may lie, and only about having been alone or with someone.",
      "So look for whoever is missing from a head count, or has nobody to vouch for them. No proof rests on a card being absent from the deck.",
    ],
  };
}

function cards(variant: Variant | undefined): Chapter {
  const hasAccomplices = mayHaveAccomplice(variant);
  const also = (text: string): string => (hasAccomplices ? text : "");
  return {
    title: "What each card proves",
    lines: [],
    terms: [
      {
        term: "In a room",
        text: "The room is true, but it clears nobody: the killer names the room that they set out from.",
      },
      {
        term: "With someone",
        text: `The two had the same room, and the one who is named is not the killer${also(", unless the speaker is the accomplice")}. The speaker is not cleared.`,
      },
      {
        term: "Alone",
        text: `True, unless the speaker is the killer${also(" and has no accomplice")}, so it clears nobody by itself. If someone else had that room too, one of the two is the killer.${also(" The speaker is no accomplice.")}`,
      },
      {
        term: "A head count",
        text: "How many guests a room held at midnight. It leaves the killer out, and counts the Berwick Sisters as two. If more people claim the room, the killer is among them.",
      },
      {
        term: "A testimony, or evidence",
        text: `No proof of guilt: the true motive has two testimonies and a piece of evidence, but so may a decoy.${also(" An accomplice never testifies to the killer's motive.")}`,
      },
      {
        term: "A motive dismissed",
        text: `It is not the killer's motive${also(" or an accomplice's")}. Its suspect may have had another. A dismissed type of motive rules out every motive of that type.`,
      },
      {
        term: "Nobody passed",
        text: "The killer did not use that door, either way, but may have entered its rooms by others.",
      },
      {
        term: "A sighting",
        text: "Two suspects crossed a room. If either is the killer, the room was on the way to the Study. If neither is, the weapon is not from there. It accuses nobody.",
      },
      {
        term: "A missing sign",
        text: "Each weapon leaves two signs on the body, so this rules out every weapon that leaves it. Ask about the Study for these cards.",
      },
      { term: "A weapon dismissed", text: "It rules out that weapon, or every weapon of that type, and no other." },
      ...when(
        hasAccomplices,
        { term: "Caught conspiring", text: "No proof of guilt: an accomplice is always caught, but so are others." },
        { term: "Cleared of being an accomplice", text: "That suspect helped nobody, but may still be the killer." },
      ),
    ],
    written: ['Write "sheet" for all that you have read, and for the signs of each weapon.'],
  };
}

function accusing(variant: Variant | undefined): Chapter {
  const isAlone = variant?.seats === 1;
  const eliminates = !isAlone && variant?.options.wrongGuess !== "SIT_OUT";
  const penalty = variant
    ? wrongGuess(variant)
    : "A wrong accusation puts you out of the match or, if the table has so agreed, bars you from accusing in the next round.";
  const survivor = `The last player left ${variant ? "" : "usually "}has one final guess.`;
  return {
    title: "Accusing",
    lines: [
      [
        "Name the killer, one of their motives and the weapon.",
        ...when(
          mayHaveAccomplice(variant),
          "Name the accomplice and their motive too, or nobody: that must also be right.",
        ),
        ...when(!isAlone, "All who are right in the same round win."),
      ].join(" "),
      [penalty, ...when(!isAlone, "The others learn that you were wrong, but not what you said.")].join(" "),
      ...when(
        eliminates,
        [
          "When a player is put out, their hand is shown to all, and the others choose again whether to accuse.",
          ...when(variant?.version !== 1, "Whoever is out is placed below all who are still in."),
          ...when(variant?.options.survivorGuess ?? true, survivor),
        ].join(" "),
      ),
      isAlone
        ? "If the rounds run out, you have a final guess. You may also adjourn, which ends the match unsolved."
        : "If the rounds run out, everyone has a final guess. If all vote to adjourn, the match ends unsolved.",
    ],
    written: [
      `Write "accuse Angelica, 1, revolver"${mayHaveAccomplice(variant) ? ', adding "with Greg, 10" for an accomplice' : ""}. "adjourn" votes to give up, and "persist" takes that back.`,
    ],
  };
}
