import { joinWords, pluralise } from "../../../lib/words.ts";
import type { Section } from "../../core/game.ts";
import { type Board, roomsOf } from "../board/board.ts";
import { HELP_NAMES } from "../rules/inquiries.ts";
import { type Murder, sameTestimony } from "../rules/murder.ts";
import type { InvestigatorSheet, MastermindSheet, View } from "../rules/view.ts";
import { connectionText, hypothesisText, murderText } from "./narration.ts";

/** The tracking sheet, with the numbered motives, weapons and paths. */
export function brief({ board, investigator, mastermind, phase }: View): Section[] {
  if (!investigator || !mastermind) return [];
  if (!mastermind.murder) return [motives(board), weapons(board), paths(board)];
  if (phase === "ORCHESTRATION") return [ownMurder(board, mastermind, mastermind.murder)];
  return [
    suspects(board, investigator),
    motives(board, investigator),
    weapons(board, investigator),
    rooms(board, investigator),
    cards(board, investigator),
    paths(board, investigator),
    ownMurder(board, mastermind, mastermind.murder),
  ];
}

function suspects(board: Board, { victim, findings }: InvestigatorSheet): Section {
  const rows = board.suspects.map(({ initial, name }) => [
    `${initial} ${name}`,
    findings.favourites.find(({ suspect }) => suspect === initial)?.type ?? "?",
    findings.alibis.find(({ suspect }) => suspect === initial)?.room ?? "?",
  ]);
  return { title: `Your case: who killed ${victim}?`, table: [["Suspect", "Favourite type", "Alibi"], ...rows] };
}

function motives(board: Board, sheet?: InvestigatorSheet): Section {
  const marked = (label: string, answer: boolean | undefined): string =>
    sheet ? `${label} ${answer === undefined ? "?" : answer ? "YES" : "no"}` : label;

  const rows = board.motives.map(({ id, suspect, name, witnesses, evidenceRoom }) => [
    `${id}`,
    `${suspect} ${name}`,
    witnesses
      .map((witness) => {
        const heard = sheet?.findings.testimonies.find((box) => sameTestimony(box, { motive: id, witness }));
        return marked(witness, heard?.given);
      })
      .join(", "),
    marked(evidenceRoom, sheet?.findings.evidence.find(({ motive }) => motive === id)?.found),
  ]);
  return { title: "Motives", table: [["No.", "Motive", "Witnesses", "Evidence"], ...rows] };
}

function weapons(board: Board, sheet?: InvestigatorSheet): Section {
  const rows = board.weapons.map(({ id, name, type, room, signs }) => [
    `${id}${signs.some((sign) => sheet?.absentSigns.includes(sign)) ? " x" : ""}`,
    name,
    type,
    room,
    signs.join(", "),
  ]);
  const title = sheet ? "Weapons (x: one of its signs is not on the body)" : "Weapons";
  return { title, table: [["No.", "Weapon", "Type", "Room", "Signs"], ...rows] };
}

function rooms(board: Board, { findings, unusedConnections }: InvestigatorSheet): Section {
  const rows = roomsOf(board).map((room) => {
    const uses = findings.help.filter((use) => use.room === room);
    const cleared = uses.flatMap((use) => use.cleared).toSorted();
    const passed = uses.flatMap((use) => use.passed).map((suspect) => `(${suspect} passed)`);
    const doors = board.connections
      .filter((connection) => connection.rooms.includes(room) && !unusedConnections.includes(connection.id))
      .flatMap((connection) => connection.rooms.filter((other) => other !== room));
    const helpLeft = roomsOf(board, "WALK_IN").includes(room) ? `${HELP_NAMES.length - uses.length}` : "";
    return [room, [...cleared, ...passed].join(" "), helpLeft, doors.join(", ")];
  });
  return { title: "Rooms", table: [["Room", "Kept out", "Help left", "Doors not ruled out"], ...rows] };
}

function cards(board: Board, sheet: InvestigatorSheet): Section {
  const { absentSigns, unusedConnections, failures } = sheet;
  const listed = (items: string[]): string => joinWords(items) || "none yet";
  return {
    title: "Cards and attempts",
    lines: [
      `Signs not on the body: ${listed(absentSigns)}. ${pluralise(sheet.forensicCardsLeft, "card")} left.`,
      `Connections not used: ${listed(unusedConnections.map((id) => connectionText(board, id)))}. ${pluralise(sheet.connectionCardsLeft, "card")} left.`,
      ...failures.map((hypothesis) => `Failed: ${hypothesisText(board, hypothesis)}.`),
      `${pluralise(sheet.attemptsLeft, "attempt")} left.`,
    ],
  };
}

function paths(board: Board, sheet?: InvestigatorSheet): Section {
  const rows = board.paths
    .filter(({ connections }) => !connections.some((id) => sheet?.unusedConnections.includes(id)))
    .map(({ id, rooms }) => [`${id}`, rooms.join(" > ")]);
  return { title: sheet ? "Paths that fit your cards" : "Paths", table: [["No.", "Rooms"], ...rows] };
}

function ownMurder(board: Board, { victim, rankings, attemptsLeft }: MastermindSheet, murder: Murder): Section {
  return {
    title: `Your secret: the murder of ${victim}`,
    lines: [
      `${murderText(board, murder)}.`,
      `False testimonies: ${murder.falseTestimonies.map(({ motive, witness }) => `${motive}${witness}`).join(", ")}.`,
      `False evidence: ${murder.falseEvidence.join(", ")}.`,
      `Favourite types: ${murder.favourites.map(({ suspect, type }) => `${suspect} ${type}`).join(", ")}.`,
      `Alibis: ${murder.alibis.map(({ suspect, room }) => `${suspect} ${room}`).join(", ")}.`,
      `The help clears, in this order: ${rankings.map(({ room, suspects }) => `${room} ${suspects.join(" ")}`).join("; ")}. To change it: rank ROOM SUSPECT ...`,
      `Your rival has ${pluralise(attemptsLeft, "attempt")} left.`,
    ],
  };
}
