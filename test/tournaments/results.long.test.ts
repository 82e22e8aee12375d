import { describe, expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { FROZEN_CLOCK, subjects } from "../notifications/support.ts";
import { sharedServer } from "../support/server.ts";
import { marksOf, started } from "./club.ts";

const server = sharedServer({}, FROZEN_CLOCK);

const ratingOf = async ({ id }) => (await server.caller().call("playerRatings", { id })).items[0];
const nameOf = ({ competitor }) => competitor.name;
const winners = async (event) => (await event.standings()).filter(({ place }) => place === 1).map(nameOf);

/** Every seat makes a move, so that the match can be rated. */
async function playFirstMoves(event, pairing) {
  const seats = event.seatsAt(pairing);
  for (const seat of seats) await seat.play();
  return seats;
}

describe("an awarded result", () => {
  it("is the result on the match, the pairing, the letter, the log, the profile and the rating", async () => {
    const event = await started(server, 2, { rounds: 1 });
    const [pairing] = await event.pairings();
    const [loser, winner] = await playFirstMoves(event, pairing);
    await event.asOrganiser("awardResult", { round: 1, table: 1, marks: ["LOST", "WON"] });

    expect((await event.pairings()).map(marksOf)).toEqual([["LOST", "WON"]]);
    const outcome = { winners: [1], reason: "AWARDED", scores: null, eliminated: [] };
    expect(await loser.through("GraphQL").call("match", { id: pairing.match })).toMatchObject({ outcome, rated: true });
    expect((await loser.call("playerMatches", { id: winner.id })).items).toMatchObject([{ outcome }]);
    const letters = (await winner.letters()).map(({ text }) => text).join("\n");
    expect(letters).toContain("An organiser has decided the match. It goes to you.");
    expect(letters).not.toContain("Nobody won");
    const words = `Awarded the result of round 1, table 1: ${loser.name} lost, ${winner.name} won.`;
    expect(letters).toContain(words);
    expect(await event.log()).toContainEqual(expect.objectContaining({ text: words }));
    expect([await ratingOf(loser), await ratingOf(winner)]).toMatchObject([{ rating: 1337.69 }, { rating: 1662.31 }]);

    const record = await loser.call("matchExport", { id: pairing.match });
    expect([record.decided, firstDifference(record, GAMES)]).toEqual([outcome, undefined]);
  });

  it("takes the place of a played one, in the ratings and the final standings too", async () => {
    const event = await started(server, 2, { rounds: 1 });
    const [first, second] = await playFirstMoves(event, (await event.pairings())[0]);
    await first.play("resign");
    await server.settle();
    for (const _ of [1, 2]) await event.asOrganiser("awardResult", { round: 1, table: 1, marks: ["WON", "FORFEITED"] });
    await server.settle();

    expect(await first.see()).toMatchObject({
      outcome: { winners: [0] },
      seats: [{ status: "JOINED" }, { status: "FORFEITED" }],
    });
    expect([await ratingOf(first), await ratingOf(second)]).toMatchObject([
      { rating: 1662.31, deviation: 290.32, matches: 1 },
      { rating: 1337.69, deviation: 290.32, matches: 1 },
    ]);
    const notices = (await first.letters()).filter(({ subject }) => subject.endsWith("new final standings"));
    expect(notices.map(({ text }) => text)).toEqual([expect.stringContaining("You finished in place 1")]);
  });

  it("gives a team's score to each of its seats", async () => {
    const event = await started(server, 1, { game: "suspects", format: "SHARED_CASE", options: { pack: "practice" } });
    const [player] = event.seatsAt((await event.pairings())[0]);
    await event.asOrganiser("awardResult", { round: 1, table: 1, marks: ["WON"], scores: [7] });
    await server.settle();
    expect((await player.see()).outcome).toEqual({ winners: [0], reason: "AWARDED", scores: [7], eliminated: [] });
  });

  it("takes back a withdrawal for two forfeits along with one of them", async () => {
    const event = await started(server, 2, { rounds: 3, schedule: { every: "P7D" } });
    const forfeit = async (round) => {
      const [{ players }] = await event.pairings(round);
      const marks = players.map((id) => (id === event.players[1].id ? "FORFEITED" : "WON"));
      await event.asOrganiser("awardResult", { round, table: 1, marks });
    };
    await forfeit(1);
    await server.advance("P7D");
    await forfeit(2);
    expect(await event.statuses()).toEqual(["ENTERED", "WITHDRAWN"]);
    await event.asOrganiser("awardResult", { round: 2, table: 1, marks: ["DREW", "DREW"] });
    expect([await event.statuses(), (await event.see()).status]).toEqual([["ENTERED", "ENTERED"], "RUNNING"]);
    await event.asOrganiser("cancelTournament");
  });
});

it("takes a finished match of an annulled round off the match page and out of the ratings", async () => {
  const event = await started(server, 4);
  const [first, second] = await playFirstMoves(event, (await event.pairings())[0]);
  await first.play("resign");
  await server.settle();
  expect(await ratingOf(second)).toMatchObject({ matches: 1 });
  await event.asOrganiser("cancelRound", { round: 1 });
  await server.settle();
  expect(await second.see()).toMatchObject({ rated: false, outcome: { winners: [], reason: "ANNULLED" } });
  expect(await ratingOf(second)).toBeUndefined();
  const { items } = await second.call("leaderboard", { game: "berwick", limit: 100 });
  expect(items.map(({ player }) => player.id)).not.toContain(second.id);
});

describe("correcting a knockout", () => {
  const reversed = (pairing) => ({
    round: pairing.round,
    table: pairing.table,
    marks: marksOf(pairing).map((mark) => (mark === "WON" ? "LOST" : "WON")),
  });

  it("shows the later matches that it voids, voids only those, and pairs again", async () => {
    const cup = await started(server, 8, { format: "SINGLE_ELIMINATION", schedule: { roundLasts: "P7D" } });
    for (const pairing of await cup.open()) await cup.concede(pairing);
    const [affected, other] = await cup.open();
    await server.advance("P2D");
    const correction = reversed((await cup.pairings(1))[0]);
    expect(await cup.asOrganiser("checkResult", correction)).toEqual({ voids: [affected], reopens: false });
    expect(await cup.open()).toEqual([affected, other]);

    await cup.asOrganiser("awardResult", correction);
    const open = await cup.open();
    expect(open).toMatchObject([{ match: other.match }, { round: 2 }]);
    expect(open[1].players).toContain(cup.players[7].id);
    expect((await cup.seatsAt(affected)[0].see()).outcome).toMatchObject({ winners: [], reason: "ABANDONED" });
    expect((await cup.seatsAt(other)[0].see()).status).toBe("ACTIVE");
    expect(await subjects(cup.players[3])).toContain("The Cup: your match in round 2 is void");

    await cup.playOut();
    expect(await winners(cup)).toEqual([cup.players[1].name]);
  });

  it("repairs the first round of a double knockout with one correction", async () => {
    const cup = await started(server, 4, { format: "DOUBLE_ELIMINATION" });
    for (const pairing of await cup.open()) await cup.concede(pairing);
    await cup.asOrganiser("awardResult", reversed((await cup.pairings(1))[0]));
    const [top, , , bottom] = cup.players;
    expect((await cup.open()).map(({ players }) => [top, bottom].map(({ id }) => players.includes(id)))).toEqual([
      [false, true],
      [true, false],
    ]);
    await cup.playOut();
    expect(await winners(cup)).toHaveLength(1);
  });

  it("reopens a finished double knockout for the replay of its final", async () => {
    const cup = await started(server, 2, { format: "DOUBLE_ELIMINATION" });
    await cup.playOut();
    const correction = reversed((await cup.pairings()).at(-1));
    expect(await cup.asOrganiser("checkResult", correction)).toEqual({ voids: [], reopens: true });
    expect((await cup.asOrganiser("awardResult", correction)).status).toBe("RUNNING");
    expect(await cup.open()).toMatchObject([{ round: 3 }]);
    await cup.playOut();
    expect([(await cup.see()).status, await winners(cup)]).toEqual(["FINISHED", [cup.players[0].name]]);
  });

  it("seats nobody again who deleted their account after the end", async () => {
    const cup = await started(server, 2, { format: "DOUBLE_ELIMINATION" });
    await cup.playOut();
    await cup.players[0].call("deleteMe");
    await cup.asOrganiser("awardResult", reversed((await cup.pairings()).at(-1)));
    expect([(await cup.see()).status, await winners(cup)]).toEqual(["FINISHED", [cup.players[1].name]]);
  });

  it.each([[["LOST", "LOST"]], [["LOST", "FORFEITED"]]])(
    "refuses %j, which would send a loser through",
    async (marks) => {
      const cup = await started(server, 2, { format: "SINGLE_ELIMINATION" });
      expect((await cup.refusal("awardResult", { round: 1, table: 1, marks })).detail).toContain("Mark one as WON");
    },
  );
});

it("counts the results of someone who leaves a round robin early for nobody", async () => {
  const league = await started(server, 4, { format: "ROUND_ROBIN" });
  const [top, , , leaver] = league.players;
  const draw = ({ round, table }) => league.asOrganiser("awardResult", { round, table, marks: ["DREW", "DREW"] });
  const [opener, other] = await league.open();
  await top.call("makeMove", { id: opener.match, text: "resign" });
  await server.settle();
  await leaver.call("leaveTournament", { id: league.id });
  await draw(other);
  await league.playOut(draw);
  expect((await league.standings()).map(({ place, points, byes }) => [place, points, byes])).toEqual([
    [1, 1, 0],
    [1, 1, 0],
    [1, 1, 0],
    [4, 0, 0],
  ]);
  expect((await league.pairings()).filter(({ kind }) => kind === "BYE")).toEqual([]);
});

it("leaves a group with its winner when they are disqualified later", async () => {
  const cup = await started(server, 4, { format: "GROUPS_THEN_KNOCKOUT", rules: { advancing: 1 } });
  await cup.playOut();
  const groups = async () =>
    (await cup.list("tournamentStandings", { groups: true })).map((row) => [row.place, nameOf(row)]);
  const before = await groups();
  await cup.asOrganiser("disqualifyEntrant", { entrant: cup.players[0].id });
  expect(await groups()).toEqual(before);
  expect(await winners(cup)).toEqual([cup.players[1].name]);
  expect(await subjects(cup.players[1])).toContain("The Cup: new final standings");
});

describe("people who leave", () => {
  it("leave a rival's corrected result rated, though their account is deleted", async () => {
    const event = await started(server, 2, { rounds: 1 });
    const [pairing] = await event.pairings();
    const [stayer, leaver] = await playFirstMoves(event, pairing);
    await leaver.call("makeMove", { id: pairing.match, text: "resign" });
    await server.settle();
    await leaver.call("deleteMe");
    await server.advance("P2D");
    await event.asOrganiser("awardResult", { round: 1, table: 1, marks: ["LOST", "WON"] });
    await server.settle();
    expect(await ratingOf(stayer)).toMatchObject({ matches: 1, rating: expect.closeTo(1337.69, 1) });
  });

  it("reopen no knockout when a correction puts a deleted account through", async () => {
    const event = await started(server, 4, { format: "SINGLE_ELIMINATION" });
    await event.playOut();
    const [{ sides }] = await event.pairings(1);
    await event.players[3].call("deleteMe");
    await server.settle();
    const award = { round: 1, table: 1, marks: sides.map(({ mark }) => (mark === "WON" ? "LOST" : "WON")) };
    expect(await event.asOrganiser("checkResult", award)).toMatchObject({ reopens: false, voids: [{ round: 2 }] });
    await event.asOrganiser("awardResult", award);
    expect(await winners(event)).toEqual([event.players[1].name]);
    expect(await subjects(event.players[1])).not.toContain("The Cup: reopened");
  });

  it("count in their group again, and can reach the draw, when a correction takes their withdrawal back", async () => {
    const event = await started(server, 4, { format: "GROUPS_THEN_KNOCKOUT", rules: { groups: 1, advancing: 2 } });
    const [absentee] = event.players;
    async function decide(round, mine, theirs) {
      const { table, players } = (await event.pairings(round)).find((each) => each.players.includes(absentee.id));
      await event.asOrganiser("awardResult", {
        round,
        table,
        marks: players.map((id) => (id === absentee.id ? mine : theirs)),
      });
    }
    for (const round of [1, 2]) {
      await decide(round, "FORFEITED", "WON");
      await Promise.all((await event.open()).filter((each) => each.round === round).map(event.concede));
    }
    await event.playOut();

    for (const round of [1, 2]) await decide(round, "WON", "LOST");
    const group = await event.list("tournamentStandings", { groups: true });
    expect(group.find(({ competitor }) => competitor.seed === 1)).toMatchObject({ status: "ENTERED", wins: 2 });
    expect((await event.open()).flatMap(({ players }) => players)).toContain(absentee.id);
    await event.asOrganiser("cancelTournament");
  });

  it("leave one champion when they all go before the draw", async () => {
    const event = await started(server, 4, { format: "GROUPS_THEN_KNOCKOUT", rules: { double: true } });
    for (const player of event.players.slice(0, 3)) await player.call("leaveTournament", { id: event.id });
    expect([(await event.see()).status, await winners(event)]).toEqual(["FINISHED", [event.players[3].name]]);
  });

  it("are no longer shown as away, and the table goes on past their vacation", async () => {
    const event = await started(server, 3, { game: "walton", format: "TABLES", clock: { perTurn: "P9D" } });
    const [stayer, , leaver] = event.seatsAt((await event.pairings())[0]);
    await leaver.call("startVacation", { length: "P2D" });
    await server.settle();
    await leaver.call("leaveTournament", { id: event.id });
    await server.settle();
    expect((await stayer.see()).seats[2]).toMatchObject({ status: "FORFEITED", awayUntil: null });
    await server.advance("P3D");
    expect((await stayer.see()).status).toBe("ACTIVE");
    await event.asOrganiser("cancelTournament");
  });

  it("do not call a paused tournament off by being its last organiser", async () => {
    const event = await started(server, 2, { rounds: 1 });
    await event.asOrganiser("pauseTournament");
    await event.organiser.call("deleteMe");
    await server.advance("P30D");
    expect(await event.see(event.players[0])).toMatchObject({ status: "RUNNING", paused: false });
  });
});
