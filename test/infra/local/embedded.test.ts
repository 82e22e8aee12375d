import { mkdir, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { paginateQuery } from "@aws-sdk/client-dynamodb";
import db from "dynalite/db/index.js";
import { expect, it } from "vitest";
import { range } from "../../../functions/lib/lists.ts";
import { MINUTE } from "../../../functions/lib/time.ts";
import { openTable, toArray } from "../../../functions/storage/table.ts";
import { TABLE_NAMES } from "../../../infra/local/database/dynamodb.ts";
import { openEmbeddedDatabase } from "../../../infra/local/database/embedded.ts";
import { http } from "../../support/apis.ts";
import { temporaryFolder } from "../../support/folders.ts";
import { withServer } from "../../support/server.ts";

const MARK = { dueShard: 1, dueAt: 0 };

/** Two ids that dynalite's own index cannot tell apart. */
function lookalikes() {
  const seen = new Map();
  for (let number = 0; ; number++) {
    const [id, hash] = [`item ${number}`, db.hashPrefix(`item ${number}`, "S")];
    if (seen.has(hash)) return [seen.get(hash), id];
    seen.set(hash, id);
  }
}

async function due(client, ScanIndexForward = true) {
  const pages = paginateQuery(
    { client, pageSize: 1 },
    {
      TableName: TABLE_NAMES.outbox,
      IndexName: "due",
      KeyConditionExpression: "dueShard = :shard AND dueAt <= :now",
      ExpressionAttributeValues: { ":shard": { N: "1" }, ":now": { N: "5" } },
      ScanIndexForward,
    },
  );
  return (await toArray(pages)).flatMap(({ Items }) => Items.map(({ id }) => id.S));
}

it("indexes every item that is due at one moment, and pages through them in both directions", async () => {
  const { client, close } = await openEmbeddedDatabase(await temporaryFolder());
  const [outbox, ids] = [openTable(client, TABLE_NAMES.outbox), ["other", ...lookalikes()]];
  for (const id of ids) await outbox.insert({ id }, MARK);

  const forwards = await due(client);
  expect(forwards.toSorted()).toEqual(ids.toSorted());
  expect(await due(client, false)).toEqual(forwards.toReversed());

  await outbox.update({ id: ids[1] }, { change: "SET #dueAt = :later", values: { later: 9 } });
  await outbox.remove({ id: ids[0] });
  expect(await due(client)).toEqual([ids[2]]);
  await close();
});

/** With folders in the way of its table files, LevelDB fails when its log reaches 4 MB and is compacted. */
async function breakStore(server) {
  const obstacles = range(50).map((number) => join(server.data, "tables", `${`${number}`.padStart(6, "0")}.ldb`));
  await Promise.all(obstacles.map((path) => mkdir(path)));
  const { directory } = server.running().context.store;
  const stored = [];
  async function fill() {
    for (const part of range(40).map(String)) {
      await directory.put({ id: "filler", part }, { text: "x".repeat(300_000) });
      stored.push(part);
    }
  }
  await expect(fill()).rejects.toThrow("cannot write to its disk");
  return { stored, repair: () => Promise.all(obstacles.map((path) => rmdir(path))) };
}

it("refuses writes after a background compaction fails, and takes them again once it can work", async () => {
  await withServer({}, {}, async (server) => {
    const { id, players } = await server.startMatch();
    const health = async () => (await http(`${server.url()}/health`)).status;
    await server.settle();

    const { stored, repair } = await breakStore(server);
    expect(await health()).toBe(503);
    for (const api of ["REST", "GraphQL"]) {
      const problem = await players[0].through(api).problem("makeMove", { id, text: "resign" });
      expect(problem).toMatchObject({ code: "BUSY", retryAfter: 30, detail: expect.stringContaining("disk") });
    }

    await repair();
    expect(await players[0].play("resign")).toMatchObject({ status: "FINISHED" });
    expect(await health()).toBe(200);
    expect(server.logged.map(({ event }) => event)).toEqual(["storage failed", "storage recovered"]);

    await server.restart();
    expect(await players[1].see()).toMatchObject({ status: "FINISHED" });
    const kept = (await server.dump("directory")).filter(({ id }) => id.S === "filler");
    expect(kept.map(({ part }) => part.S).sort()).toEqual(stored.sort());
  });
});

it("forfeits nobody whose deadline passed while it could not write", async () => {
  let time = Date.UTC(2030, 0, 1);
  await withServer({}, { now: () => time }, async (server) => {
    const { players } = await server.startMatch({ clock: { perTurn: "PT10M", onTimeout: "FORFEIT" } });
    await server.settle();
    const { repair } = await breakStore(server);
    for (const _ of range(6)) {
      time += 2 * MINUTE;
      await expect(server.settle()).rejects.toThrow("cannot write to its disk");
    }

    await repair();
    await server.settle();
    const { status, seats } = await players[0].see();
    expect([status, Date.parse(seats.find(({ waiting }) => waiting).deadline)]).toEqual(["ACTIVE", time + 10 * MINUTE]);
  });
});
