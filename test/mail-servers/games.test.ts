import { expect, it } from "vitest";
import { builtCommand } from "../support/cli.ts";
import { exampleIn } from "../support/inbox.ts";
import { clubInChild, eventually, mailIn, REFEREE } from "./support/club.ts";
import { PASSWORD, startDaemons } from "./support/daemons.ts";
import { replyInNeomutt } from "./support/neomutt.ts";

const { bin } = builtCommand();

async function seatedByMail(terms) {
  const daemons = await startDaemons();
  const club = await clubInChild(bin, daemons);
  const table = await club.invite(terms);
  let sent = 0;
  const reply = (letter, typed) => {
    sent++;
    return replyInNeomutt(daemons, letter, typed);
  };
  for (const guest of table.players.slice(1)) await reply(await guest.invitation(), "accept");
  await expect.poll(async () => (await table.see()).status).toBe("ACTIVE");

  return {
    ...table,
    daemons,
    club,
    reply,
    sent: () => sent,
    mover: async () => table.players[(await table.see()).seats.findIndex(({ waiting }) => waiting)],
    /** `around` is given the sending of the reply, so that it can break things before and after. */
    async move(player, letter, around = (send) => send()) {
      const { id } = (await player.see()).prompt;
      await around(() => reply(letter, `Hello,\n\n${exampleIn(letter)}\n\nThanks`));
      await expect.poll(async () => (await player.see()).prompt?.id, { message: exampleIn(letter) }).not.toBe(id);
    },
    async expectAllMovedAside() {
      await expect.poll(async () => (await mailIn(daemons, REFEREE, "Poisonpen")).length).toBe(sent);
      expect(await mailIn(daemons, REFEREE)).toEqual([]);
    },
  };
}

it("plays a whole match of Berwick, though the server and the mailbox are killed along the way", async () => {
  const table = await seatedByMail({ game: "berwick" });
  const { club, daemons } = table;
  const mishaps = {
    async 2(send) {
      await club.stop("SIGKILL");
      await send();
      await club.start();
    },
    async 4(send) {
      await daemons.killDovecot();
      await send();
      await daemons.restartDovecot();
    },
    async 6(send) {
      await send();
      await club.stop("SIGKILL");
      await club.start();
    },
    async 8(send) {
      await Promise.all([daemons.killDovecot(), club.stop("SIGKILL")]);
      await send();
      await club.start();
      await daemons.restartDovecot();
    },
  };

  let moves = 0;
  while ((await table.see()).status === "ACTIVE") {
    const player = await table.mover();
    await table.move(player, await player.nextTurn(), mishaps[moves++]);
  }

  expect(moves).toBeGreaterThan(8);
  const { status, outcome } = await table.see();
  expect(status).toBe("FINISHED");
  expect(outcome.reason).not.toMatch(/RESIGNED|FORFEITED|ABANDONED/);
  await table.expectAllMovedAside();
  expect(club.fates().filter((fate) => fate !== "PLAYED" && fate !== "REPEAT")).toEqual([]);
  const [{ raw }] = await mailIn(daemons, REFEREE, "Poisonpen");
  expect(String(raw)).toMatch(/^User-Agent: NeoMutt.*wrote:\r?\n>/ms);
  expect(club.output()).toContain("refuses connections");
  expect(club.output()).not.toContain(PASSWORD.slice(0, 4));
  expect(await club.stop("SIGTERM")).toBe(0);
});

it("plays a round of The Walton Case", async () => {
  const table = await seatedByMail({ game: "walton", seats: 3, options: { maxRounds: 1 } });
  while ((await table.see()).status === "ACTIVE") {
    const player = await table.mover();
    await table.move(player, await player.nextTurn());
  }
  expect((await table.see()).status).toBe("FINISHED");
  await table.expectAllMovedAside();
});

it("plays a stage of Suspects", async () => {
  const table = await seatedByMail({ game: "suspects", options: { pack: "practice" } });
  while ((await table.see()).view.stage === 1) {
    const player = await table.mover();
    // A letter lists the leads that were open when it was written, so each player first asks for a fresh one.
    await table.reply(await player.invitation(), "status");
    await table.expectAllMovedAside();
    const request = (await mailIn(table.daemons, REFEREE, "Poisonpen")).at(-1);
    const isFresh = (letter) => letter.mtimeMs > request.mtimeMs && exampleIn(letter);
    await table.move(player, await eventually(async () => (await player.letters()).findLast(isFresh)));
  }
  expect((await table.see()).view.stage).toBe(2);
  await table.expectAllMovedAside();
});
