import * as oauth from "oauth4webapi";
import { describe, expect, it } from "vitest";
import { sharedServer } from "../support/server.ts";
import { CALLBACK, mailedCode, newApp, open, refused, works } from "./support.ts";

const server = sharedServer();
const newAddress = () => server.newAddress();

it.each([
  ["a public app", false, undefined],
  ["a secret in the header", true, oauth.ClientSecretBasic],
  ["a secret in the form", true, oauth.ClientSecretPost],
])("takes oauth4webapi through consent, refresh and revocation with %s", async (_, confidential, clientAuth) => {
  const [app, player] = [await newApp(server, { confidential }, clientAuth), await server.signIn()];
  const first = await app.connect(player.email);
  expect(first).toMatchObject({ scope: "read play", expires_in: 3600 });
  const asApp = server.caller(first.access_token);
  expect(await asApp.call("me")).toMatchObject({ id: player.id, email: null, scopes: ["read", "play"] });
  expect(await asApp.problem("tokens")).toMatchObject({ code: "FORBIDDEN" });

  await server.advance("PT1H");
  expect(await works(server, first)).toBe(false);
  const second = await app.refresh(first);
  expect(await works(server, second)).toBe(true);

  await app.revoke(second.refresh_token);
  expect(await works(server, second)).toBe(false);
  await refused(app.refresh(second), "invalid_grant");
});

describe("a code", () => {
  it("is refused a second time, and what it gave is revoked", async () => {
    const app = await newApp(server);
    const flow = await app.authorize(newAddress());
    const tokens = await app.exchange(flow);
    await refused(app.exchange(flow), "invalid_grant", "used before");
    expect(await works(server, tokens)).toBe(false);
    await refused(app.refresh(tokens), "invalid_grant");
  });

  it("is refused with a wrong verifier, a wrong redirect or to another app, and is not spoilt by that", async () => {
    const [app, other] = [await newApp(server, { redirectUris: [CALLBACK, `${CALLBACK}2`] }), await newApp(server)];
    const flow = await app.authorize(newAddress());
    const verifier = oauth.generateRandomCodeVerifier();
    await refused(app.exchange({ ...flow, verifier }), "invalid_grant", "code_verifier");
    await refused(app.exchange({ ...flow, verifier: oauth.nopkce }), "invalid_request", "code_verifier");
    await refused(app.exchange({ ...flow, redirect: `${CALLBACK}2` }), "invalid_grant", "redirect_uri");
    await refused(other.exchange(flow), "invalid_grant", "another app");
    expect(await works(server, await app.exchange(flow))).toBe(true);
  });

  it("expires", async () => {
    const app = await newApp(server);
    const flow = await app.authorize(newAddress());
    await server.advance("PT10M1S");
    await refused(app.exchange(flow), "invalid_grant", "expired");
  });

  it("goes to any port of a loopback address, or to an app's scheme, with the URI's own query", async () => {
    const app = await newApp(server, { redirectUris: ["http://127.0.0.1/cb?a=b%20c", "org.example.app:/cb"] });
    for (const redirect_uri of ["http://127.0.0.1:50123/cb?a=b%20c", "org.example.app:/cb"]) {
      const flow = await app.authorize(newAddress(), { redirect_uri, state: "a b&c=\u00e9\r\n" });
      expect(flow.location.slice(0, redirect_uri.length)).toBe(redirect_uri);
      expect(await works(server, await app.exchange(flow))).toBe(true);
    }
  });
});

describe("a refresh token", () => {
  it("ends its grant if it is used twice", async () => {
    const app = await newApp(server);
    const first = await app.connect(newAddress());
    const second = await app.refresh(first);
    await refused(app.refresh(first), "invalid_grant", "used before");
    expect(await works(server, second)).toBe(false);
  });

  it("can narrow its scopes and never widen them", async () => {
    const app = await newApp(server);
    const first = await app.connect(newAddress());
    await refused(app.refresh(first, { scope: "play organise" }), "invalid_scope");
    const narrow = await app.refresh(first, { scope: "read" });
    expect((await server.caller(narrow.access_token).call("me")).scopes).toEqual(["read"]);
    expect((await app.refresh(narrow)).scope).toBe("read play");
  });

  it("is no access token, and no other token stands in for it", async () => {
    const app = await newApp(server);
    const tokens = await app.connect(app.owner.email);
    expect(await works(server, { access_token: tokens.refresh_token })).toBe(false);
    for (const refresh_token of [tokens.access_token, app.owner.token]) {
      await refused(app.refresh({ refresh_token }), "invalid_grant");
    }
  });

  it("is of no use to another app, which cannot revoke it either", async () => {
    const [app, other] = [await newApp(server), await newApp(server)];
    const tokens = await app.connect(newAddress());
    await refused(other.refresh(tokens), "invalid_grant");
    for (const token of [tokens.refresh_token, app.owner.token, "nonsense"]) await other.revoke(token);
    await app.owner.call("me");
    expect(await works(server, await app.refresh(tokens))).toBe(true);
  });

  it("stops when the player revokes the app", async () => {
    const [app, player] = [await newApp(server), await server.signIn()];
    const tokens = await app.connect(player.email);
    const { items } = await player.call("tokens", { kind: "APP" });
    expect(items).toMatchObject([{ name: "Casebook", app: app.id, scopes: ["read", "play"] }]);
    await player.call("revokeToken", { id: items[0].id });
    expect(await works(server, tokens)).toBe(false);
    await refused(app.refresh(tokens), "invalid_grant");
  });
});

