import { expect, it } from "vitest";
import { endpointOwnersFor } from "../../functions/notifications/endpoint-owners.ts";
import document from "../../schema/openapi.json";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";
import { addAppWebhook, newApp } from "./support.ts";

const server = sharedServer();

it.each(API_NAMES)("gives an app one signed webhook, which only its owner manages, through %s", async (api) => {
  const app = await newApp(server);
  const [owner, stranger, id] = [app.owner.through(api), await server.signIn({ api }), app.id];
  expect((await owner.problem("appWebhook", { id })).detail).toContain("no webhook");
  const [former, hook] = [await addAppWebhook(app), await addAppWebhook(app)];
  expect(await owner.problem("setAppWebhook", { id, url: "nonsense" })).toMatchObject({ code: "INVALID_INPUT" });
  expect(await owner.call("appWebhook", { id })).toMatchObject({ url: hook.url, secret: null });

  for (const [operation, args] of Object.entries({
    setAppWebhook: { url: former.url },
    appWebhook: {},
    updateAppWebhook: { enabled: false },
    pingAppWebhook: {},
    rotateAppWebhookSecret: {},
    appWebhookDeliveries: {},
    deleteAppWebhook: {},
  })) {
    expect(await stranger.problem(operation, { id, ...args })).toMatchObject({ code: "NOT_FOUND" });
  }

  hook.trust((await owner.call("rotateAppWebhookSecret", { id })).secret);
  await owner.call("pingAppWebhook", { id });
  expect([former.received, hook.received]).toMatchObject([[], [{ type: "ping" }]]);
  expect((await owner.call("appWebhookDeliveries", { id })).items).toMatchObject([{ delivered: true }]);
  expect(await owner.call("updateAppWebhook", { id, enabled: false })).toMatchObject({ status: "PAUSED" });
  await owner.call("deleteAppWebhook", { id });
  expect(await owner.problem("appWebhook", { id })).toMatchObject({ code: "NOT_FOUND" });
});

it("counts an app among a player's listeners until its last grant ends", async () => {
  const [app, player] = [await newApp(server), await server.signIn()];
  const grants = [await app.connect(player.email), await app.connect(player.email)];
  const listeners = () => endpointOwnersFor(server.running().context, player.id);
  for (const { access_token } of grants) {
    expect(await listeners()).toEqual([player.id, `app/${app.id}`]);
    await app.revoke(access_token);
  }
  expect(await listeners()).toEqual([player.id]);
});

it("describes each body under `webhooks` in the OpenAPI document", () => {
  for (const name of ["MatchWebhook", "ActivityWebhook", "NewsWebhook", "PingWebhook"]) {
    const { schema } = document.webhooks[name].post.requestBody.content["application/json"];
    expect(schema).toEqual({ $ref: `#/components/schemas/${name}` });
  }
});
