import { expect, it } from "vitest";
import { preferencesOf } from "../../functions/notifications/preferences.ts";
import { inboxOf } from "../support/inbox.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({}, { now: () => Date.UTC(2030, 2, 29, 12) });

it("counts down on the reader's wall clock, across a change to summer time, and takes a claim by reply", async () => {
  const [host, guest] = [await server.signIn(), await server.signIn()];
  await preferencesOf(server.running().context, host.id).update((was) => ({ ...was, timeZone: "Europe/Berlin" }));
  const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ email: guest.email }] });
  const [late, prompt] = [host, guest].map(({ email }) => inboxOf(server, email));

  expect((await prompt.newest()).text).toContain(
    "You have 3 days a turn. If you are late, another player may make you forfeit.",
  );
  await prompt.reply("accept");
  await prompt.reply("murder random");
  const turn = await late.newest();
  expect(turn.text).toContain(" by Monday 1 April at 14:00 CEST, in 3 days.");
  expect(turn.html).toContain(`<a href="${server.url()}/#/matches/${id}"`);
  expect((await prompt.reply("claim")).text).toContain('Not played: "claim". There is nothing to claim');

  await server.advance("P2DT22H");
  expect((await late.newest()).text).toMatch(/Reminder: .*14:00 CEST, in 2 hours\./s);
  await server.advance("PT3H");
  expect((await late.newest()).text).toContain("ran out on Monday 1 April at 14:00 CEST. You can still move");
  expect((await prompt.newest()).text).toContain(`${host.name} is out of time. To have them forfeit, reply`);

  expect((await prompt.reply("Claim")).fate).toBe("PLAYED");
  expect((await host.call("match", { id })).outcome).toMatchObject({ winners: [1], reason: "FORFEITED" });
});

it("spells out a bank, weekends and a ban on vacations in the invitation", async () => {
  const [host, email] = [await server.signIn(), server.newAddress()];
  const clock = {
    bank: "P7D",
    increment: "PT36H",
    cap: "P10D",
    weekendsIn: "Asia/Tokyo",
    vacation: false,
    onTimeout: "FORFEIT",
  };
  await host.call("createMatch", { game: "berwick", opponents: [{ email }], clock });
  expect((await server.mail(email))[0].text).toContain(
    "You have 7 days in all, and 1 day and 12 hours more after each turn, up to 10 days, " +
      "not counting weekends in Asia/Tokyo. After that you forfeit. Vacations do not stop this clock.",
  );
});

const newest = async (player) => (await player.letters()).at(-1).text;

it("warns that the third timeout forfeits", async () => {
  const { players } = await server.startMatch({ clock: { perTurn: "P1D", onTimeout: "STAND_IN" } });
  const claimed = await server.startMatch({ clock: { perTurn: "P1D" } });
  for (const [warning, grace] of [
    ["After that a stand-in moves for you.", /unless another player makes you forfeit first\.\n/],
    ["After that you forfeit.", /makes you forfeit first\. On \w+ \d+ \w+ at \S+ UTC you forfeit in any case/],
  ]) {
    while ((await players[0].see()).prompt) await players[0].play();
    await server.advance("P1D");
    while ((await players[0].see()).prompt) await players[0].play();
    expect(await newest(players[1])).toContain(warning);
    expect(await newest(claimed.players[0])).toMatch(grace);
  }
});

it("offers a claim in one letter, to those who can make it, and to a latecomer who has caught up", async () => {
  const { players } = await server.startMatch({ game: "walton", seats: 4 });
  const [punctual, away, ...late] = players;
  await punctual.play();
  await away.call("startVacation", { length: "P3D" });
  const offers = async (player) => (await player.letters()).filter(({ text }) => text.includes("To have"));

  await server.advance("P3D");
  expect((await offers(punctual)).map(({ text }) => text)).toEqual([
    expect.stringContaining(`${late[0].name} and ${late[1].name} are out of time. To have ${late[0].name} forfeit`),
  ]);
  await late[0].call("startVacation", { length: "P3D" });
  await server.advance("P3D");
  expect(await offers(late[0])).toEqual([]);
  expect((await inboxOf(server, late[0].email).reply("ready")).text).toContain(`${away.name} and ${late[1].name} are`);
});

