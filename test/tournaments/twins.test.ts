import { expect, it, onTestFinished } from "vitest";
import { DESMOND, YORIKO } from "../games/berwick/support.ts";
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
  for (const move of moves) await player.play(move);
  await server.settle();
  const ask = async (name, id) => (await event.organiser.attempt(name, { id })).answer;
  const answers = await Promise.all([...READS.map((name) => ask(name, event.id)), ask("match", pairing.match)]);
  return { answers, secret: (await player.see()).view };
}

it("shows an organiser the same of two matches that differ in a murder and a private order", async () => {
  const [one, other] = [await seenByOrganiser([YORIKO]), await seenByOrganiser([DESMOND, "rank all Z"])];
  expect(one.secret).not.toEqual(other.secret);
  expect(one.answers).toEqual(other.answers);
  expect(one.answers.map(({ status }) => status)).toEqual([...READS.map(() => 200), 404]);
});

/** The mail of someone who is invited beside this address. */
async function mailedBeside(email, mail) {
  const server = await openTwin();
  onTestFinished(server.close);
  const [event, reader] = [await invited(server, 0, { startsAt: "2030-02-01T00:00:00Z" }), await server.signIn()];
  await reader.call("updateNotifications", { mail });
  await event.desk("importRoster", { roster: rosterOf([reader, { name: "Guest", email }]) });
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
