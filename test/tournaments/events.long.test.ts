import { expect, it } from "vitest";
import { subjects } from "../notifications/support.ts";
import { playOn } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";
import { entered, inDays, invited, marksOf, started } from "./club.ts";

const server = sharedServer();

it("runs a 16-player Swiss from a spreadsheet to its final standings, with nothing asked of the organiser", async () => {
  const event = await entered(server, 16, { options: { maxRounds: 1 } });
  expect(event.created).toMatchObject({ status: "REGISTRATION", forecast: { rounds: 4 } });
  await server.advance("P1D");
  await event.playOut(async (pairing) => {
    if (pairing.table === 8) return playOn(event.seatsAt(pairing));
    for (const seat of event.seatsAt(pairing)) await seat.play();
    return event.concede(pairing);
  });

  const [pairings, standings] = [await event.pairings(), await event.standings()];
  expect((await event.see()).status).toBe("FINISHED");
  expect(new Set(pairings.map(({ players }) => `${players.toSorted()}`)).size).toBe(32);
  expect(pairings.filter(({ table }) => table === 8).map(marksOf)).toEqual(Array(4).fill(["DREW", "DREW"]));
  expect(standings[0]).toMatchObject({ place: 1, points: 4, competitor: { name: event.players[0].name } });
  expect(standings.reduce((total, { points }) => total + points, 0)).toBe(32);
  expect(await event.list("tournamentPairings", { limit: 7 })).toEqual(pairings);
  expect(await event.list("tournamentStandings", { limit: 5 })).toEqual(standings);
  expect(await subjects(event.players[0])).toEqual(
    expect.arrayContaining(["The Cup: round 4", "The Cup: final standings"]),
  );

  const board = await server.caller().call("leaderboard", { game: "berwick", limit: 1 });
  expect(board.items).toMatchObject([{ rank: 1, player: { id: event.players[0].id }, rating: { matches: 4 } }]);
});

it("runs a 13-player Walton event through GraphQL, hiding each round's case until its last table ends", async () => {
  const event = await entered(server, 13, {
    api: "GraphQL",
    game: "walton",
    format: "TABLES",
    rounds: 2,
    rules: { sameCase: true },
    options: { maxRounds: 1 },
  });
  await server.advance("P1D");
  const tables = await event.pairings();
  expect(tables.map(({ players }) => players.length).sort()).toEqual([3, 3, 3, 4]);

  const solutions = () => Promise.all(tables.map(async (table) => (await event.seatsAt(table)[0].see()).view.solution));
  await playOn(event.seatsAt(tables[0]));
  await Promise.all(tables.slice(1, 3).map(event.concede));
  await server.settle();
  expect(await solutions()).toEqual([null, null, null, null]);
  expect(await event.seatsAt(tables[0])[0].problem("matchExport", { id: tables[0].match })).toMatchObject({
    code: "WRONG_STATUS",
  });

  await event.playOut();
  const shown = await solutions();
  expect(shown[0]).not.toBeNull();
  expect(shown).toEqual(Array(4).fill(shown[0]));
  expect((await event.see()).status).toBe("FINISHED");
  expect((await event.standings()).map(({ wins, draws, losses }) => wins + draws + losses)).toEqual(Array(13).fill(2));
});

