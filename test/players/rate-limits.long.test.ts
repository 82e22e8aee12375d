import { expect, it } from "vitest";
import { LIMITS } from "../../functions/lib/limits.ts";
import { count, range } from "../../functions/lib/lists.ts";
import { authenticate } from "../../functions/players/tokens/authenticate.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({ rateLimits: true }, { now: () => Date.UTC(2030, 0, 7, 0, 0, 20) });

async function sendRequests(player, times) {
  for (const _ of range(times)) await authenticate(server.running().context, player.token);
}

it("limits a token's requests each minute, and says when to come back", async () => {
  const player = await server.signIn();
  await sendRequests(player, LIMITS.requestsAMinute);
  const { answer } = await player.attempt("me");
  expect(answer).toMatchObject({
    status: 429,
    headers: { "retry-after": "40" },
    body: { detail: expect.stringContaining("600 requests") },
  });
  expect(await player.through("GraphQL").problem("me")).toMatchObject({ code: "RATE_LIMITED", retryAfter: 40 });

  // Two minutes on, the same counter is in use again.
  await server.advance("PT2M");
  await sendRequests(player, LIMITS.requestsAMinute);
  expect(await player.problem("me")).toMatchObject({ code: "RATE_LIMITED" });
  await server.advance("PT1M");
  await player.call("me");
});

it("shares one limit among a player's personal tokens, and leaves their sessions free to revoke them", async () => {
  const player = await server.signIn();
  const createToken = () => player.call("createToken", { name: "A script", scopes: [] });
  for (const _ of range(2)) await sendRequests(await createToken(), LIMITS.requestsAMinute / 2);
  const { token, details } = await createToken();
  expect(await server.caller(token).problem("me")).toMatchObject({ code: "RATE_LIMITED" });
  await player.call("revokeToken", { id: details.id });
});

it("keeps to the limit when the requests come at once", async () => {
  const { token } = await server.signIn();
  const answers = await Promise.allSettled(range(700).map(() => authenticate(server.running().context, token)));
  expect(count(answers, ({ status }) => status === "fulfilled")).toBe(LIMITS.requestsAMinute);
});

it("holds several processes to one limit, within nine requests for each of the others", async () => {
  const { token } = await server.signIn();
  const processes = range(4).map(() => server.elsewhere());
  // The second time, the stored counter is still that of two minutes before.
  for (const _ of range(2)) {
    let passed = 0;
    for (const turn of range(800))
      await authenticate(processes[turn % 4], token).then(
        () => passed++,
        () => {},
      );
    expect(passed).toBeGreaterThanOrEqual(LIMITS.requestsAMinute);
    expect(passed).toBeLessThanOrEqual(LIMITS.requestsAMinute + 3 * 9);
    await server.advance("PT2M");
  }
});

it("refuses a revoked token at once in every process, and counts none of its requests", async () => {
  const player = await server.signIn();
  const createToken = () => player.call("createToken", { name: "A script", scopes: [] });
  const [revoked, kept, other] = [await createToken(), await createToken(), server.elsewhere()];
  for (const _ of range(2)) await authenticate(other, revoked.token);
  await player.call("revokeToken", { id: revoked.details.id });
  for (const _ of range(LIMITS.requestsAMinute))
    await expect(authenticate(other, revoked.token)).rejects.toThrow("revoked");
  expect(await authenticate(other, kept.token)).toBe(player.id);
});

it("limits sign-in mail to one address", async () => {
  const email = server.newAddress();
  for (const _ of range(LIMITS.signInsAnHourPerAddress)) await server.requestCode(email);
  expect(await server.caller().problem("requestSignIn", { email })).toMatchObject({ code: "RATE_LIMITED" });
  await server.advance("PT1H");
  await server.requestCode(email);
});

it("limits a player's invitations each day", async () => {
  const [host, guest] = [await server.signIn(), await server.signIn()];
  const invitation = { game: "berwick", opponents: [{ player: guest.id }] };
  // Once they have accepted one, the lower cap on strangers no longer applies.
  await guest.call("joinMatch", { id: (await host.call("createMatch", invitation)).id });
  for (const _ of range(LIMITS.invitationsADay - 1)) await host.call("createMatch", invitation);
  expect(await host.problem("createMatch", invitation)).toMatchObject({
    code: "RATE_LIMITED",
    detail: expect.stringContaining(`${LIMITS.invitationsADay} invitations a day.`),
  });
});
