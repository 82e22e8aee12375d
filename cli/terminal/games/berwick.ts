import type { BerwickBoard, BerwickInvestigatorSheet, BerwickMurder, BerwickView } from "../../../client/index.ts";
import { columns, dim, type Line, section } from "../ui/screen.ts";
import { humanise } from "../ui/words.ts";
import type { Pages, TerminalGame } from "./game.ts";
import { accusation, mansion } from "./mansion.ts";

export const berwick: TerminalGame<BerwickView> = { title: "The Berwick Cases", example: "medium", pages };

function pages({ board, round, maxRounds, roll, investigator, mastermind, solutions }: BerwickView): Pages {
  const attempts = investigator ? ` Accusations left: ${investigator.attemptsLeft}.` : "";
  return {
    summary: [
      ...(round > 0 ? [dim(`\nRound ${round} of ${maxRounds}.${attempts}`)] : []),
      ...(roll ? [`Dice: ${roll.dice.map((face, index) => `${index + 1} [${humanise(face)}]`).join("  ")}`] : []),
      ...solutions.flatMap(({ victim, murder }) => section(`Who killed ${victim}`, plot(board, murder))),
    ],
    sheet: [
      ...(mastermind?.murder ? section("The murder that you planned", plot(board, mastermind.murder)) : []),
      ...(investigator ? findings(board, investigator) : []),
    ],
    board: mansion(
      board,
      board.connections.map(({ rooms }) => rooms),
    ),
  };
}

function plot(board: BerwickBoard, { killer, motive, weapon, path }: BerwickMurder): string[] {
  return [accusation(board, killer, motive, weapon), path.join(" → ")];
}

function findings(board: BerwickBoard, sheet: BerwickInvestigatorSheet): Line[] {
  const { testimonies, evidence, favourites, alibis, help } = sheet.findings;
  const box = (marked?: boolean): string => (marked === undefined ? "?" : marked ? "yes" : "no");

  const suspects = board.suspects.map(({ initial, name }) => [
    initial,
    name,
    `favours ${favourites.find(({ suspect }) => suspect === initial)?.type ?? "?"}`,
    `alibi ${alibis.find(({ suspect }) => suspect === initial)?.room ?? "?"}`,
    help
      .flatMap(({ room, cleared, passed }) => [
        ...(cleared.includes(initial) ? [`not in the ${room}`] : []),
        ...(passed.includes(initial) ? [`crossed the ${room}`] : []),
      ])
      .join(", "),
  ]);
  const motives = board.motives.map(({ id, suspect, name, witnesses, evidenceRoom }) => [
    `${id}`,
    suspect,
    name,
    ...witnesses.map(
      (witness) =>
        `${witness} ${box(testimonies.find((each) => each.motive === id && each.witness === witness)?.given)}`,
    ),
    `${evidenceRoom} ${box(evidence.find(({ motive }) => motive === id)?.found)}`,
  ]);
  const unused = board.connections.filter(({ id }) => sheet.unusedConnections.includes(id));

  return [
    ...section(`Suspects in the death of ${sheet.victim}`, columns(suspects)),
    ...section("Motives: testimonies and evidence", columns(motives)),
    ...section("Signs that are not on the body", sheet.absentSigns),
    ...section(
      "Doors that the killer did not use",
      unused.map(({ rooms }) => rooms.join(" – ")),
    ),
    ...section(
      "Your wrong accusations",
      sheet.failures.map(({ suspect, motive, weapon }) => accusation(board, suspect, motive, weapon)),
    ),
  ];
}
