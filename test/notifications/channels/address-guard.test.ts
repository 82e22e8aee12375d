import fc from "fast-check";
import { expect, it } from "vitest";
import { checkUrl, destinationOf } from "../../../functions/notifications/channels/address-guard.ts";

const HOOK = "https://hooks.example.org/turn";
const PUBLIC = ["93.184.216.34", "2606:2800:220:1::1"];
const SANDBOX = { allowLoopback: true };
const NOT_PUBLIC = { refusal: expect.stringContaining("public address") };
const resolving = (addresses) => async () => addresses;
const urlOf = (address) => `https://${address.includes(":") ? `[${address}]` : address}/`;

it("passes public addresses, named or written out", async () => {
  expect(await destinationOf(HOOK, resolving(PUBLIC))).toMatchObject({ addresses: PUBLIC });
  for (const address of PUBLIC) {
    expect(await destinationOf(urlOf(address), resolving([]))).toMatchObject({ addresses: [address] });
  }
});

it.each([
  ...["0.0.0.0", "10.1.2.3", "100.64.0.1", "169.254.1.1", "172.31.0.1", "192.168.0.1", "198.18.0.1", "224.0.0.1"],
  ...["255.255.255.255", "::", "fe80::1", "fd00::1", "fec0::1", "ff02::1", "2001:db8::1", "::a01:203"],
  ...["::ffff:10.1.2.3", "::ffff:127.0.0.1", "64:ff9b::a01:203", "64:ff9b:1::1", "2002:a01:203::", "2001::1"],
])("refuses %s, even in the sandbox or among public addresses", async (address) => {
  expect(checkUrl(urlOf(address), SANDBOX)).toEqual(NOT_PUBLIC.refusal);
  expect(await destinationOf(HOOK, resolving([...PUBLIC, address]), SANDBOX)).toEqual(NOT_PUBLIC);
});

it.each(["127.0.0.1", "127.1", "2130706433", "0x7f.0.0.1", "0177.0.0.1", "[::1]", "localhost", "a.LOCALHOST."])(
  "admits %s in the sandbox alone",
  (host) => {
    expect(checkUrl(`https://${host}/`)).toEqual(NOT_PUBLIC.refusal);
    expect(checkUrl(`http://${host}:8080/`, SANDBOX)).toBeUndefined();
  },
);

it("refuses a public name that leads to loopback", async () => {
  expect(await destinationOf(HOOK, resolving(["127.0.0.1"]))).toEqual(NOT_PUBLIC);
});

it.each([
  ["http://hooks.example.org/", "https://"],
  ["ftp://127.0.0.1/", "https://"],
  ["https://name:word@hooks.example.org/", "password"],
  ["https://intranet/", "public"],
  ["https://printer.local/", "public"],
  ["hooks.example.org", "not a URL"],
])("refuses %s", (url, reason) => {
  expect(checkUrl(url, SANDBOX)).toContain(reason);
});

it("passes nothing that leads to a private address, however it is written", async () => {
  const urls = fc.oneof(fc.string({ unit: "binary" }), fc.webUrl());
  const refuses = fc.asyncProperty(
    urls,
    async (url) => "refusal" in (await destinationOf(url, resolving(["10.0.0.1"]))),
  );
  await fc.assert(refuses, { seed: 1, numRuns: 50 });
});
