import { cp, readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { changeAccountAddress, findAccount } from "../../functions/players/accounts.ts";
import { linkIn } from "../notifications/links.ts";
import { FROZEN_CLOCK } from "../notifications/support.ts";
import { temporaryFolder } from "../support/folders.ts";
import { CLIENTS } from "../support/mime.ts";
import { sharedServer, withServer } from "../support/server.ts";
import { invited, rosterOf } from "../tournaments/club.ts";

const server = sharedServer({}, FROZEN_CLOCK);
const subjectsAt = async (email) => (await server.mail(email)).map(({ subject }) => subject);
const roster = (event) => event.list("tournamentEntrants", {}, event.organiser);

async function codeFor(player, email, at = server) {
  await at.settle();
  await player.call("changeAddress", { email });
  return linkIn((await at.mail(email)).at(-1), "confirm-address")
    .split("/")
    .at(-1);
}

async function move(player, email = server.newAddress()) {
  await player.call("confirmAddress", { code: await codeFor(player, email) });
  await server.settle();
  return email;
}

async function inviteToBoth(email) {
  const event = await invited(server, 0);
  await event.asOrganiser("importRoster", { roster: `Name,Email\nAnn Smith,${email}` });
  const match = await event.organiser.call("createMatch", { game: "berwick", opponents: [{ email }] });
  await server.settle();
  return { event, match };
}

/** Imports a roster, but keeps the referee from sending its invitations until `meanwhile` has happened. */
async function importLate(event, invitee, meanwhile) {
  const stop = server.intercept((_, { Item }, send) =>
    Item?.id.S.startsWith("errand/") ? Promise.reject(new Error("Not now.")) : send(),
  );
  await event.asOrganiser("importRoster", { roster: rosterOf([invitee]) });
  await server.advance("PT1S");
  const result = await meanwhile();
  await server.settle();
  stop();
  await server.advance("PT1M");
  return result;
}

describe.each(["old", "new"])("invitations to the %s address of a player who moves", (which) => {
  async function moved() {
    const [ann, email] = [await server.signIn(), server.newAddress()];
    const invitations = await inviteToBoth(which === "old" ? ann.email : email);
    await move(ann, email);
    return { ...invitations, ann, email };
  }

  it("are theirs to accept, and are followed up at the new address alone", async () => {
    const { event, match, ann, email } = await moved();
    const before = await subjectsAt(ann.email);
    await server.advance("PT13H");
    expect(await subjectsAt(email)).toContain("The Cup: will you play?");
    expect(await subjectsAt(ann.email)).toEqual(before);

    expect((await ann.call("tournaments")).items).toMatchObject([{ me: { status: "INVITED" } }]);
    expect((await ann.call("matches", { waiting: true })).items).toMatchObject([{ id: match.id }]);
    await ann.call("joinTournament", { id: event.id });
    expect(await roster(event)).toMatchObject([{ name: "Ann Smith", player: ann.id, status: "ENTERED" }]);
    expect((await ann.call("joinMatch", { id: match.id })).status).toBe("ACTIVE");
  });

  it("go with the account, and no mail follows the deletion notice", async () => {
    const { event, match, ann, email } = await moved();
    const before = await subjectsAt(ann.email);
    await ann.call("deleteMe");
    await server.advance("PT13H");
    await event.asOrganiser("cancelTournament");
    expect(await roster(event)).toMatchObject([{ name: "Former player", email: null, status: "DECLINED" }]);
    expect((await event.organiser.call("match", { id: match.id })).status).toBe("CANCELLED");
    expect((await subjectsAt(email)).at(-1)).toBe("Your Poisonpen account has been deleted");
    expect(await subjectsAt(ann.email)).toEqual(before);
  });
});

it("gives the next user of the old address nothing of the invitation, and lets them be invited themselves", async () => {
  const event = await invited(server, 1);
  const [ann] = event.players;
  await move(ann);
  expect((await event.asOrganiser("importRoster", { roster: rosterOf([ann]) })).added).toBe(0);

  const nia = await server.signIn({ email: ann.email, name: "Nia" });
  expect((await event.see(nia)).me).toBeNull();
  expect(await event.refusal("joinTournament", {}, nia)).toMatchObject({ code: "FORBIDDEN" });
  await event.asOrganiser("importRoster", { roster: rosterOf([nia]) });
  await nia.call("joinTournament", { id: event.id });
  await ann.call("deleteMe");
  expect(await roster(event)).toMatchObject([{ name: "Former player" }, { name: "Nia", status: "ENTERED" }]);
});

it("finds the invitation of a player whose address changed without the tournament being told", async () => {
  const event = await invited(server, 1);
  const [[ann], { context }] = [event.players, server.running()];
  await server.settle();
  await changeAccountAddress(context, await findAccount(context, ann.id), server.newAddress());
  expect((await ann.call("joinTournament", { id: event.id })).me).toMatchObject({ id: "1", status: "ENTERED" });
});

it("takes a reply to an invitation that came to the new address before the move", async () => {
  const [ann, email, event] = [await server.signIn(), server.newAddress(), await invited(server, 0)];
  await event.asOrganiser("importRoster", { roster: email });
  const [letter] = await server.mail(email);
  await move(ann, email);
  expect(await server.inbound(CLIENTS.gmail(letter, "accept"))).toBe("PLAYED");
  expect(await roster(event)).toMatchObject([{ player: ann.id, status: "ENTERED" }]);
});

it("leaves one invitation to a player who had one at each address, and erases both", async () => {
  const [event, email] = [await invited(server, 1), server.newAddress()];
  const [ann] = event.players;
  await event.asOrganiser("importRoster", { roster: email });
  await move(ann, email);
  await ann.call("joinTournament", { id: event.id });
  expect(await event.statuses()).toEqual(["ENTERED", "DECLINED"]);
  await ann.call("deleteMe");
  expect(await roster(event)).toMatchObject(Array(2).fill({ name: "Former player", email: null }));
});

it("does not take an address from someone who plays by mail without ever having signed in", async () => {
  const [ann, email] = [await server.signIn(), server.newAddress()];
  await ann.call("createMatch", { game: "berwick", opponents: [{ email }] });
  await server.inbound(CLIENTS.gmail((await server.mail(email))[0], "accept"));
  expect(await ann.problem("confirmAddress", { code: await codeFor(ann, email) })).toMatchObject({ code: "FORBIDDEN" });
});

it("erases an invitee whom a block kept from hearing of it", async () => {
  const [event, rex] = [await invited(server, 0), await server.signIn()];
  await rex.call("blockPlayer", { id: event.organiser.id });
  await event.asOrganiser("importRoster", { roster: rosterOf([rex]) });
  await event.asOrganiser("addOrganiser", { player: rex.id });
  await server.settle();
  await rex.call("deleteMe");
  await server.advance("PT13H");
  expect(await roster(event)).toMatchObject([{ name: "Former player", email: null }]);
  expect((await event.see()).invitedOrganisers).toEqual([]);
  expect(await subjectsAt(rex.email)).toEqual(["Your Poisonpen account has been deleted"]);
});

it("sends nothing that was waiting for a digest or for quiet hours to end, once the account is deleted", async () => {
  const [digester, sleeper] = [await server.signIn(), await server.signIn()];
  const hour = new Date((await server.advance("PT0S")).now).getUTCHours();
  const inHours = (hours) => `${String((hour + hours) % 24).padStart(2, "0")}:00`;
  await digester.call("updateNotifications", { mail: "DIGEST", digestAt: inHours(3) });
  await sleeper.call("setQuietHours", { from: inHours(0), to: inHours(3) });
  for (const player of [digester, sleeper]) {
    await inviteToBoth(player.email);
    await player.call("deleteMe");
  }
  await server.advance("P2D");
  for (const { email } of [digester, sleeper])
    expect(await subjectsAt(email)).toEqual(["Your Poisonpen account has been deleted"]);
});

it("does not write to an invitee who deletes their account before the referee gets to the roster", async () => {
  const [event, ann] = [await invited(server, 0), await server.signIn()];
  await importLate(event, ann, () => ann.call("deleteMe"));
  expect(await subjectsAt(ann.email)).toEqual(["Your Poisonpen account has been deleted"]);
  expect(await roster(event)).toMatchObject([{ name: "Former player", email: null }]);
});

it("moves and erases the invitations that release 0.1.0 stored", async () => {
  const [fixture, data] = ["test/fixtures/0.1.0", await temporaryFolder()];
  const { writtenAt, players, invitee, invitation, tournaments } = JSON.parse(
    await readFile(`${fixture}/contents.json`, "utf8"),
  );
  await cp(`${fixture}/data`, data, { recursive: true });
  await withServer({ data }, { now: () => Date.parse(writtenAt) }, async (old) => {
    const [ida, host, id] = [old.caller(invitee.token), old.caller(players[0].token), tournaments.registering];
    await ida.call("confirmAddress", { code: await codeFor(ida, invitation.email, old) });
    await old.settle();
    expect((await ida.call("tournaments")).items).toMatchObject([{ id, me: { status: "INVITED" } }]);
    expect((await ida.call("matches", { waiting: true })).items).toMatchObject([{ id: invitation.match }]);

    const listed = async () => JSON.stringify(await host.call("tournamentEntrants", { id }));
    expect(await listed()).toContain(invitee.email);
    await ida.call("deleteMe");
    await old.settle();
    expect(await listed()).not.toMatch(/Ida|invitee@/);
  });
});

it("invites at their new address someone who moves before the referee gets to the roster", async () => {
  const [event, ann] = [await invited(server, 0), await server.signIn()];
  const email = await importLate(event, ann, () => move(ann));
  expect([await subjectsAt(email), await subjectsAt(ann.email)]).toEqual([
    ["Confirm your address for Poisonpen", "The Cup: you are invited"],
    ["Your Poisonpen address has changed"],
  ]);
});
