import { get } from "node:http";
import { expect, it } from "vitest";
import { http } from "../../support/apis.ts";
import { sharedServer, withServer } from "../../support/server.ts";

const server = sharedServer();
const status = (headers) =>
  new Promise((done) => get(`${server.url()}/dev/mail`, { headers }, (answer) => done(answer.resume().statusCode)));

it("answers only its own Host and Origin", async () => {
  expect(await status({ Origin: server.url() })).toBe(200);
  expect(await status({ Origin: "https://elsewhere.example" })).toBe(403);
  expect(await status({ Origin: "null" })).toBe(403);
  expect(await status({ Host: "rebound.example" })).toBe(403);
  expect(await status({ Host: "localhost.rebound.example" })).toBe(403);
});

it("opens one port, and none for the store", async () => {
  const listening = () => process.getActiveResourcesInfo().filter((kind) => /ServerWrap/.test(kind)).length;
  const before = listening();
  await withServer({}, {}, async () => expect(listening()).toBe(before + 1));
});

it("keeps its mail and its clock across a restart", async () => {
  const { email } = await server.signIn({ name: "<b>" });
  const { now } = await server.advance("P1W2DT3H");
  await server.restart();
  expect(await server.mail(email)).toMatchObject([
    { to: email, replyTo: null, from: expect.any(String), headers: expect.any(Object) },
  ]);
  expect(Date.parse((await server.advance("PT0S")).now)).toBeGreaterThanOrEqual(Date.parse(now));
  expect(Math.round((Date.parse(now) - Date.now()) / 3_600_000)).toBe(9 * 24 + 3);
});

it.each(["3 days", "P", "PT", "-P1D", "P999999Y", 3])("refuses to advance by %j", async (span) => {
  expect(await server.advance(span)).toMatchObject({ code: "INVALID_INPUT" });
});

it("seeds the next match only", async () => {
  const seedHash = async (seed) => (await (await server.startMatch({ seed })).players[0].see()).seedHash;
  const hashes = [await seedHash("a"), await seedHash(undefined), await seedHash("a"), await seedHash("b")];
  expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual([0, 1, 0, 3]);
});

it("shows a browser a mailbox page", async () => {
  const { email } = await server.signIn({ name: "Reader" });
  const { body } = await http(`${server.url()}/dev/mail?to=${email}`, { headers: { Accept: "text/html" } });
  expect(body).toMatch(/<summary>\d{8} is your Poisonpen sign-in code/);
});