it("reminds again of a deadline that a vacation has put off", async () => {
  const [player] = (await server.startMatch()).players;
  await server.advance("P2D");
  await player.call("startVacation", { length: "P4D" });
  await server.advance("P4DT1H");
  expect((await player.letters()).filter(({ text }) => text.includes("Reminder:"))).toHaveLength(2);
});

it("counts a vacation into the deadline of a turn that begins along with a bot's", async () => {
  const [host, guest] = [await server.signIn({ game: "walton" }), await server.signIn({ game: "walton" })];
  const { id } = await host.call("createMatch", { game: "walton", opponents: [{ player: guest.id }, { bot: "WEAK" }] });
  await host.call("startVacation", { length: "P5D" });
  await guest.call("joinMatch", { id });
  expect(await newest(host)).toContain(", in 8 days.");
});

it("says when a match with no clock will be given up", async () => {
  const [player] = (await server.startMatch({ clock: { off: true } })).players;
  await server.advance("P89D");
  expect(await newest(player)).toMatch(/Reminder: .* by .* UTC, or the match is given up\./);
});

it("calls nobody to a turn that their empty bank has lost already", async () => {
  const clock = { bank: "P1D", onTimeout: "STAND_IN" };
  const [present, absent] = (await server.startMatch({ clock, options: { firstInvestigator: 1 } })).players;
  await present.play();
  await server.advance("P1D");
  const before = (await absent.letters()).length;
  while ((await present.see()).prompt) await present.play().then(server.settle);
  expect((await absent.letters()).slice(before).map(({ text }) => text.slice(0, 22))).toEqual([
    "~:~ The match is over.",
  ]);
});

it.each([
  ["alone", { game: "suspects" }],
  ["against a bot", { game: "berwick", opponents: [{ bot: "WEAK" }], options: { firstInvestigator: 0 } }],
])("speaks of no rival's claim to someone who plays %s", async (_, request) => {
  const player = await server.signIn({ game: request.game });
  await player.call("createMatch", { ...request, clock: { perTurn: "P1D" } });
  await server.advance("PT20H");
  expect(await newest(player)).toContain("After that you can still move, but the third timeout running forfeits.");
  await server.advance("PT4H");
  expect(await newest(player)).toMatch(/Your time ran out on .* UTC\. You can still move\.\n/);
  await server.advance("P1D");
  expect(await newest(player)).toMatch(/You can still move\. On \w+ \d+ \w+ at \S+ UTC you forfeit\.\n/);
  await server.advance("P1D");
  expect(await newest(player)).toContain("The match is over.");
});

it("sends no reminder of a half-done visit until a vacation is over", async () => {
  const { players } = await server.startMatch({ clock: { perTurn: "P3D" } });
  const [, guest] = players;
  await guest.call("startVacation", { length: "P2D" });
  const reminders = async () => (await guest.letters()).filter(({ text }) => text.includes("Reminder:"));
  await server.advance("P2D");
  expect(await reminders()).toEqual([]);
  await server.advance("PT5H");
  expect(await reminders()).toHaveLength(1);
});

it("calls no forfeit a resignation, and tells a seat that has left that it has", async () => {
  const duel = await server.startMatch({ clock: { perTurn: "P1D", onTimeout: "FORFEIT" } });
  const table = await server.startMatch({ game: "walton", seats: 3, clock: { perTurn: "P1D", onTimeout: "FORFEIT" } });
  for (const player of [duel.players[1], ...table.players.slice(1)]) await player.play();
  await server.advance("P1D");
  expect(await newest(duel.players[1])).toContain(`You won, as ${duel.players[0].name} forfeited.`);
  expect((await inboxOf(server, table.players[0].email).reply("status")).text).toContain(
    "You have forfeited your seat.",
  );
});
