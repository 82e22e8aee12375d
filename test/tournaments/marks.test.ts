import { describe, expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { playOn } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";
import { started } from "./club.ts";

const server = sharedServer();
const SHARED = { game: "suspects", format: "SHARED_CASE", options: { pack: "practice" } };
const ANSWERS = [
  ["answer 1 the runner-up", "answer 2 the garage"],
  ["answer 1 Miss Miller", "answer 2 the kitchen", "answer 3 a spanner"],
];

/** The first player's first answer is doubtful. `finishing` says how many of the two file their final answers. */
async function played(api = "REST", finishing = 2) {
  const event = await started(server, 2, { ...SHARED, api });
  const pairings = await event.pairings();
  const tables = event.players.map(({ id }) => pairings.find(({ players }) => players.includes(id)));
  for (const [index, table] of tables.slice(0, finishing).entries()) {
    for (const text of ANSWERS[index]) await event.players[index].call("makeMove", { id: table.match, text });
    await playOn(event.seatsAt(table));
  }
  await server.settle();
  const points = async () => {
    const standings = await event.standings();
    return event.players.map(({ name }) => standings.find(({ competitor }) => competitor.name === name).points);
  };
  return { ...event, points, tables, at: tables.map(({ round, table }) => ({ round, table })) };
}

const lettersTo = async ({ email }) =>
  (await server.mail(email)).map(({ subject, text }) => `${subject}\n${text}`.replace(/\s+/g, " "));

describe.each(["REST", "GraphQL"])("through %s, an organiser", (api) => {
  it("settles a doubtful answer, and the match, the standings, the letters and the export follow", async () => {
    const event = await played(api);
    const [doubter] = event.players;
    const [{ match: id, table }] = event.tables;
    expect(await event.points()).toEqual([5, 10]);
    expect((await event.pairings()).map(({ doubtfulMarks }) => doubtfulMarks)).toEqual(
      table === 1 ? [1, null] : [null, 1],
    );
    expect(await lettersTo(event.organiser)).toContainEqual(
      expect.stringContaining("could not judge 1 answer in round 1"),
    );
    expect(await lettersTo(doubter)).toContainEqual(expect.stringContaining("still to judge some doubtful answers"));
    expect((await event.asOrganiser("tableMarks", event.at[0]))[0]).toEqual({
      number: 1,
      question: "Who destroyed the marrow?",
      modelAnswer: "Miss Miller.",
      answer: "the runner-up",
      verdict: "DOUBTFUL",
      overruled: false,
    });

    for (const _ of ["once", "again"]) await event.asOrganiser("changeMark", { ...event.at[0], mark: 1, right: true });
    expect(await event.points()).toEqual([10, 10]);
    expect((await event.pairings()).map(({ doubtfulMarks }) => doubtfulMarks)).toEqual([null, null]);
    const { outcome, view } = await doubter.call("match", { id });
    expect([outcome.scores, view.dossier.reveal.marks[0].verdict]).toEqual([[10], "RIGHT"]);
    expect((await doubter.call("matches")).items[0].outcome.scores).toEqual([10]);
    const letters = await lettersTo(doubter);
    expect(letters.filter((letter) => letter.includes("marked “the runner-up” right"))).toHaveLength(1);
    expect(letters).toContainEqual(expect.stringContaining("You finished in place 1, with 10 points"));
    const logged = (await event.log()).filter(({ kind }) => kind === "MARK_CHANGED");
    expect(logged.map(({ text }) => text)).toEqual([
      `Set mark 1 of round 1, table ${table} to right. The table has 10 points.`,
    ]);

    const exported = await doubter.call("matchExport", { id });
    expect(firstDifference(exported, GAMES)).toBeUndefined();
    expect(firstDifference({ ...exported, markChanges: [] }, GAMES)).toBe("The outcome differs.");
    expect((await doubter.call("matchReplay", { id })).items.at(-1).events).toEqual([
      "An organiser changed mark 1 to right.",
    ]);
  });
});

it("keeps every one of several quick changes, and the last word on each mark", async () => {
  const event = await played();
  const changes = [
    [1, false],
    [2, true],
    [1, true],
    [3, false],
  ];
  for (const [mark, right] of changes) await event.asOrganiser("changeMark", { ...event.at[1], mark, right });
  expect(await event.points()).toEqual([5, 10]);
  const { view } = await event.players[1].call("match", { id: event.tables[1].match });
  expect(view.dossier.reveal.marks.map(({ right }) => right)).toEqual([true, true, false]);
});

it("shows no mark while any table is still playing, and refuses a mark that is not there or a table that was awarded", async () => {
  const event = await played("REST", 1);
  expect(await event.refusal("tableMarks", event.at[0])).toMatchObject({ code: "WRONG_STATUS" });
  await event.asOrganiser("awardResult", { ...event.at[1], marks: ["WON"], scores: [7] });
  await server.settle();
  expect(await event.refusal("changeMark", { ...event.at[0], mark: 3, right: true })).toMatchObject({
    code: "NOT_FOUND",
  });
  await event.asOrganiser("awardResult", { ...event.at[0], marks: ["WON"], scores: [1] });
  expect((await event.refusal("changeMark", { ...event.at[0], mark: 1, right: true })).detail).toContain("was awarded");
});

it("lets an organiser who plays concede a mark, but not gain by one", async () => {
  const event = await played();
  const [doubter] = event.players;
  await event.asOrganiser("addOrganiser", { player: doubter.id });
  await doubter.call("acceptOrganiserInvitation", { id: event.id });
  const refusal = async (at, mark, right) => (await event.refusal("changeMark", { ...at, mark, right }, doubter)).code;
  expect([await refusal(event.at[0], 1, true), await refusal(event.at[1], 1, false)]).toEqual([
    "FORBIDDEN",
    "FORBIDDEN",
  ]);
  await doubter.call("changeMark", { id: event.id, ...event.at[1], mark: 2, right: true });
  expect(await event.points()).toEqual([5, 15]);
});

it("counts an organiser who has read the model answers as knowing the case", async () => {
  const event = await played();
  const hasPlayed = async () => (await event.organiser.call("cases")).find(({ id }) => id === "practice").played;
  expect(await hasPlayed()).toBe(false);
  await event.asOrganiser("tableMarks", event.at[0]);
  expect(await hasPlayed()).toBe(true);
});
