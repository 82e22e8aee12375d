import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { DAY } from "../../../functions/lib/time.ts";
import { deliveryResultOf } from "../../../functions/notifications/channels/delivery-result.ts";
import { discordRequest } from "../../../functions/notifications/channels/discord.ts";
import { httpPost } from "../../../functions/notifications/channels/http-post.ts";
import { receiver } from "../../support/receivers.ts";

let server: Awaited<ReturnType<typeof receiver>>;
beforeEach(async () => {
  server = await receiver();
});
afterEach(() => server.close());

const send = (options = {}, url = server.url) =>
  httpPost({ url, headers: {}, body: '{"turn":"é"}', goneOn: [410] }, { allowLoopback: true, ...options });

it("delivers the body with its length", async () => {
  expect(await send()).toMatchObject({ kind: "DELIVERED", status: 200 });
  expect(server.received).toEqual([{ turn: "é" }]);
  expect(server.requests[0].headers["content-length"]).toBe("13");
});

it("reaches a host by name, and keeps the name in the request", async () => {
  await send({}, server.url.replace("127.0.0.1", "hooks.localhost"));
  expect(server.requests[0].headers.host).toMatch(/^hooks\.localhost:/);
});

it.each([
  [204, "DELIVERED"],
  [400, "FAILED"],
  [404, "FAILED"],
  [408, "RETRY"],
  [410, "GONE"],
  [429, "RETRY"],
  [503, "RETRY"],
])("takes %i as %s", async (status, kind) => {
  server.answer(status);
  expect(await send()).toEqual({ kind, status, detail: `HTTP ${status}` });
});

it("follows no redirect", async () => {
  server.answer({ status: 307, headers: { Location: server.url } });
  expect(await send()).toMatchObject({ kind: "FAILED", status: 307 });
  expect(server.requests).toHaveLength(1);
});

it.each([
  [{ headers: { "Retry-After": "30" } }, 30_000],
  [{ headers: { "Retry-After": "1" }, body: '{"retry_after": 45000}' }, 1000],
  [{ headers: { "Retry-After": "99999999999" } }, DAY],
  [{ headers: { "Retry-After": "soon" } }, undefined],
])("obeys %j", async (reply, wait) => {
  server.answer({ status: 429, ...reply });
  const { kind, retryAfter } = await send();
  expect([kind, retryAfter]).toEqual(["RETRY", wait]);
});

it.each([
  [{ headers: { "Retry-After": "1" }, body: '{"message": "Slow down", "retry_after": 1.25}' }, 1250],
  [{ headers: { "Retry-After": "45000" }, body: '{"retry_after": 45}' }, 45_000],
  [{ headers: { "Retry-After": "600" }, body: "error code: 1015" }, 600_000],
])("reads Discord's wait in %j", async (reply, wait) => {
  server.answer({ status: 429, ...reply });
  const request = discordRequest(server.url, { title: "", text: "", url: server.url });
  expect((await httpPost(request, { allowLoopback: true })).retryAfter).toBe(wait);
});

it("gives an endpoint the 15 seconds that Standard Webhooks recommends", async () => {
  // The time is made to run out at once.
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(AbortSignal.abort());
  onTestFinished(() => timeout.mockRestore());
  expect(await send()).toEqual({ kind: "RETRY", detail: "No answer within 15000 ms." });
});

it("obeys a Retry-After that is a date", () => {
  const reply = { status: 503, retryAfter: "Mon, 05 Jan 2026 12:01:00 GMT", body: "" };
  expect(deliveryResultOf(reply, { goneOn: [] }, Date.parse("2026-01-05T12:00Z")).retryAfter).toBe(60_000);
});

it("gives up on an endpoint that never answers", async () => {
  server.answer(() => {});
  expect(await send({ timeout: 30 })).toEqual({ kind: "RETRY", detail: "No answer within 30 ms." });
});

it("gives up on a name that never resolves", async () => {
  const outcome = await send({ timeout: 30, resolve: () => new Promise(() => {}) }, "https://hooks.invalid/");
  expect(outcome).toEqual({ kind: "RETRY", detail: "No answer within 30 ms." });
});

it("stops reading an endless response", async () => {
  server.answer((response) => response.writeHead(500).write("x".repeat(100_000)));
  const { kind, status, detail } = await send({ timeout: DAY });
  expect([kind, status, detail.length]).toEqual(["RETRY", 500, 200]);
});

it("believes the status of a response that breaks off", async () => {
  server.answer((response) => response.writeHead(200).write("o", () => response.destroy()));
  expect(await send()).toMatchObject({ kind: "DELIVERED" });
});

it("retries a dropped connection", async () => {
  server.answer((response) => response.destroy());
  expect(await send()).toEqual({ kind: "RETRY", detail: "Could not be reached (ECONNRESET)." });
});
