import { ascending, assertDefined } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import type { News, Part, Reader } from "../../core/letters.ts";
import { type Clue, clueKey } from "../board/clues.ts";
import type { Event } from "../rules/events.ts";
import type { Move } from "../rules/moves.ts";
import { FULL_HAND, WRONG_GUESS_COST } from "../rules/variants.ts";
import type { SeenCard, View } from "../rules/view.ts";
import { cardList, describeTruth, narrate } from "../text/narration.ts";

export function news(events: Event[], view: View, reader: Reader<Move>): News {
  const known = events.flatMap((event) => (event.kind === "READ" && event.again ? [event.card] : []));
  const shownOwn = events.flatMap((event) =>
    event.kind === "REVEALED" && event.from === reader.seat ? [cardWith(view, event.clue).number] : [],
  );
  const learnt: Part[] = [
    ...events.flatMap((event) => cardIn(event, view, reader)),
    ...(known.length > 0 ? [{ paragraph: `You got ${cardList(known)} again.` }] : []),
  ];

  const others: string[] = [];
  // Offers that the reader has yet to take or leave are among their choices.
  const settled = view.wanted === "TRADE" ? events.findLastIndex(({ kind }) => kind !== "OFFERED") + 1 : events.length;
  for (const event of events.slice(0, settled).filter((each) => isWorthTelling(each, reader.seat))) {
    // The result's first line says how it ended.
    const sentence = event.kind === "ENDED" ? describeTruth(view.board, event.solution) : narrate(event, view, reader);
    // An inquiry is one line, from the question to the trade.
    const goesOn = ["OFFERED", "TRADED", "DREW", "PASSED", "GAVE"].includes(event.kind) && others.length > 0;
    others.push(goesOn ? `${others.pop()} ${sentence}` : sentence);
  }
  if (shownOwn.length > 0) others.push(`Your hand was shown to all: ${cardList(ascending(shownOwn))}.`);
  const ready = events.flatMap((event) => (event.kind === "SEALED" && event.seat !== reader.seat ? [event.seat] : []));
  const isStillSealed = ready.length > 0 && events.at(-1)?.kind === "SEALED";
  return {
    accusations: events.flatMap((event) =>
      event.kind === "FAILED" && event.seat === reader.seat ? [`Your accusation was wrong${consequence(view)}.`] : [],
    ),
    learnt,
    others: isStillSealed ? [...others, `Sealed so far: ${joinWords(ready.map(reader.who))}.`] : others,
  };
}

function consequence({ phase, rules, variant }: View): string {
  if (phase === "OVER") return "";
  if (rules.wrongGuess === "ELIMINATION") return ", so you are out of the match";
  const cost = variant === "SOLO" ? WRONG_GUESS_COST[rules.version] : 0;
  return `, which ${cost > 0 ? `costs ${cost} points and ` : ""}bars you from accusing for a round`;
}

function cardWith({ cards }: View, clue: Clue): SeenCard {
  return assertDefined(cards.find(({ meaning }) => clueKey(meaning) === clueKey(clue)));
}

function cardIn(event: Event, view: View, reader: Reader<Move>): Part[] {
  const { cards } = view;
  const shown = ({ number, text, proves }: SeenCard, source: string): Part[] => [
    { card: { name: `Card ${number}${source}`, lines: [text], footer: proves } },
  ];
  // The opening deal has no events of its own.
  if (event.kind === "BEGAN") return cards.slice(0, FULL_HAND).flatMap((card) => shown(card, ""));
  if (event.kind === "READ" && !event.again) {
    return shown(assertDefined(cards[event.card - 1]), event.from === null ? "" : `, from ${reader.who(event.from)}`);
  }
  if (event.kind !== "REVEALED" || event.from === reader.seat) return [];
  const card = cardWith(view, event.clue);
  return shown(card, `, shown to all${event.from === null ? "" : ` from ${reader.whose(event.from)} hand`}`);
}

function isWorthTelling(event: Event, reader: number): boolean {
  switch (event.kind) {
    case "READ":
    case "REVEALED":
    case "READY":
    case "SEALED":
      return false;
    case "OFFERED":
      return event.cards > 0;
    case "ASKED":
    case "FAILED":
    case "TRADED":
      return event.seat !== reader;
    default:
      return true;
  }
}
