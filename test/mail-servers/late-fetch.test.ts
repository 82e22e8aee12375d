import { expect, it } from "vitest";
import { DAY, HOUR, MINUTE, timestamp } from "../../functions/lib/time.ts";
import { everyItem } from "../support/client.ts";
import { exampleIn } from "../support/inbox.ts";
import { CLIENTS } from "../support/mime.ts";
import { invited, started } from "../tournaments/club.ts";
import { clubInProcess, mailIn, REFEREE } from "./support/club.ts";
import { startDaemons } from "./support/daemons.ts";

async function openClub() {
  const daemons = await startDaemons();
  const club = await clubInProcess(daemons);
  const { server } = club;
  return {
    ...club,
    /** As the tournament helpers need it. */
    host: { ...server, signIn: () => club.signIn(), advance: async () => ({ now: timestamp(club.now()) }) },
    cutOff: () => daemons.restartDovecot({ imap: false }),
    /** The reply reaches the mailbox, from which nothing can be fetched. */
    async strand(letter, typed = exampleIn(letter)) {
      await daemons.restartDovecot({ imap: false });
      await club.deliver(CLIENTS.gmailPlain(letter, typed), letter.replyTo);
      await expect.poll(() => mailIn(daemons, REFEREE)).toHaveLength(1);
    },
    async reconnect() {
      await daemons.restartDovecot();
      await club.look();
      await club.pass(0.2, { looking: true });
    },
  };
}

const timeoutsIn = async ({ id, players: [player] }) =>
  (await everyItem(player, "matchEvents", { id })).filter(({ kind }) => kind === "TIMED_OUT" || kind === "FORFEITED");

async function timeLeft(club, player) {
  const { seats, mySeat } = await player.see();
  return Date.parse(seats[mySeat].deadline) - club.now();
}

/** A match of Berwick that waits for one player, whose turn will go on after their move. */
async function lastToMove(club, clock) {
  const table = await club.startMatch({ clock, options: { firstInvestigator: 0 } });
  const rival = table.players.find((each) => each !== table.mover);
  await rival.play();
  return { ...table, rival };
}

it.each(["FORFEIT", "STAND_IN", "CLAIM"])(
  "lets no %s beat a reply while the mailbox is out of reach, though too briefly to be an outage",
  async (onTimeout) => {
    const club = await openClub();
    const table = await lastToMove(club, { perTurn: "PT2M", onTimeout });
    await club.strand(table.letter);
    await club.pass(3);
    expect((await table.mover.see()).prompt.id).toBe(table.prompt);
    expect(await table.rival.problem("makeMove", { id: table.id, text: "claim" })).toMatchObject({ status: 422 });

    await club.reconnect();
    expect([club.fates(), await timeoutsIn(table)]).toEqual([["PLAYED"], []]);
    expect(await timeLeft(club, table.mover)).toBeGreaterThan(0);
  },
);

it("leaves a player the rest of their turn when the server was down for longer than the turn", async () => {
  const club = await openClub();
  const table = await lastToMove(club, { perTurn: "P1D", onTimeout: "FORFEIT" });
  await club.strand(table.letter);
  club.skip(3 * DAY);
  await club.server.restart();
  await club.reconnect();
  expect([club.fates(), await timeoutsIn(table)]).toEqual([["PLAYED"], []]);
  expect(await timeLeft(club, table.mover)).toBeGreaterThan(23 * HOUR);
});

it("stops the clock for a vacation that was asked for before the deadline, and read after it", async () => {
  const club = await openClub();
  const table = await lastToMove(club, { perTurn: "PT2M", onTimeout: "FORFEIT" });
  await club.strand(table.letter, "vacation 5 days");
  await club.pass(3);
  await club.reconnect();
  expect([club.fates(), await timeoutsIn(table)]).toEqual([["PLAYED"], []]);
  expect(await timeLeft(club, table.mover)).toBeGreaterThan(4 * DAY);
});

it("times out a player who did not reply, once the mailbox has shown that", async () => {
  const club = await openClub();
  const table = await lastToMove(club, { perTurn: "PT2M", onTimeout: "FORFEIT" });
  await club.cutOff();
  await club.pass(3);
  expect((await table.see()).status).toBe("ACTIVE");
  await club.reconnect();
  expect((await table.see()).outcome).toMatchObject({ reason: "FORFEITED" });
});

it("keeps time as usual while the mailbox is being read", async () => {
  const club = await openClub();
  const table = await lastToMove(club, { perTurn: "PT15M", onTimeout: "FORFEIT" });
  await club.pass(14, { looking: true });
  expect((await table.see()).status).toBe("ACTIVE");
  await club.pass(2, { looking: true });
  expect((await table.see()).outcome).toMatchObject({ reason: "FORFEITED" });
});

it("counts a long wait for the mailbox as an outage, which is charged to no bank", async () => {
  const club = await openClub();
  const table = await lastToMove(club, { bank: "P2D" });
  const before = await timeLeft(club, table.mover);
  await club.cutOff();
  await club.pass(120);
  await club.reconnect();
  expect(before - (await timeLeft(club, table.mover))).toBeLessThan(HOUR / 4);
});

it("seats a guest whose acceptance waited past the invitation's end while the server was down", async () => {
  const club = await openClub();
  const [table, unanswered] = [await club.invite(), await club.invite()];
  await club.strand(await table.players[1].invitation(), "accept");
  club.skip(15 * DAY);
  await club.server.restart();
  await club.server.settle();
  await club.reconnect();
  expect([(await table.see()).status, (await unanswered.see()).status]).toEqual(["ACTIVE", "CANCELLED"]);
});

it("starts a tournament only when the acceptances that came before its start have been read", async () => {
  const club = await openClub();
  const cup = await invited(club.host, 3, { startsAt: timestamp(club.now() + 10 * MINUTE) });
  await cup.players[0].call("joinTournament", { id: cup.id });
  await club.strand(await cup.players[1].invitation(), "accept");
  await club.pass(12);
  expect((await cup.see()).status).toBe("REGISTRATION");
  await club.reconnect();
  expect([(await cup.see()).status, await cup.statuses()]).toEqual(["RUNNING", ["ENTERED", "ENTERED", "DROPPED"]]);
});

it.each([
  ["", async () => {}],
  [
    ", with a pause and a vacation meanwhile",
    async (club, cup, player) => {
      await cup.asOrganiser("pauseTournament");
      await player.call("startVacation", { length: "P1D" });
      await club.pass(10);
      await cup.asOrganiser("resumeTournament");
      await player.call("endVacation");
    },
  ],
])("ends no round ahead of a reply%s", async (_, meanwhile) => {
  const club = await openClub();
  const cup = await started(club.host, 2, { format: "SINGLE_ELIMINATION", schedule: { roundLasts: "PT1H" } });
  const [first, second] = cup.seatsAt((await cup.pairings())[0]);
  await second.play();
  await club.strand(await first.nextTurn());
  await club.pass(20);
  await meanwhile(club, cup, first);
  await club.pass(60);
  await club.reconnect();

  expect([club.fates(), (await first.see()).status]).toEqual([["PLAYED"], "ACTIVE"]);
  expect(Date.parse((await cup.see()).rounds[0].deadline)).toBeGreaterThan(club.now());
  expect((await cup.log()).map(({ kind }) => kind)).not.toContain("ROUND_EXPIRED");
});
