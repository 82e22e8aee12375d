import { assertDefined, count, distinct } from "../../../lib/lists.ts";
import { capitalised, joinWords, pluralise } from "../../../lib/words.ts";
import type { Part } from "../../core/letters.ts";
import { type Initial, roomsOf, suspectOf } from "../board/board.ts";
import { HELP_NAMES } from "../rules/inquiries.ts";
import { type Face, suspectCards } from "../rules/moves.ts";
import { FACES } from "../rules/queries.ts";
import type { View } from "../rules/view.ts";
import { rankQueries } from "../text/suggest-queries.ts";
import type { Open } from "./still-open.ts";

const [MOST_PAIRS, MOST_ROOMS] = [4, 5];

/** For each face that the reader has, or could still turn a die to, where it would fill in an empty box. */
export function worthAsking(view: View, open: Open): Part {
  const { dice, mayDiscard } = assertDefined(view.roll);
  const faces = distinct([...dice, ...(mayDiscard ? FACES : [])]);
  return {
    title: "Worth asking",
    terms: faces.map((face) => ({
      term: capitalised(face.toLowerCase()),
      text: `${targets(view, face, open).join("; ") || "nothing new"}.`,
    })),
  };
}

function targets(view: View, face: Face, { motives, weapons }: Open): string[] {
  const { board } = view;
  const { findings, connectionCardsLeft, forensicCardsLeft } = assertDefined(view.investigator);
  const firstName = (initial: Initial): string => suspectOf(board, initial).name.replace(/ .*/, "");
  const suspects = distinct(motives.map(({ suspect }) => suspect));

  switch (face) {
    case "TESTIMONIES":
      return rankQueries(view, face, motives)
        .filter(({ boxes }) => boxes > 0)
        .slice(0, MOST_PAIRS)
        .map(({ query }) => joinWords(suspectCards(query).map(firstName)));
    case "EVIDENCE": {
      const unsought = motives.filter(({ id }) => !findings.evidence.some(({ motive }) => motive === id));
      const rooms = distinct(unsought.map(({ evidenceRoom }) => evidenceRoom));
      const sought = (room: string): number[] =>
        unsought.filter((each) => each.evidenceRoom === room).map(({ id }) => id);
      return rooms
        .toSorted((one, other) => sought(other).length - sought(one).length)
        .slice(0, MOST_ROOMS)
        .map((room, index) => `${room} (${index === 0 ? "motives " : ""}${sought(room).join(", ")})`);
    }
    case "INTERROGATION":
      return Object.entries({ weapon: findings.favourites, alibi: findings.alibis }).flatMap(([topic, known]) => {
        const unasked = suspects.filter((initial) => !known.some(({ suspect }) => suspect === initial));
        const whom = unasked.length === board.suspects.length ? "anyone" : unasked.map(firstName).join(", ");
        return unasked.length > 0 ? [`${topic} of ${whom}`] : [];
      });
    case "HELP": {
      const rooms = roomsOf(board, "WALK_IN").filter(
        (name) => count(findings.help, ({ room }) => room === name) < HELP_NAMES.length,
      );
      return [
        ...(rooms.length > 0 ? [`who kept out of ${joinWords(rooms, "or")}`] : []),
        ...(connectionCardsLeft > 0 ? ['"connections", for two unused doors'] : []),
      ];
    }
    case "FORENSICS":
      return forensicCardsLeft > 0 && weapons.length > 1
        ? [`rules out weapons (${pluralise(forensicCardsLeft, "card")} left)`]
        : [];
  }
}
