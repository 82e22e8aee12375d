import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { TABLE_NAMES } from "../../infra/local/database/dynamodb.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const store = () => server.running().context.store;
beforeAll(() => server.running().workers.stop());

function watchCommands() {
  const commands = [];
  onTestFinished(server.intercept((command, _, send) => commands.push(command) && send()));
  return commands;
}

it("reads what is asked for together in one call, across tables, and gives each reader its own item", async () => {
  const { directory, journal, outbox } = store();
  await directory.put({ id: "same", part: "1" }, { revision: 7, from: "directory" });
  await journal.put({ id: "same", revision: 1 }, { from: "journal" });
  await outbox.put({ id: "same" }, { from: "outbox" });
  const commands = watchCommands();
  const items = await Promise.all([
    outbox.get({ id: "same" }),
    outbox.get({ id: "same" }),
    journal.get({ id: "same", revision: 2 }),
    journal.get({ id: "same", revision: 1 }),
    directory.get({ id: "same", part: "1" }),
  ]);
  expect(items.map((item) => item?.from)).toEqual(["outbox", "outbox", undefined, "journal", "directory"]);
  expect(items[0]).not.toBe(items[1]);
  expect(commands).toEqual(["BatchGetItem"]);

  await outbox.remove({ id: "same" });
  expect(await outbox.get({ id: "same" })).toBeUndefined();
});

it("reads more keys, and more bytes, than one batch can hold", async () => {
  const ids = range(150).map((number) => `large ${number}`);
  await Promise.all(ids.map((id) => store().outbox.put({ id }, { filler: "x".repeat(16_000) })));
  const commands = watchCommands();
  expect((await Promise.all(ids.map((id) => store().outbox.get({ id })))).map(({ id }) => id)).toEqual(ids);
  expect(commands.filter((command) => command === "BatchGetItem")).toHaveLength(2);
  expect(commands).toContain("GetItem");
});

it("fails only the reader of a bad key, or of an item from a newer release", async () => {
  const { outbox } = store();
  await outbox.put({ id: "good" }, {});
  const Item = { id: { S: "newer" }, format: { N: "2" } };
  await server.running().database.client.send(new PutItemCommand({ TableName: TABLE_NAMES.outbox, Item }));
  for (const [bad, name] of [
    ["", "ValidationException"],
    ["newer", "NewerFormat"],
  ]) {
    const results = await Promise.allSettled(["good", bad].map((id) => outbox.get({ id })));
    expect(results).toMatchObject([{ value: { id: "good" } }, { reason: { name } }]);
  }
});
