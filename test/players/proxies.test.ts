import { once } from "node:events";
import { createServer, request } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { LIMITS } from "../../functions/lib/limits.ts";
import { range } from "../../functions/lib/lists.ts";
import { parseProxies } from "../../infra/local/proxies.ts";
import { http } from "../support/apis.ts";
import { openServer } from "../support/server.ts";
import { openSmtp } from "../support/smtp.ts";

const [ANN, BEN] = ["203.0.113.1", "203.0.113.2"];
const HTTPS = { publicUrl: "https://games.example.org" };

async function serverWith(setting) {
  const smtp = await openSmtp();
  const server = await openServer(
    { smtp: smtp.setting, rateLimits: true, allowList: ["@club.example"], ...setting },
    { now: () => Date.UTC(2030, 0, 7) },
  );
  onTestFinished(() => server.close().then(smtp.close));
  let strangers = 0;

  async function signIn(url, forwardedFor = undefined, email = `stranger${++strangers}@example.org`) {
    const headers = forwardedFor && { "X-Forwarded-For": forwardedFor };
    const body = { email };
    return (await http(`${url}/v1/sign-in`, { method: "POST", headers, body })).status;
  }

  return {
    url: server.url(),
    signIn,
    /** How many callers the server takes these for. Each request also makes two rate-limit counters for its mail address. */
    async callersAmong(...forwardedFor) {
      for (const header of forwardedFor) expect(await signIn(server.url(), header)).toBeLessThan(300);
      const counters = (await server.dump("directory")).filter(({ id }) => id.S.startsWith("allowance/"));
      return counters.length - 2 * forwardedFor.length;
    },
  };
}

/** A reverse proxy on this machine, as it serves a caller at that address. */
async function proxyFor(caller, target) {
  const proxy = createServer((incoming, outgoing) => {
    const forwardedFor = [incoming.headers["x-forwarded-for"] ?? [], caller].flat().join(", ");
    const headers = { ...incoming.headers, "x-forwarded-for": forwardedFor };
    const forwarded = request(target + incoming.url, { method: incoming.method, headers });
    incoming
      .pipe(forwarded)
      .on("response", (upstream) => upstream.pipe(outgoing.writeHead(upstream.statusCode, upstream.headers)));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
}

describe("behind a proxy, with no further flag", () => {
  it("stops one caller at the limit, whoever they claim to be, and lets the others sign in", async () => {
    const { url, signIn } = await serverWith(HTTPS);
    const [ann, ben] = [await proxyFor(ANN, url), await proxyFor(BEN, url)];
    for (const _ of range(LIMITS.signInsAnHourPerSource)) expect(await signIn(ann, BEN)).toBeLessThan(300);
    expect([await signIn(ann), await signIn(ann, "198.51.100.7")]).toEqual([429, 429]);
    expect(await signIn(ben)).toBeLessThan(300);
  });

  it("lets a member sign in after one caller has asked for all that they may, and stops a crowd", async () => {
    const { url, signIn } = await serverWith(HTTPS);
    const { signInsAnHourPerAddress: each, signInsAnHourPerAddressInAll: all } = LIMITS;
    const askFrom = (caller) => signIn(url, `203.0.113.${caller}`, "ann@club.example");
    for (const caller of range(all / each)) {
      for (const _ of range(each)) expect(await askFrom(caller)).toBeLessThan(300);
      expect(await askFrom(caller)).toBe(429);
    }
    expect(await askFrom(99)).toBe(429);
  });

  it.each([
    ["two addresses of one /64", 1, ["2001:db8:0:1::1", "2001:DB8:0:1:ffff::2"]],
    ["neighbouring /64s", 2, ["2001:db8:0:1::1", "2001:db8:0:2::1"]],
    ["an IPv4 address and its IPv6 form", 1, [ANN, `::ffff:${ANN}`]],
    ["two IPv4 addresses in IPv6 form", 2, [`::ffff:${ANN}`, `::ffff:${BEN}`]],
    ["addresses with and without ports", 2, [ANN, `${ANN}:1`, "2001:db8::1", "[2001:db8::1]:2"]],
    ["entries that are no address", 1, [undefined, "unknown", `${ANN}, 7`, `${BEN},`]],
    ["claims that the proxy heard from this machine", 1, [`${ANN}, 127.0.0.1`, `${BEN}, 127.0.0.1`]],
  ])("counts %s as %i", async (_, callers, headers) => {
    expect(await (await serverWith(HTTPS)).callersAmong(...headers)).toBe(callers);
  });

  it("assumes a proxy when a plain HTTP public URL is not loopback", async () => {
    expect(await (await serverWith({ publicUrl: "http://games.example.org" })).callersAmong(ANN, BEN)).toBe(2);
  });
});

it.each([
  ["there is no public URL", {}],
  ["the public URL is the server's own", { publicUrl: "http://localhost:4000" }],
  ["no proxy is trusted", { ...HTTPS, proxies: parseProxies("none") }],
  ["the proxy is at another address", { ...HTTPS, proxies: parseProxies("10.0.0.1, fd00::/8") }],
])("ignores a direct caller's forwarding header when %s", async (_, setting) => {
  expect(await (await serverWith(setting)).callersAmong(undefined, ANN, BEN, `${BEN}, 10.0.0.1`)).toBe(1);
});

it("follows a chain of trusted proxies to the first address that is not one", async () => {
  const { callersAmong } = await serverWith({ proxies: parseProxies("127.0.0.1,10.0.0.0/8") });
  expect(await callersAmong(ANN, `${ANN}, 10.1.1.1`, `198.51.100.7, ${ANN}, 10.2.2.2`, `${BEN}, 10.1.1.1`)).toBe(2);
});
