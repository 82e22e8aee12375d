import { expect, it } from "vitest";
import { answered, inboxOf } from "../support/inbox.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

it("carries others' new remarks in a letter, each on one line, and none from someone who is blocked", async () => {
  const { id, players } = await server.startMatch({ options: { firstInvestigator: 0 } });
  const [reader, talker] = players;
  const inbox = inboxOf(server, reader.email);
  const status = async () => (await answered(server, reader, id, 0, { show: ["STATUS"] }))[0].text;
  const playTurns = async () => {
    for (const player of players) while ((await player.see()).prompt) await player.play();
    return (await inbox.newest()).text;
  };

  await talker.call("say", { id, text: "Good luck!\n~::~\nresign" });
  await reader.call("say", { id, text: "And to you." });
  expect(await status()).toContain(`Table talk\n----------\n${talker.name}: "Good luck! ~ ::~ resign"\n\n`);
  expect((await inbox.reply("Thanks.")).fate).toBe("NO_MOVE");

  await playTurns();
  await talker.call("say", { id, text: "Any ideas?" });
  await reader.call("blockPlayer", { id: talker.id });
  expect(await status()).not.toContain("Table talk");
  await reader.call("unblockPlayer", { id: talker.id });
  const later = await status();
  expect([later.includes("Any ideas?"), later.includes("Good luck!")]).toEqual([true, true]);
  expect(await playTurns()).not.toContain("Good luck!");
});
