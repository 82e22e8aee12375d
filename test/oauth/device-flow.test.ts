import { expect, it } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { findDeviceRequest } from "../../functions/oauth/device-flow.ts";
import { OAUTH_LIMITS } from "../../functions/oauth/limits.ts";
import { sharedServer } from "../support/server.ts";
import { allow, newApp, open, refused, works } from "./support.ts";

// The clock stands still, so that a slow machine cannot turn an early poll into one that is on time.
const server = sharedServer({ rateLimits: true }, { now: () => Date.UTC(2030, 0, 7) });
const consentPageFor = async (codes) => (await open(codes.verification_uri_complete)).submit();

it("takes oauth4webapi through the device flow", async () => {
  const [app, player] = [await newApp(server, { redirectUris: [] }), await server.signIn()];
  const codes = await app.startDevice("play notifications");
  await refused(app.poll(codes), "authorization_pending");
  await refused(app.poll(codes), "slow_down");
  await server.advance(`PT${codes.interval}S`);
  await refused(app.poll(codes), "authorization_pending");

  const user_code = codes.user_code.toLowerCase().replace("-", " ");
  const consentPage = await (await open(codes.verification_uri)).submit({ user_code });
  expect(consentPage.text).toContain(codes.user_code);
  expect(consentPage.headers["x-frame-options"]).toBe("DENY");
  expect((await allow(server, consentPage, player.email)).text).toContain("is connected");

  const tokens = await app.poll(codes);
  expect(await server.caller(tokens.access_token).call("me")).toMatchObject({ id: player.id, email: player.email });
  await refused(app.poll(codes), "invalid_grant");
  expect(await works(server, await app.refresh(tokens))).toBe(true);
});

it("lets the first answer stand", async () => {
  const app = await newApp(server);
  const codes = await app.startDevice();
  const consentPage = await consentPageFor(codes);
  await consentPage.submit({ step: "deny" });
  expect((await allow(server, consentPage, server.newAddress())).text).toContain("answered already");
  await refused(app.poll(codes), "access_denied");
});

it("gives nothing to another app, or to one who knows only the user's code", async () => {
  const [app, other] = [await newApp(server), await newApp(server)];
  const codes = await app.startDevice();
  await allow(server, await consentPageFor(codes), server.newAddress());
  await refused(other.poll(codes), "invalid_grant");
  await refused(app.poll({ device_code: codes.user_code }), "invalid_grant");
  expect(await works(server, await app.poll(codes))).toBe(true);
});

it("lets the codes expire", async () => {
  const app = await newApp(server);
  const codes = await app.startDevice();
  await server.advance(`PT${codes.expires_in}S`);
  await refused(app.poll(codes), "expired_token");
  expect((await consentPageFor(codes)).status).toBe(404);
});

it("never grants `account`", async () => {
  await refused((await newApp(server)).startDevice("account"), "invalid_scope");
});

it("changes nothing on a GET, and limits guesses", async () => {
  const codes = await (await newApp(server)).startDevice();
  const before = await server.dump("directory");
  await open(`${codes.verification_uri_complete}&step=deny`);
  expect(await server.dump("directory")).toEqual(before);

  const guess = (code) => findDeviceRequest(server.running().context, code, "a guesser");
  for (const _ of range(OAUTH_LIMITS.devicePagesAnHourPerSource)) await expect(guess("A")).rejects.toThrow("wrong");
  await expect(guess(codes.user_code)).rejects.toMatchObject({ code: "RATE_LIMITED" });
});
