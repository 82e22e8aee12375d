import { UpdateItemCommand } from "@aws-sdk/client-dynamodb";
import { expect, it } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { journalOf } from "../../functions/storage/journal.ts";
import { TABLE_NAMES } from "../../infra/local/database/dynamodb.ts";
import { playOn } from "../support/client.ts";
import { sharedServer, withServer } from "../support/server.ts";

const server = sharedServer();

it("recognises its own write when the SDK repeats it, and makes the move once", async () => {
  const { id, players } = await server.startMatch();
  let lost = 0;
  const stop = server.intercept(async (_, input, send) => {
    const response = await send();
    if (input.Item?.act && lost++ === 0)
      throw Object.assign(new Error("The answer was lost."), { name: "TimeoutError" });
    return response;
  });
  await players[0].play("rank all Z");
  stop();
  expect(lost).toBe(1);
  expect((await players[0].call("matchEvents", { id })).items.filter(({ kind }) => kind === "RANKED")).toHaveLength(1);
});

it("keeps the state only in the newest entry, and no due mark on finished work", async () => {
  const { id, players } = await server.startMatch({ options: { maxRounds: 1 } });
  await playOn(players);
  await server.settle();
  const entries = (await server.dump("journal")).filter((item) => item.id.S === id);
  expect(entries.map((entry) => "state" in entry)).toEqual(entries.map((_, index) => index === entries.length - 1));
  expect(entries.filter((entry) => entry.dueAt || entry.format.N !== "1")).toEqual([]);
});

it("will not touch a match that a newer release has written", async () => {
  const { id, players } = await server.startMatch();
  await server.settle();
  await server.running().database.client.send(
    new UpdateItemCommand({
      TableName: TABLE_NAMES.journal,
      Key: { id: { S: id }, revision: { N: "2" } },
      AttributeUpdates: { format: { Action: "PUT", Value: { N: "2" } } },
    }),
  );
  expect(await players[0].problem("makeMove", { id, text: "resign" })).toMatchObject({ code: "INTERNAL" });
  expect(server.logged.at(-1)).toMatchObject({ event: "request failed", error: "NewerFormat" });
});

it("retries failed work in the next sweep, and mails once", async () => {
  const { players } = await server.startMatch({ options: { firstInvestigator: 0 } });
  await players[0].play();
  const before = (await players[0].letters()).length;
  const isUnfinished = (entry) => entry.dueAt && !entry.returning;
  // Each piece of work is done, and then cannot be marked as done.
  const stop = server.intercept((_, input, send) => {
    if (input.TableName === TABLE_NAMES.journal && /^(REMOVE #dueAt|SET #dueAt = :again)/.test(input.UpdateExpression))
      throw new Error("Down.");
    return send();
  });
  await players[1].play();
  await server.settle();
  stop();
  expect((await server.dump("journal")).filter(isUnfinished)).not.toEqual([]);

  await server.advance("PT2M");
  expect((await server.dump("journal")).filter(isUnfinished)).toEqual([]);
  expect((await players[0].letters()).slice(before)).toMatchObject([{ text: expect.stringContaining("round 1") }]);
});

it("gives a revision to one of many writers, and finds any entry by a running total", () =>
  withServer({}, {}, async (ownServer) => {
    await ownServer.running().workers.stop();
    const journal = journalOf(ownServer.running().context.store, "numbers");
    expect((await Promise.all(range(10).map((each) => journal.append(0, 0, each)))).filter(Boolean)).toHaveLength(1);
    for (const revision of range(40).slice(1)) await journal.append(revision, Math.floor(revision / 3), null);
    for (const total of range(14))
      expect((await journal.seek(39, (record) => record >= total)).revision).toBe(total * 3);
  }));
