import { assertDefined, distinct } from "../../../lib/lists.ts";
import { capitalised, joinWords, pluralise } from "../../../lib/words.ts";
import { subjectOf, type Voice } from "../../core/game.ts";
import { type Board, motiveOf, nameOf, weaponOf } from "../board/board.ts";
import { premisesOf } from "../cases/levels.ts";
import type { Solution } from "../cases/solver.ts";
import type { Event } from "../rules/events.ts";
import type { CardNumber, Limits } from "../rules/moves.ts";
import type { Purchase } from "../rules/payments.ts";
import type { Ending } from "../rules/state.ts";
import { cardMeaning, type View } from "../rules/view.ts";

export function narrate(event: Event, view: View, voice: Voice): string {
  const { board, rules } = view;
  switch (event.kind) {
    case "BEGAN": {
      const level = capitalised(rules.level.toLowerCase().replace("_", " "));
      const help = premisesOf(rules.level).accomplices ? "may have had an accomplice" : "acted alone";
      return `Mr. Walton was found dead in his Study, to general relief. The level was set at ${level}, so the killer ${help}.`;
    }
    case "READY":
      return `${voice.Who(event.seat)} sat down to the case.`;
    case "ROUND_BEGAN":
      return `Round ${event.round} began${view.variant === "SOLO" ? "" : `, with ${voice.who(event.starter)} to start`}.`;
    case "ASKED":
      return `${voice.Who(event.seat)} asked about ${joinWords(event.references.map((each) => nameOf(board, each)))}.`;
    case "OFFERED":
      return `${voice.Who(event.seat)} offered ${event.cards > 0 ? `${pluralise(event.cards, "card")} worth ${event.total}` : "nothing"}.`;
    case "TRADED":
      return `${voice.Who(event.seat)} took ${pluralise(event.taken, "card")} from ${voice.who(event.partner)} and gave ${event.paid} in return.`;
    case "DREW":
      if (event.cards === 0) return `The deck had nothing for ${voice.who(event.seat)}.`;
      return `${voice.Who(event.seat)} drew ${pluralise(event.cards, "card")}.`;
    case "PASSED":
      return `${voice.Who(event.seat)} took no cards.`;
    case "SEALED":
      return `${voice.Who(event.seat)} sealed a decision.`;
    case "FAILED":
      return `${voice.Who(event.seat)} made a wrong accusation.`;
    case "RESHUFFLED":
      return "The deck ran out, and the discards were shuffled to make a new one.";
    case "REVEALED": {
      const card = cardMeaning(view, event.clue);
      const place = event.from === null ? "the new deck" : `${voice.whose(event.from)} hand`;
      return `Card ${card.number} was shown to all from ${place}: ${card.text}`;
    }
    case "VOTED":
      return `${voice.Who(event.seat)} ${event.adjourn ? "voted" : "took back the vote"} to adjourn, which ends the match unsolved if all agree.`;
    case "ENDED":
      return `${describeEnding(event.ending, voice)} ${describeTruth(board, event.solution)}`;
    case "UNVEILED":
      return `The solution was given out. It was ${describeSolution(board, event.solution)}.`;
    case "ORDERED":
      if (event.orders.length === 0) return "You cleared your standing orders.";
      return `You gave standing orders: ${describeOrders(board, event.orders, voice) || "offer every matching card"}.`;
    case "READ": {
      const how =
        event.from === null
          ? event.source === "DEALT"
            ? "You were dealt"
            : "You found"
          : `From ${voice.who(event.from)} you got`;
      if (event.again) return `${how} card ${event.card}, which you had seen before.`;
      return `${how} card ${event.card}: ${assertDefined(view.cards[event.card - 1]).text}`;
    }
    case "GAVE":
      return `You gave ${cardList(event.cards)} to ${voice.who(event.to)}.`;
    case "DISCARDED":
      return `You discarded ${cardList(event.cards)}.`;
    case "ACCUSED":
      return `In secret, you accused ${describeSolution(board, event.accusation)}.`;
  }
}

export function describeTruth(board: Board, solution: Solution | null): string {
  if (!solution) return "The solution was held back, since other tables have the same case.";
  return `It was ${describeSolution(board, solution)}.`;
}

/** The seat's standing orders, less what they say of cards that have left its hand and of rivals who are out. */
export function describeOrdersInEffect({ board, screen, detectives }: View, voice: Voice): string {
  const { orders, hand } = assertDefined(screen);
  const inEffect = orders.flatMap((order) => {
    const to = order.to?.filter((seat) => detectives[seat]?.standing === "PLAYING");
    const [hold, only] = [order.hold, order.only].map((cards) => cards?.filter((card) => hand.includes(card)));
    return to?.length === 0 ? [] : [{ ...order, to, hold, only }];
  });
  return describeOrders(board, inEffect, voice);
}

/** Empty if they hold nothing back. */
function describeOrders(board: Board, orders: readonly Limits[], voice: Voice): string {
  const either = (items: (string | number)[]): string => joinWords(distinct(items), "or");
  const sentences = orders.flatMap(({ to, hold, holdNew, only, hide, maxValue, maxTotal }) => {
    const withheld = [
      ...(hold?.length ? [`card ${either(hold)}`] : []),
      ...(holdNew ? ["a card that is new since your last answer"] : []),
      ...(only?.length ? [`any card but ${either(only)}`] : []),
      ...(hide?.length ? [`a card about ${either(hide.map((reference) => nameOf(board, reference)))}`] : []),
      ...(typeof maxValue === "number" ? [`a card worth more than ${maxValue}`] : []),
      ...(typeof maxTotal === "number" ? [`cards worth more than ${maxTotal} together`] : []),
    ];
    const what = maxTotal === 0 || only?.length === 0 ? "anything" : withheld.join(", nor ");
    return what ? [`never offer ${to ? `${either(to.map(voice.who))} ` : ""}${what}`] : [];
  });
  return sentences.join("; ");
}

/** Empty, or a warning in brackets after a space. */
export function heldBackNote({ heldBack }: Purchase): string {
  return heldBack.length > 0 ? ` (your orders hold back ${cardList(heldBack)})` : "";
}

export function cardList(cards: CardNumber[]): string {
  return `${cards.length === 1 ? "card" : "cards"} ${joinWords(cards)}`;
}

export function describeCulprit(board: Board, motive: number): string {
  const { suspect, name } = motiveOf(board, motive);
  return `${nameOf(board, suspect)} (${name.toLowerCase()})`;
}

export function describeSolution(board: Board, { motive, weapon, accompliceMotive }: Solution): string {
  const help = accompliceMotive === null ? "alone" : `helped by ${describeCulprit(board, accompliceMotive)}`;
  return `${describeCulprit(board, motive)}, with the ${weaponOf(board, weapon).name.toLowerCase()}, ${help}`;
}

export function describeEnding({ reason, winners, scores }: Ending, voice: Voice): string {
  const named = subjectOf(winners, voice);
  switch (reason) {
    case "SOLVED":
      return `${named} solved the case${scores ? `, scoring ${scores[0]}` : ""}.`;
    case "RESIGNED":
      return winners.length > 0 ? `${named} won, since everyone else had left.` : "The case was abandoned.";
    case "UNSOLVED":
      return "Too few detectives were left, and the case went unsolved.";
    case "OUT_OF_ROUNDS":
      return "The rounds ran out with the case unsolved.";
    case "ADJOURNED":
      return "The case was adjourned unsolved, by agreement.";
  }
}
