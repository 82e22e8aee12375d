import { assertDefined, count, firstDuplicate } from "../../../lib/lists.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { type Initial, type RoomName, suspectOf } from "../board/board.ts";
import { refusalFor, roomMistake, suspectsMistake } from "./check-names.ts";
import { CONNECTIONS_A_DRAW, HELP_NAMES } from "./inquiries.ts";
import { FACE_NEEDED, type Query, suspectCards } from "./moves.ts";
import type { View } from "./view.ts";

const SUSPECT_CARDS = 2;

/** Every die is placed before any answer, so a query is judged on the sheet as it stands and the queries before it. */
export function checkQueries(view: View, queries: Query[]): Refusal | undefined {
  return (
    checkDice(view, queries) ??
    queries.map((query, index) => checkQuery(view, query, queries.slice(0, index))).find((refusal) => refusal) ??
    checkCardsUsedOnce(view, queries)
  );
}

function checkDice(view: View, queries: Query[]): Refusal | undefined {
  const { dice, mayDiscard } = assertDefined(view.roll);
  if (view.phase === "BONUS_QUERY" && queries.length > 1) return refuse("ONE_DIE", "A bonus query uses only one die.");

  const needed = queries.map(({ kind }) => FACE_NEEDED[kind]);
  const among = (faces: string[], face: string): number => count(faces, (each) => each === face);
  const lacking = needed.find((face) => among(needed, face) > among(dice, face));
  if (!lacking) return undefined;

  const face = lacking.toLowerCase();
  const need = `That takes ${pluralise(among(needed, lacking), `${face} die`, `${face} dice`)}`;
  const hint = mayDiscard ? ` You may first discard one die to set another: "discard 1 set 2 ${face}".` : "";
  return refuse("NO_SUCH_DIE", `${need}, and yours show ${joinWords(dice).toLowerCase()}.${hint}`);
}

function checkQuery(view: View, query: Query, before: Query[]): Refusal | undefined {
  const { connectionCardsLeft, forensicCardsLeft } = assertDefined(view.investigator);
  const drawsBefore = count(before, ({ kind }) => kind === query.kind);

  switch (query.kind) {
    case "testimonies":
    case "interrogation":
      return checkPair(view, query.suspects);
    case "evidence":
      return refusalFor("ROOM", roomMistake(view.board, query.room));
    case "help":
      return (
        checkHelp(view, query.room, before) ?? (query.suspects && checkTwoCardHelp(view, query.room, query.suspects))
      );
    case "connections":
      return checkDeck("connection", connectionCardsLeft - drawsBefore * CONNECTIONS_A_DRAW);
    case "forensics":
      return checkDeck("forensic", forensicCardsLeft - drawsBefore);
  }
}

function checkPair({ board }: View, suspects: Initial[]): Refusal | undefined {
  const mistake =
    suspects.length === SUSPECT_CARDS
      ? suspectsMistake(board, suspects)
      : `That query takes ${SUSPECT_CARDS} suspects, not ${suspects.length}.`;
  return refusalFor("SUSPECT_CARDS", mistake);
}

function checkHelp(view: View, room: RoomName, before: Query[]): Refusal | undefined {
  const mistake = roomMistake(view.board, room, "WALK_IN");
  if (mistake) return refuse("ROOM", mistake);
  const uses =
    count(assertDefined(view.investigator).findings.help, (use) => use.room === room) +
    count(before, (query) => query.kind === "help" && query.room === room);
  if (uses < HELP_NAMES.length) return undefined;
  return refuse("HELP_SPENT", `The help can be asked about the ${room} only twice in a match.`);
}

function checkTwoCardHelp(view: View, room: RoomName, suspects: Initial[]): Refusal | undefined {
  if (!view.twoCardHelp) return refuse("TWO_CARD_HELP_OFF", "This match is played without the two-card help.");
  const cleared = assertDefined(view.investigator)
    .findings.help.flatMap((use) => (use.room === room ? use.cleared : []))
    .find((suspect) => suspects.includes(suspect));
  if (!cleared) return checkPair(view, suspects);
  return refuse(
    "ALREADY_CLEARED",
    `You already know that ${suspectOf(view.board, cleared).name} kept out of the ${room}.`,
  );
}

function checkDeck(deck: string, cardsLeft: number): Refusal | undefined {
  return cardsLeft > 0 ? undefined : refuse("DECK_EMPTY", `The ${deck} deck has no card left for that query.`);
}

function checkCardsUsedOnce({ board }: View, queries: Query[]): Refusal | undefined {
  const twice = firstDuplicate(queries.flatMap(suspectCards));
  if (!twice) return undefined;
  return refuse("SUSPECT_CARDS", `${suspectOf(board, twice).name}'s card can be played only once a turn.`);
}
