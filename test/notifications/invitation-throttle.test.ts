import { expect, it } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { NOTICE_LIMITS } from "../../functions/outbox/limits.ts";
import { sharedServer } from "../support/server.ts";
import { advanceTo, FROZEN_CLOCK, sendNews, subjects } from "./support.ts";

const server = sharedServer({ rateLimits: true }, FROZEN_CLOCK);
const LIMIT = NOTICE_LIMITS.invitationLettersADay;

async function invite(host, email) {
  const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ email }] });
  await server.mail(email);
  return id;
}

it("keeps what one inviter sends past the day's letters for a digest, and holds nobody else's", async () => {
  const [pest, friend, email] = [await server.signIn(), await server.signIn(), server.newAddress()];
  for (const _ of range(LIMIT)) await pest.call("cancelMatch", { id: await invite(pest, email) });
  const standing = await invite(pest, email);
  expect(await server.mail(email)).toHaveLength(LIMIT);

  await invite(friend, email);
  expect(await server.mail(email)).toHaveLength(LIMIT + 1);

  await advanceTo(server, "08:00");
  const digests = (await server.mail(email)).filter(({ subject }) => subject.includes("digest"));
  expect(digests.map(({ replyTo }) => replyTo)).toEqual([expect.stringContaining(standing)]);
  expect(digests[0].text).toContain("Refuse all invitations");

  await invite(pest, email);
  expect(await server.mail(email)).toHaveLength(LIMIT + 3);
});

it("counts an organiser's invitations too, however urgent, and no other news", async () => {
  const [organiser, reader] = [await server.signIn(), await server.signIn()];
  const urgent = { invitedBy: organiser.id, deadline: server.running().context.now() };
  for (const each of range(LIMIT + 1)) await sendNews(server, reader, `Cup ${each}`, urgent);
  await sendNews(server, reader, "Pairings");
  expect(await subjects(reader)).toEqual([...range(LIMIT).map((each) => `Cup ${each}`), "Pairings"]);
});

it("counts a letter once, however often it is put off", async () => {
  const [organiser, reader] = [await server.signIn(), await server.signIn()];
  await advanceTo(server, "01:00");
  await reader.call("setQuietHours", { from: "00:00", to: "07:00" });
  for (const each of range(LIMIT)) await sendNews(server, reader, `Cup ${each}`, { invitedBy: organiser.id });
  expect(await subjects(reader)).toEqual([]);
  await advanceTo(server, "07:00");
  expect(await subjects(reader)).toHaveLength(LIMIT);
});
