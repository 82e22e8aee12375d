import { assertDefined } from "../../../lib/lists.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import type { Voice } from "../../core/game.ts";
import { type Board, connectionOf, type Initial, motiveOf, suspectOf, weaponOf } from "../board/board.ts";
import type { Event } from "../rules/events.ts";
import type { Face } from "../rules/moves.ts";
import type { Hypothesis, Murder } from "../rules/murder.ts";
import { type Ending, rivalOf } from "../rules/state.ts";
import { type View, victimOf } from "../rules/view.ts";
import { formatQueries } from "./format-move.ts";

export function narrate(event: Event, { board, firstInvestigator }: View, voice: Voice): string {
  const name = (initial: Initial): string => suspectOf(board, initial).name;
  const learnt = (seat: number, facts: string[]): string => `${voice.Who(seat)} learnt that ${facts.join("; ")}.`;

  switch (event.kind) {
    case "BEGAN":
      return `The match began, with ${voice.who(event.first)} as first investigator, on the case of Beatrice Berwick.`;
    case "MURDER_READY":
      return `${voice.Who(event.seat)} planned the murder of ${victimOf(firstInvestigator, rivalOf(event.seat))}.`;
    case "MURDER_PLANNED":
      return `In secret: ${murderText(board, event.murder)}.`;
    case "RANKED":
      return `${voice.Who(event.seat)} told the help to clear ${event.suspects.join(", then ")} first, in ${event.room ? `the ${event.room}` : "every room"}.`;
    case "ROLLED":
      return `Round ${event.round}: ${voice.who(event.seat)} rolled ${diceText(event.dice)}.`;
    case "BONUS_ROLLED":
      return `For a bonus query, ${voice.who(event.seat)} rolled ${diceText(event.dice)}.`;
    case "REROLLED":
      return `${voice.Who(event.seat)} re-rolled ${pluralise(event.rerolled.length, "die", "dice")} and had ${diceText(event.dice)}.`;
    case "DISCARDED":
      return `${voice.Who(event.seat)} discarded a die to turn another, and had ${diceText(event.dice)}.`;
    case "ASKED":
      return `${voice.Who(event.seat)} asked: ${formatQueries(event.queries)}.`;
    case "TESTIMONIES":
      return learnt(
        event.seat,
        orElse(
          event.testimonies.map(
            ({ motive, witness, given }) =>
              `${name(witness)} ${given ? "testified" : "did not testify"} to ${motiveText(board, motive)}`,
          ),
          `${joinWords(event.suspects.map(name))} know nothing of each other's motives`,
        ),
      );
    case "EVIDENCE":
      return learnt(
        event.seat,
        orElse(
          event.evidence.map(
            ({ motive, found }) =>
              `the ${event.room} held ${found ? "" : "no "}evidence of ${motiveText(board, motive)}`,
          ),
          `no motive has its evidence in the ${event.room}`,
        ),
      );
    case "FAVOURITES":
      return learnt(
        event.seat,
        event.favourites.map(({ suspect, type }) => `${name(suspect)}'s favourite type is ${type}`),
      );
    case "ALIBIS":
      return learnt(
        event.seat,
        event.alibis.map(({ suspect, room }) => `${name(suspect)}'s alibi is the ${room}`),
      );
    case "HELP":
      return learnt(event.seat, [
        `${joinWords(event.cleared.map(name))} kept out of the ${event.room}`,
        ...event.passed.map((suspect) => `${name(suspect)} passed through it`),
      ]);
    case "DREW":
      return `${voice.Who(event.seat)} drew ${pluralise(event.cards, `${event.deck} card`)}.`;
    case "CONNECTIONS_UNUSED":
      return `The killer did not use ${joinWords(
        event.connections.map((id) => connectionText(board, id)),
        "or",
      )}.`;
    case "SIGN_ABSENT":
      return `Not found on the body: ${event.sign}.`;
    case "SEALED":
      return `${voice.Who(event.seat)} sealed a choice.`;
    case "CONTINUED":
      return `${voice.Who(event.seat)} made no accusation.`;
    case "ACCUSED":
      return `${voice.Who(event.seat)} accused ${hypothesisText(board, event.hypothesis)}: ${event.right ? "right" : "wrong"}.`;
    case "ROUNDS_SPENT":
      return "The last round ended with both cases open.";
    case "TIED":
      return "Both cases were solved, with attempts and cards level.";
    case "PATH_GUESSED":
      return `${voice.Who(event.seat)} traced ${event.rooms.join(" > ")}: ${event.right ? "right" : "wrong"}.`;
    case "ENDED":
      return endingText(event, voice);
    case "MURDER_REVEALED":
      return `The murder of ${victimOf(firstInvestigator, rivalOf(event.seat))}: ${murderText(board, event.murder)}.`;
  }
}

function endingText({ winners, reason }: Ending, voice: Voice): string {
  const won = (how: string): string => `${voice.Who(assertDefined(winners[0]))} won ${how}.`;
  switch (reason) {
    case "SOLVED":
      return won("by solving the case");
    case "FEWER_ATTEMPTS":
      return won("the tie, with fewer attempts");
    case "FEWER_CARDS":
      return won("the tie, with fewer cards drawn");
    case "PATH_GUESSED":
      return won("the tie by naming the killer's path");
    case "THIRD_FAILURE":
      return won(`on ${voice.whose(rivalOf(assertDefined(winners[0])))} third failed attempt`);
    case "RESIGNED":
      return won("as the only investigator left");
    case "SHARED":
      return "Nothing could part the investigators, who shared the win.";
    case "BOTH_FAILED":
      return "Both investigators failed a third time, and the match was drawn.";
    case "OUT_OF_ROUNDS":
      return "Neither case was solved, and the match was drawn.";
  }
}

export function hypothesisText(board: Board, { suspect, motive, weapon }: Hypothesis): string {
  const how = `motive ${motive} (${motiveOf(board, motive).name}), weapon ${weapon} (${weaponOf(board, weapon).name})`;
  return `${suspectOf(board, suspect).name}, ${how}`;
}

export function murderText(board: Board, { killer, motive, weapon, path }: Murder): string {
  return `${hypothesisText(board, { suspect: killer, motive, weapon })}, by way of ${path.join(" > ")}`;
}

export function connectionText(board: Board, id: number): string {
  return connectionOf(board, id).rooms.join("/");
}

function motiveText(board: Board, id: number): string {
  const { suspect, name } = motiveOf(board, id);
  return `${suspect}'s motive ${id} (${name})`;
}

function diceText(dice: Face[]): string {
  return joinWords(dice).toLowerCase();
}

function orElse(facts: string[], nothing: string): string[] {
  return facts.length > 0 ? facts : [nothing];
}
