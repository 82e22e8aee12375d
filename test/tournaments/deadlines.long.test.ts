import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../functions/lib/time.ts";
import { http } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";
import { marksOf, started } from "./club.ts";

let time = Date.UTC(2030, 0, 1);
const server = sharedServer({}, { now: () => time });
const now = () => server.running().context.now();

/** A knockout of two. `first` investigates first. */
async function duel(roundLasts, clock = undefined) {
  const cup = await started(server, 2, { format: "SINGLE_ELIMINATION", schedule: { roundLasts }, clock });
  const [first, second] = cup.seatsAt((await cup.pairings())[0]);
  return { cup, first, second, marks: async () => marksOf((await cup.pairings())[0]) };
}

async function timeLeft(player) {
  await server.settle();
  const { seats, mySeat } = await player.see();
  return Date.parse(seats[mySeat].deadline) - now();
}

const newest = async (player) => (await player.letters()).at(-1).text;

describe("a round's end", () => {
  it("gives the round to the player who moved when the other was on vacation", async () => {
    const { cup, first, second, marks } = await duel("P7D");
    const { stillRunning } = await first.call("startVacation", { length: "P10D" });
    expect(stillRunning).toMatchObject([{ tournament: cup.id, roundEndsAt: (await cup.see()).rounds[0].deadline }]);
    await server.advance("PT1H");
    await second.play();
    await server.advance("P8D");
    expect(await marks()).toEqual(["FORFEITED", "WON"]);
    expect((await cup.standings()).map(({ place, competitor }) => [place, competitor.name])).toEqual([
      [1, second.name],
      [2, first.name],
    ]);
  });

  it("counts a vacation as keeping the table waiting", async () => {
    const { first, second, marks } = await duel("P7D");
    await first.play();
    await first.call("startVacation", { length: "P10D" });
    await server.advance("P1D");
    await second.play();
    await server.advance("P6D");
    expect(await marks()).toEqual(["LOST", "WON"]);
    const letters = (await first.letters()).map(({ text }) => text).join();
    expect(letters).toContain("You had kept the table waiting longest");
    expect(letters).not.toContain("You forfeited");
  });

  it("is the deadline of a turn that would outlast it, in the API, the letter, the calendar and a reminder", async () => {
    const { first, second } = await duel("P4D");
    await first.play();
    await server.advance("P2DT12H");
    await second.play();
    expect(await timeLeft(first)).toBe(36 * HOUR);
    expect(await newest(first)).toContain("in 1 day and 12 hours.\n\nThat is when the round ends.");
    const { seats, roundEndsAt } = await first.see();
    expect(seats[0].deadline).toBe(roundEndsAt);
    const { calendarUrl } = await first.call("createCalendar");
    expect((await http(calendarUrl)).body).toContain(`DTSTART:${roundEndsAt.replace(/[-:]|\.\d+/g, "")}`);

    await server.advance("P1D");
    expect(await newest(first)).toMatch(/Reminder: .*in 12 hours\.\s+That is when the round ends\./s);
  });

  it("is the deadline where there is no clock", async () => {
    const { first } = await duel("P4D", { off: true });
    expect(await timeLeft(first)).toBe(4 * DAY);
  });

  it("moves with the time that an organiser gives one table, while the next round opens for the rest", async () => {
    const league = await started(server, 4, {
      format: "ROUND_ROBIN",
      schedule: { every: "P5D" },
      clock: { perTurn: "P9D" },
    });
    const [given] = league.seatsAt((await league.pairings())[0]);
    await league.asOrganiser("extendClock", { round: 1, table: 1, by: "P7D" });
    expect(await timeLeft(given)).toBe(12 * DAY);
    expect(await newest(given)).toMatch(/Your deadline has changed: .*in 12 days/s);

    await server.advance("P5D");
    await server.advance("PT10M");
    expect((await league.pairings(1)).map(marksOf)).toEqual([
      [null, null],
      ["FORFEITED", "FORFEITED"],
    ]);
    expect(await league.pairings(2)).toHaveLength(2);

    await league.asOrganiser("pauseTournament");
    await server.advance("P1D");
    await league.asOrganiser("resumeTournament");
    expect(await timeLeft(given)).toBe(7 * DAY - HOUR / 6);
    await league.asOrganiser("cancelTournament");
  });

  it("moves at every table when the round is extended", async () => {
    const { cup, first } = await duel("P2D");
    await cup.asOrganiser("extendRound", { round: 1, by: "PT12H" });
    expect(await timeLeft(first)).toBe(60 * HOUR);
  });

  it("moves on by an outage, once, in the tournament and at its tables alike", async () => {
    const { cup, first } = await duel("P2D");
    const opened = now();
    time += 5 * DAY;
    for (const _ of [1, 2]) await server.restart().then(server.settle);
    const { deadline } = (await cup.see()).rounds[0];
    expect([Date.parse(deadline) - opened, (await first.see()).seats[0].deadline]).toEqual([7 * DAY, deadline]);
  });

  it("is named to a player whose vacation reaches into rounds that have not opened", async () => {
    const swiss = await started(server, 2, { rounds: 4, schedule: { every: "P7D" } });
    await swiss.playOut();
    const { stillRunning } = await swiss.players[0].call("startVacation", { length: "P16D" });
    expect(stillRunning).toMatchObject([{ match: null, text: expect.stringContaining("rounds 2 to 3 may open") }]);
    await swiss.asOrganiser("cancelTournament");
  });
});

describe("a pause", () => {
  it.each([
    ["turn", "P9D", "P2DT20H"],
    ["round", "P2D", "P1DT20H"],
  ])("that comes with four hours of the %s left leaves a day, and the player is told", async (_, roundLasts, gone) => {
    const { cup, first } = await duel(roundLasts);
    await server.advance(gone);
    await cup.asOrganiser("pauseTournament");
    await server.advance("P20D");
    const before = (await first.letters()).length;
    await cup.asOrganiser("resumeTournament");
    expect(await timeLeft(first)).toBe(DAY);
    const letters = (await first.letters()).slice(before).map(({ text }) => text);
    expect(letters).toContainEqual(expect.stringMatching(/Your deadline has changed: .*, in 1 day\./s));
    await server.advance("PT17H");
    expect(await newest(first)).toMatch(/Reminder: .*in 7 hours/s);
  });

  it("ends by itself after 30 days, with a warning, unless it is renewed", async () => {
    const { cup, first } = await duel(undefined);
    for (const _ of [1, 2]) await cup.asOrganiser("pauseTournament");
    await server.advance("P27D");
    expect((await cup.organiser.letters()).at(-1).subject).toBe("The Cup: the pause is about to end");
    const { pausedUntil } = await cup.asOrganiser("pauseTournament", { reason: "Still away." });
    expect(Date.parse(pausedUntil) - now()).toBe(30 * DAY);

    await server.advance("P29D");
    expect((await cup.see()).paused).toBe(true);
    await server.advance("P1D");
    expect(await cup.see()).toMatchObject({ paused: false, pausedUntil: null });
    expect(await timeLeft(first)).toBe(3 * DAY);
    expect((await cup.log()).slice(-3).map(({ kind }) => kind)).toEqual(["PAUSED", "PAUSE_RENEWED", "RESUMED"]);
  });
});
