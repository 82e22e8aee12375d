import { expect, it, onTestFinished } from "vitest";
import { operationFields } from "../../functions/api/graphql/schema.ts";
import { DESMOND, YORIKO } from "../games/berwick/support.ts";
import { everyField } from "../support/every-field.ts";
import { openSocket } from "../support/sockets.ts";
import { openTwin } from "../support/twin-server.ts";
import { invited, rosterOf, started } from "./club.ts";

const READS = [
  "tournament",
  "tournamentEntrants",
  "tournamentPairings",
  "tournamentStandings",
  "tournamentLog",
  "tournamentHoldups",
];

/** All that an organiser can read while a match is played with these moves. */
async function seenByOrganiser(moves) {
  const server = await openTwin();
  onTestFinished(server.close);
  const event = await started(server, 2);
  const [pairing] = await event.pairings();
  const [player] = event.seatsAt(pairing);
  const socket = await openSocket(server.url(), event.organiser.token);
  const standings = everyField(operationFields.tournamentStandings.type);
  await server.settle();
  const heard = await socket.subscribe(
    `subscription { standingsChanged(id: "${event.id}", catchUp: true) ${standings} }`,
  );
  for (const move of moves) await player.play(move);
  await server.settle();
  heard.push(...(await socket.take()));
  const ask = async (name, id) => (await event.organiser.attempt(name, { id })).answer;
  const answers = await Promise.all([...READS.map((name) => ask(name, event.id)), ask("match", pairing.match)]);
  return { answers, heard, secret: (await player.see()).view };
}

it("shows an organiser the same of two matches that differ in a murder and a private order", async () => {
  const [one, other] = [await seenByOrganiser([YORIKO]), await seenByOrganiser([DESMOND, "rank all Z"])];
  expect(one.secret).not.toEqual(other.secret);
  expect(one.answers).toEqual(other.answers);
  expect(one.heard).toEqual(other.heard);
  expect(one.heard).toMatchObject([{ type: "next" }]);
  expect(one.answers.map(({ status }) => status)).toEqual([...READS.map(() => 200), 404]);
});

/** What a rival receives of a timed match that is paused, extended, awarded and corrected, after these moves. */
async function seenByRival(moves) {
  const server = await openTwin();
  onTestFinished(server.close);
  const event = await started(server, 2, { format: "DOUBLE_ELIMINATION", schedule: { roundLasts: "P2D" } });
  const [player, rival] = event.seatsAt((await event.pairings())[0]);
  for (const move of moves) await player.play(move);
  const table = { round: 1, table: 1 };
  const received = [];
  for (const step of [
    () => player.call("startVacation", { length: "P3D" }),
    () => rival.call("startVacation", { length: "P1D" }),
    () => event.asOrganiser("pauseTournament"),
    () => server.advance("P2D"),
    () => event.asOrganiser("resumeTournament"),
    () => event.asOrganiser("extendClock", { ...table, by: "P1D" }),
    () => event.asOrganiser("awardResult", { ...table, marks: ["WON", "LOST"] }),
    () => event.asOrganiser("checkResult", { ...table, marks: ["LOST", "WON"] }),
    () => event.asOrganiser("awardResult", { ...table, marks: ["LOST", "WON"] }),
  ]) {
    await server.settle();
    const answer = await step();
    await server.settle();
    received.push(answer, await rival.see(), await rival.call("vacation"));
  }
  const letters = (await rival.letters()).map(({ text }) => text).sort();
  return { received, letters, secret: (await player.see()).view };
}

it("shows a rival the same deadlines, vacations and awards, whatever the murder and the private orders", async () => {
  const [one, other] = [await seenByRival([YORIKO]), await seenByRival([DESMOND, "rank all Z"])];
  expect(one.secret).not.toEqual(other.secret);
  expect(one.received).toEqual(other.received);
  expect(one.letters).toEqual(other.letters);
  expect(one.letters.join()).toMatch(
    /^(?=.*deadline has changed)(?=.*does not stop|.*while you are away)(?=.*decided the match)/s,
  );
});

/** The mail of someone who is invited beside this address. */
async function mailedBeside(email, mail) {
  const server = await openTwin();
  onTestFinished(server.close);
  const [event, reader] = [await invited(server, 0, { startsAt: "2030-02-01T00:00:00Z" }), await server.signIn()];
  await reader.call("updateNotifications", { mail });
  await event.asOrganiser("importRoster", { roster: rosterOf([reader, { name: "Guest", email }]) });
  await server.settle();
  await server.advance("P1D");
  return { letters: await reader.letters(), secret: await event.list("tournamentEntrants", {}, event.organiser) };
}

it.each([
  ["IMMEDIATE", "The Cup"],
  ["DIGEST", "digest"],
])("invites alike, whoever else is on the roster, when mail is %s", async (mail, subject) => {
  const [one, other] = [await mailedBeside("one@example.org", mail), await mailedBeside("other@example.org", mail)];
  expect(one.secret).not.toEqual(other.secret);
  expect(one.letters).toEqual(other.letters);
  expect(one.letters).toMatchObject([{ subject: expect.stringContaining(subject) }]);
});

/** All that an entrant can read while one of two players is invited to organise. */
async function seenBesideInvitee(which) {
  const server = await openTwin();
  onTestFinished(server.close);
  const event = await started(server, 2);
  const helpers = [await server.signIn(), await server.signIn()];
  const { invitedOrganisers } = await event.asOrganiser("addOrganiser", { player: helpers[which].id });
  await server.settle();
  const ask = async (name) => (await event.players[0].attempt(name, { id: event.id })).answer;
  return { answers: await Promise.all(READS.map(ask)), secret: invitedOrganisers };
}

it("shows an entrant the same whoever has been invited to organise", async () => {
  const [one, other] = [await seenBesideInvitee(0), await seenBesideInvitee(1)];
  expect(one.secret).not.toEqual(other.secret);
  expect(one.answers).toEqual(other.answers);
});
