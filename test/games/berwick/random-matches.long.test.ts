import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { beforeAll, expect, it } from "vitest";
import { berwick } from "../../../functions/games/berwick/index.ts";
import { chanceFrom } from "../../../functions/games/core/chance.ts";
import { distinct, range } from "../../../functions/lib/lists.ts";
import { boxOf, sitDown } from "../../support/table.ts";
import { wildMove } from "./support.ts";

const board = boxOf(berwick);
const matches = [];

beforeAll(() => {
  for (const index of range(1000)) {
    const setting = { seed: `match ${index}`, options: { maxRounds: 1 + (index % 8), twoCardHelp: index % 2 === 0 } };
    const table = sitDown(berwick, setting);
    const stream = chanceFrom(setting.seed)("players");
    while (table.waiting().length > 0) {
      const seat = stream.pick(table.waiting());
      const move = stream.below(2000) === 0 ? "resign" : wildMove(table, seat, stream);
      if (move === "resign" || !table.refusal(seat, move)) table.play(seat, move);
    }
    matches.push({ setting, table });
  }
});

it("ends 1,000 random matches, between them in every way that a match can end", () => {
  expect(distinct(matches.map(({ table }) => table.outcome()?.reason)).toSorted()).toEqual([
    "BOTH_FAILED",
    "FEWER_ATTEMPTS",
    "FEWER_CARDS",
    "OUT_OF_ROUNDS",
    "PATH_GUESSED",
    "RESIGNED",
    "SHARED",
    "SOLVED",
    "THIRD_FAILURE",
  ]);
  for (const { table, setting } of matches) expect(table.state().round).toBeLessThanOrEqual(setting.options.maxRounds);
});

/** The murder as a mastermind would mark it on paper, worked out here without the rules' own helpers. */
function onPaper(murder) {
  const motive = board.motives.find(({ id }) => id === murder.motive);
  return {
    motive,
    weapon: board.weapons.find(({ id }) => id === murder.weapon),
    testimonies: new Set([
      ...motive.witnesses.map((witness) => motive.id + witness),
      ...murder.falseTestimonies.map((lie) => lie.motive + lie.witness),
    ]),
    evidence: new Set([motive.id, ...murder.falseEvidence]),
    doors: range(4).map((step) =>
      board.connections.find(({ rooms }) => murder.path.slice(step, step + 2).every((room) => rooms.includes(room))),
    ),
  };
}

it("completes every plan to a murder that keeps all eight steps", () => {
  const murders = matches.flatMap(({ table }) => table.view(null).solutions.map(({ murder }) => murder));
  expect(murders.length).toBeGreaterThan(1950);
  const kindOf = (name) => board.rooms.find((room) => room.name === name).kind;

  for (const murder of murders) {
    const { motive, weapon, testimonies, evidence, doors } = onPaper(murder);
    const full = board.motives.filter(
      ({ id, witnesses }) => evidence.has(id) && witnesses.every((by) => testimonies.has(id + by)),
    );
    assert.equal(motive.suspect, murder.killer);
    assert.deepEqual([kindOf(murder.path[0]), new Set(murder.path).size, murder.path[4]], ["START", 5, "Bedroom"]);
    assert.ok(doors.every(Boolean) && murder.path.includes(weapon.room));
    assert.deepEqual([testimonies.size, evidence.size], [7, 4]);
    assert.equal(distinct(full.map(({ suspect }) => suspect)).length, full.length);
    assert.equal(murder.favourites.find(({ suspect }) => suspect === murder.killer).type, weapon.type);
    assert.equal(murder.alibis.find(({ suspect }) => suspect === murder.killer).room, murder.path[0]);
    assert.deepEqual([murder.favourites.length, murder.alibis.length], [6, 6]);
    for (const { room } of murder.alibis) {
      assert.ok(kindOf(room) === "START" && murder.alibis.filter((alibi) => alibi.room === room).length <= 3);
    }
  }
});

it("gives only answers that are true of the hidden murder", () => {
  const truths = {
    TESTIMONIES: (answer, paper) =>
      answer.testimonies.every((box) => box.given === paper.testimonies.has(box.motive + box.witness)),
    EVIDENCE: (answer, paper) => answer.evidence.every((box) => box.found === paper.evidence.has(box.motive)),
    FAVOURITES: (answer, _, murder) =>
      answer.favourites.every((box) => JSON.stringify(murder).includes(JSON.stringify(box))),
    ALIBIS: (answer, _, murder) => answer.alibis.every((box) => JSON.stringify(murder).includes(JSON.stringify(box))),
    HELP: ({ room, cleared, passed }, _, { path, killer }) =>
      path.includes(room) ? !cleared.includes(killer) && passed.every((who) => who === killer) : passed.length === 0,
    CONNECTIONS_UNUSED: (answer, paper) => paper.doors.every(({ id }) => !answer.connections.includes(id)),
    SIGN_ABSENT: (answer, paper) => !paper.weapon.signs.includes(answer.sign),
    ACCUSED: ({ hypothesis, right }, _, murder) =>
      right === (hypothesis.motive === murder.motive && hypothesis.weapon === murder.weapon),
  };
  const checked = new Set();

  for (const { table } of matches) {
    for (const seat of [0, 1]) {
      const { murder } = table.state().cases[seat];
      for (const answer of table.events(seat).filter((event) => event.seat === seat && truths[event.kind])) {
        assert.ok(truths[answer.kind](answer, onPaper(murder), murder), JSON.stringify(answer));
        checked.add(answer.kind);
      }
    }
  }
  expect([...checked].toSorted()).toEqual(Object.keys(truths).toSorted());
});

it("replays each match from its seed and the text of its moves", () => {
  for (const { table, setting } of matches) {
    const replay = sitDown(berwick, setting);
    for (const [seat, text] of table.moves) replay.play(seat, text);
    expect(JSON.stringify([replay.state(), replay.story(0), replay.story(1)])).toBe(
      JSON.stringify([table.state(), table.story(0), table.story(1)]),
    );
  }
});

it("ends a match that is played by its examples alone, with no attempt spent", () => {
  const table = sitDown(berwick);
  table.playExamples();
  expect(table.outcome()).toEqual({ winners: [], reason: "OUT_OF_ROUNDS" });
  expect(table.view(0).investigator).toMatchObject({ attemptsLeft: 3, findings: { evidence: { length: 18 } } });
});

it("plays version 1 as it always has: a change here needs a new version of the rules", () => {
  const history = matches.slice(0, 100).map(({ table }) => [table.moves, table.state(), table.events(0)]);
  const played = JSON.stringify(history, (key, value) => (key === "diary" ? undefined : value));
  expect(createHash("sha256").update(played).digest("hex")).toMatchInlineSnapshot(
    `"d937f35e5c1f07be3752cc57f0e2560c120a1a67d32ef7bd07c4b553c3f59bb2"`,
  );
});
