import { expect, it } from "vitest";
import { DAY } from "../../functions/lib/time.ts";
import { advanceTo } from "../notifications/support.ts";
import { CLIENTS, outOfOffice } from "../support/mime.ts";
import { sharedServer } from "../support/server.ts";
import { invited } from "../tournaments/club.ts";

const server = sharedServer();

/** A tournament whose last invitee has only an inbox. */
async function invitee(size = 0, request = {}) {
  const event = await invited(server, size, request);
  for (const player of event.players) await player.call("joinTournament", { id: event.id });
  const email = server.newAddress();
  await event.asOrganiser("importRoster", { roster: email });
  const [letter] = await server.mail(email);

  async function send(raw) {
    const before = (await server.mail(email)).length;
    const outcome = await server.inbound(raw);
    const answers = (await server.mail(email)).slice(before).map(({ text }) => text);
    return [outcome, (await event.statuses()).at(-1), ...answers];
  }
  return { event, letter, send, reply: (typed, headers = {}) => send(CLIENTS.gmail(letter, typed, headers)) };
}

it("tells an invitee the clock, and how to accept by reply", async () => {
  const { letter } = await invitee(0, { clock: { perTurn: "P2D", vacation: false } });
  expect(letter.text).toContain("You have 2 days a turn. After that you forfeit. Vacations do not stop this clock.");
  expect(letter.text).toContain('reply to this mail with "accept"');
  expect(letter.replyTo).toMatch(/^[\da-f.]{64}@/);
});

it("enters them, lets them change their mind, and ignores a redelivery", async () => {
  const { event, letter, send, reply } = await invitee();
  const acceptance = CLIENTS.gmail(letter, "accept as Ann Smith", { To: letter.replyTo.toUpperCase() });
  expect(await send(acceptance)).toEqual(["PLAYED", "ENTERED", expect.stringContaining("You have entered.")]);
  expect(await event.list("tournamentEntrants")).toMatchObject([{ name: "Ann Smith" }]);
  expect(await reply("No, thanks")).toEqual(["PLAYED", "DECLINED", expect.stringContaining("You have declined.")]);
  expect(await send(acceptance)).toEqual(["REPEAT", "DECLINED"]);
});

it("says when they must wait for a place", async () => {
  const { reply } = await invitee(2, { registration: { capacity: 2 } });
  expect(await reply("yes")).toEqual(["PLAYED", "WAITING", expect.stringContaining("waiting list")]);
});

it("enters nobody on the word of a machine, another sender, an altered address or an unclear reply", async () => {
  const { event, letter, send, reply } = await invitee();
  const To = letter.replyTo.replace(/\.\w+\./, `.${event.organiser.id}.`);
  expect(await send(outOfOffice(letter))).toEqual(["AUTOMATIC", "INVITED"]);
  expect(await reply("accept", { To })).toEqual(["UNADDRESSED", "INVITED"]);
  const forged = await reply("accept", { From: event.organiser.email });
  expect(forged).toEqual(["WRONG_SENDER", "INVITED", expect.stringContaining("It was not from")]);
  expect(await reply("When is it?")).toEqual(["NO_MOVE", "INVITED", expect.stringContaining('"accept" or "decline"')]);
  expect(await reply("When is it?")).toEqual(["NO_MOVE", "INVITED"]);
});

it("withdraws from a tournament that has started only on that word", async () => {
  const { event, reply } = await invitee(1);
  await reply("accept");
  await event.asOrganiser("startTournament");
  await server.settle();
  expect(await reply("no")).toEqual(["REFUSED", "ENTERED", expect.stringContaining('reply "withdraw"')]);
  expect((await reply("I'm sorry, I have to drop out.")).slice(0, 2)).toEqual(["PROPOSED", "ENTERED"]);
  expect((await reply("withdraw")).slice(0, 2)).toEqual(["PLAYED", "WITHDRAWN"]);
});

