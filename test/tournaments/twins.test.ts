import { expect, it, onTestFinished } from "vitest";
import { DESMOND, YORIKO } from "../games/berwick/support.ts";
import { openTwin } from "../support/twin-server.ts";
import { started } from "./club.ts";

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
