import { describe, expect, it, vi } from "vitest";
import { LIMITS } from "../../functions/lib/limits.ts";
import { range } from "../../functions/lib/lists.ts";
import { findOrCreateAccount } from "../../functions/players/accounts.ts";
import { API_NAMES, http } from "../support/apis.ts";
import { sharedServer, withServer } from "../support/server.ts";

const server = sharedServer();

async function requestLink(email) {
  await server.requestCode(email);
  return (await server.mail(email)).at(-1).text.split(`${server.url()}/#/sign-in/`)[1].split(/\s/)[0];
}

it("gives a new account to an address whose claim has outlived a deleted one", async () => {
  const { directory } = server.running().context.store;
  const insert = vi.spyOn(directory, "insert");
  const gone = await server.signIn();
  const claim = insert.mock.calls.find(([, { player }]) => player === gone.id);
  insert.mockRestore();
  await gone.call("deleteMe");
  await server.settle();
  await directory.put(...claim);

  const account = await findOrCreateAccount(server.running().context, gone.email);
  expect(account.id).not.toBe(gone.id);
  expect(await findOrCreateAccount(server.running().context, gone.email)).toEqual(account);
});

describe.each(API_NAMES)("through %s", (api) => {
  const anyone = () => server.caller(undefined, api);

  it("takes a code once", async () => {
    const email = server.newAddress();
    const code = await server.requestCode(email);
    const { token, player } = await anyone().call("createSession", { email, code, name: " Player\n  Nine " });
    expect(await server.caller(token, api).call("me")).toMatchObject({ id: player.id, name: "Player Nine", email });
    expect(await anyone().problem("createSession", { email, code })).toMatchObject({ code: "SIGN_IN_FAILED" });
  });

  it("revokes the token that signs out, and no other", async () => {
    const here = await server.signIn({ api });
    const elsewhere = await server.signIn({ email: here.email, api });
    await here.call("signOut");
    expect(await here.problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
    expect((await elsewhere.call("me")).id).toBe(here.id);
  });

  it("repeats nothing under an idempotency key, and revives no token", async () => {
    const email = server.newAddress();
    for (const _ of range(2)) await anyone().call("requestSignIn", { email, idempotencyKey: "a" });
    const mails = await server.mail(email);
    expect(mails).toHaveLength(1);

    const request = { email, code: mails[0].subject.slice(0, 8), idempotencyKey: "b" };
    const session = await anyone().call("createSession", request);
    await server.caller(session.token).call("signOut");
    expect(await anyone().call("createSession", request)).toEqual(session);
    expect(await server.caller(session.token).problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
  });
});

const attempt = (credentials) => server.caller().attempt("createSession", credentials);

it("gives a code to only one of many who race for it", async () => {
  const email = server.newAddress();
  const code = await server.requestCode(email);
  const results = await Promise.all(range(4).map(() => attempt({ email, code })));
  expect(results.filter(({ data }) => data)).toHaveLength(1);
});

it.each([
  [LIMITS.signInTries - 1, 201],
  [LIMITS.signInTries, 401],
])("after %i wrong guesses answers the right code with %i", async (guesses, status) => {
  const email = server.newAddress();
  const code = await server.requestCode(email);
  await Promise.all(range(guesses).map((guess) => attempt({ email, code: `wrong ${guess}` })));
  expect((await attempt({ email, code })).answer.status).toBe(status);
});

it("keeps the link working when a stranger has used up the code's tries", async () => {
  const email = server.newAddress();
  await server.requestCode(email);
  await Promise.all(range(LIMITS.signInTries).map((guess) => attempt({ email, code: `wrong ${guess}` })));
  const [, link] = (await server.mail(email)).at(-1).text.match(/\/sign-in\/(\S+)/);
  expect((await attempt({ link })).answer.status).toBe(201);
});

it.each([
  ["PT14M", 201],
  ["PT15M1S", 401],
])("after %s answers a code with %i", async (wait, status) => {
  const email = server.newAddress();
  const code = await server.requestCode(email);
  await server.advance(wait);
  expect((await attempt({ email, code })).answer.status).toBe(status);
});

it("does not spend a code on a bad name", async () => {
  const email = server.newAddress();
  const code = await server.requestCode(email);
  for (const name of ["", "x".repeat(61), "a\u202Eb", "a\u0000"]) {
    expect((await attempt({ email, code, name })).problem).toMatchObject({ code: "INVALID_INPUT" });
  }
  const { data } = await attempt({ email, code: `${code.slice(0, 4)} ${code.slice(4)}` });
  expect(data.player.name).toMatch(/^Detective [\dA-F]{4}$/);
});

it("knows an address in any letter case, and a domain in any script", async () => {
  const one = await server.signIn({ email: "case+tag@xn--bcher-kva.example" });
  expect((await server.signIn({ email: " Case+Tag@Bücher.example " })).id).toBe(one.id);
});

it.each([
  "nobody",
  "a@b",
  "a@example.org, b@example.org",
  "a@example.org\r\nBcc: b@example.org",
  "A <a@example.org>",
  `${"a".repeat(300)}@example.org`,
])("refuses the address %j", async (email) => {
  expect(await server.caller().problem("requestSignIn", { email })).toMatchObject({
    code: "INVALID_INPUT",
    detail: expect.stringContaining("email"),
  });
});

describe("the mailed link", () => {
  const submit = (fields) =>
    http(`${server.url()}/sign-in`, { method: "POST", body: new URLSearchParams(fields).toString() });

  it("survives any number of GETs and HEADs, and is spent by its form", async () => {
    const link = await requestLink(server.newAddress());
    const url = `${server.url()}/sign-in?link=${link}`;
    for (const method of range(10).flatMap(() => ["GET", "HEAD"]))
      expect((await http(url, { method })).status).toBe(200);

    const { body } = await submit({ link, name: "<i>Ten</i>" });
    expect(body).toContain("Signed in as &#60;i&#62;Ten");
    expect((await server.caller(/pp_[\w-]+/.exec(body)[0]).call("me")).name).toBe("<i>Ten</i>");
    expect((await submit({ link })).status).toBe(401);
  });

  it("works through the API too, and spends the code with it", async () => {
    const email = server.newAddress();
    const link = await requestLink(email);
    expect((await attempt({ link })).answer.status).toBe(201);
    expect((await attempt({ email, code: (await server.mail(email))[0].subject.slice(0, 8) })).answer.status).toBe(401);
  });

  it("can be asked for from the page, but not by merely opening it", async () => {
    const email = server.newAddress();
    expect((await http(`${server.url()}/sign-in?email=${email}"><script>`)).body).not.toContain("<script>");
    expect((await http(`${server.url()}/sign-in?email=${email}`)).status).toBe(200);
    expect(await server.mail(email)).toEqual([]);
    await submit({ email });
    expect(await server.mail(email)).toHaveLength(1);
  });
});

it("lets a token lapse only when it has gone unused", async () => {
  const player = await server.signIn();
  for (const _ of range(2)) {
    await server.advance("P399D");
    await player.call("me");
  }
  await server.advance("P401D");
  expect(await player.problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
});

it("with an allow-list, answers everyone alike and mails only those on it", () =>
  withServer({ allowList: ["in@example.org", "@club.example"] }, {}, async (club) => {
    const addresses = ["in@example.org", "anyone@club.example", "out@example.org", "out@notclub.example"];
    for (const email of addresses) await club.caller().call("requestSignIn", { email });
    expect(await Promise.all(addresses.map(async (email) => (await club.mail(email)).length))).toEqual([1, 1, 0, 0]);

    const member = await club.signIn({ email: "in@example.org" });
    const invitation = { game: "berwick", opponents: [{ email: "out@example.org" }] };
    expect(await member.problem("createMatch", invitation)).toMatchObject({ code: "FORBIDDEN" });
  }));