it("ranks teams on one case, with scores held back to the end and those who know the case flagged", async () => {
  const options = { pack: "practice" };
  const event = await invited(server, 3, { game: "suspects", format: "SHARED_CASE", options });
  const { id, players } = event;
  const casual = await players[2].call("createMatch", { game: "suspects", opponents: [], options });
  await players[2].call("makeMove", { id: casual.id, text: "resign" });
  await server.settle();

  const { me } = await players[0].call("joinTournament", { id, team: "The Yard" });
  expect(await event.refusal("joinTournament", { team: "the yard" }, players[1])).toMatchObject({ code: "FORBIDDEN" });
  await players[1].call("joinTournament", { id, team: "the yard", teamCode: me.teamCode });
  expect((await players[2].call("joinTournament", { id })).me).toMatchObject({ knowsCase: true, teamCode: null });
  await event.asOrganiser("startTournament");

  const [team, solo] = await event.pairings();
  expect([team.players.length, solo.players.length]).toEqual([2, 1]);
  await playOn(event.seatsAt(team));
  expect((await event.pairings())[0].sides).toMatchObject([{ mark: null, score: null }]);
  expect(await event.standings()).toMatchObject(Array(2).fill({ wins: 0, draws: 0, losses: 0 }));
  expect((await event.see()).status).toBe("RUNNING");
  await playOn(event.seatsAt(solo));

  expect((await event.see()).status).toBe("FINISHED");
  const scores = await Promise.all(
    [team, solo].map(async (table) => Math.max(...(await event.seatsAt(table)[0].see()).outcome.scores)),
  );
  expect((await event.pairings()).map(({ sides }) => sides[0].score)).toEqual(scores);
  expect((await event.standings()).map(({ competitor }) => [competitor.name, competitor.knowsCase])).toEqual(
    expect.arrayContaining([
      ["The Yard", false],
      [players[2].name, true],
    ]),
  );
});

it("counts a sealed score when a shared case is finished early", async () => {
  const event = await started(server, 2, { game: "suspects", format: "SHARED_CASE", options: { pack: "practice" } });
  await playOn(event.seatsAt((await event.pairings())[0]));
  await server.settle();
  await event.asOrganiser("finishTournament");
  expect((await event.pairings()).map(({ sides }) => sides[0].score)).toEqual([expect.any(Number), null]);
});

it("gives a double elimination's bracket, byes and all", async () => {
  const event = await started(server, 3, { format: "DOUBLE_ELIMINATION" });
  expect((await event.pairings()).at(-1)).toMatchObject({ kind: "BYE", players: [event.players[0].id], match: null });
  await event.playOut();
  const bracket = await event.list("tournamentBracket", { limit: 4 });
  expect(bracket[0].sides).toMatchObject([{ competitor: { seed: 1 } }, { empty: true }]);
  expect(bracket.at(-1)).toMatchObject({ section: "FINAL", winner: { seed: 1 } });
  expect((await event.standings()).map(({ competitor }) => competitor.seed)).toEqual([1, 2, 3]);
});

it("feeds a knockout from groups, which it opens all at once", async () => {
  const event = await started(server, 4, {
    format: "GROUPS_THEN_KNOCKOUT",
    rules: { advancing: 1, double: true },
    schedule: { roundsAtOnce: 2 },
  });
  expect((await event.open()).map(({ round }) => round)).toEqual([1, 1, 2, 2]);
  await event.playOut();
  expect(
    (await event.list("tournamentStandings", { groups: true })).map(({ division, points }) => [division, points]),
  ).toEqual([
    [1, 2],
    [1, 0],
    [2, 2],
    [2, 0],
  ]);
  expect((await event.standings()).map(({ place }) => place)).toEqual([1, 2, 3, 3]);
});

it("decides a round at its deadline against whoever used more time, and withdraws those who stay away twice", async () => {
  const event = await started(server, 4, { rounds: 3, schedule: { every: "P2D" }, clock: { perTurn: "P5D" } });
  expect(event.created.forecast.warnings).toEqual([expect.stringContaining("Round 1 lasts 2 days")]);
  const [slow, prompt] = event.seatsAt((await event.pairings())[0]);
  await prompt.play();
  await server.advance("P1D");
  await slow.play();
  await server.advance("P1D");
  expect((await event.pairings(1)).map(marksOf)).toEqual([
    ["LOST", "WON"],
    ["FORFEITED", "FORFEITED"],
  ]);
  expect((await server.caller().call("playerRatings", { id: prompt.id })).items).toMatchObject([{ rating: 1662.31 }]);

  await server.advance("P2D");
  expect((await event.statuses()).sort()).toEqual(["ENTERED", "ENTERED", "WITHDRAWN", "WITHDRAWN"]);
  expect((await event.pairings(3)).flatMap(({ players }) => players).sort()).toEqual([slow.id, prompt.id].sort());
});

