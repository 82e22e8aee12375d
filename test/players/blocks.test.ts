import { describe, expect, it } from "vitest";
import { everyRecord } from "../account/support.ts";
import { endpointReceiver, FROZEN_CLOCK, subjects } from "../notifications/support.ts";
import { sharedServer } from "../support/server.ts";
import { entered, invited, rosterOf } from "../tournaments/club.ts";

const server = sharedServer({}, FROZEN_CLOCK);
const block = (blocker, { id }) => blocker.call("blockPlayer", { id });

/** All that the player could read in their lists, their download and their mail, once it has been sent. */
async function everythingVisibleTo(player) {
  const letters = await player.letters();
  return JSON.stringify([
    letters,
    await player.call("tournaments"),
    await player.call("matches"),
    await everyRecord(player),
  ]);
}

describe("someone who has blocked an organiser", () => {
  it.each([
    ["to organise", (event, rex) => event.asOrganiser("addOrganiser", { player: rex.id })],
    ["by roster", (event, rex) => event.asOrganiser("importRoster", { roster: rosterOf([rex]) })],
  ])("hears nothing of being invited %s, whether the block came before or after", async (_, invite) => {
    const [event, early, late] = [await invited(server, 0), await server.signIn(), await server.signIn()];
    const hook = await endpointReceiver(early);
    await block(early, event.organiser);
    await late.call("updateNotifications", { mail: "DIGEST", digestAt: "18:00" });
    for (const rex of [early, late]) await invite(event, rex);
    await server.settle();
    await block(late, event.organiser);
    await server.advance("PT23H");

    for (const rex of [early, late]) expect(await everythingVisibleTo(rex)).not.toContain("The Cup");
    expect(hook.requests).toEqual([]);
    const { organisers, invitedOrganisers, registration } = await event.see();
    expect([organisers.length, invitedOrganisers.length + registration.invited]).toEqual([1, 2]);
    await server.advance("PT1H");
  });

  it("hears nothing of being invited again, or put out, after leaving", async () => {
    const event = await entered(server, 1);
    const [rex] = event.players;
    await rex.call("leaveTournament", { id: event.id });
    const before = await subjects(rex);
    await block(rex, event.organiser);
    await event.asOrganiser("reinviteEntrant", { entrant: rex.id });
    await server.advance("PT13H");
    expect((await rex.call("tournaments")).items).toEqual([]);
    await event.asOrganiser("disqualifyEntrant", { entrant: rex.id, reason: "Rude words" });
    expect(await subjects(rex)).toEqual(before);
    expect(await everythingVisibleTo(rex)).not.toContain("Rude words");
    expect((await rex.call("tournaments")).items).toEqual([]);
    await server.advance("PT11H");
  });

  it.each(["withdrawEntrant", "disqualifyEntrant"])("is told of losing their place by %s", async (operation) => {
    const event = await entered(server, 1);
    const [rex] = event.players;
    await block(rex, event.organiser);
    await event.asOrganiser(operation, { entrant: rex.id, reason: "Rude words" });
    expect((await subjects(rex)).at(-1)).toMatch(/^The Cup: you have been /);
    expect(await everythingVisibleTo(rex)).not.toContain("Rude words");
  });

  it.each(["IMMEDIATE", "DIGEST"])(
    "is told what happens to their tournament, without the organiser's words, when mail is %s",
    async (mail) => {
      const event = await entered(server, 2);
      const [rex, other] = event.players;
      const hook = await endpointReceiver(rex);
      await rex.call("updateNotifications", { mail, digestAt: "18:00" });
      await block(rex, event.organiser);
      await event.asOrganiser("announce", { text: "Rude words\n\nRude again" });
      await event.asOrganiser("cancelTournament", { reason: "Rude reason" });
      await server.advance("P1D");

      const received = [await everythingVisibleTo(rex), JSON.stringify(hook.received)];
      for (const text of received) expect(text).toContain("An organiser has called it off.");
      expect(received + JSON.stringify(await event.list("tournamentLog", {}, rex))).not.toContain("Rude");
      expect(await everythingVisibleTo(other)).toMatch(/Rude again.*Rude reason|Rude reason.*Rude again/);
    },
  );
});

describe("someone who is blocked", () => {
  it("finds the blocker's open tournament to be by invitation", async () => {
    const [open, closed] = [await invited(server, 0, { registration: { open: true } }), await invited(server, 0)];
    const sam = await server.signIn();
    await block(open.organiser, sam);
    expect((await open.see(sam)).registration.open).toBe(false);
    expect(await open.refusal("joinTournament", {}, sam)).toEqual(await closed.refusal("joinTournament", {}, sam));
    await open.asOrganiser("importRoster", { roster: rosterOf([sam]) });
    expect((await sam.call("joinTournament", { id: open.id })).me.status).toBe("ENTERED");
  });

  it("finds the code of the blocker's team to be wrong", async () => {
    const event = await invited(server, 2, { game: "suspects", format: "SHARED_CASE" });
    const [rex, sam] = event.players;
    const { teamCode } = (await rex.call("joinTournament", { id: event.id, team: "Owls" })).me;
    await block(rex, sam);
    const wrong = await event.refusal("joinTournament", { team: "Owls", teamCode: "wrong" }, sam);
    expect(await event.refusal("joinTournament", { team: "Owls", teamCode }, sam)).toEqual(wrong);
  });

  it("is not offered the blocker's seats in the lobby", async () => {
    const [rex, sam] = [await server.signIn(), await server.signIn()];
    const { id } = await rex.call("createMatch", { game: "berwick", opponents: [{ open: true }] });
    await server.settle();
    expect((await sam.call("lobby")).items).toMatchObject([{ id }]);
    await block(rex, sam);
    expect((await sam.call("lobby")).items).toEqual([]);
  });

  it("has their earlier invitation to a match taken from the blocker's list and digest", async () => {
    const [rex, sam] = [await server.signIn(), await server.signIn()];
    await rex.call("updateNotifications", { mail: "DIGEST" });
    await sam.call("createMatch", { game: "berwick", opponents: [{ player: rex.id }] });
    await server.settle();
    await block(rex, sam);
    await server.advance("P1D");
    expect([await rex.letters(), (await rex.call("matches")).items]).toEqual([[], []]);
  });
});