describe("the consent page", () => {
  it("says who asks for what as text, cannot be framed, and changes nothing on a GET", async () => {
    const app = await newApp(server, { name: "<b>Bold</b>" });
    const { url } = await app.begin({ step: "mail", email: newAddress(), login_hint: '"><script>' });
    await server.settle();
    const tables = () => Promise.all(["directory", "outbox"].map(server.dump));
    const before = await tables();
    const page = await open(url);
    expect(await tables()).toEqual(before);

    expect(page.markup).not.toMatch(/<b>|<script>/);
    for (const words of ["<b>Bold</b>", app.owner.name, "make your moves", "app.example"]) {
      expect(page.text).toContain(words);
    }
    expect(page.text).not.toContain("run tournaments");
    expect(page.headers).toMatchObject({
      "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
      "x-frame-options": "DENY",
      "cache-control": "no-store",
    });
  });

  it("gives nothing for a wrong mailed code, and one answer to a double click", async () => {
    const [app, email] = [await newApp(server), newAddress()];
    const asked = await (await open((await app.begin()).url)).submit({ step: "mail", email });
    const again = await asked.submit({ step: "allow", code: "wrong" });
    expect([again.status, again.headers.location]).toEqual([401, undefined]);

    const fields = { step: "allow", code: await mailedCode(server, email) };
    const [one, two] = await Promise.all([again.submit(fields), again.submit(fields)]);
    expect([one.status, one.headers.location]).toEqual([303, two.headers.location]);
    expect((await asked.submit(fields)).status).toBe(401);
  });

  it("tells the app of a refusal", async () => {
    const flow = await (await newApp(server)).begin();
    const { headers } = await (await open(flow.url)).submit({ step: "deny" });
    expect(() => flow.read(headers.location)).toThrow(expect.objectContaining({ error: "access_denied" }));
  });

  it("sends nothing to a redirect that is not exactly a registered one", async () => {
    const app = await newApp(server, { redirectUris: [CALLBACK, "http://127.0.0.1/cb"] });
    for (const redirect_uri of [
      `${CALLBACK}/`,
      `${CALLBACK}?next=x`,
      `${CALLBACK}/../callback`,
      "https://APP.example/callback",
      "https://app.example:8443/callback",
      "http://app.example/callback",
      "http://localhost/cb",
      "http://127.0.0.1:99999/cb",
      "http://127.0.0.1:80@app.example/cb",
    ]) {
      const page = await open((await app.begin({ redirect_uri })).url);
      for (const { status, markup } of [page, await page.submit({ step: "deny" })]) {
        expect([redirect_uri, status, /href|<form/.test(markup)]).toEqual([redirect_uri, 400, false]);
      }
    }
  });

  it.each([
    [{ code_challenge: "" }, "invalid_request"],
    [{ code_challenge_method: "plain" }, "invalid_request"],
    [{ response_type: "token" }, "unsupported_response_type"],
    [{ scope: "read account" }, "invalid_scope"],
    [{ scope: "everything" }, "invalid_scope"],
  ])("refuses %j, with a link that takes %s to the app", async (changes, error) => {
    const flow = await (await newApp(server)).begin(changes);
    const { status, text } = await open(flow.url);
    expect(status).toBe(400);
    expect(() => flow.read(/href="([^"]+)"/.exec(text)[1])).toThrow(expect.objectContaining({ error }));
  });
});

it("tells an app that uses GET to use POST", async () => {
  const { status, text } = await open(`${server.url()}/oauth/token`);
  expect([status, JSON.parse(text).error_description]).toEqual([400, expect.stringContaining("POST")]);
});