it("gives nothing to two absentees at a larger table, though neither was the slower", async () => {
  const event = await started(server, 3, {
    game: "walton",
    format: "TABLES",
    rounds: 1,
    schedule: { roundLasts: "P1D" },
  });
  const [, , present] = event.seatsAt((await event.pairings())[0]);
  await present.play();
  await server.advance("P1D");
  expect((await event.pairings()).map(marksOf)).toEqual([["FORFEITED", "FORFEITED", "WON"]]);
});

it("holds a dated round until its date, and ends when all have withdrawn", async () => {
  const event = await started(server, 2, { rounds: 3, schedule: { every: "P7D" } });
  await event.playOut();
  expect((await event.see()).rounds.map(({ status }) => status)).toEqual(["COMPLETE", "FORESEEN", "FORESEEN"]);
  await server.advance("P7D");
  expect(await event.open()).toHaveLength(1);
  for (const player of event.players) await player.call("leaveTournament", { id: event.id });
  expect((await event.see()).status).toBe("FINISHED");
});

it("schedules hand-picked rounds whole or not at all, and seats only those who agreed", async () => {
  const event = await invited(server, 4, { format: "HAND_PICKED" });
  const [one, two, three, four] = event.players;
  const opensAt = await inDays(server, 3);
  const schedule = (pairings) => event.refusal("scheduleRound", { opensAt, pairings });
  expect(
    await schedule([
      ["1", "2"],
      ["3", "1"],
    ]),
  ).toMatchObject({ detail: "Entrant 1 is seated twice." });
  expect(
    await schedule([
      ["1", "2"],
      ["3", "nobody@example.org"],
    ]),
  ).toMatchObject({ code: "NOT_FOUND" });
  expect(await schedule([["1", "2", "3"]])).toMatchObject({ code: "INVALID_INPUT" });
  expect(await schedule([["1", "2"]])).toBeUndefined();
  expect((await event.asOrganiser("cancelRound", { round: 1 })).rounds).toMatchObject([{ status: "FORESEEN" }]);

  for (const player of [one, two, three]) await player.call("joinTournament", { id: event.id });
  await schedule([
    [three.email, one.id],
    [two.email, four.email],
  ]);
  await server.advance("P2D");
  expect(await event.pairings()).toEqual([]);
  await server.advance("P1D");
  expect((await event.pairings()).map(({ players }) => players)).toEqual([[three.id, one.id], [two.id]]);
  await event.playOut();
  expect((await event.see()).status).toBe("FINISHED");
});

it("keeps a weekly deadline on the wall clock in its calendar, and serves standings that a spreadsheet will not run", async () => {
  const event = await invited(server, 0, {
    name: "Spring; league",
    rounds: 2,
    startsAt: "2099-03-22T23:55",
    schedule: { timeZone: "Europe/Berlin", every: "P7D" },
  });
  const url = `/v1/tournaments/${event.id}`;
  const calendar = await server.rest("GET", `${url}/calendar.ics`);
  expect(calendar.headers["content-type"]).toContain("text/calendar");
  expect(calendar.body).toMatch(
    /DTSTART:20990322T225500Z.*DTSTART:20990329T215500Z.*SUMMARY:Spring\\; league: round 2 ends/s,
  );

  const players = [await server.signIn(), await server.signIn()];
  await event.asOrganiser("importRoster", { roster: `name,email\n=1+1,${players[0].email}\nAda,${players[1].email}` });
  for (const player of players) await player.call("joinTournament", { id: event.id });
  await event.asOrganiser("startTournament");
  const csv = await server.rest("GET", `${url}/standings.csv`);
  expect([csv.headers["content-type"], csv.body]).toEqual([
    "text/csv; charset=utf-8",
    expect.stringContaining("1,'=1+1,0"),
  ]);
});