it("tells whoever missed the start so, whichever they reply", async () => {
  const { event, reply } = await invitee(2);
  await event.asOrganiser("startTournament");
  expect((await reply("accept")).at(-1)).toContain("yours no longer stands");
  expect((await reply("decline")).at(-1)).toContain("You were out of the tournament already.");
});

it.each(["accept", "decline"])("answers %j to a cancelled tournament with that", async (typed) => {
  const { event, reply } = await invitee();
  await reply("yes");
  await event.asOrganiser("cancelTournament", { reason: "Rain" });
  await server.settle();
  expect(await reply(typed)).toEqual(["REFUSED", "ENTERED", expect.stringContaining("The tournament is cancelled.")]);
});

it("leaves out of a digest the invitations that have lapsed since", async () => {
  const reader = await server.signIn();
  await advanceTo(server, "09:00");
  await reader.call("updateNotifications", { mail: "DIGEST", digestAt: "10:00" });
  const [standing, cancelled, started] = [await invited(server, 0), await invited(server, 0), await invited(server, 2)];
  for (const event of [standing, cancelled, started]) await event.asOrganiser("importRoster", { roster: reader.email });
  for (const player of started.players) await player.call("joinTournament", { id: started.id });
  await server.settle();
  await cancelled.asOrganiser("cancelTournament", { reason: "Rain" });
  await started.asOrganiser("startTournament");
  await server.settle();

  await advanceTo(server, "10:00");
  const { text, replyTo } = (await server.mail(reader.email)).findLast(({ subject }) => subject.includes("digest"));
  expect([text.match(/invites you/g).length, replyTo.split(".")[0]]).toEqual([1, standing.id]);
});

it.each([
  ["the roster", "Zoe Quinn <EMAIL>", "Z. Q. <EMAIL>", "Zoe Quinn"],
  ["their From line", "EMAIL", "Zoe Quinn <EMAIL>", "Zoe Quinn"],
  ["nothing that shows their address", "EMAIL", '"EMAIL" <EMAIL>', expect.stringMatching(/^Detective /)],
])("names an entrant from %s, and gives them a profile", async (_, listed, from, name) => {
  const [event, email] = [await invited(server, 0), server.newAddress()];
  await event.asOrganiser("importRoster", { roster: listed.replaceAll("EMAIL", email) });
  const [letter] = await server.mail(email);
  await server.inbound(CLIENTS.gmail(letter, "accept", { From: from.replaceAll("EMAIL", email) }));
  const [entrant] = await event.list("tournamentEntrants");
  expect(entrant.name).toEqual(name);
  expect(await event.organiser.call("player", { id: entrant.player })).toMatchObject({ name });
});

it("names an entrant from the roster when they accept by the link", async () => {
  const [event, email] = [await invited(server, 0), server.newAddress()];
  await event.asOrganiser("importRoster", { roster: `Zoe Quinn <${email}>` });
  await server.settle();
  const { token } = await server.caller().call("createSession", { email, code: await server.requestCode(email) });
  const player = server.caller(token);
  await player.call("joinTournament", { id: event.id });
  expect((await player.call("me")).name).toBe("Zoe Quinn");
});

it.each(["check in", "Yes"])("checks in an entrant who replies %j when asked to", async (typed) => {
  const startsAt = new Date(server.running().context.now() + 3 * DAY).toISOString();
  const { event, letter, reply } = await invitee(0, { startsAt, registration: { checkIn: "P1D" } });
  await reply("accept");
  await server.advance("P2DT1H");
  const asked = (await server.mail(letter.to)).at(-1);
  expect(asked.subject).toContain("check in");
  expect(await server.inbound(CLIENTS.gmail(asked, typed))).toBe("PLAYED");
  expect(await event.list("tournamentEntrants")).toMatchObject([{ checkedIn: true }]);
});

it("does not enter again someone who thanks us for letting them go", async () => {
  const { event, letter, reply } = await invitee();
  await reply("yes");
  await reply("withdraw");
  await server.inbound(CLIENTS.gmail((await server.mail(letter.to)).at(-1), "OK, thanks"));
  expect(await event.statuses()).toEqual(["DECLINED"]);
});
