import assert from "node:assert/strict";
import { plot } from "../../../functions/games/berwick/bot/plan-murder.ts";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { FACES, queriesFor, twoCardQueries } from "../../../functions/games/berwick/rules/queries.ts";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { range } from "../../../functions/lib/lists.ts";
import { sitDown } from "../../support/table.ts";
import { bruteForce, eventsSeenBy, summary } from "./brute-force.ts";
import { loadDice } from "./support.ts";

/** A sound board with its doors, weapons and clues anywhere, and numbers that are not those of the standard one. */
export function randomBoard(seed) {
  const stream = chanceFrom(seed)("board");
  const file = JSON.parse(berwick.box.standard);
  const rooms = stream.shuffle(file.rooms).map(({ name, kind }) => ({ name, kind }));
  const names = rooms.map(({ name }) => name);
  const doors = names.flatMap((one, index) => names.slice(index + 1).map((other) => [one, other]));
  const suspects = Object.keys(file.suspects);

  const text = JSON.stringify({
    ...file,
    rooms,
    connections: stream
      .shuffle(doors)
      .slice(0, 18)
      .map((pair, index) => ({ id: 99 - index, rooms: pair })),
    weapons: range(stream.pick([5, 20, 40])).map((index) => ({
      id: 2 * index + 3,
      name: `Weapon ${"abcdefg"[index % 7]}${"hijklm"[index % 6]}`,
      type: stream.pick(file.types),
      room: stream.pick(names),
      signs: stream.shuffle(file.signs).slice(0, 2),
    })),
    motives: stream.shuffle(file.motives).map((motive) => ({
      ...motive,
      id: motive.id * 5,
      witnesses: stream.shuffle(suspects.filter((suspect) => suspect !== motive.suspect)).slice(0, 2),
      evidence_room: stream.pick(names),
    })),
  });
  return berwick.box.check(text).length === 0 ? text : randomBoard(`${seed}'`);
}

/**
 * Yields a table after each of seat 0's rounds. Each match has dice loaded its own way, so that some fill in the
 * motives' boxes, or the alibis, before anything else gives the answer away.
 */
export function* positions(index, rounds = 12) {
  const seed = `position ${index}`;
  const box = index % 4 === 3 ? randomBoard(seed) : undefined;
  const table = sitDown(berwick, { seed, box, options: { firstInvestigator: 0, twoCardHelp: index % 5 === 0 } });
  const stream = chanceFrom(seed)("player");
  const faces =
    index % 3 === 1
      ? ["TESTIMONIES", "TESTIMONIES", "EVIDENCE"]
      : stream.pick([FACES, FACES, ["INTERROGATION", "HELP", "EVIDENCE"]]);
  table.play(1, { kind: "murder", ...hardMurder(table.box, index % 3, stream) });
  table.play(0, "murder random");

  for (const _ of range(rounds)) {
    const dice = range(3).map(() => stream.pick(faces));
    loadDice(table, ...dice);
    const queries = [];
    for (const face of dice) {
      const twoCards = face === "HELP" && table.state().twoCardHelp && stream.below(2) === 0;
      const query = stream.pick(twoCards ? twoCardQueries(table.box) : queriesFor(table.box, face));
      if (!table.refusal(0, { kind: "ask", queries: [...queries, query] })) queries.push(query);
    }
    table.play(0, { kind: "ask", queries });
    while (table.waiting()[0] === 0) table.play(0, { kind: "interrogate", topic: stream.pick(["WEAPON", "ALIBI"]) });
    table.play(1, "ask nothing");
    table.play(1, "continue");
    table.play(0, stream.below(5) === 0 ? nearMiss(table, stream) : "continue");
    if (table.waiting()[0] === 1) for (const move of ["ask nothing", "continue"]) table.play(1, move);
    yield table;
  }
}

/** A lone decoy's other motives get the spare clues, which keeps them from being refuted outright. */
function hardMurder(board, decoys, stream) {
  const plan = plot(board, decoys, stream);
  if (decoys !== 1) return plan;
  const [one, other] = board.motives.filter(
    ({ id, suspect }) => suspect === plan.alibis[0].suspect && id !== plan.falseEvidence[0],
  );
  const lies = [...one.witnesses.map((witness) => [one.id, witness]), [other.id, other.witnesses[0]]];
  return {
    ...plan,
    falseTestimonies: [...plan.falseTestimonies, ...lies.map(([motive, witness]) => ({ motive, witness }))],
    falseEvidence: [...plan.falseEvidence, other.id],
  };
}

function nearMiss(table, stream) {
  const { murder, failures } = table.state().cases[0];
  const wrong = bruteForce(table.box, eventsSeenBy(table, 0)).filter(
    ({ motive, weapon }) => motive.id !== murder.motive || weapon.id !== murder.weapon,
  );
  if (failures.length === 2 || wrong.length === 0) return "continue";
  const { motive, weapon } = stream.pick(wrong);
  return `accuse ${motive.suspect} ${motive.id} ${weapon.id}`;
}

/** Throws unless seat 0's notebook keeps the truth and equals the brute force. */
export function verifiedNotebook(table) {
  const notebook = berwick.notebook(table.view(0));
  const possible = notebook.entries.filter((entry) => entry.possible).map(({ kind, id }) => `${kind} ${id}`);
  const { killer, motive, weapon, path } = table.state().cases[0].murder;
  const route = table.box.paths.find(({ rooms }) => `${rooms}` === `${path}`).id;

  for (const truth of [`SUSPECT ${killer}`, `MOTIVE ${motive}`, `WEAPON ${weapon}`, `ROUTE ${route}`]) {
    assert.ok(possible.includes(truth), `${truth} is ruled out`);
  }
  assert.deepEqual(
    { solutions: notebook.solutions, possible: possible.toSorted() },
    summary(bruteForce(table.box, eventsSeenBy(table, 0))),
  );
  return notebook;
}
