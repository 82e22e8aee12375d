import { describe, expect, it } from "vitest";
import { PACK } from "../account/support.ts";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";
import { invited } from "../tournaments/club.ts";

const server = sharedServer();
// Nothing is sent to it: none of these players gets a notice after adding it.
const url = "http://127.0.0.1:9/hook";
const REUSED = { code: "IDEMPOTENCY_KEY_REUSED" };

const asNewPlayer = (request) => async () => [await server.signIn(), request];

/** For each operation: who calls it with what, and the change that makes it another request. */
const CASES = {
  say: [() => server.startMatch().then(({ id, players }) => [players[0], { id, text: "Hello" }]), { text: "Goodbye" }],
  createEndpoint: [asNewPlayer({ url, label: "Mine" }), { label: "Yours" }],
  createToken: [asNewPlayer({ name: "Bot", scopes: ["read"] }), { scopes: ["play"] }],
  registerApp: [asNewPlayer({ name: "Casebook" }), { confidential: true }],
  changeAddress: [asNewPlayer({ email: "one@example.org" }), { email: "other@example.org" }],
  uploadPack: [asNewPlayer({ game: "suspects", text: PACK }), { game: "walton" }],
  createTournamentEndpoint: [
    async () => {
      const { organiser, id } = await invited(server, 0);
      await server.settle();
      return [organiser, { id, url }];
    },
    { label: "Club" },
  ],
};

describe.each(Object.keys(CASES))("%s", (name) => {
  it.each(API_NAMES)("answers a repeat alike, and refuses its key for another request, through %s", async (api) => {
    const [setUp, change] = CASES[name];
    const [player, request] = await setUp();
    const first = await player.call(name, { ...request, idempotencyKey: "once" });
    const again = await player.through(api).call(name, { ...request, idempotencyKey: "once" });
    expect(again).toEqual(first);
    expect(await player.through(api).problem(name, { ...request, ...change, idempotencyKey: "once" })).toMatchObject(
      REUSED,
    );
  });
});

it("remembers a key after what it made has been replaced", async () => {
  const player = await server.signIn();
  const { id } = (await player.call("registerApp", { name: "Casebook" })).app;
  await player.call("setAppWebhook", { id, url, idempotencyKey: "once" });
  await player.call("setAppWebhook", { id, url: `${url}/2` });
  expect(await player.problem("setAppWebhook", { id, url: `${url}/3`, idempotencyKey: "once" })).toMatchObject(REUSED);
});

it("lets a request that was refused be corrected under the same key", async () => {
  const { id, players } = await server.startMatch();
  expect(await players[0].problem("say", { id, text: " ", idempotencyKey: "once" })).toMatchObject({
    code: "INVALID_INPUT",
  });
  expect(await players[0].call("say", { id, text: "Hello", idempotencyKey: "once" })).toMatchObject({ text: "Hello" });
});
