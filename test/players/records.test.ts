import { expect, it } from "vitest";
import { OAUTH_LIMITS } from "../../functions/oauth/limits.ts";
import { changeAccountAddress, findAccount, findOrCreateAccount } from "../../functions/players/accounts.ts";
import { namedLayout, versionedRecord } from "../../functions/storage/versioned-record.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const context = () => server.running().context;
const listRecord = (name) => versionedRecord(context().store, namedLayout("outbox", name), []);

/** Runs `meanwhile` just before the first call for which `matches` holds reaches the store. */
function justBefore(matches, meanwhile) {
  let done = false;
  const stop = server.intercept(async (command, input, send) => {
    if (!done && matches(command, (input.Key ?? input.Item)?.id.S)) {
      done = true;
      await meanwhile();
      stop();
    }
    return send();
  });
}
const writeOf = (wanted) => (command, id) => /^(Put|Update)Item$/.test(command) && id === wanted;

it("makes a change once when the SDK repeats a write whose response was lost", async () => {
  let lost = 0;
  const stop = server.intercept(async (command, { Key }, send) => {
    const response = await send();
    if (writeOf("log")(command, Key?.id.S) && lost++ === 0)
      throw Object.assign(new Error("No answer."), { name: "TimeoutError" });
    return response;
  });
  await listRecord("log").update((lines) => [...lines, "delivered"]);
  stop();
  expect([lost, await listRecord("log").read()]).toEqual([1, ["delivered"]]);
});

it("keeps every one of the changes that are made at once", async () => {
  const lines = [..."abcdefgh"];
  await Promise.all(lines.map((line) => listRecord("busy").update((before) => [...before, line])));
  expect((await listRecord("busy").read()).toSorted()).toEqual(lines);
});

it("changes an item that was stored without a version, and still detects a concurrent write", async () => {
  const { outbox, keys } = context().store;
  await outbox.put({ id: "old" }, { value: keys.seal({ owner: "old", field: "value" }, ["first"]) });
  justBefore(writeOf("old"), () => listRecord("old").update((lines) => [...lines, "second"]));
  expect(await listRecord("old").update((lines) => [...lines, "third"])).toEqual(["first", "second", "third"]);
});

it("keeps both a new name and a new address when they overlap", async () => {
  const ann = await server.signIn();
  const account = await findAccount(context(), ann.id);
  justBefore(writeOf(`player/${ann.id}`), () => changeAccountAddress(context(), account, "ann.new@example.org"));
  await ann.call("updateMe", { name: "Annabel" });
  expect(await ann.call("me")).toMatchObject({ name: "Annabel", email: "ann.new@example.org" });
});

it("does not bring back an account that is deleted while it is being renamed", async () => {
  const ann = await server.signIn();
  justBefore(writeOf(`player/${ann.id}`), async () => {
    await ann.call("deleteMe");
    await server.settle();
  });
  expect(await ann.problem("updateMe", { name: "Annabel" })).toMatchObject({ code: "UNAUTHENTICATED" });
  expect(await findAccount(context(), ann.id)).toBeUndefined();
});

it("opens a new account for an address whose old one is deleted while it is being looked up", async () => {
  const ann = await server.signIn();
  justBefore(
    (command, id) => command === "GetItem" && id === `player/${ann.id}`,
    () => ann.call("deleteMe"),
  );
  expect((await findOrCreateAccount(context(), ann.email)).id).not.toBe(ann.id);
  expect(await findAccount(context(), ann.id)).toBeUndefined();
});

it("keeps both of two edits to an app that overlap", async () => {
  const ann = await server.signIn();
  const { id } = (await ann.call("registerApp", { name: "Board", redirectUris: ["https://example.org/back"] })).app;
  justBefore(writeOf(`app/${id}`), () => ann.call("updateApp", { id, website: "https://example.org/" }));
  await ann.call("updateApp", { id, name: "Better board" });
  expect(await ann.call("app", { id })).toMatchObject({ name: "Better board", website: "https://example.org/" });
});

it("keeps to the limit on apps when many are registered at once", async () => {
  const ann = await server.signIn();
  const register = () => ann.attempt("registerApp", { name: "Board" });
  for (let made = 1; made < OAUTH_LIMITS.appsOfAPlayer; made++) await register();
  await Promise.all([register(), register(), register(), register()]);
  expect((await ann.call("apps", { limit: 100 })).items.length).toBeLessThanOrEqual(OAUTH_LIMITS.appsOfAPlayer);
});
